"""Where lines come from. This Keyboard reads a pipe or a dumb terminal; its subclasses read real terminals."""

import queue
import re
import sys
import threading
import time
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from rich.text import Text

from questbox.engine.words import fold, harmless
from questbox_cli.piped_lines import lines_of
from questbox_cli.render.screen import Screen
from questbox_cli.repl.menu import Menu

T = TypeVar("T")
PROMPT_LINES = 2  # with the toolbar

Offers = Sequence[tuple[str, str]]  # whole lines that could be typed, each with a few words of meaning

KEY_CODE = re.compile(r"\x1b(\[M...|\[\[?[0-?]*[ -/]*[@-~]?|O[0-9;]*.|.)?")
_LONGEST_WAIT = 0.5 if sys.platform == "win32" else None  # on Windows, Ctrl-C does not end a wait


class Prompt(NamedTuple):
    """How to ask for a line. The functions are called again whenever the keyboard is woken."""

    text: Callable[[], str]
    toolbar: Callable[[], str] | None = None
    offers: Callable[[str], Offers] = lambda typed: ()
    news: Callable[[], bool] = lambda: False  # True breaks off the prompt; what was typed waits for the next
    placeholder: str = ""
    next_tick: Callable[[], float | None] = lambda: None  # the seconds until a clock in the text changes
    # The rest is for the full screen.
    menu: Menu | None = None  # the moves to point at
    lists_moves: bool = True  # False shows the list only once the arrows have selected something
    keeps_enter: bool = False  # True if Enter must not play an editor's draft until that is changed
    enter_closes_page: bool = True  # False if a bare Enter is an answer, although a page is open
    notes: Sequence[Text] = ()  # lines that stay above the prompt
    remarks: Sequence[Text] = ()  # sentences of the story that must not scroll out of sight
    attendance: str = ""


class Keyboard:
    """Reads lines, and waits.

    Its waiting methods are coroutines, so that the same commands can run in the full screen's event loop. Line by
    line there is nothing else to do meanwhile, so here they simply block.
    """

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.attended = screen.device.attended
        self.begun_earlier = False  # whether the last line was begun under a prompt that news broke off
        self.pointed = False  # whether the last line was picked with the arrows or the mouse
        # A host bounds what a guest sends, and no reader may be left waiting once the guest has gone.
        self._lines: queue.Queue[str | Exception] = queue.Queue(0 if screen.device.remote else 1000)
        self._arrived = threading.Event()
        self._reader: threading.Thread | None = None

    def run(self, job: Coroutine[Any, Any, T]) -> T:
        """Run a coroutine that uses this keyboard. Since nothing here suspends it, it needs no event loop."""
        try:
            job.send(None)
        except StopIteration as end:
            return cast(T, end.value)
        raise RuntimeError("A job for a line-by-line keyboard has awaited something else.")

    async def read(self, prompt: Prompt) -> str | None:
        """A line, or None if news came first. Raises EOFError at the end of input."""
        if self._reader is None:
            # A thread reads, so that Updates are noticed meanwhile.
            self._reader = threading.Thread(target=self._feed, daemon=True)
            self._reader.start()
        out, has_news = self.screen.console.file, False

        def is_ready() -> bool:
            nonlocal has_news
            has_news = self._lines.empty() and prompt.news()
            return has_news or not self._lines.empty()

        print(prompt.text(), end="", file=out, flush=True)
        await self.wait_until(is_ready)
        if has_news:
            print(file=out)
            return None
        line = self._lines.get()
        if isinstance(line, Exception):
            self._lines.put(EOFError())
            print(file=out)
            raise line
        if self.attended:
            return KEY_CODE.sub("", line)
        print(harmless(line[:200]), file=out)
        return line

    async def wait_until(self, condition: Callable[[], bool]) -> None:
        """Wait until a condition holds. It is tested whenever the device is woken."""
        self.screen.device.wake = self._arrived.set
        while not condition():
            self._arrived.wait(_LONGEST_WAIT)
            self._arrived.clear()

    async def compute(self, job: Callable[[], T]) -> T:
        """Run a slow job, and return its result. The full screen stays responsive meanwhile."""
        return job()

    async def ask(self, question: str, offers: Offers = ()) -> str:
        while True:
            line = await self.read(Prompt(lambda: f"{question} ", offers=lambda typed: offers)) or ""
            if not line.lstrip().startswith("#"):
                return line.strip()

    async def confirm(self, question: str) -> bool:
        self.screen.say(question)
        return fold(await self.ask("Yes or no? [no]")) in ("y", "yes")

    async def wait(self, message: str) -> str:
        """Wait for Enter, and return what was typed before it. For a pipe, return at once."""
        return await self.ask(message) if self.attended else ""

    async def key(self) -> str:
        """The name of a key that was pressed; here, a whole line."""
        return fold(await self.ask(">"))

    async def pause(self, seconds: float) -> None:
        time.sleep(seconds)

    def announce(self, title: str, ring: bool) -> None:
        """Name the window, and perhaps ring the bell."""
        if ring and self.attended and self.screen.device.output.isatty():
            print("\a", end="", file=self.screen.console.file, flush=True)

    def remember(self, line: str, lasting: bool) -> None:
        """Add a line to the history, for this run or also for later ones."""

    def has_half_typed(self) -> bool:
        return False

    def forget_typing(self) -> None:
        """Drop a half-typed line, keys that were typed ahead, and the refused lines in the history."""

    def _feed(self) -> None:
        try:
            for line in lines_of(self.screen.device.input):
                self._put(line)
        except OSError:  # the terminal has hung up
            pass
        except Exception as error:
            self._put(error)
        self._put(EOFError())

    def _put(self, line: str | Exception) -> None:
        self._lines.put(line)
        self._arrived.set()
