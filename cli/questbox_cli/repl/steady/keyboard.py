"""The keyboard of the full screen: one prompt-toolkit application, which lasts from prompt to prompt."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.filters import Condition, has_focus
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import (
    ConditionalKeyBindings,
    KeyBindings,
    KeyPress,
    KeyPressEvent,
    merge_key_bindings,
)
from prompt_toolkit.key_binding.key_processor import KeyProcessor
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
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.widgets import SearchToolbar
from rich.cells import cell_len, set_cell_size
from rich.text import Text

from questbox.kit.terminal import cut
from questbox_cli.render.screen import Screen
from questbox_cli.repl.editing import STYLE, ChosenHistory, Title, WordCompleter, line_editing, typing_keys
from questbox_cli.repl.keyboard import Keyboard, Offers, Prompt
from questbox_cli.repl.steady.cells import Row, row_of
from questbox_cli.repl.steady.controls import Controls
from questbox_cli.repl.steady.painter import Painter
from questbox_cli.repl.steady.stage import Stage


class SteadyKeyboard(Keyboard):
    """The application runs in the caller's thread, and only while the caller waits for a line or pauses.

    So the dispatcher is the same loop as on a plain terminal, and nothing is ever drawn from a half-made change.
    """

    def __init__(self, stage: Stage, history_path: str | None) -> None:
        super().__init__(stage)
        self._stage = stage
        self._history = ChosenHistory(history_path)
        self._buffer = Buffer(
            history=self._history,
            completer=WordCompleter(lambda typed: stage.prompt.offers(typed) if stage.prompt else ()),
            multiline=False,
            on_text_changed=self._note_fresh_start,
        )
        self._controls = Controls(stage, self._buffer, self._submit)
        self._ahead: list[KeyPress] = []  # keys that came before their turn
        self._loading = False
        self._leaving = False  # then it is blank, since not every terminal has a second screen to throw away
        self._line: str | None = None
        self._failure: BaseException | None = None
        self._texts = "", ""  # of the prompt and of the status line
        self._loop = asyncio.new_event_loop()
        self._woken = asyncio.Event()
        self._app = self._application()
        self._title = Title(self._app.output)

    # The application

    def _application(self) -> Application[None]:
        stage, search = self._stage, SearchToolbar()
        around = [BeforeInput(lambda: self._texts[0], "class:prompt"), AfterInput(self._placeholder)]
        line = Window(BufferControl(self._buffer, around, search_buffer_control=search.control), height=1)
        table, status = Painter(self._table, mouse=self._controls.mouse), Painter(self._status, 1)
        completions = Float(CompletionsMenu(max_height=8), xcursor=True, ycursor=True)
        depth = ColorDepth.DEPTH_8_BIT if stage.many_colours else ColorDepth.DEPTH_4_BIT
        app: Application[None] = Application(
            Layout(FloatContainer(HSplit([table, line, search, status]), [completions]), line),
            style=STYLE,
            full_screen=True,
            mouse_support=True,
            enable_page_navigation_bindings=False,
            color_depth=ColorDepth.DEPTH_1_BIT if stage.console.no_color else depth,
            max_render_postpone_time=None,
            terminal_size_polling_interval=None,
            before_render=self._measure,
        )
        app.ttimeoutlen = 0.1  # how long a lone Escape waits for the rest of an arrow key
        app.key_processor = KeyProcessor(self._bindings())
        return app

    def _table(self, height: int) -> list[Row]:
        return [] if self._leaving else self._stage.frame(height)

    def _status(self, height: int) -> list[Row]:
        stage = self._stage
        line = Text(set_cell_size(self._texts[1], stage.look.width), "reverse")
        return [row_of(line, stage.many_colours)]

    def _placeholder(self) -> StyleAndTextTuples:
        prompt, pointer = self._stage.prompt, self._stage.pointing
        if prompt is None or self._buffer.text or self._stage.enter_closes_page:
            return []
        hint, look = (pointer and pointer.enter_hint()) or prompt.placeholder, self._stage.look
        room = look.width - cell_len(self._texts[0]) - 1
        return [("class:placeholder", cut(Text(hint), room, look).plain)]

    def _takes_keys(self) -> bool:
        return self._stage.prompt is not None and self._line is None and not self._loading

    def _bindings(self) -> KeyBindings:
        # While any key waits, a new one must queue behind it.
        listening = Condition(lambda: self._takes_keys() and not self._ahead)
        keys, always = KeyBindings(), KeyBindings()
        keys.add("enter", filter=has_focus(self._buffer))(lambda event: self._enter())
        keys.add("c-c", filter=has_focus(self._buffer))(lambda event: self._interrupt())
        keys.add("c-d", filter=Condition(lambda: not self._buffer.text))(lambda event: self._fail(EOFError()))
        keys.add("c-z")(lambda event: self._suspend())
        always.add(Keys.Any, filter=~listening, eager=~listening, save_before=lambda event: False)(self._keep)
        heard = merge_key_bindings([self._controls.bindings(), typing_keys(), keys])
        flat = KeyBindings()  # merged bindings would ask each of their parts for changes, at every key
        flat.bindings.extend(
            [*line_editing(), *ConditionalKeyBindings(heard, listening).bindings, *always.bindings]
        )
        return flat

    def _enter(self) -> Any:
        if text := self._buffer.text:
            self._submit(text)
        else:
            self._controls.enter()
        return None if self._line is None else NotImplemented  # no redrawing until the line has its answer

    def _load_history(self) -> None:
        """That takes a turn of the loop. Keys wait for it, or Ctrl-P and Enter would be a bare Enter."""

        def loaded() -> None:
            self._loading = False
            self._woken.set()

        self._loading = True
        self._buffer.load_history_if_not_yet_loaded()
        self._loop.call_soon(loaded)

    def _submit(self, line: str) -> None:
        self.begun_earlier = self.begun_earlier and line == self._buffer.text
        self._line = line
        self._woken.set()

    def _interrupt(self) -> None:
        if self._buffer.text or self._stage.page:
            self._buffer.reset()
            self._load_history()
            self._stage.page, self.begun_earlier = None, False
        else:
            self._fail(KeyboardInterrupt())

    def _suspend(self) -> None:
        if not self.screen.device.remote:
            self._app.suspend_to_background()

    def _keep(self, event: KeyPressEvent) -> Any:
        press = event.key_sequence[-1]
        if press.key in (Keys.Vt100MouseEvent, Keys.WindowsMouseEvent, Keys.CPRResponse):
            return NotImplemented  # a click was aimed at a picture that is gone
        if press.key == Keys.ControlZ:
            return self._suspend()
        self._ahead.append(press)
        return self._woken.set()

    def _fail(self, error: BaseException) -> None:
        self._failure = self._failure or error
        self._woken.set()

    def _note_fresh_start(self, buffer: Buffer) -> None:
        if not buffer.text.strip():
            self.begun_earlier = False

    def _measure(self, app: Application[None]) -> None:
        rows, columns = app.output.get_size()
        self._stage.size = max(20, columns), max(10, rows)

    # Running it

    @contextmanager
    def running(self) -> Iterator[None]:
        loop, device = self._loop, self.screen.device

        def wake() -> None:
            with suppress(RuntimeError):  # the screen has just been closed
                loop.call_soon_threadsafe(self._woken.set)

        async def run() -> None:
            try:
                await self._app.run_async(set_exception_handler=False, handle_sigint=False)
            except Exception as error:
                self._fail(error)

        def crashed(_: object, context: dict[str, Any]) -> None:
            if "exception" in context:
                self._fail(context["exception"])

        loop.set_exception_handler(crashed)
        self._measure(self._app)
        task = loop.create_task(run())
        device.wake = wake
        try:
            loop.run_until_complete(asyncio.sleep(0))
            yield
        finally:
            self._stage.prompt, self._leaving, self._texts = None, True, ("", "")
            self._buffer.reset()
            for each in asyncio.all_tasks(loop):
                each.cancel()
            with suppress(OSError):  # the terminal may have hung up
                loop.run_until_complete(
                    asyncio.gather(task, *asyncio.all_tasks(loop), return_exceptions=True)
                )
                self._title.restore()
            loop.close()

    def _run_until(self, done: Callable[[], bool], patience: Callable[[], float]) -> None:
        """`done` is asked after each key that matters, each wake, and whenever `patience` has run out."""

        async def wait() -> None:
            self._app.invalidate()
            await asyncio.sleep(0)
            self._woken.clear()
            while self._failure is None and not done():
                timer = self._loop.call_later(patience(), self._woken.set)
                await self._woken.wait()
                self._woken.clear()
                timer.cancel()

        self._loop.run_until_complete(wait())
        if (failure := self._failure) is not None:
            raise failure

    def _show(self, prompt: str, status: str) -> None:
        size = self._stage.size
        self._measure(self._app)
        if (size, self._texts) != (self._stage.size, (prompt, status)):
            self._texts = prompt, status
            self._app.invalidate()

    # As a Keyboard

    def read(self, prompt: Prompt) -> str | None:
        stage, processor = self._stage, self._app.key_processor

        def done() -> bool:
            self._show(prompt.text(), prompt.toolbar() if prompt.toolbar else "")
            if self._ahead and self._takes_keys():
                keys, self._ahead = self._ahead, []
                processor.feed_multiple(keys)
                processor.process_keys()
            return self._line is not None or prompt.news()

        stage.ask(prompt)
        self._load_history()
        self.begun_earlier = self.has_half_typed()
        self._texts = prompt.text(), prompt.toolbar() if prompt.toolbar else ""
        self._run_until(done, lambda: self.patience(prompt))
        line, self._line = self._line, None
        stage.answered(line is not None)
        if line is not None:
            self._buffer.reset()
        return line

    def ask(self, question: str, offers: Offers = ()) -> str:
        half_typed = self._buffer.document
        self._buffer.reset()
        answer = super().ask(question, offers)
        self._buffer.reset(half_typed)
        return answer

    def pause(self, seconds: float) -> None:
        """Any key cuts it short. What is more than a space is kept for the next prompt."""
        until = time.monotonic() + seconds
        self._texts = self._texts[0] * self.has_half_typed(), " Space hurries this" * bool(seconds)
        self._run_until(
            lambda: bool(self._ahead) or time.monotonic() >= until, lambda: until - time.monotonic()
        )
        if any(press.key == Keys.ControlC for press in self._ahead):
            raise KeyboardInterrupt
        if not self.has_half_typed() and all(press.key == " " for press in self._ahead):
            self._ahead.clear()

    def show_progress(self) -> None:
        self.pause(0)

    def announce(self, title: str, ring: bool) -> None:
        self._title.set(title, ring)

    def remember(self, line: str, lasting: bool) -> None:
        self._history.keep(line, lasting)

    def has_half_typed(self) -> bool:
        return bool(self._buffer.text.strip())

    def forget_typing(self) -> None:
        self._ahead.clear()
        self._history.forget_passing()
        self._app.clipboard = InMemoryClipboard()  # Ctrl-Y would bring back what Ctrl-U cut
        self._buffer.reset()
        self.begun_earlier = False


@contextmanager
def full_screen(plain: Screen, history_path: str | None) -> Iterator[Keyboard]:
    """A keyboard whose `screen` is the stage. Afterwards the terminal shows what it showed before."""
    keyboard = SteadyKeyboard(Stage(plain), history_path)
    with keyboard.running():
        yield keyboard
