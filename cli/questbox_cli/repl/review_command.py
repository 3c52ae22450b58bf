"""The prompt's `review` command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.text import Text

from questbox.engine.errors import UsageError
from questbox.engine.seats import SeatId
from questbox.engine.words import listing
from questbox_cli.render.progress import bar, progress_bar
from questbox_cli.render.review import show_review
from questbox_cli.repl import data_folder
from questbox_cli.repl.keyboard import Prompt
from questbox_cli.repl.session import Session
from questbox_cli.repl.steady.stage import Stage


def review_game(session: Session, name: str) -> None:
    from questbox.coach.review import review

    path = session.connection.path
    if path is None:
        raise UsageError(
            "A review would keep the host's computer busy. Ask the host for the game's file, "
            "or for what `questbox review FILE --as NAME` prints."
        )
    if not session.onlooker.over:
        raise UsageError("`review` is for after the end. Until then, `hint` helps.")
    seat = session.connection.seat(_whose(session, name))
    with _progress(session) as progress:
        document = review(seat, progress)
    show_review(session.screen, seat, document, data_folder.shortened(path))


def _whose(session: Session, name: str) -> SeatId:
    players, people = session.onlooker.players, session.hotseat.people
    if name:
        return players.seat_of(name)
    if not people:
        raise UsageError("No person plays here. `questbox review FILE --as NAME` reviews any seat.")
    if len(people) > 1:
        choices = listing((f"`review {each}`" for each in players.named(people)), "or")
        raise UsageError(f"Say whose moves: {choices}.")
    return people[0]


@contextmanager
def _progress(session: Session) -> Iterator[Callable[[float], None]]:
    """On the full screen the bar is a note above the prompt."""
    screen = session.screen
    if not isinstance(screen, Stage):
        with progress_bar(screen, "Reviewing") as show:
            yield show
        return
    note = Text()

    def redraw(done: float) -> None:
        if (line := bar("Reviewing", done, screen.look)) != note.plain:
            note.plain = line
            session.keyboard.show_progress()

    screen.prompt = Prompt(str, notes=[note])
    try:
        yield redraw
    finally:
        screen.prompt = None
