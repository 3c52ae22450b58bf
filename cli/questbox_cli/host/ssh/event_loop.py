"""The event loop of one guest's prompt, which takes turns with the other guests' loops.

At each system call, Python hands its lock to another thread. So with plain loops, a table's guests would keep
interrupting each other, and no frame would be sent until the last of them had drawn theirs.
"""

import asyncio
import selectors
import threading
import time
from collections.abc import Callable
from contextvars import Context
from typing import TypeVarTuple

Arguments = TypeVarTuple("Arguments")

GIVING_WAY_SECONDS = 0.015  # at most, before one step of a loop
# Cleared while a frame waits for the host's own thread, which makes several system calls to send it.
FRAMES_SENT = threading.Event()
FRAMES_SENT.set()
_thread = threading.local()  # in a guest's thread, `selector` is that of its loop


class _Selector(selectors.DefaultSelector):
    """It runs between a loop's steps, and there gives way to what is more urgent."""

    def __init__(self) -> None:
        super().__init__()
        self.idle = threading.Event()
        self.woken: list[threading.Event] = []  # the `idle` of those for whom this guest's move is news

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        ready = []
        if timeout != 0:  # a guest's keys come as calls, so a loop with work need not look
            self.idle.set()
            ready = super().select(timeout)
        urgent, self.woken = [*self.woken, FRAMES_SENT], []
        until = time.monotonic() + GIVING_WAY_SECONDS
        for event in urgent:
            event.wait(until - time.monotonic())
        return ready


class GuestLoop(asyncio.SelectorEventLoop):
    """For the thread that makes it."""

    def __init__(self) -> None:
        self._turns = _thread.selector = _Selector()
        super().__init__(self._turns)

    def call_soon_threadsafe(
        self, callback: Callable[[*Arguments], object], *args: *Arguments, context: Context | None = None
    ) -> asyncio.Handle:
        caller: _Selector | None = getattr(_thread, "selector", None)
        if caller is self._turns:  # as prompt-toolkit does for each redrawing; it needs no waking
            return self.call_soon(callback, *args, context=context)
        if caller is not None:
            self._turns.idle.clear()
            caller.woken.append(self._turns.idle)
        return super().call_soon_threadsafe(callback, *args, context=context)
