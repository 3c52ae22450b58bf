"""`questbox review`."""

from questbox.engine.errors import UsageError
from questbox.engine.words import listing
from questbox.match.seat import Seat
from questbox.storage.reading import shell_word
from questbox.storage.save import Save
from questbox_cli import output
from questbox_cli.commands import flags


def review(
    file: flags.File, name: flags.As = None, ascii_only: flags.Ascii = False, as_json: flags.AsJson = False
) -> None:
    """See what a game turned on: luck, and the moves that cost most.

    It judges each move by what the player knew then.

    \b
    Example:
      questbox review g.toml --as ann
    """
    from questbox.coach.review import review as review_of
    from questbox_cli.render.progress import progress_bar
    from questbox_cli.render.review import show_review
    from questbox_cli.render.screen import Screen

    referee = Save(file).open()
    players = referee.players
    if name is None and len(players.people) != 1:
        names = listing(players.named(players.people) or players.names, "or")
        raise UsageError(f"Say whose moves to review with --as NAME: {names}.")
    seat = Seat(referee, players.people[0] if name is None else players.seat_of(name))
    screen = Screen(ascii_only)
    with progress_bar(screen, "Reviewing") as progress:
        document = review_of(seat, progress)
    if as_json:
        output.emit(document)
    else:
        show_review(screen, seat, document, shell_word(file))
