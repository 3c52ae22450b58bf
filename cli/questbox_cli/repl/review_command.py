"""The prompt's `review` command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from questbox.engine.errors import UsageError
from questbox.engine.words import listing
from questbox.match.seat import Seat
from questbox_cli import data_folder
from questbox_cli.render.progress import bar, progress_bar
from questbox_cli.render.review import show_review, show_summary
from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import Keyboard
from questbox_cli.repl.session import Session

if TYPE_CHECKING:
    from questbox.table.walk import Walk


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
    if not session.keyboard.attended:
        path = data_folder.as_typed(update["path"]) if update["path"] else None
        show_review(screen, client.decider(name or None), walk.review, path)
    elif await offer_walk(session.keyboard, client.decider(name or None), walk):
        if screen.fullscreen:
            screen.wipe()
        session.display.refill()


async def offer_walk(keyboard: Keyboard, seat: Seat, walk: "Walk") -> bool:
    """Show a review's summary, and walk through its costly moves. False if there are none."""
    from questbox_cli.repl.walking import walk_through

    with keyboard.screen.answering(as_page=True):
        show_summary(keyboard.screen, seat, walk.review)
    if walk.stops:
        await walk_through(keyboard, walk)
    return bool(walk.stops)


@contextmanager
def _progress(screen: Screen) -> Iterator[Callable[[float], None]]:
    """On the full screen the bar is the status line."""
    if not screen.fullscreen:
        with progress_bar(screen, "Reviewing") as show:
            yield show
        return

    def redraw(done: float) -> None:
        if (line := bar("Reviewing", done, screen.look)) != screen.progress:
            screen.progress = line
            screen.device.wake()

    yield redraw
