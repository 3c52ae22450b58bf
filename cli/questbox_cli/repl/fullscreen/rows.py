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
        self._last_screen: Screen | None = None
        self._shown: dict[int, ScreenRow] = {}  # on it, by line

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
        top, height, width = write_position.ypos, write_position.height, write_position.width
        rows = dict(enumerate(self._rows(height)[:height], top))
        # The completion menu may cover part of a stretch, so then each character is sent by itself.
        is_covered = get_app().current_buffer.complete_state is not None
        unchanged = self._leave_out_unchanged({} if is_covered else rows, width)
        for line, row in rows.items():
            if line not in unchanged:
                screen.data_buffer[line].update(row.characters() if is_covered else row.stretches(width))
        self._last_screen, self._shown = screen, {} if is_covered else rows
        screen.height = max(screen.height, top + height)
        mouse_handlers.mouse_handlers.update(dict.fromkeys(range(top, top + height), self._mouse))

    def _leave_out_unchanged(self, rows: dict[int, ScreenRow], width: int) -> set[int]:
        """The lines that show what they did. They are left empty on both screens that the renderer compares."""
        last = get_app().renderer.last_rendered_screen
        if last is None or last is not self._last_screen:
            return set()
        unchanged = {line for line, row in self._shown.items() if rows.get(line) is row}
        for line, row in self._shown.items():
            if line in unchanged:
                last.data_buffer[line].clear()
            else:
                last.data_buffer[line].update(row.stretches(width))  # it may have been left out last time
        return unchanged
