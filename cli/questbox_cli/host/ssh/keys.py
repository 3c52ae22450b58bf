"""What a guest types, on its way from the event loop to the thread of their prompt."""

import asyncio
import codecs
import io
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import count
from typing import Any

from prompt_toolkit.input import Input
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress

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


class GuestInput(Input):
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
