"""`show`, `legal` and `hint`: looking at a game without changing it."""

from contextlib import nullcontext
from typing import Annotated

from typer import Option

from questbox.engine.errors import UsageError
from questbox.engine.limits import MAX_NUMBER
from questbox_cli import output
from questbox_cli.client_commands import look
from questbox_cli.commands import flags
from questbox_cli.commands.access import Access


def show(
    file: flags.File,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    guest: flags.Guest = None,
    since: Annotated[
        int | None,
        Option("--since", metavar="AT", min=-1, help="Also tell the events after line AT of the log."),
    ] = None,
    wait: Annotated[
        bool,
        Option("--wait", help="First wait for your turn or the end; with --since, for any news."),
    ] = False,
    timeout: Annotated[
        float | None,
        Option("--timeout", metavar="SECONDS", help="With --wait: give up after this long, and exit 5."),
    ] = None,
    watch: Annotated[bool, Option("--watch", help="Follow the game to its end, as a spectator.")] = False,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """Show the board, the last moves, and who is waited for.

    \b
    Examples:
      questbox show g.toml --as ann
      questbox show g.toml --guest ann --since 12 --json
      questbox show g.toml --as ann --wait --timeout 600
      questbox show g.toml --watch
    """
    if watch and as_json:
        raise UsageError("--json prints one document, so it does not go with --watch.")
    if watch and (since is not None or wait or timeout is not None):
        raise UsageError("--watch goes with none of --since, --wait and --timeout.")
    access = Access(name, as_referee, guest)
    table = access.table(file)
    client = access.client(table)
    with table.running(timer=False, bots=False) if watch or wait else nullcontext():
        if watch:
            from questbox_cli.render.screen import Screen
            from questbox_cli.repl import spectator

            spectator.watch(Screen(ascii_only), client)
        else:
            look.show(client, output.STANDARD, look.ShowFlags(since, wait, timeout, ascii_only), as_json)


def legal(
    file: flags.File, name: flags.As = None, guest: flags.Guest = None, as_json: flags.AsJson = False
) -> None:
    """List the moves open to a player.

    Moves go to stdout, one a line. Patterns for those too many to list, such as offers, go to stderr.

    \b
    Example:
      questbox legal g.toml --as ann
    """
    look.legal(Access(name, guest=guest).open(file), output.STANDARD, as_json)


def hint(
    file: flags.File,
    name: flags.As = None,
    guest: flags.Guest = None,
    iterations: Annotated[
        int | None,
        Option(
            "--iterations",
            metavar="N",
            min=look.FEWEST_ITERATIONS,
            max=MAX_NUMBER,
            help="How many steps to search. More take longer.",
        ),
    ] = None,
    as_json: flags.AsJson = False,
) -> None:
    """Ask the search bot for advice.

    It sees only what the player sees.

    \b
    Example:
      questbox hint g.toml --as ann
    """
    look.hint(Access(name, guest=guest).open(file), output.STANDARD, iterations, as_json)
