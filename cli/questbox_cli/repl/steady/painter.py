"""Putting rows on prompt-toolkit's screen, in a fraction of a Window's time. A host does it for every guest."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from prompt_toolkit.application import get_app
from prompt_toolkit.layout import Container, Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent

from questbox_cli.repl.steady.cells import Row


class Painter(Container):
    """Whole lines of the application: `lines` of them, or else all that are free.

    prompt-toolkit compares each cell with that of its last screen. A row that the terminal already shows is left out of
    both screens, so that it is neither compared nor sent.
    """

    def __init__(
        self,
        rows: Callable[[int], list[Row]],
        lines: int | None = None,
        mouse: Callable[[MouseEvent], Any] = lambda event: NotImplemented,
    ) -> None:
        self._rows = rows
        self._lines = lines
        self._mouse: defaultdict[int, Any] = defaultdict(lambda: mouse)  # in every column
        self._shown: dict[int, Row] = {}
        self._shown_on: Screen | None = None

    def reset(self) -> None:
        pass

    def get_children(self) -> list[Container]:
        return []

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension(preferred=max_available_width)

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension.exact(self._lines) if self._lines else Dimension(preferred=max_available_height)

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        app, top, height = get_app(), write_position.ypos, write_position.height
        rows = dict(enumerate(self._rows(height)[:height], top))
        covered = app.current_buffer.complete_state is not None  # by the menu of completions
        to_draw = rows.copy()
        if (last := app.renderer.last_rendered_screen) is not None and last is self._shown_on:
            for line, shown in self._shown.items():
                last.data_buffer[line].clear()
                if not covered and line in rows and (rows[line] is shown or rows[line].cells == shown.cells):
                    del to_draw[line]
                else:
                    last.data_buffer[line].update(shown.cells)
        for line, row in to_draw.items():
            screen.data_buffer[line].update(row.cells)
        self._shown, self._shown_on = {} if covered else rows, screen
        screen.height = max(screen.height, top + height)
        mouse_handlers.mouse_handlers.update(dict.fromkeys(range(top, top + height), self._mouse))
