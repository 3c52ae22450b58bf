"""--goal: what a balanced game must be like, and how near a set of games comes to it."""

import re
from collections.abc import Mapping, Sequence
from math import inf, isfinite, sqrt
from typing import NamedTuple

from questbox.balance.figures import UNMEASURED, Figure, figure_named, figures_of, is_trait, slug
from questbox.engine.errors import UsageError
from questbox.engine.words import fold, listing, quoted
from questbox.simulation import verdicts
from questbox.simulation.document_types import SummaryDoc
from questbox.simulation.results import CRASH
from questbox.simulation.sequential import anytime_z, rate_bounds
from questbox.simulation.stats import wilson, z_for
from questbox.simulation.summary import Summary

CONFIRMATIONS = 2  # the most that one search makes; they share the 5% chance of a false claim
_NUMBER = r"[+-]?(?:[0-9]{1,12}(?:\.[0-9]+)?|\.[0-9]+)%?"


class EvenGoal(NamedTuple):
    """All win rates of a group, such as the decks, lie near an even share."""

    text: str
    group: str  # empty for the seats and all sorts of traits
    tolerance: float


class FigureGoal(NamedTuple):
    """A figure of the report lies within bounds."""

    text: str
    figure: str
    least: float
    most: float


Goal = EvenGoal | FigureGoal


class Reading(NamedTuple):
    """One figure that a goal bounds, as measured."""

    name: str
    figure: Figure
    least: float
    most: float

    @property
    def met(self) -> bool:
        return self.least <= self.figure.low and self.figure.high <= self.most

    @property
    def missed(self) -> bool:
        return self.figure.high < self.least or self.most < self.figure.low

    def lies_outside(self, errors: float = 0.0) -> bool:
        """Whether the value is beyond a bound, by more than so many standard errors of a 95% interval."""
        value, low, high = self.figure
        if not isfinite(high - low):
            return False
        part = errors / z_for()
        return value + part * (high - value) < self.least or self.most < value - part * (value - low)

    def within_reach(self, played: float) -> bool:
        """Whether the bounds may yet be met, once the share `played` of the games is over.

        The other games will narrow the 95% interval, and may well move the value by one standard error.
        """
        value, low, high = self.figure
        if not isfinite(high - low):
            return True
        needed = sqrt(played) - sqrt(1 - played) / z_for()  # of the interval's present reach
        return self.least <= value - needed * (value - low) and value + needed * (high - value) <= self.most

    @property
    def unit(self) -> float:
        """The distance that counts as a miss of 1, so that goals on different scales can be added up."""
        size = min(abs(self.least), abs(self.most))
        return min((self.most - self.least) / 2 or inf, max(size / 4, verdicts.TOLERANCE))

    @property
    def miss(self) -> float:
        """0 well inside the bounds, a half at a bound, and more outside."""
        value, margin = self.figure.value, self.unit / 2
        if self.figure == UNMEASURED:
            return inf
        return max(0.0, self.least + margin - value, value - self.most + margin) / self.unit

    @property
    def doubt(self) -> float:
        """About one standard error, in the units of `miss`, and 2 at most."""
        return min(2.0, (self.figure.high - self.figure.low) / 4 / self.unit)


class Standing(NamedTuple):
    """How one goal stands after some games."""

    goal: Goal
    readings: list[Reading]
    obstacle: str = ""  # why these games cannot show it to be met

    @property
    def met(self) -> bool:
        return not self.obstacle and all(reading.met for reading in self.readings)

    @property
    def missed(self) -> bool:
        return bool(self.obstacle) or any(reading.missed for reading in self.readings)

    @property
    def worst(self) -> Reading:
        """The reading whose interval reaches furthest beyond its bounds."""

        def overreach(reading: Reading) -> float:
            return max(reading.least - reading.figure.low, reading.figure.high - reading.most)

        return self.readings[0] if len(self.readings) == 1 else max(self.readings, key=overreach)

    @property
    def miss(self) -> float:
        return max(reading.miss for reading in self.readings) + (2 if self.obstacle else 0)


