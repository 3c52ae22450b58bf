"""What the server needs of a page, be it a seat or the lobby, and what a page and its script say to each other."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypedDict, TypeVar

import msgspec

from questbox.table.updates import TimerState

T = TypeVar("T")

# Separate pools, so that no move waits for hints and reviews.
COMMANDS = ThreadPoolExecutor(32, "command")
THINKING = ThreadPoolExecutor(32, "thinking")


class Message(msgspec.Struct):
    """What the script sends: a control's `data-do` and `data-value`, or a form's `data-do` and fields."""

    do: str
    value: str = ""
    fields: dict[str, str] = {}
    position: str = ""  # the one that was on the screen


class PageFrame(TypedDict, total=False):
    """What the script is sent."""

    regions: dict[str, str]  # the HTML inside the elements of these ids; only what has changed
    shell: str  # a page that was loaded with another shell, as for another game, loads itself again
    title: str
    position: str
    turn: bool
    timer: TimerState | None
    answered: int  # how many of this connection's messages are dealt with
    go: str  # an address to go on to
    remember: str  # whose seat that is, so that the room's link leads back to it on this device
    refusal: str  # why the connection ends


class Page(Protocol):
    """What one connection shows. It is given a function that any thread calls when there may be news."""

    def frame(self) -> PageFrame:
        """The page as it is now, with all of its regions."""

    async def act(self, message: Message) -> None:
        """Handle a message. The connection passes an error's words to `refuse`."""

    def refuse(self, words: str) -> None: ...

    def close(self, dropped: bool) -> None: ...


async def in_thread(job: Callable[[], T], threads: ThreadPoolExecutor = COMMANDS) -> T:
    """Run a job that waits for the disk or for a bot, off the event loop."""
    return await asyncio.get_running_loop().run_in_executor(threads, job)
