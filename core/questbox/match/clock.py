"""The sand timer as a save holds it. A running table keeps it; the rules never read it."""

import math
from typing import NamedTuple

from questbox.engine.errors import UsageError
from questbox.engine.section import Section, TomlData
from questbox.engine.state import AnyState

PAUSE_SECONDS = 120.0
MAX_PAUSES = 3  # in one talk


class SandTimer(NamedTuple):
    """The timer of one talk. Times are passed in, so that a test can supply them."""

    talk: int
    left: float  # seconds, when this was last written: what a game that was cut off resumes with
    deadline: float | None = None  # in seconds since 1970; None while it is stopped
    held: tuple[int, ...] = ()  # the terminals that have stopped it
    paused_by: str = ""
    paused_at: float = 0.0
    pauses: int = 0  # so far

    def belongs_to(self, state: AnyState) -> bool:
        talk = state.talk() if state.ending is None else None
        return talk is not None and talk.number == self.talk

    def remaining(self, now: float) -> float:
        # A system clock that is set back must not add time.
        return self.left if self.deadline is None else max(0.0, min(self.left, self.deadline - now))

    def stopped(self, now: float, held: tuple[int, ...] = ()) -> "SandTimer":
        return self._replace(left=self.remaining(now), deadline=None, held=held)

    def running(self, now: float) -> "SandTimer":
        left = self.remaining(now)
        return self._replace(left=left, deadline=now + left, held=())

    @property
    def has_pauses_left(self) -> bool:
        return self.pauses < MAX_PAUSES

    def is_paused(self, now: float) -> bool:
        return bool(self.paused_by) and abs(now - self.paused_at) < PAUSE_SECONDS

    def paused(self, by: str, now: float) -> "SandTimer":
        if self.is_paused(now):
            raise UsageError(f"{self.paused_by} has paused the timer already.")
        if not self.has_pauses_left:
            raise UsageError(f"The timer can be paused {MAX_PAUSES} times in one talk, and no more.")
        return self.stopped(now, self.held)._replace(paused_by=by, paused_at=now, pauses=self.pauses + 1)

    def resumed(self) -> "SandTimer":
        return self._replace(paused_by="", paused_at=0.0)

    def to_toml(self) -> TomlData:
        data: TomlData = {"talk": self.talk, "left": round(self.left, 2)}
        if self.deadline is not None:
            data["deadline"] = round(self.deadline, 2)
        if self.held:
            data["held"] = list(self.held)
        if self.paused_by:
            data |= {"paused_by": self.paused_by, "paused_at": round(self.paused_at, 2)}
        if self.pauses:
            data["pauses"] = self.pauses
        return data

    @staticmethod
    def read(section: Section) -> "SandTimer":
        return SandTimer(
            section.number("talk"),
            _seconds(section, "left"),
            _seconds(section, "deadline") if section.has("deadline") else None,
            tuple(section.numbers("held")),
            section.text("paused_by", ""),
            _seconds(section, "paused_at") if section.has("paused_at") else 0.0,
            section.number("pauses", 0),
        )


def _seconds(section: Section, key: str) -> float:
    try:
        seconds = float(section.raw(key))
    except (TypeError, ValueError, OverflowError):
        seconds = math.nan
    if not 0 <= seconds < 2**53:
        raise section.error(key, "expected a number of seconds.")
    return seconds
