"""Where lines come from: a real terminal, or a pipe or dumb terminal that is read line by line."""

import queue
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import BinaryIO, NamedTuple

from rich.text import Text

from questbox.engine.limits import MAX_FILE_BYTES
from questbox.engine.words import fold, harmless
from questbox.storage.reading import decode, wide_encoding
from questbox_cli.render.screen import Screen
from questbox_cli.repl.menu import Menu

POLL_SECONDS = 0.1
GUEST_POLL_SECONDS = 3.0  # a host wakes its guests when the game changes
GUEST_CLOCK_SECONDS = 0.5

Offers = Sequence[tuple[str, str]]  # whole lines that could be typed, each with a few words of meaning


class Prompt(NamedTuple):
    """How to ask for a line. The functions are called again and again while the person types."""

    text: Callable[[], str]
    toolbar: Callable[[], str] | None = None
    offers: Callable[[str], Offers] = lambda typed: ()
    news: Callable[[], bool] = lambda: False  # True breaks off the prompt; what was typed waits for the next
    placeholder: str = ""
    timed: bool = False  # whether a clock runs in the text
    # The rest is for the full screen.
    menu: Menu | None = None  # the moves to point at
    lists_moves: bool = True  # False shows the list only once the arrows have selected something
    keeps_enter: bool = False  # whether a bare Enter is not for an editor that nobody has touched
    notes: Sequence[Text] = ()  # lines that stay above the prompt
    attendance: str = ""


class Keyboard:
    """Reads its device line by line. `Terminal` adds editing, completion and history."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.attended = screen.device.attended
        self.begun_earlier = False  # whether the last line was begun under a prompt that news broke off
        # A host bounds what a guest sends, and no reader may be left waiting once the guest has gone.
        self._lines: queue.Queue[str | Exception | None] = queue.Queue(0 if screen.device.remote else 1000)
        self._reader: threading.Thread | None = None

    def read(self, prompt: Prompt) -> str | None:
        """A line, or None if news came first. Raises EOFError at the end of input."""
        if self._reader is None:
            # A thread reads, so that the sand timer and other terminals are noticed meanwhile.
            self._reader = threading.Thread(target=self._feed, daemon=True)
            self._reader.start()
            if self.screen.device.remote:
                self.screen.device.wake = lambda: self._lines.put(None)
                self.screen.device.wake()  # for what has happened until now
        out = self.screen.console.file
        print(prompt.text(), end="", file=out, flush=True)
        while True:
            try:
                line = self._lines.get(timeout=self.patience(prompt))
            except queue.Empty:
                line = None
            if line is None:
                if prompt.news():
                    print(file=out)
                    return None
                continue
            if isinstance(line, Exception):
                self._lines.put(EOFError())
                print(file=out)
                raise line
            if not self.attended:
                print(harmless(line[:200]), file=out)
            return line

    def patience(self, prompt: Prompt) -> float:
        """How long a keyboard that can be woken waits, before it looks for news by itself."""
        if not self.screen.device.remote:
            return POLL_SECONDS
        return GUEST_CLOCK_SECONDS if prompt.timed else GUEST_POLL_SECONDS

    def ask(self, question: str, offers: Offers = ()) -> str:
        while True:
            line = self.read(Prompt(lambda: f"{question} ", offers=lambda typed: offers)) or ""
            if not line.lstrip().startswith("#"):
                return line.strip()

    def confirm(self, question: str) -> bool:
        self.screen.say(question)
        return fold(self.ask("Yes or no? [no]")) in ("y", "yes")

    def wait(self, message: str) -> str:
        """Until somebody presses Enter; returns what they typed first. A pipe is not kept waiting."""
        return self.ask(message) if self.attended else ""

    def key(self) -> str:
        """The name of a key that was pressed; here, a whole line."""
        return fold(self.ask(">"))

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)

    def show_progress(self) -> None:
        """Let the screen catch up, before something that may take a while."""

    def announce(self, title: str, ring: bool) -> None:
        """Name the window, and perhaps ring the bell."""
        if ring and self.attended and self.screen.device.output.isatty():
            print("\a", end="", file=self.screen.console.file, flush=True)

    def close(self) -> None:
        """Give the window its title back."""

    def remember(self, line: str, lasting: bool) -> None:
        """Add a line to the history, for this run or also for later ones."""

    def has_half_typed(self) -> bool:
        return False

    def forget_typing(self) -> None:
        """Drop a half-typed line, keys that were typed ahead, and the refused lines in the history."""

    def _feed(self) -> None:
        try:
            for line in _lines_of(self.screen.device.input):
                self._lines.put(line)
        except OSError:  # the terminal has hung up
            pass
        except Exception as error:
            self._lines.put(error)
        self._lines.put(EOFError())


def _lines_of(stream: BinaryIO | None) -> Iterator[str]:
    if stream is None:
        return
    pending = stream.read(65536) or b""
    if not pending:  # a terminal gives the end of input only once
        return
    whole = wide_encoding(pending) not in (None, "utf-8-sig")  # there a line cannot be cut at a byte
    while True:
        if not whole:
            *lines, pending = pending.split(b"\n")
            for line in lines:
                yield from decode(line.rstrip(b"\r")).split("\n")
        chunk = stream.read(65536) if len(pending) <= MAX_FILE_BYTES else b""
        if not chunk:
            yield from decode(pending).removesuffix("\n").split("\n") if pending else ()
            return
        pending += chunk
