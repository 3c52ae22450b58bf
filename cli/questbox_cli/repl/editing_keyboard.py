"""The keyboard of a real terminal that is used line by line, on prompt-toolkit."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app_session
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions
from prompt_toolkit.input.typeahead import clear_typeahead, get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys

from questbox_cli.render.screen import Screen
from questbox_cli.repl import signals
from questbox_cli.repl.editing import STYLE, FilteredHistory, Title, WordCompleter, typing_keys
from questbox_cli.repl.key_codes import KnownKeys
from questbox_cli.repl.keyboard import Keyboard, Offers, Prompt

T = TypeVar("T")
ESCAPE_SECONDS = 0.05  # how long a lone Escape waits for the rest of an arrow key


class EditingKeyboard(Keyboard):
    """A Keyboard with editing, completion and history."""

    def __init__(self, screen: Screen, history_path: str | None) -> None:
        super().__init__(screen)
        self._history = FilteredHistory(history_path)
        self._half_typed = Document()
        self._broken_off = False
        self._session: PromptSession[str] = PromptSession(
            history=self._history,
            input=KnownKeys(get_app_session().input, mouse=False),
            complete_while_typing=False,  # an open menu would push the board off a small screen
            reserve_space_for_menu=5,
            key_bindings=self._bindings(),
            style=STYLE,
            enable_suspend=not screen.device.remote,
        )
        self._title = Title(self._session.app.output)
        self._session.default_buffer.on_text_changed += self._note_fresh_start

    def _bindings(self) -> KeyBindings:
        bindings = typing_keys()

        @bindings.add(
            "c-c", filter=has_completions | Condition(lambda: bool(self._session.default_buffer.text))
        )
        def clear_line(event: KeyPressEvent) -> None:
            event.current_buffer.cancel_completion()
            event.current_buffer.text = ""

        return bindings

    def _note_fresh_start(self, buffer: Buffer) -> None:
        if not buffer.text.strip():
            self.begun_earlier = False

    def run(self, job: Coroutine[Any, Any, T]) -> T:
        try:
            return super().run(job)
        finally:
            self._title.restore()

    async def read(self, prompt: Prompt) -> str | None:
        session = self._session
        typed, self._half_typed = self._half_typed, Document()
        self._broken_off = session.app.erase_when_done = False
        session.bottom_toolbar = None if self.screen.words else prompt.toolbar
        session.placeholder = [("class:placeholder", prompt.placeholder)]

        def begin() -> None:
            self.begun_earlier = bool(typed.text.strip())
            session.app.create_background_task(self._listen(prompt))

        session.message, session.completer = prompt.text, WordCompleter(prompt.offers)
        session.default_buffer.reset(typed)
        asyncio.run(self._load_history())
        try:
            # prompt-toolkit's own handler would print a guest's traceback on the host's screen.
            line = session.app.run(pre_run=begin, set_exception_handler=False)
        except EOFError:
            if session.app.input.closed:
                raise
            raise KeyboardInterrupt from None  # Ctrl-D, which is no dropped connection
        return None if self._broken_off else line

    async def _load_history(self) -> None:
        """Load the history before keys that were typed ahead are read. Otherwise Ctrl-P, Enter would be just Enter."""
        self._session.default_buffer.load_history_if_not_yet_loaded()
        await asyncio.sleep(0)

    async def _listen(self, prompt: Prompt) -> None:
        """While a prompt is open, redraw its clock, and break it off when there is news."""
        app, woken, loop = self._session.app, asyncio.Event(), asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # this prompt is over, and the next one looks for itself
                loop.call_soon_threadsafe(woken.set)

        self.screen.device.wake = wake
        try:
            while not app.is_done:
                if prompt.news():
                    self._half_typed = self._session.default_buffer.document
                    self._broken_off = app.erase_when_done = True
                    app.exit(result="")
                    return
                if not self.screen.words:  # a screen reader would read out the clock
                    app.invalidate()
                with suppress(TimeoutError):
                    await asyncio.wait_for(woken.wait(), None if self.screen.words else prompt.next_tick())
                woken.clear()
        except Exception as error:
            app.exit(exception=error)

    async def ask(self, question: str, offers: Offers = ()) -> str:
        half_typed, self._half_typed = self._half_typed, Document()
        try:
            return await super().ask(question, offers)
        finally:
            self._half_typed = half_typed

    async def pause(self, seconds: float) -> None:
        """Wait, until any key is pressed. Keys other than a lone space are kept for the next prompt."""
        output = self._session.app.output
        output.write("" if self.screen.words else "(Space hurries this)")
        output.flush()
        try:
            pressed = self._keys_within(seconds)
            if any(press.key == Keys.ControlZ for press in pressed):
                pressed = [press for press in pressed if press.key != Keys.ControlZ]
                signals.suspend(self.screen.device)
            if not (self.has_half_typed() or any(press.key != " " for press in pressed)):
                pressed = []
            store_typeahead(self._session.app.input, pressed)
        finally:
            output.write("\r")
            output.erase_end_of_line()
            output.flush()

    async def key(self) -> str:
        pressed: list[KeyPress] = []
        while not pressed:
            pressed = self._keys_within(None)
        store_typeahead(self._session.app.input, pressed[1:])
        key = pressed[0].key
        return key.value if isinstance(key, Keys) else key

    def _keys_within(self, seconds: float | None) -> list[KeyPress]:
        source = self._session.app.input
        pressed = get_typeahead(source)

        async def await_keys() -> None:
            ready = asyncio.Event()
            with source.raw_mode(), source.attach(ready.set), suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not (pressed or source.closed):
                        await ready.wait()
                        if not (keys := source.read_keys()):
                            await asyncio.sleep(ESCAPE_SECONDS)
                            keys = source.read_keys() or source.flush_keys()
                        pressed.extend(press for press in keys if press.key != Keys.CPRResponse)
                        ready.clear()

        asyncio.run(await_keys())
        if source.closed:
            raise EOFError
        if any(press.key == Keys.ControlC for press in pressed):
            raise KeyboardInterrupt
        return pressed

    def announce(self, title: str, ring: bool) -> None:
        self._title.set(title, ring)

    def remember(self, line: str, lasting: bool) -> None:
        self._history.keep(line, lasting)

    def has_half_typed(self) -> bool:
        return bool(self._half_typed.text.strip())

    def forget_typing(self) -> None:
        self._half_typed = Document()
        self._history.forget_unsaved()
        self._session.clipboard = InMemoryClipboard()  # Ctrl-Y would bring back what Ctrl-U cut
        clear_typeahead(self._session.app.input)
