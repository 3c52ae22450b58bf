"""What a guest types, on its way from the event loop to the thread of their prompt."""

import asyncio
import codecs
import io
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import count
from typing import Any

from prompt_toolkit.input import Input
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress

from questbox_cli.host.ssh import limits

# The oldest mouse reports are ESC [ M and three bytes, which some terminals send as UTF-8.
_OLD_MOUSE_VALUE = rb"(?:[\xc2-\xdf][\x80-\xbf]|[^\r\n\x1b])"
_KEY_CODE = re.compile(rb"\x1b(?:\[M%s{3}|\[[0-?]{0,20}[@-LN-~]|\[[0-?]{1,20}M|O.)" % _OLD_MOUSE_VALUE)
_UNFINISHED_CODE = re.compile(rb"\x1b(?:\[M%s{0,2}|\[[0-?]{0,20}|O)?\Z" % _OLD_MOUSE_VALUE)
_CHUNK = 256  # bytes at a time, so that a flood of keys can be slowed down


class Inbox(io.RawIOBase):
    """A stream that one thread fills, without ever waiting, and another reads."""

    def __init__(self) -> None:
        self.arrived: Callable[[], None] = lambda: None
        self._bytes = bytearray()
        self._ended = False
        self._changed = threading.Condition()

    def put(self, data: bytes) -> None:
        with self._changed:
            if not self._ended:
                self._bytes += data
            self._changed.notify_all()
        self.arrived()

    def end(self, discard: bool = False) -> None:
        with self._changed:
            self._ended = True
            if discard:
                self._bytes.clear()
        self.put(b"")

    @property
    def unread(self) -> int:
        return len(self._bytes)

    @property
    def ready(self) -> bool:
        return bool(self._bytes) or self._ended

    @property
    def exhausted(self) -> bool:
        return self._ended and not self._bytes

    def take(self, size: int) -> bytes:
        with self._changed:
            data = bytes(self._bytes[:size])
            del self._bytes[:size]
            return data

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with self._changed:
            self._changed.wait_for(lambda: self.ready)
            data = self.take(len(buffer))
        buffer[: len(data)] = data
        return len(data)


class _CodeFilter:
    """Takes the codes of special keys and of the mouse out of a stream, however it is cut into packets."""

    def __init__(self) -> None:
        self._held = b""

    def text_in(self, data: bytes) -> bytes:
        data = self._held + data
        unfinished = _UNFINISHED_CODE.search(data)
        end = len(data) if unfinished is None else unfinished.start()
        self._held = data[end:]
        return _KEY_CODE.sub(b"", data[:end])


class InputGauge:
    """Measures a prompt's input against the limits. The mouse may move for ever, as long as the prompt keeps up."""

    def __init__(self) -> None:
        self._filter = _CodeFilter()
        self._total = self._line = 0

    def complaint(self, data: bytes, unread: int) -> str:
        """What is wrong with the input, now that this has been added; "" if nothing."""
        text = self._filter.text_in(data)
        self._total += len(text)
        lengths = [len(line) for line in re.split(rb"[\r\n]", text)]
        lengths[0] += self._line
        self._line = lengths[-1]
        if max(lengths) > limits.MAX_LINE_BYTES:
            return f"That line is too long: the limit is {limits.MAX_LINE_BYTES:,} bytes."
        return (
            "That is too much input for one visit."
            if max(self._total, unread) > limits.MAX_INPUT_BYTES
            else ""
        )


class LineEditor:
    """Echo, Backspace, Ctrl-C and Ctrl-D, for a terminal that is read line by line. `ssh` has turned its own off."""

    def __init__(self, echo: Callable[[bytes], None]) -> None:
        self.ended = self.interrupted = False
        self._echo = echo
        self._filter = _CodeFilter()
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._line = self._last = ""

    def feed(self, data: bytes) -> bytes:
        """The lines that these keys complete."""
        lines, echo = "", ""
        for key in self._decoder.decode(self._filter.text_in(data)):
            if key == "\x03":
                self.ended = self.interrupted = True
            elif self.ended or (key == "\x04" and not self._line):
                self.ended = True
            elif key == "\r" or (key == "\n" and self._last != "\r"):
                lines, self._line, echo = f"{lines}{self._line}\n", "", echo + "\n"
            elif key in "\b\x7f" and self._line:
                self._line, echo = self._line[:-1], echo + "\b \b"
            elif key.isprintable():
                self._line, echo = self._line + key, echo + key
            self._last = key
        self._echo(echo.encode())
        return lines.encode()


class Keys(Input):
    """An Inbox as prompt-toolkit's input. Its own pipe input would block the event loop when full.

    `before_reading` may wait, to slow a flood of keys down.
    """

    _numbers = count()

    def __init__(self, inbox: Inbox, before_reading: Callable[[], None]) -> None:
        self._before_reading = before_reading
        self._inbox = inbox
        self._name = f"guest-{next(self._numbers)}"
        self._pressed: list[KeyPress] = []
        self._parser = Vt100Parser(self._pressed.append)
        self._decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")  # for old mouse reports

    def fileno(self) -> int:
        raise NotImplementedError

    def typeahead_hash(self) -> str:
        return self._name  # keys typed ahead are kept in one table for the whole process, under this name

    @property
    def closed(self) -> bool:
        return self._inbox.exhausted

    def read_keys(self) -> list[KeyPress]:
        self._before_reading()
        self._parser.feed(self._decoder.decode(self._inbox.take(_CHUNK)))
        if self._inbox.ready:
            self._inbox.arrived()
        return self._hand_over()

    def flush_keys(self) -> list[KeyPress]:
        self._parser.flush()
        return self._hand_over()

    def _hand_over(self) -> list[KeyPress]:
        pressed = self._pressed.copy()
        self._pressed.clear()
        return pressed

    def raw_mode(self) -> AbstractContextManager[None]:
        return nullcontext()

    def cooked_mode(self) -> AbstractContextManager[None]:
        return nullcontext()

    def attach(self, input_ready_callback: Callable[[], None]) -> AbstractContextManager[None]:
        loop = asyncio.get_running_loop()

        def read() -> None:
            if self._inbox.arrived is arrived:
                input_ready_callback()

        def arrived() -> None:
            with suppress(RuntimeError):  # that prompt is over, and the next one looks for itself
                loop.call_soon_threadsafe(read)

        return self._telling(arrived)

    def detach(self) -> AbstractContextManager[None]:
        return self._telling(lambda: None)

    @contextmanager
    def _telling(self, arrived: Callable[[], None]) -> Iterator[None]:
        before = self._inbox.arrived
        try:
            self._listen(arrived)
            yield
        finally:
            self._listen(before)

    def _listen(self, arrived: Callable[[], None]) -> None:
        self._inbox.arrived = arrived
        if self._inbox.ready:
            arrived()
