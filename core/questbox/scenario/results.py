"""What became of a scenario, and how that is told."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final, Literal, NamedTuple

from questbox.engine.words import harmless
from questbox.scenario.script import rule_ids

PASSED: Final = "passed"
FAILED: Final = "failed"
BROKEN: Final = "broken"

_LONGEST_VALUE = 300  # the JSON has the whole of it
_MOST_DIFFERENCES = 10


class Failure(NamedTuple):
    """One check that failed."""

    step: int  # 0 for `covers`
    move: str
    path: str
    expected: str
    actual: str
    line: int
    difference: list[str]
    events: list[str]  # the last few sentences of the story

    @property
    def place(self) -> str:
        if not self.step:
            return "the scenario"
        return f"step {self.step} ({self.move})" if self.move else f"step {self.step}"

    def summary(self) -> str:
        """What differed, in one line."""
        values = f"{self.path}: expected {_clipped(self.expected)}, got {_clipped(self.actual)}"
        return harmless(f"{self.place}: {values}")

    def details(self) -> list[str]:
        more = len(self.difference) - _MOST_DIFFERENCES
        return [
            f"expected: {_clipped(self.expected)}",
            f"actual:   {_clipped(self.actual)}",
            *(f"- {_clipped(line)}" for line in self.difference[:_MOST_DIFFERENCES]),
            *([f"- and {more} more"] if more > 0 else []),
        ]


class Result(NamedTuple):
    """The outcome of one scenario file."""

    file: str
    name: str
    game: str = ""
    edition: str = ""
    status: Literal["passed", "failed", "broken"] = BROKEN
    covers: Sequence[str] = ()
    covers_line: int = 1  # looked for only if some rule is `unexercised`
    exercised: Sequence[str] = ()
    unexercised: Sequence[str] = ()  # in `covers`, though every step ran and none came from them
    failures: Sequence[Failure] = ()
    error: str = ""  # why a broken scenario could not run
    seconds: float = 0.0
    unused_rules: tuple[str, ...] = ()  # those of added options that it leaves alone

    def summary(self) -> str:
        """What went wrong, in one line."""
        return harmless(self.error) or "; ".join(failure.summary() for failure in self.failures)

    def report(self) -> list[str]:
        """What went wrong, in lines that are safe to print."""
        lines = [self.error] if self.error else []
        for place, group in groupby(self.failures, lambda failure: failure.place):
            lines.append(place)
            for failure in group:
                lines.append(f"  {failure.path}")
                lines += (f"    {line}" for line in (*failure.details(), f"at {self.file}:{failure.line}"))
            if failure.events:
                lines += ["  last events:", *(f"    {event}" for event in failure.events)]
        return [harmless(line) for line in lines]


def uncovered(results: Sequence[Result]) -> list[str]:
    """The rules, of the games that were met, that no passing scenario covers."""
    covered = {rule for result in results if result.status == PASSED for rule in result.covers}
    # An option that came later must not fail a suite which never uses it.
    met = dict.fromkeys((one.game, one.edition, one.unused_rules) for one in results if one.game)
    rules = dict.fromkeys(
        rule for game, edition, unused in met for rule in rule_ids(game, edition) if rule not in unused
    )
    return [rule for rule in rules if rule not in covered]


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
