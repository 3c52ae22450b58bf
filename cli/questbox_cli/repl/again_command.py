"""The prompt's `again` command: the next game, and what is to differ in it."""

from questbox.bots.roster import bots_of
from questbox.engine.errors import UsageError
from questbox.engine.spec import GameSpec
from questbox.engine.words import find, fold
from questbox.match.head_starts import read_sizes
from questbox.registry import all_games, find_game, is_game
from questbox.table.next_game import NextGame
from questbox_cli.repl.keyboard import Offers
from questbox_cli.repl.session import Session


async def again(session: Session, words: str) -> None:
    session.client.again(
        _read_next_game(words.split(), session.game.update["players"], session.game.rulebook.spec)
    )


def _read_next_game(words: list[str], names: list[str], last: GameSpec) -> NextGame:
    """Parse [GAME] [KEY=VALUE ...] [PLAYERS]. A key with a dot in it is a component's path."""
    game = words[0] if words and _is_meant_as_game(words[0], names) else ""
    players: list[str] = []
    settings: dict[str, str] = {}
    for word in words[1:] if game else words:
        key, equals, value = word.partition("=")
        if not equals or ":" in key:  # a bot's name may hold settings of its own
            players += filter(None, word.split(","))
        elif key and value:
            settings[key] = value
        else:
            raise UsageError("Write an option as KEY=VALUE, with no space, as in `again ruby level=3`.")
    edition = settings.pop("edition", "")
    sizes = None
    if head_starts := settings.pop("head_start", ""):
        playing = [player.partition(":")[0] for player in players] or names
        sizes = read_sizes(find_game(game) if game else last, head_starts.split(","), playing)
    options = {key: value for key, value in settings.items() if "." not in key}
    tweaks = {key: value for key, value in settings.items() if "." in key}
    name = find_game(game).name if game else ""
    return NextGame(name, ",".join(players), options, edition, tweaks, sizes)


def _is_meant_as_game(word: str, names: list[str]) -> bool:
    return is_game(word) or not (any(sign in word for sign in ",:=") or find(word, names) >= 0)


def arguments(session: Session, typed: str) -> Offers:
    """The games, and then the options and the players that could follow the words typed so far."""
    before = typed.split(" ")[1:-1]
    spec = find_game(before[0]) if before and is_game(before[0]) else session.game.rulebook.spec
    given = [fold(word).partition("=")[0].partition(":")[0] for word in before]
    words = [] if before else [(each.name, each.title) for each in all_games()]
    for option in spec.options:
        if option.name not in given:
            words += [(f"{option.name}={value}", option.help) for value in option.suggestions()]
    for name in session.game.update["players"]:
        if fold(name) in given:
            continue
        if name in session.game.update["bots"]:
            words += [(f"{name}:{bot}", meaning) for bot, meaning in bots_of(spec).items()]
        else:
            words.append((name, ""))
    return [(" ".join([*before, word]), meaning) for word, meaning in words]
