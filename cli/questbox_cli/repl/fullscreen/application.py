"""The full screen's prompt-toolkit application, and the Keyboard through which a game's task talks to it."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from prompt_toolkit.application import Application, get_app_session
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.data_structures import Size
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.key_binding.bindings import basic, cpr, emacs, mouse
from prompt_toolkit.key_binding.key_processor import KeyProcessor
from prompt_toolkit.output import ColorDepth

from questbox_cli.repl.editing import STYLE, FilteredHistory, Title
from questbox_cli.repl.fullscreen.command_line import CommandLine
from questbox_cli.repl.fullscreen.screen import FullScreen
from questbox_cli.repl.key_codes import KnownKeys
from questbox_cli.repl.keyboard import Keyboard, Offers, Prompt

T = TypeVar("T")


def _with_editing_keys(own: KeyBindings) -> KeyBindings:
    """Our bindings after prompt-toolkit's, without vi's. One flat list is searched several times as fast."""
    keys = KeyBindings()
    for part in (
        basic.load_basic_bindings(),
        emacs.load_emacs_bindings(),
        emacs.load_emacs_search_bindings(),
        emacs.load_emacs_shift_selection_bindings(),
        mouse.load_mouse_bindings(),
        cpr.load_cpr_bindings(),
        own,
    ):
        keys.bindings.extend(part.bindings)
    return keys


class FullScreenKeyboard(Keyboard):
    """The full screen's Keyboard. The game is a background task in the event loop of its application.

    That task sleeps until a line is entered or the device is woken, as it is for each Update.
    """

    screen: FullScreen

    def __init__(self, screen: FullScreen, history_path: str | None, mouse: bool) -> None:
        super().__init__(screen)
        self._history = FilteredHistory(history_path)
        self._woken = asyncio.Event()
        self._drawn_size: Size | None = None
        self._line = CommandLine(screen, self._history, self._woken.set)
        depth = ColorDepth.DEPTH_8_BIT if screen.many_colours else ColorDepth.DEPTH_4_BIT
        self._app: Application[Any] = Application(
            self._line.layout(),
            input=KnownKeys(get_app_session().input, mouse),
            style=STYLE,
            include_default_pygments_style=False,
            full_screen=True,
            erase_when_done=True,  # not every terminal has a second screen to throw away
            mouse_support=mouse,
            enable_page_navigation_bindings=False,
            color_depth=ColorDepth.DEPTH_1_BIT if screen.console.no_color else depth,
            # Elsewhere a signal tells of a new size, and a host wakes its guest.
            terminal_size_polling_interval=0.5
            if sys.platform == "win32" and not screen.device.remote
            else None,
            before_render=self._before_render,
        )
        self._app.key_processor = KeyProcessor(_with_editing_keys(self._line.bindings()))
        self._app.ttimeoutlen = 0.1  # how long a lone Escape waits for the rest of an arrow key
        self._title = Title(self._app.output)

    def run(self, job: Coroutine[Any, Any, T]) -> T:
        app = self._app

        def fail(error: BaseException) -> None:
            if app.is_running and not app.is_done:
                app.exit(exception=error)

        async def main() -> None:
            try:
                app.exit(result=await job)
            except (Exception, KeyboardInterrupt) as error:
                fail(error)

        def start() -> None:
            loop = asyncio.get_running_loop()

            def wake() -> None:
                with suppress(RuntimeError):  # the screen has just been closed
                    loop.call_soon_threadsafe(self._woken.set)

            # prompt-toolkit's own handler would print a guest's traceback on the host's screen.
            loop.set_exception_handler(
                lambda _, about: fail(about["exception"]) if "exception" in about else None
            )
            self.screen.device.wake = wake
            self._measure()
            app.create_background_task(main())

        try:
            with asyncio.Runner(loop_factory=self.screen.device.event_loop) as runner:
                result: T = runner.run(app.run_async(pre_run=start, set_exception_handler=False))
            return result
        finally:
            job.close()
            self._title.restore()

    def _before_render(self, app: Application[Any]) -> None:
        self._measure()
        size = app.output.get_size()
        if self._drawn_size not in (None, size):
            app.output.cursor_goto(0, 0)  # a terminal may move its cursor when it is resized
        self._drawn_size = size

    def _measure(self) -> None:
        rows, columns = self._app.output.get_size()
        self.screen.size = max(20, columns), max(10, rows)

    def _show(self, prompt: str, status: str) -> None:
        """Set the prompt and the status line. It redraws only if they or the window's size have changed."""
        shown = self.screen.size, self._line.texts
        self._measure()
        self._line.texts = prompt, status
        if shown != (self.screen.size, self._line.texts):
            self._app.invalidate()

    async def _sleep(self, seconds: float | None) -> None:
        """Sleep until a line is entered, the device is woken, or the time is up."""
        self._line.controls.note_ready()
        timer = None if seconds is None else asyncio.get_running_loop().call_later(seconds, self._woken.set)
        await self._woken.wait()
        self._woken.clear()
        if timer is not None:
            timer.cancel()

    async def read(self, prompt: Prompt) -> str | None:
        line = self._line
        self.screen.ask(prompt)
        line.begun_earlier = self.has_half_typed()
        self._app.invalidate()
        while True:
            await line.take_keys(self._app)
            if line.entered is not None or prompt.news():
                break
            self._show(prompt.text(), prompt.toolbar() if prompt.toolbar else "")
            await self._sleep(prompt.next_tick())
        entered, self.pointed, self.begun_earlier = line.entered, line.pointed, line.begun_earlier
        self.screen.answered(entered is not None)
        if entered is not None:
            line.clear()
        return entered

    async def ask(self, question: str, offers: Offers = ()) -> str:
        half_typed = self._line.buffer.document
        self._line.clear()
        answer = await super().ask(question, offers)
        self._line.buffer.document = half_typed
        return answer

    async def wait_until(self, condition: Callable[[], bool]) -> None:
        await self._without_prompt(condition, "", None)

    async def pause(self, seconds: float) -> None:
        """Wait, until any key is pressed. Keys other than a lone space are kept for the next prompt."""
        until = time.monotonic() + seconds
        await self._without_prompt(
            lambda: bool(self._line.ahead) or time.monotonic() >= until, " Space hurries this", until
        )
        if not self.has_half_typed() and all(press.key == " " for press in self._line.ahead):
            self._line.ahead.clear()

    async def _without_prompt(self, done: Callable[[], bool], status: str, until: float | None) -> None:
        prompt = self._line.texts[0] if self.has_half_typed() else ""
        self._app.invalidate()
        while not done():
            self._show(prompt, status)
            await self._sleep(None if until is None else until - time.monotonic())

    async def compute(self, job: Callable[[], T]) -> T:
        result: Future[T] = Future()

        def work() -> None:
            try:
                result.set_result(job())
            except Exception as error:
                result.set_exception(error)
            self.screen.device.wake()

        threading.Thread(target=work, daemon=True).start()  # unlike an executor's, it does not hold up Ctrl-C
        while not result.done():
            self._show("", f" {self.screen.progress or 'Thinking...'}")
            await self._sleep(None)
        self.screen.progress = ""
        return result.result()

    def announce(self, title: str, ring: bool) -> None:
        self._title.set(title, ring)

    def remember(self, line: str, lasting: bool) -> None:
        self._history.keep(line, lasting)

    def has_half_typed(self) -> bool:
        return bool(self._line.buffer.text.strip())

    def forget_typing(self) -> None:
        self._line.ahead.clear()
        self._history.forget_unsaved()
        self._app.clipboard = InMemoryClipboard()  # Ctrl-Y would bring back what Ctrl-U cut
        self._line.clear()
        self.begun_earlier = False
