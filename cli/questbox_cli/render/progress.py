"""A progress bar, on a terminal only."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from questbox.engine.look import Look
from questbox_cli.render.screen import Screen

CELLS = 30


def bar(label: str, done: float, look: Look) -> str:
    cells = max(5, min(CELLS, look.width - len(label) - 8))
    full = int(done * cells)
    return f"{label} {look.glyph('█', '#') * full}{look.glyph('░', '.') * (cells - full)} {done:4.0%}"


@contextmanager
def progress_bar(screen: Screen, label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function that takes the share that is done, from 0 to 1. The bar is erased afterwards."""
    if not screen.live or screen.words:  # a screen reader would read out every step
        yield lambda done: None
        return
    look, out, shown = screen.look, screen.console.file, ""

    def show(done: float) -> None:
        nonlocal shown
        if (line := bar(label, done, look)) != shown:
            shown = line
            print(f"\r{line}", end="", file=out, flush=True)

    try:
        yield show
    finally:
        print(f"\r{' ' * len(shown)}\r", end="", file=out, flush=True)
