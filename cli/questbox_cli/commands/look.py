"""`show`, `legal`, `hint` and `score`: looking at a game without changing it."""

from typing import Annotated

from typer import Option

from questbox.engine.errors import ConflictError, UsageError
from questbox.engine.limits import MAX_NUMBER
from questbox.engine.words import counted, harmless
from questbox.match.document_types import ScoreDoc
from questbox_cli import output
from questbox_cli.commands import flags, many_files
from questbox_cli.commands.access import Access


def show(
    file: flags.File,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    guest: flags.Guest = None,
    since: Annotated[
        int | None, Option("--since", metavar="AT", min=-1, help="With the events after line AT of the log.")
    ] = None,
    watch: Annotated[bool, Option("--watch", help="Follow the game to its end, as a spectator.")] = False,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """Show the table.

    \b
    Examples:
      questbox show g.toml --as ann
      questbox show g.toml --guest ann --since 12 --json
      questbox show g.toml --watch
    """
    if watch and as_json:
        raise UsageError("--json prints one document, so it does not go with --watch.")
    if watch and since is not None:
        raise UsageError("--since does not go with --watch.")
    access = Access(name, as_referee, guest)
    table = access.table(file)
    client = access.client(table)
    seat = client.seat()
    if since is not None and since > seat.at:
        raise ConflictError(f"The log has only {counted(seat.at, 'line')}: moves may have been taken back.")
    if as_json:
        output.emit(seat.show(None if since is None else since + 1))
        return
    from questbox_cli.render.screen import Screen
    from questbox_cli.repl import spectator

    if watch:
        with table.running(timer=False, bots=False):
            spectator.watch(Screen(ascii_only), client)
    else:
        spectator.show_position(Screen(ascii_only), seat, since=since)


def legal(
    file: flags.File, name: flags.As = None, guest: flags.Guest = None, as_json: flags.AsJson = False
) -> None:
    """List the moves open to a player.

    Moves go to stdout, one a line. Patterns for those too many to list, such as offers, go to stderr.

    \b
    Example:
      questbox legal g.toml --as ann
    """
    client = Access(name, guest=guest).open(file)
    seat = client.seat() if client.seat().over else client.decider()
    document = seat.legal()
    if as_json:
        output.emit(document)
        return
    for text in document["moves"]:
        print(text, flush=True)
    if not document["moves"]:
        output.tell(f"No move is listed. {output.standing(seat)}")
    for form in document["forms"]:
        output.tell(f"also: {form}")


def hint(
    file: flags.File,
    name: flags.As = None,
    guest: flags.Guest = None,
    iterations: Annotated[
        int | None, Option("--iterations", metavar="N", min=4, max=MAX_NUMBER, help="How hard to think.")
    ] = None,
    as_json: flags.AsJson = False,
) -> None:
    """Ask the search bot for advice.

    It sees only what the player sees.

    \b
    Example:
      questbox hint g.toml --as ann
    """
    document = Access(name, guest=guest).open(file).hint(iterations or 0)
    if as_json:
        output.emit(document)
    else:
        print("\n".join(output.advice(document)))


def score(
    file: many_files.Files,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    guest: flags.Guest = None,
    as_json: flags.AsJson = False,
) -> None:
    """Show the points, part by part.

    With a [setup] table it also adds up a game that was played on cardboard. Given many files, it goes on after a
    bad one.

    \b
    Examples:
      questbox score g.toml
      questbox score games/*.toml --json
    """
    access = Access(name, as_referee, guest)

    def score_one(path: str) -> ScoreDoc:
        seat = access.open(path).seat()
        if not as_json:
            from questbox_cli.render.screen import Screen

            screen = Screen()
            if len(file) > 1:
                print(f"{harmless(path)}:", flush=True)
            screen.score(seat)
            screen.say(output.standing(seat), "bold")
        return seat.score()

    many_files.for_each(file, score_one, access, as_json)
