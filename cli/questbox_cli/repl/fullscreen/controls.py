"""What keys and the mouse do on the full screen, while nothing is typed at the prompt."""

import time
from collections.abc import Callable
from typing import Any

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition, Filter, has_completions, has_focus
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from questbox_cli.repl.fullscreen.screen import FullScreen
from questbox_cli.repl.move_list import move_of

ARROWS = ("left", "right", "up", "down")
WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}
DOUBLE_CLICK_SECONDS = 0.5


class Controls:
    """The handlers of the arrows, Enter, Escape and the mouse. `submit` enters a line."""

    def __init__(self, screen: FullScreen, buffer: Buffer, submit: Callable[[str], None]) -> None:
        self.screen = screen
        self.buffer = buffer
        self.submit = submit
        self._clicked_at = -9, -9  # the column and line of the last click that picked something
        self._clicked: float | None = 0.0  # when; None while its move is being played

    def note_ready(self) -> None:
        """Note that clicks are read again. A double-click is timed from here, however long its first click took."""
        if self._clicked is None:
            self._clicked = time.monotonic()

    def _repeats_a_pick(self, event: MouseEvent) -> bool:
        """Whether a click is the second of a double-click.

        It is ignored, since the screen may have changed under it.
        """
        column, line = self._clicked_at
        is_near = event.position.y == line and abs(event.position.x - column) <= 1
        return is_near and (self._clicked is None or time.monotonic() - self._clicked < DOUBLE_CLICK_SECONDS)

    def mouse(self, event: MouseEvent) -> Any:
        """Handle a mouse event. Returning NotImplemented tells prompt-toolkit that nothing needs redrawing."""
        screen, pointer = self.screen, self.screen.pointing
        if event.event_type in WHEEL:
            return (screen.page or screen.pane).scroll(WHEEL[event.event_type])
        if pointer is None or pointer is not screen.rows_pointer or event.position.y >= len(screen.rows):
            return NotImplemented
        name = screen.rows[event.position.y].part_at(event.position.x)
        # Not over the list, since a line of explanation would push it from under the mouse.
        if (
            event.event_type == MouseEventType.MOUSE_MOVE
            and name != pointer.asked_about
            and not move_of(name)
        ):
            pointer.asked_about = name
            return None
        if event.event_type != MouseEventType.MOUSE_DOWN or event.button != MouseButton.LEFT or not name:
            return NotImplemented
        if self._repeats_a_pick(event):
            self._clicked = time.monotonic()
            return NotImplemented
        if pointer.menu.editor is not None and not move_of(name):
            pointer.menu.editor.click(name)
            pointer.keeps_enter = False
            screen.redraw_board()
            return None
        move = pointer.point_at(name, screen.places())
        self._clicked_at, self._clicked = event.position, None if move else time.monotonic()
        if move:
            self.submit(move)
        return None

    def enter(self) -> None:
        """Enter at an empty prompt."""
        screen, pointer = self.screen, self.screen.pointing
        if screen.enter_closes_page:
            screen.page = None
        elif pointer is not None and pointer.selected:
            if move := pointer.point_at(pointer.selected, screen.places()):
                self.submit(move)
        else:
            self.submit("" if pointer is None else pointer.draft())

    def _escape(self) -> None:
        screen, pointer = self.screen, self.screen.pointing
        if screen.page is not None or screen.pane.top is not None:
            screen.page = screen.pane.top = None
        elif pointer is not None and pointer.menu.editor is not None:
            pointer.menu.editor = pointer.menu.board.draft(None)
            screen.redraw_board()
        elif pointer is not None:
            pointer.back()

    def _to_editor(self, key: str) -> bool:
        pointer = self.screen.pointing
        if (
            pointer is None
            or pointer.menu.editor is None
            or self.screen.page
            or not pointer.menu.editor.press(key)
        ):
            return False
        pointer.asked_about, pointer.keeps_enter = "", False
        self.screen.redraw_board()
        return True

    def _arrow(self, key: str) -> None:
        screen, pointer = self.screen, self.screen.pointing
        if screen.page is not None:
            screen.page.scroll({"up": -1, "down": 1}.get(key, 0))
        elif pointer is not None and pointer.menu.editor is not None:
            self._to_editor(key)
        elif key == "up" and (pointer is None or not (pointer.selected or pointer.choices)):
            self.buffer.auto_up()  # there is nothing above to point at
        elif pointer is not None:
            pointer.step(key, screen.places())

    def _character(self, event: KeyPressEvent) -> None:
        if event.data == " " and self.screen.page is not None:
            self.screen.turn_page(1)
        elif event.data.isprintable() and not self._to_editor(event.data):
            self.buffer.insert_text(event.data.strip())

    def bind(self, keys: KeyBindings, listening: Filter) -> None:
        empty = has_focus(self.buffer) & Condition(
            lambda: not self.buffer.text and not self.buffer.complete_state
        )
        for arrow in ARROWS:
            keys.add(arrow, filter=empty)(lambda event, arrow=arrow: self._arrow(arrow))
        keys.add("escape", filter=empty & listening, eager=True)(lambda event: self._escape())
        keys.add("escape", filter=has_completions, eager=True)(lambda event: self.buffer.cancel_completion())
        keys.add(Keys.Any, filter=empty)(self._character)
        keys.add("pageup")(lambda event: self.screen.turn_page(-1))
        keys.add("pagedown")(lambda event: self.screen.turn_page(1))
