"""What keys and the mouse do on the stage, while nothing is typed at the prompt."""

from collections.abc import Callable
from typing import Any

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition, has_focus
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType

from questbox_cli.repl.menu import move_of
from questbox_cli.repl.steady.stage import Stage

ARROWS = ("left", "right", "up", "down")
WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}


class Controls:
    def __init__(self, stage: Stage, buffer: Buffer, submit: Callable[[str], None]) -> None:
        self.stage = stage
        self.buffer = buffer
        self.submit = submit

    def mouse(self, event: MouseEvent) -> Any:
        """NotImplemented tells prompt-toolkit that nothing needs redrawing."""
        stage, pointer = self.stage, self.stage.pointing
        if event.event_type in WHEEL:
            return (stage.page or stage.pane).scroll(WHEEL[event.event_type])
        if pointer is None or event.position.y >= len(stage.rows):
            return NotImplemented
        name = stage.rows[event.position.y].part_at(event.position.x)
        # Not over the list, since a line of explanation would push it from under the mouse.
        if (
            event.event_type == MouseEventType.MOUSE_MOVE
            and name != pointer.asked_about
            and not move_of(name)
        ):
            pointer.asked_about = name
            return None
        if event.event_type != MouseEventType.MOUSE_DOWN or not name:
            return NotImplemented
        if pointer.menu.editor is not None and not move_of(name):
            pointer.menu.editor.click(name)
            pointer.keeps_enter = False
            stage.redraw_board()
        elif move := pointer.pick(name, stage.places()):
            self.submit(move)
        return None

    def enter(self) -> None:
        """Enter at an empty prompt."""
        stage, pointer = self.stage, self.stage.pointing
        if stage.enter_closes_page:
            stage.page = None
        elif pointer is not None and pointer.selected:
            if move := pointer.pick(pointer.selected, stage.places()):
                self.submit(move)
        else:
            self.submit("" if pointer is None else pointer.draft())

    def _escape(self) -> None:
        stage, pointer = self.stage, self.stage.pointing
        if stage.page is not None or stage.pane.top is not None:
            stage.page = stage.pane.top = None
        elif pointer is not None and pointer.menu.editor is not None:
            pointer.menu.editor = pointer.menu.board.draft(None)
            stage.redraw_board()
        elif pointer is not None:
            pointer.back()

    def _to_editor(self, key: str) -> bool:
        pointer = self.stage.pointing
        if (
            pointer is None
            or pointer.menu.editor is None
            or self.stage.page
            or not pointer.menu.editor.press(key)
        ):
            return False
        pointer.asked_about, pointer.keeps_enter = "", False
        self.stage.redraw_board()
        return True

    def _arrow(self, key: str) -> None:
        stage, pointer = self.stage, self.stage.pointing
        if stage.page is not None:
            stage.page.scroll({"up": -1, "down": 1}.get(key, 0))
        elif pointer is not None and pointer.menu.editor is not None:
            self._to_editor(key)
        elif key == "up" and (pointer is None or not (pointer.selected or pointer.choices)):
            self.buffer.auto_up()  # there is nothing above to point at
        elif pointer is not None:
            pointer.step(key, stage.places())

    def _character(self, event: KeyPressEvent) -> None:
        if event.data == " " and self.stage.page is not None:
            self.stage.turn_page(1)
        elif event.data.isprintable() and not self._to_editor(event.data):
            self.buffer.insert_text(event.data.strip())

    def bindings(self) -> KeyBindings:
        keys = KeyBindings()
        empty = has_focus(self.buffer) & Condition(
            lambda: not self.buffer.text and not self.buffer.complete_state
        )
        for arrow in ARROWS:
            keys.add(arrow, filter=empty)(lambda event, arrow=arrow: self._arrow(arrow))
        keys.add("escape", filter=empty, eager=empty)(lambda event: self._escape())
        keys.add(Keys.Any, filter=empty)(self._character)
        keys.add("pageup")(lambda event: self.stage.turn_page(-1))
        keys.add("pagedown")(lambda event: self.stage.turn_page(1))
        return keys