def read_goal(text: str) -> Goal:
    """`even`, `even-decks`, `even=3` for a tolerance of 3 points, or FIGURE=LOW..HIGH with one end at least."""
    name, equals, rest = (part.strip() for part in fold(text).rpartition("="))
    if not equals:
        name, rest = rest, ""
    word, _, group = slug(name).partition("-")
    if word == verdicts.EVEN and ".." not in rest:
        if equals and not (re.fullmatch(_NUMBER, rest) and 0 < float(rest.rstrip("%")) < 50):
            raise UsageError(
                f"In {quoted(text)}, give the points of tolerance, above 0 and below 50: even=3."
            )
        return EvenGoal(text, group, float(rest.rstrip("%")) / 100 if equals else verdicts.TOLERANCE)
    bounds = re.fullmatch(rf"({_NUMBER})?\s*\.\.\s*({_NUMBER})?", rest)
    if not (name and bounds and any(bounds.groups())):
        raise UsageError(
            "A goal is even, even-seats, even-turn-order, even-decks, or FIGURE=LOW..HIGH as in rounds=10..14, "
            f"not {quoted(text)}."
        )
    least, most = _number(bounds[1], -inf), _number(bounds[2], inf)
    if least > most:
        raise UsageError(f"The goal {quoted(text)} is empty. Write the lower end first.")
    return FigureGoal(text, name, least, most)


def resolved(goal: Goal, totals: Summary) -> Goal:
    """The goal with the full name of its trait or group, looked up in games that were played."""
    summary = totals.document()
    if isinstance(goal, FigureGoal):
        if not is_trait(goal.figure):
            return goal
        names = figures_of(summary, totals.histograms(), z_for())
        return goal._replace(figure=figure_named(goal.figure, names))
    groups = list(verdicts.rivals_by_rules(summary))
    for title in groups:
        if slug(title).removesuffix("s") == goal.group.removesuffix("s"):
            return goal._replace(group=title)
    if goal.group or not groups:
        choices = listing([f"even-{slug(title)}" for title in groups], "or") if groups else "no such goal"
        raise UsageError(f"{quoted(goal.text)} has nothing to compare in these games, which allow {choices}.")
    return goal


def standings(goals: Sequence[Goal], totals: Summary, confirming: bool) -> list[Standing]:
    """How each goal stands: by 95% intervals in a search, or when `confirming` by ones that allow for peeking."""
    summary = totals.document()
    z = anytime_z(summary["games"]) if confirming else z_for()
    figures = figures_of(summary, totals.histograms(), z)
    found = [
        _evenness(goal, summary, confirming) if isinstance(goal, EvenGoal) else _within(goal, figures)
        for goal in goals
    ]
    if CRASH in summary["endings"]:
        return [each._replace(obstacle="Some games crashed.") for each in found]
    return found


def _within(goal: FigureGoal, figures: Mapping[str, Figure]) -> Standing:
    return Standing(goal, [Reading(goal.figure, figures.get(goal.figure, UNMEASURED), goal.least, goal.most)])


def _evenness(goal: EvenGoal, summary: SummaryDoc, confirming: bool) -> Standing:
    share, readings = verdicts.even_share(summary), []
    least, most = share - goal.tolerance, share + goal.tolerance
    for title, rivals in verdicts.rivals_by_rules(summary).items():
        if goal.group not in ("", title):
            continue
        for rival in rivals:
            if confirming:
                bounds = rate_bounds(rival.win_rate, rival.games, share, goal.tolerance, CONFIRMATIONS)
            else:
                bounds = wilson(rival.win_rate, rival.games)
            readings.append(
                Reading(f"{rival.label(title)} wins", Figure(rival.win_rate, *bounds), least, most)
            )
    warnings = " ".join(each["text"] for each in verdicts.cautions(summary["endings"]))
    return Standing(goal, readings or [Reading(goal.group, UNMEASURED, least, most)], warnings)


def _number(text: str | None, otherwise: float) -> float:
    if text is None:
        return otherwise
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)
