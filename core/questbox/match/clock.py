"""The sand timer of `play`. It lives in the save, so that all terminals share it; the rules never read it."""

import math
from typing import NamedTuple

from questbox.engine.section import Section, TomlData


class SandTimer(NamedTuple):
    """The timer of one talk. Times are passed in, so that a test can supply them."""

    talk: int
    left: float  # seconds, when this was last written: what a game that was cut off resumes with
    deadline: float | None = None  # in seconds since 1970; None while it is stopped
    held: tuple[int, ...] = ()  # the terminals that have stopped it

    def remaining(self, now: float) -> float:
        # A system clock that is set back must not add sand.
        return self.left if self.deadline is None else max(0.0, min(self.left, self.deadline - now))

    def stopped(self, now: float, held: tuple[int, ...] = ()) -> "SandTimer":
        return SandTimer(self.talk, self.remaining(now), None, held)

    def running(self, now: float) -> "SandTimer":
        left = self.remaining(now)
        return SandTimer(self.talk, left, now + left)

    def to_toml(self) -> TomlData:
        data: TomlData = {"talk": self.talk, "left": round(self.left, 2)}
        if self.deadline is not None:
            data["deadline"] = round(self.deadline, 2)
        if self.held:
            data["held"] = list(self.held)
        return data

    @staticmethod
    def read(section: Section) -> "SandTimer":
        deadline = _seconds(section, "deadline") if section.has("deadline") else None
        return SandTimer(
            section.number("talk"), _seconds(section, "left"), deadline, tuple(section.numbers("held"))
        )


def _seconds(section: Section, key: str) -> float:
    try:
        seconds = float(section.raw(key))
    except (TypeError, ValueError, OverflowError):
        seconds = math.nan
    if not 0 <= seconds < 2**53:
        raise section.error(key, "expected a number of seconds.")
    return seconds
