"""Putting rows on prompt-toolkit's screen, in a fraction of a Window's time. A host does it for every guest."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from prompt_toolkit.application import get_app
from prompt_toolkit.layout import Container, Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent

from questbox_cli.repl.fullscreen.cells import ScreenRow


class Rows(Container):
    """A prompt-toolkit container that shows ready-made rows. `lines` gives its height."""

    def __init__(
        self,
        rows: Callable[[int], list[ScreenRow]],
        lines: Callable[[], int],
        mouse: Callable[[MouseEvent], Any] = lambda event: NotImplemented,
    ) -> None:
        self._rows = rows
        self._lines = lines
        self._mouse: defaultdict[int, Any] = defaultdict(lambda: mouse)  # in every column

    def reset(self) -> None:
        pass

    def get_children(self) -> list[Container]:
        return []

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension(preferred=max_available_width)

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension.exact(self._lines())

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        top, height = write_position.ypos, write_position.height
        # The completion menu may cover part of a stretch, so then each character is sent by itself.
        is_covered = get_app().current_buffer.complete_state is not None
        for line, row in enumerate(self._rows(height)[:height], top):
            screen.data_buffer[line].update(
                row.characters() if is_covered else row.stretches(write_position.width)
            )
        screen.height = max(screen.height, top + height)
        mouse_handlers.mouse_handlers.update(dict.fromkeys(range(top, top + height), self._mouse))
