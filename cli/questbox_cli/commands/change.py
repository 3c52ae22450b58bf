"""`advance`, `seat` and `undo`: changing a game without making a move."""

from typing import Annotated

from typer import Argument, Option

from questbox.match import autoplay
from questbox.match.undo import undo as take_back
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.commands.access import Access


def advance(
    file: flags.File,
    bots: flags.Outsiders = None,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    as_json: flags.AsJson = False,
) -> None:
    """Let waiting bots move.

    \b
    Example:
      questbox advance g.toml
    """
    with flags.editing(file, bots) as referee:
        viewer = Access(name, as_referee).viewer(referee)
        at = len(referee.log)
        autoplay.advance(referee)
    output.report(file, viewer, at + 1, as_json)


def seat(
    file: flags.File,
    player: Annotated[str, Argument(metavar="NAME", help="Whose seat.")],
    bot: Annotated[str, Argument(metavar="BOT", help="random, heuristic, search, search:N or person.")],
    bots: flags.Outsiders = None,
    as_json: flags.AsJson = False,
) -> None:
    """Hand a seat to a bot, or back to a person.

    Nobody moves until the next move or advance.

    \b
    Examples:
      questbox seat g.toml bob heuristic
      questbox seat g.toml bob person
    """
    with flags.editing(file, bots) as referee:
        number = referee.players.seat_of(player)
        referee.reseat(number, bot)
    output.report(
        file,
        Access().viewer(referee),
        len(referee.log) + 1,
        as_json,
        [output.seated(referee.players[number])],
    )
    if autoplay.due_bot(referee) is not None:
        output.tell("A bot is waited for: `questbox advance` lets it move.")


def undo(
    file: flags.File,
    lines: Annotated[int | None, Argument(metavar="[N]", help="How many lines of the log.")] = None,
    force: Annotated[bool, Option("--force", help="Even past a roll or a revealed secret.")] = False,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    as_json: flags.AsJson = False,
) -> None:
    """Take back moves.

    By default it goes back through a person's last move. Chance repeats itself: the same roll comes again.

    \b
    Examples:
      questbox undo g.toml
      questbox undo g.toml 3 --force
    """
    with flags.editing(file) as referee:
        viewer = Access(name, as_referee).viewer(referee)
        undone = take_back(referee, lines, force)
    taken = [f"Took back {entry.seen_by(viewer.id)}" for entry in reversed(undone)]
    output.report(file, viewer, len(referee.log) + 1, as_json, taken)
