"""What a host spends on a guest at most. `questbox.match.guests` holds the limits on the log."""

import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from questbox.engine.errors import ConflictError


class Rate(NamedTuple):
    """So much at once, and then so much a second."""

    burst: float
    per_second: float


# Of the whole host
MAX_SIGNING_IN = 64
SIGN_IN_SECONDS = 30.0
MAX_COMMANDS_RUNNING = 4

# Of one connection
KEEPALIVE_SECONDS = 15.0  # three may go unanswered
TRAFFIC = Rate(2**20, 2**14)  # bytes that it sends, of any kind
MAX_UNSENT_BYTES = 2**22

# Of one session
MAX_LINE_BYTES = 4096
MAX_INPUT_BYTES = 2**22
MAX_UNREAD_BYTES = 2**18
MAX_STDIN_BYTES = 2**15
COMMAND_SECONDS = 60.0

# Of one invitation
MAX_CONNECTIONS = 10
MAX_SESSIONS = 10
CHAT = Rate(10, 1 / 2)
HINTS = Rate(10, 1 / 5)
PROCESSOR = Rate(5.0, 0.25)  # seconds that its prompts may take, before they are slowed down

# Of one game
REMATCHES = Rate(5, 1 / 60)
MAX_REMATCHES = 100


class Bucket:
    """A token bucket, which threads may share."""

    def __init__(self, rate: Rate, now: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._now = now
        self._level = rate.burst
        self._filled = now()
        self._lock = threading.Lock()

    def take(self, amount: float = 1) -> bool:
        """Take so much, if it is there."""
        with self._lock:
            self._fill()
            enough = self._level >= amount
            self._level -= amount * enough
            return enough

    def charge(self, amount: float) -> float:
        """Take what is already spent. Returns the seconds until any debt is paid."""
        with self._lock:
            self._fill()
            self._level -= amount
            return max(0.0, -self._level / self._rate.per_second)

    def _fill(self) -> None:
        now = self._now()
        self._level = min(self._rate.burst, self._level + (now - self._filled) * self._rate.per_second)
        self._filled = now


class Allowance:
    """One invitation's share. It outlasts a connection, so that coming back gains nothing."""

    def __init__(self) -> None:
        self.processor = Bucket(PROCESSOR)
        self._chat = Bucket(CHAT)
        self._hints = Bucket(HINTS)

    def spend_remark(self) -> None:
        if not self._chat.take():
            raise ConflictError("That is too many remarks at once. Wait a few seconds.")

    def spend_hint(self) -> None:
        if not self._hints.take():
            raise ConflictError("That is too many hints at once. Wait a few seconds.")
