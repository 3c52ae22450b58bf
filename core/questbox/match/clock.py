"""The sand timer of `play`. It lives in the save, so that all terminals share it; the rules never read it."""

import math
from typing import NamedTuple

from questbox.engine.events import Json
from questbox.engine.section import Section


class Sand(NamedTuple):
    """The timer of one talk. Times are passed in, so that a test can supply them."""

    talk: int
    left: float  # seconds, when this was last written: what a table that was cut off resumes with
    deadline: float | None = None  # in seconds since 1970; None while it is stopped
    held: tuple[int, ...] = ()  # the terminals that have stopped it

    def remaining(self, now: float) -> float:
        # A system clock that is set back must not add sand.
        return self.left if self.deadline is None else max(0.0, min(self.left, self.deadline - now))

    def stopped(self, now: float, held: tuple[int, ...] = ()) -> "Sand":
        return Sand(self.talk, self.remaining(now), None, held)

    def running(self, now: float) -> "Sand":
        left = self.remaining(now)
        return Sand(self.talk, left, now + left)

    def to_table(self) -> Json:
        table: Json = {"talk": self.talk, "left": round(self.left, 2)}
        if self.deadline is not None:
            table["deadline"] = round(self.deadline, 2)
        if self.held:
            table["held"] = list(self.held)
        return table

    @staticmethod
    def read(fields: Section) -> "Sand":
        deadline = _seconds(fields, "deadline") if fields.has("deadline") else None
        return Sand(fields.number("talk"), _seconds(fields, "left"), deadline, tuple(fields.numbers("held")))


def _seconds(fields: Section, key: str) -> float:
    try:
        seconds = float(fields.raw(key))
    except (TypeError, ValueError, OverflowError):
        seconds = math.nan
    if not 0 <= seconds < 2**53:
        raise fields.error(key, "expected a number of seconds.")
    return seconds
