"""The terminal that `play` runs on: this process's own, or that of a guest."""

import os
import sys
from collections.abc import Callable, Mapping
from typing import IO, TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop


class Device:
    """This process's terminal. A host subclasses it for each guest, and gives each its own prompt-toolkit session."""

    remote = False  # a guest's keys must never suspend the process, and their lines stay out of its history
    event_loop: "type[AbstractEventLoop] | None" = None  # for the full screen; by default the system's

    def __init__(self) -> None:
        # The keyboard sets this while it waits. Any thread may call it, as for an Update or a new size.
        self.wake: Callable[[], None] = lambda: None

    @property
    def input(self) -> BinaryIO | None:
        """For reading line by line. The raw stream has no lock for a thread to hold when Python exits."""
        return None if sys.stdin is None else getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)

    @property
    def attended(self) -> bool:
        """Whether a person types the input, rather than a pipe or a file."""
        return sys.stdin is not None and sys.stdin.isatty()

    @property
    def output(self) -> IO[str]:
        return sys.stdout

    @property
    def environment(self) -> Mapping[str, str]:
        """For TERM, NO_COLOR and the like."""
        return os.environ

    def is_set(self, variable: str) -> bool:
        """Whether a setting such as QUESTBOX_PLAIN is switched on."""
        return self.environment.get(variable, "").lower() in ("1", "true", "yes", "on")

    def size(self) -> tuple[int, int] | None:
        """Its columns and lines, or None to ask the system."""
        return None
