"""The prompt's `review` command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from questbox.engine.errors import UsageError
from questbox.engine.words import listing
from questbox.match.seat import Seat
from questbox_cli import data_folder
from questbox_cli.render.progress import bar, progress_bar
from questbox_cli.render.review import show_review
from questbox_cli.render.screen import Screen
from questbox_cli.repl.session import Session

if TYPE_CHECKING:
    from questbox.table.walk import Walk


class WalkWantedError(Exception):
    """Breaks off the game's prompt for a walk through the review. The prompt goes on afterwards."""

    def __init__(self, seat: Seat, walk: "Walk") -> None:
        self.seat = seat
        self.walk = walk


async def review_game(session: Session, name: str) -> None:
    client, update = session.client, session.game.update
    if not update["over"]:
        raise UsageError("`review` is for after the end. Until then, `hint` helps.")
    if not name and session.game.shared:
        raise UsageError(
            f"Say whose moves: {listing((f'`review {each}`' for each in update['here']), 'or')}."
        )
    if not (name or update["player"]) and update["path"] is not None:
        raise UsageError("No person plays here. `questbox review FILE --as NAME` reviews any seat.")
    screen = session.screen
    with _progress(screen) as progress:
        walk = await session.keyboard.compute(lambda: client.walk(name or None, progress))
    seat = client.decider(name or None)
    if session.keyboard.attended:
        raise WalkWantedError(seat, walk)
    show_review(screen, seat, walk.review, data_folder.as_typed(update["path"]) if update["path"] else None)


@contextmanager
def _progress(screen: Screen) -> Iterator[Callable[[float], None]]:
    """A progress bar. On the full screen it takes the place of the status line."""
    if not screen.fullscreen:
        with progress_bar(screen, "Reviewing") as show:
            yield show
        return

    def redraw(done: float) -> None:
        if (line := bar("Reviewing", done, screen.look)) != screen.progress:
            screen.progress = line
            screen.device.wake()

    yield redraw
