"""The full screen's layout, and the line at its foot with the keys that edit and enter it."""

import asyncio
from collections.abc import Callable
from typing import Any

from prompt_toolkit.application import Application, get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition, has_focus, is_searching
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    BufferControl,
    CompletionsMenu,
    Float,
    FloatContainer,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.processors import AfterInput, BeforeInput
from prompt_toolkit.widgets import SearchToolbar
from rich.cells import cell_len, set_cell_size
from rich.text import Text

from questbox.kit.terminal import cut
from questbox_cli.repl.editing import WordCompleter, typing_keys
from questbox_cli.repl.fullscreen.cells import ScreenRow, row_of
from questbox_cli.repl.fullscreen.controls import Controls
from questbox_cli.repl.fullscreen.rows import Rows
from questbox_cli.repl.fullscreen.screen import FullScreen


class CommandLine:
    """The line that is typed. Keys that come while no prompt is open wait in `ahead`, and keep their order."""

    def __init__(self, screen: FullScreen, history: History, wake: Callable[[], None]) -> None:
        self.texts = "", ""  # of the prompt and of the status line
        self.entered: str | None = None
        self.pointed = False  # whether `entered` was picked rather than typed
        self.begun_earlier = False
        self.ahead: list[KeyPress] = []
        self.buffer = Buffer(
            history=history,
            completer=WordCompleter(lambda typed: screen.prompt.offers(typed) if screen.prompt else ()),
            multiline=False,
            on_text_changed=self._note_fresh_start,
        )
        self.controls = Controls(screen, self.buffer, self._submit)
        self._screen = screen
        self._wake = wake
        self._has_history = False

    def layout(self) -> Layout:
        search = SearchToolbar()
        around = [BeforeInput(lambda: self.texts[0], "class:prompt"), AfterInput(self._placeholder)]
        line = Window(BufferControl(self.buffer, around, search_buffer_control=search.control), height=1)

        def free_lines() -> int:
            return max(0, get_app().output.get_size().rows - (3 if is_searching() else 2))

        table, status = (
            Rows(self._screen.frame, free_lines, self.controls.mouse),
            Rows(self._status, lambda: 1),
        )
        completions = Float(CompletionsMenu(max_height=8), xcursor=True, ycursor=True)
        return Layout(FloatContainer(HSplit([table, line, search, status]), [completions]), line)

    def _status(self, height: int) -> list[ScreenRow]:
        line = Text(set_cell_size(self.texts[1], self._screen.look.width), "reverse")
        return [row_of(line, self._screen.many_colours)]

    def _placeholder(self) -> StyleAndTextTuples:
        prompt, pointer = self._screen.prompt, self._screen.pointing
        if prompt is None or self.buffer.text or self._screen.enter_closes_page:
            return []
        hint, look = (pointer and pointer.enter_hint()) or prompt.placeholder, self._screen.look
        room = look.width - cell_len(self.texts[0]) - 1
        return [("class:placeholder", cut(Text(hint), room, look).plain)]

    # Keys

    def bindings(self) -> KeyBindings:
        waits = Condition(
            lambda: (
                self._screen.prompt is None
                or self.entered is not None
                or not self._has_history
                or bool(self.ahead)
            )
        )
        keys = typing_keys()
        self.controls.bind(keys, ~waits)
        keys.add("enter", filter=has_focus(self.buffer))(self._enter)
        keys.add("c-c", filter=has_focus(self.buffer))(self._interrupt)
        keys.add("c-d", filter=Condition(lambda: not self.buffer.text))(self._leave)
        keys.add("c-z")(self._suspend)
        keys.add(Keys.Any, filter=waits, eager=True, save_before=lambda event: False)(self._keep)
        return keys

    async def take_keys(self, app: Application[Any]) -> None:
        """Let the open prompt have the keys that have waited for it."""
        while self.entered is None and (self.ahead or not self._has_history):
            if not self._has_history:  # without it, Ctrl-P and Enter would be a bare Enter
                self.buffer.load_history_if_not_yet_loaded()
                await asyncio.sleep(0)
                self._has_history = True
            keys, self.ahead = self.ahead, []
            if keys:
                app.key_processor.feed_multiple(keys)
                app.key_processor.process_keys()

    def clear(self) -> None:
        self.buffer.reset()
        self.entered, self.pointed, self.begun_earlier, self._has_history = None, False, False, False

    def _submit(self, line: str) -> None:
        self.pointed = line != self.buffer.text
        self.begun_earlier = self.begun_earlier and not self.pointed
        self.entered = line
        self._wake()

    def _enter(self, event: KeyPressEvent) -> Any:
        if text := self.buffer.text:
            self._submit(text)
        else:
            self.controls.enter()
        return None if self.entered is None else NotImplemented  # no redrawing until the line has its answer

    def _interrupt(self, event: KeyPressEvent) -> None:
        if self.buffer.text or self._screen.page:
            self.clear()
            self._screen.page = None
            self._wake()
        else:
            self._leave(event)

    def _leave(self, event: KeyPressEvent) -> None:
        event.app.exit(exception=KeyboardInterrupt())

    def _suspend(self, event: KeyPressEvent) -> None:
        if not self._screen.device.remote:
            event.app.suspend_to_background()

    def _keep(self, event: KeyPressEvent) -> Any:
        press = event.key_sequence[-1]
        is_busy = self._screen.prompt is None and self.entered is None
        if press.key == Keys.ControlZ:
            self._suspend(event)
        elif press.key == Keys.ControlC and is_busy:
            self._leave(event)
        # A click was aimed at a picture that is gone.
        elif press.key not in (Keys.Vt100MouseEvent, Keys.WindowsMouseEvent, Keys.CPRResponse):
            self.ahead.append(press)
            self._wake()
        return NotImplemented

    def _note_fresh_start(self, buffer: Buffer) -> None:
        if not buffer.text.strip():
            self.begun_earlier = False
