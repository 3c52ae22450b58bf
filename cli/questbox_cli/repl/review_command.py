"""The prompt's `review` command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from questbox.engine.errors import UsageError
from questbox.engine.words import listing
from questbox_cli import data_folder
from questbox_cli.render.progress import bar, progress_bar
from questbox_cli.render.review import show_review
from questbox_cli.render.screen import Screen
from questbox_cli.repl.session import Session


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
    seat = client.decider(name or None)
    with _progress(session.screen) as progress:
        document = await session.keyboard.compute(lambda: client.review(name or None, progress))
    show_review(session.screen, seat, document, update["path"] and data_folder.as_typed(update["path"]))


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
