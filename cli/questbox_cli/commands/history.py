"""`questbox history`."""

import os
from contextlib import suppress
from glob import escape, glob
from typing import TYPE_CHECKING, Annotated

from typer import Option

from questbox.coach.document_types import PastGame
from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.words import counted, fold, quoted
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.commands.replay import replay
from questbox_cli.commands.review import review

if TYPE_CHECKING:
    from questbox_cli.render.screen import Screen

SHOWN = 15  # games, unless --all


def history(
    name: Annotated[
        str | None, Option("--as", metavar="NAME", help="Only this player's games, as they saw them.")
    ] = None,
    to_review: Annotated[
        int | None, Option("--review", metavar="N", min=1, help="Review game N of the list.")
    ] = None,
    to_replay: Annotated[
        int | None, Option("--replay", metavar="N", min=1, help="Replay game N of the list.")
    ] = None,
    everything: Annotated[bool, Option("--all", help=f"List more than the last {SHOWN} games.")] = False,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """List your past games, with wins by game and opponent.

    It reads the saves in your data folder, and those that you played lately elsewhere.

    \b
    Examples:
      questbox history
      questbox history --as ann --review 1
    """
    from questbox.coach.history import history as history_of
    from questbox_cli import data_folder
    from questbox_cli.render.history import show_history
    from questbox_cli.render.screen import Screen

    if to_review and to_replay:
        raise UsageError("Choose one of --review and --replay.")
    saves = sorted(glob(os.path.join(escape(os.path.abspath(data_folder.location())), "*.toml")))
    document = history_of([*filter(os.path.isfile, saves), *data_folder.recent_paths()], name)
    games, screen = document["games"], Screen(ascii_only)
    if number := to_review or to_replay:
        _open(screen, _numbered(games, number), bool(to_review), name, as_json)
        return
    for skipped in document["skipped"]:
        output.tell(f"skipped: {skipped['message']}")
    if as_json:
        output.emit(document)
    elif not games:
        whose = "" if name is None else f" of {quoted(name)}"
        screen.say(f"There are no games{whose} yet. `questbox play` starts one.")
    else:
        show_history(screen, document, len(games) if everything else SHOWN)
        screen.say()
        if screen.interactive:
            _offer(screen, games, name)
        else:
            command = "questbox history" + ("" if name is None else f" --as {name}")
            screen.say(f"To open one: `{command} --review 1`, or `--replay 1`.")


def _numbered(games: list[PastGame], number: int) -> PastGame:
    if not 1 <= number <= len(games):
        raise UsageError(f"There is no game {number}: the list has {counted(len(games), 'game')}.")
    return games[number - 1]


def _people(game: PastGame) -> list[str]:
    return [name for name in game["players"] if name not in game["bots"]]


def _open(screen: "Screen", game: PastGame, reviewing: bool, name: str | None, as_json: bool = False) -> None:
    """Review or replay a game. Without a name, the viewer is its only person, or else an onlooker."""
    if name is None and len(_people(game)) == 1:
        name = _people(game)[0]
    if reviewing:
        review(game["file"], name, screen.ascii, as_json)
    else:
        step = screen.interactive and not as_json
        replay([game["file"]], step=step, name=name, ascii_only=screen.ascii, as_json=as_json)


def _offer(screen: "Screen", games: list[PastGame], name: str | None) -> None:
    """Ask which game to open, again and again, until the user leaves."""
    from questbox_cli.repl.open_keyboard import open_keyboard

    keyboard = open_keyboard(screen)
    question, offers = "Type `review 1` or `replay 1`, or Enter to leave:", [("review ", ""), ("replay ", "")]
    with suppress(EOFError, KeyboardInterrupt):
        while (line := fold(keyboard.run(keyboard.ask(question, offers)))) not in ("", "q", "quit"):
            try:
                reviewing, number = _read_choice(line)
                game, player = _numbered(games, number), name
                if reviewing and player is None and len(_people(game)) != 1:
                    names = _people(game) or game["players"]
                    whose = f"Whose moves: {', '.join(names)}? [{names[0]}]"
                    player = keyboard.run(keyboard.ask(whose, [(each, "") for each in names])) or names[0]
                _open(screen, game, reviewing, player)
            except QuestboxError as error:
                screen.say(error.message, "bold red")


def _read_choice(line: str) -> tuple[bool, int]:
    """Whether to review rather than replay, and the game's number. A bare number means a review."""
    verb, _, number = line.rpartition(" ")
    if verb not in ("", "review", "replay") or not (number.isdecimal() and len(number) < 9):
        raise UsageError("Type `review` or `replay` and a game's number, or press Enter to leave.")
    return verb != "replay", int(number)
