"""How long to wait after a bot's move, so that it can be followed."""

import time
from collections.abc import Callable

ROUND_SECONDS = 3.0
LONGEST_PAUSE = 1.5  # seconds, after one move of a round
MOST_LINES = 5  # a set pace waits for no more lines than this at a time


class Pace:
    """The pauses between bots' moves.

    With `per_line`, it is so many seconds for each line. Otherwise a round's moves share ROUND_SECONDS.
    """

    def __init__(self, per_line: float | None, bots: int, now: Callable[[], float] = time.monotonic) -> None:
        self.per_line = per_line
        self._now = now
        self._expected = 2 * max(1, bots)  # moves in a round, as the last rounds suggest
        self._moves = 0
        self._ends = 0.0

    @property
    def waits(self) -> bool:
        return self.per_line != 0

    def new_round(self) -> None:
        if self._moves:
            self._expected = (self._expected + self._moves + 1) // 2
        self._moves = 0

    def after_move(self, lines: int) -> float:
        """The seconds to pause after a move. The bots' thinking time counts too, and a long round speeds up."""
        if self.per_line is not None:
            return self.to_read(lines)
        if not self._moves:
            self._ends = self._now() + ROUND_SECONDS
        self._moves += 1
        to_come = max(2, self._expected - self._moves + 1)
        return min(LONGEST_PAUSE, max(0.0, self._ends - self._now()) / to_come)

    def to_read(self, lines: int) -> float:
        """The seconds to pause before so many lines scroll away."""
        if self.per_line is None:
            return min(LONGEST_PAUSE, lines / 2)
        return self.per_line * min(lines, MOST_LINES)

    def __str__(self) -> str:
        if self.per_line is None:
            return f"in about {ROUND_SECONDS:g} s a round"
        return f"at {self.per_line:g} s a line" if self.per_line else "at once"
