"""`advance`, `seat` and `undo`: changing a game without making a move."""

from typing import Annotated

from typer import Argument, Option

from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.commands.access import Access


def advance(
    file: flags.File,
    bots: flags.Outsiders = None,
    bot_retries: flags.BotRetries = 0,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    as_json: flags.AsJson = False,
) -> None:
    """Let waiting bots move.

    \b
    Example:
      questbox advance g.toml
    """
    with Access(name, as_referee).editing(file, bots, bot_retries) as client, client.together():
        at = client.seat().at
        client.let_bots_reply()
    output.report(file, client, at + 1, as_json)


def seat(
    file: flags.File,
    player: Annotated[str, Argument(metavar="NAME", help="Whose seat.")],
    bot: Annotated[
        str, Argument(metavar="BOT", help="novice, easy, normal, hard, expert, any other bot, or person.")
    ],
    bots: flags.Outsiders = None,
    bot_retries: flags.BotRetries = 0,
    as_json: flags.AsJson = False,
) -> None:
    """Hand a seat to a bot, or back to a person.

    Nobody moves until the next move or advance.

    \b
    Examples:
      questbox seat g.toml bob normal
      questbox seat g.toml bob person
    """
    with Access().editing(file, bots, bot_retries) as client:
        client.reseat(player, bot)
    onlooker = client.seat()
    seated = onlooker.players[onlooker.players.seat_of(player)].seated()
    output.report(file, client, onlooker.at + 1, as_json, [seated])
    if onlooker.bot_is_due:
        output.tell("A bot is waited for: `questbox advance` lets it move.")


def undo(
    file: flags.File,
    lines: Annotated[
        int | None, Argument(metavar="[N]", help="How many lines of the log to take back.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Even past a roll or a revealed secret.")] = False,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    as_json: flags.AsJson = False,
) -> None:
    """Take back moves.

    By default it takes back a person's last move, and the bots' replies. The same roll will come again.

    \b
    Examples:
      questbox undo g.toml
      questbox undo g.toml 3 --force
    """
    with Access(name, as_referee).editing(file) as client:
        undone = client.take_back(lines, force)
    taken = [f"Took back {line}" for line in reversed(undone)]
    output.report(file, client, client.seat().at + 1, as_json, taken)
