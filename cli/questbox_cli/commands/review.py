"""`questbox review`."""

from contextlib import suppress

from questbox.engine.errors import UsageError
from questbox.engine.words import listing
from questbox.match.seat import Seat
from questbox.storage.reading import shell_word
from questbox.storage.save import Save, Unsaved
from questbox.table.client import Client
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli import output
from questbox_cli.commands import flags


def review(
    file: flags.File, name: flags.As = None, ascii_only: flags.Ascii = False, as_json: flags.AsJson = False
) -> None:
    """See what decided a game: luck, and the moves that cost most.

    It judges each move by what the player knew then. At a terminal, it walks
    through a finished game on the board, and lets you try those moves again.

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
    if referee.over and screen.interactive and not as_json:
        _walk(Table(Unsaved(), referee), seat, ascii_only)
        return
    with progress_bar(screen, "Reviewing") as progress:
        document = review_of(seat, progress)
    if as_json:
        output.emit(document)
    else:
        show_review(screen, seat, document, shell_word(file))


def _walk(table: Table, seat: Seat, ascii_only: bool) -> None:
    from questbox_cli.render.device import Device
    from questbox_cli.render.progress import progress_bar
    from questbox_cli.render.review import show_review
    from questbox_cli.repl.app import App, Preferences
    from questbox_cli.repl.walking import walk_through

    app = App(Device(), Preferences(ascii_only))
    with progress_bar(app.screen, "Reviewing") as progress:
        walk = Client(table, Rights.script()).walk(seat.names[seat.id], progress)
    keyboard = app.best_keyboard() if walk.stops else app.keyboard
    with suppress(EOFError, KeyboardInterrupt):
        keyboard.run(walk_through(keyboard, seat, walk))
    if keyboard.screen.fullscreen:  # the full screen leaves nothing in the terminal
        show_review(app.screen, seat, walk.review, None)
