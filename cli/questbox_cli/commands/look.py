"""`show`, `legal`, `hint` and `score`: looking at a game without changing it."""

from typing import Annotated

from typer import Option

from questbox.engine.errors import UsageError
from questbox.engine.limits import MAX_NUMBER
from questbox.match import documents
from questbox.storage.save import Save
from questbox_cli import output
from questbox_cli.commands import flags


def show(
    file: flags.File,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    watch: Annotated[bool, Option("--watch", help="Follow the game to its end, as a spectator.")] = False,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """Show the table.

    \b
    Examples:
      questbox show g.toml --as ann
      questbox show g.toml --watch
    """
    if watch and as_json:
        raise UsageError("--json prints one document, so it does not go with --watch.")
    save = Save(file)
    referee = save.open()
    viewer = flags.viewer_of(referee, name, as_referee)
    if as_json:
        output.emit(documents.show(referee, viewer))
        return
    from questbox_cli.render.screen import Screen
    from questbox_cli.repl import spectator

    if watch:
        spectator.watch(Screen(ascii_only), save, referee, viewer)
    else:
        spectator.show_position(Screen(ascii_only), referee, viewer)


def legal(file: flags.File, name: flags.As = None, as_json: flags.AsJson = False) -> None:
    """List the moves open to a player.

    Moves go to stdout, one a line. Patterns for those too many to list, such as offers, go to stderr.

    \b
    Example:
      questbox legal g.toml --as ann
    """
    referee = Save(file).open()
    seat = (
        referee.players.seat_of(name)
        if name is not None
        else None
        if referee.over
        else referee.the_person_waited_for()
    )
    document = documents.legal(referee, seat)
    if as_json:
        output.emit(document)
        return
    for text in document["moves"]:
        print(text, flush=True)
    if not document["moves"]:
        output.tell(f"No move is listed. {output.standing(referee)}")
    for form in document["forms"]:
        output.tell(f"also: {form}")


def hint(
    file: flags.File,
    name: flags.As = None,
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
    referee = Save(file).open()
    seat = referee.the_person_waited_for() if name is None else referee.players.seat_of(name)
    document = documents.hint(referee, seat, iterations or 0)
    if as_json:
        output.emit(document)
    else:
        print("\n".join(output.advice(document)))


def score(
    file: flags.File,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    as_json: flags.AsJson = False,
) -> None:
    """Show the points, part by part.

    With a [setup] table it also adds up a game that was played on cardboard.

    \b
    Example:
      questbox score g.toml
    """
    referee = Save(file).open()
    viewer = flags.viewer_of(referee, name, as_referee)
    if as_json:
        output.emit(documents.score(referee, viewer))
        return
    from questbox_cli.render.screen import Screen

    screen = Screen()
    screen.score(referee, viewer)
    screen.say(output.standing(referee), "bold")
