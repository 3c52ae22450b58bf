"""How often a guest may do what costs the others time."""

import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from questbox.engine.errors import ConflictError


class Rate(NamedTuple):
    """An allowance of `burst` at once, which refills at `per_second`."""

    burst: float
    per_second: float


REMARKS = Rate(10, 1 / 2)
HINTS = Rate(10, 1 / 5)
REVIEWS = Rate(2, 1 / 60)
OTHER_COMMANDS = Rate(20, 1)  # undo, seats and pauses: each may write the file
NEW_GAMES = Rate(5, 1 / 60)  # of a whole table


class Bucket:
    """A token bucket, which threads may share."""

    def __init__(self, rate: Rate, now: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._now = now
        self._level = rate.burst
        self._filled = now()
        self._lock = threading.Lock()

    def take(self, amount: float = 1) -> bool:
        """Take tokens if there are enough, and say whether there were."""
        with self._lock:
            self._fill()
            if self._level < amount:
                return False
            self._level -= amount
            return True

    def charge(self, amount: float) -> float:
        """Take tokens even if that leaves a debt. Returns the seconds until it is paid."""
        with self._lock:
            self._fill()
            self._level -= amount
            return max(0.0, -self._level / self._rate.per_second)

    def _fill(self) -> None:
        now = self._now()
        self._level = min(self._rate.burst, self._level + (now - self._filled) * self._rate.per_second)
        self._filled = now


class Allowance:
    """One invitation's rate limits. Keep it for longer than a connection, so that reconnecting gains nothing."""

    def __init__(self) -> None:
        rates = {"remarks": REMARKS, "hints": HINTS, "reviews": REVIEWS, "requests": OTHER_COMMANDS}
        self._buckets = {kind: Bucket(rate) for kind, rate in rates.items()}

    def spend(self, kind: str) -> None:
        if not self._buckets[kind].take():
            raise ConflictError(f"That is too many {kind} at once. Wait a little.")
