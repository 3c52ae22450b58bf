"""The values that a parameter takes, chosen by the words of its metavar."""

import os
from collections.abc import Callable

from questbox.bots.roster import BUILT_IN, PERSON, bots_of
from questbox.engine.components import paths_in
from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.section import Section
from questbox.engine.spec import LATEST, GameSpec
from questbox.engine.words import choose, fold
from questbox.registry import all_games, find_game, is_game
from questbox.storage.reading import read_toml
from questbox.storage.seats import players_in
from questbox_cli.completion import SCRIPTS
from questbox_cli.completion.answer import FILES, NOTHING, Completions, Offers, through_last
from questbox_cli.completion.line import Parameter, TypedCommand, kinds_of
from questbox_cli.completion.moves import next_words
from questbox_cli.schemas import documents


def values(line: TypedCommand, parameter: Parameter, typed: str) -> Completions:
    if "--edition" in parameter.opts and line.arguments_of("GAME") and len(_spec(line).all_editions()) > 1:
        return Completions(_editions(_spec(line)), files="FILE" in kinds_of(parameter))
    if "--require" in parameter.opts:
        return Completions({"even": "the seats and the turn order"})
    complete = BY_KIND.get(" ".join(kinds_of(parameter)))
    return NOTHING if complete is None else complete(line, typed)


def _save(paths: list[str]) -> str:
    """The last path, with `~` and variables expanded as the shell will.

    It must be a regular file: a pipe would block.
    """
    for path in paths[-1:]:
        for meant in (path, os.path.expandvars(os.path.expanduser(path))):
            if os.path.isfile(meant):
                return meant
    raise UsageError("The line names no saved game.")


def _spec(line: TypedCommand) -> GameSpec:
    """The game that the line names, or that of its save."""
    name = "".join(line.arguments_of("GAME") or line.values_of("--game"))
    if not is_game(name):
        name = Section(read_toml(_save(line.arguments_of("FILE"))).data).text("game")
    return find_game(name)


def _editions(spec: GameSpec) -> Offers:
    offers = dict.fromkeys(spec.all_editions(), "another package's edition")
    return offers | dict.fromkeys(spec.editions, "a built-in edition") | {LATEST: "the newest edition"}


def _edition(line: TypedCommand, spec: GameSpec) -> str:
    """The installed edition that the line asks for. If it names a file or none, the first edition."""
    asked = [word for word in line.values_of("--edition") if fold(word) in _editions(spec)]
    return spec.edition_named(next(reversed(asked), spec.editions[0]))


def _games(line: TypedCommand, typed: str) -> Completions:
    return Completions({spec.name: spec.title for spec in all_games()})


def _rules(line: TypedCommand, typed: str) -> Completions:
    """Full rule ids; or, if none begins with the typed word, ids without the game's name."""
    spec = _spec(line)
    rules = spec.rules(_edition(line, spec))
    whole = any(rule.id.startswith(fold(typed)) for rule in rules)
    return Completions({rule.id if whole else rule.short_id: rule.title for rule in rules})


def _settings(line: TypedCommand, typed: str) -> Completions:
    """KEY=VALUE, where a comma or a plus starts another value."""
    options = _spec(line).options
    key, equals, rest = typed.partition("=")
    if not equals:
        return Completions({f"{option.name}=": option.help for option in options})
    option = options[choose(key, [option.name for option in options], "option")]
    chosen = fold(through_last(rest, ",+")).replace("+", ",").split(",")
    fresh = [value for value in option.suggestions() if value not in chosen]
    offers = {value: "the default" if value == str(option.default) else "" for value in fresh}
    return Completions(offers, through_last(typed, "=,+"))


def _tweaks(line: TypedCommand, typed: str) -> Completions:
    """A component's path, one step at a time, with the value that it has now."""
    spec = _spec(line)
    stem = through_last(typed, ".")
    if "=" in typed:
        return NOTHING
    return Completions(paths_in(spec.components(_edition(line, spec)), stem[:-1]), stem)


def _varied(line: TypedCommand, typed: str) -> Completions:
    """KEY=A,B, where the key may be `edition` or a component's path too."""
    if "." in typed.partition("=")[0]:
        return _tweaks(line, typed)
    if fold(typed).startswith("edition="):
        spec = _spec(line)
        offers = _editions(spec) if len(spec.all_editions()) > 1 else {}
        return Completions(offers, through_last(typed, "=,"), files=True)
    answer = _settings(line, typed)
    if answer.stem:
        return answer
    return Completions(answer.offers | {"edition=": "Copies of the components, to compare."})


def _bots(line: TypedCommand) -> Offers:
    outsiders = [pair.partition("=")[0] for pair in line.values_of("--bot")]
    try:
        built_in = bots_of(_spec(line))
    except QuestboxError:
        built_in = BUILT_IN
    return built_in | dict.fromkeys(outsiders, "your outside bot")


def _bot(line: TypedCommand, typed: str) -> Completions:
    """A bot for a seat of a saved game, or one more in a list of bots."""
    seated = {PERSON: "hand the seat back"} if line.arguments_of("FILE") else {}
    return Completions(_bots(line) | seated, through_last(typed, ", "))


def _new_players(line: TypedCommand, typed: str) -> Completions:
    """The bot after a name's colon. Names are the user's to invent."""
    if typed.rpartition(",")[2].count(":") != 1:
        return NOTHING
    return Completions(_bots(line), through_last(typed, ":"))


def _player(line: TypedCommand, typed: str) -> Completions:
    """A player of the game that the line starts, follows or opens."""
    if line.values_of("--players"):
        seats = line.values_of("--players")[-1].split(",")
    else:
        save = _save(line.values_of("--after") or line.arguments_of("FILE"))
        seats = [str(player) for player in players_in(save)]
    parts = [seat.strip().partition(":") for seat in seats]
    return Completions({name: f"the {bot} bot" if bot else "" for name, _, bot in parts})


def _move(line: TypedCommand, typed: str) -> Completions:
    stem = through_last(typed, " ")  # a move may be one quoted word
    said = " ".join([*line.arguments_of("WORDS"), stem])
    guests = line.values_of("--guest")
    name = next(reversed(guests or line.values_of("--as")), None)
    return Completions(next_words(_save(line.arguments_of("FILE")), name, said, bool(guests)), stem)


BY_KIND: dict[str, Callable[[TypedCommand, str], Completions]] = {
    "GAME": _games,
    "ID": _rules,
    "GAME FILE": lambda line, typed: _games(line, typed)._replace(files=True),
    "KEY VALUE": _settings,
    "PATH VALUE": _tweaks,
    "PATH LOW HIGH": _tweaks,
    "KEY A B": _varied,
    "NAME COMMAND": lambda line, typed: Completions({}, through_last(typed, "="), files="=" in typed),
    "BOT": _bot,
    "BOTS": _bot,
    "NAME": _player,
    "NAMES": _new_players,
    "WORDS": _move,
    "KIND": lambda line, typed: Completions(dict.fromkeys(documents.kinds(), "")),
    "SHELL": lambda line, typed: Completions(dict.fromkeys(SCRIPTS, "")),
    **dict.fromkeys(("FILE", "PATH", "DIR", "OLD", "NEW"), lambda line, typed: FILES),
}
