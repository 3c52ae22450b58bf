"""The search: candidates play on shared seeds, and the smallest change that meets every goal is the best.

The best of many may only have been lucky, so `confirmation` tests it again on other seeds.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from math import inf
from typing import NamedTuple

from questbox.balance.goals import Goal, Standing, standings
from questbox.balance.lab import GrowingPlaytest, Lab
from questbox.balance.ranges import Point, Range, change_of, moved
from questbox.engine.errors import UsageError
from questbox.simulation.plan import Plan

FIRST_GAMES = 48  # a whole number of seat rotations, for 2, 3, 4 or 6 players
SCREENING_GAMES = 4 * FIRST_GAMES  # for each new candidate; only promising ones get more
ROUND_SIZE = 10  # new candidates between two races
CHANGE_WEIGHT = 0.5  # in a loss, against the misses of the goals


class Task(NamedTuple):
    """What the user asked for."""

    plan_for: Callable[[Mapping[str, int], int], Plan]  # from the values by their paths, and a seed
    seed: int
    ranges: Sequence[Range]
    goals: Sequence[Goal]
    games: int  # the most that a confirmation plays
    candidates: int  # the most to propose

    def values(self, point: Point) -> dict[str, int]:
        return {each.path: value for each, value in zip(self.ranges, point, strict=True)}

    @property
    def original(self) -> Point:
        return tuple(each.original for each in self.ranges)

    @property
    def search_games(self) -> int:
        """The most games for one candidate: a quarter of a confirmation's, whose intervals are wider."""
        return min(self.games, max(FIRST_GAMES, self.games // 4))


class Candidate:
    """One set of values, and how it has done so far."""

    def __init__(self, point: Point, change: float, playtest: GrowingPlaytest | None) -> None:
        self.point = point
        self.change = change
        self.playtest = playtest  # None if the game refuses these values
        self.games = 0
        self.standings: list[Standing] = []

    @property
    def passed(self) -> bool:
        return bool(self.standings) and all(each.met for each in self.standings)

    @property
    def dropped(self) -> bool:
        return self.playtest is None or any(each.missed for each in self.standings)

    @property
    def hopeless(self) -> bool:
        """Whether it has missed a goal so clearly that a confirmation could hardly show it to be met."""
        readings = [reading for each in self.standings for reading in each.readings]
        return self.dropped or any(reading.lies_outside(errors=1) for reading in readings)

    @property
    def miss(self) -> float:
        return sum(each.miss for each in self.standings) if self.standings else inf

    @property
    def doubt(self) -> float:
        return max((each.worst.doubt for each in self.standings if not each.met), default=0.0)

    @property
    def loss(self) -> float:
        return self.miss + CHANGE_WEIGHT * self.change


class CandidateSearch:
    """The search for one task. The same task and seed always take the same course, which is how it resumes."""

    def __init__(self, task: Task, lab: Lab) -> None:
        self.task = task
        self.lab = lab
        self.tried: dict[Point, Candidate] = {}
        self._refusal: UsageError | None = None

    @property
    def best(self) -> Candidate | None:
        """The smallest change that has passed."""
        passed = [each for each in self.tried.values() if each.passed]
        return min(passed, key=lambda each: (each.change, each.miss), default=None)

    def run(self) -> None:
        """Go on until a round finds no smaller change than the best, or the candidates run out."""
        from questbox.balance.proposals import opening

        points: Iterable[Point] = opening(self.task.ranges)
        while True:
            before, count = self.best, len(self.tried)
            for point in points:
                if len(self.tried) < self.task.candidates and self._is_smaller(point):
                    self._screen(point)
            self._race()
            if self.best is not before:
                self._shrink()
            elif before is not None or len(self.tried) == count:
                return
            points = islice(iter(self._proposal, None), ROUND_SIZE)

    def finalists(self) -> list[Candidate]:
        """The best, and then the others by how surely they meet the goals."""
        played = [each for each in self.tried.values() if each.games]
        if not played:
            assert self._refusal is not None
            raise UsageError(f"The game refuses all the values that were tried. {self._refusal.message}")
        best = self.best
        return sorted(
            played,
            key=lambda each: (each is not best, not each.passed, each.miss + each.doubt, each.change),
        )

    def _proposal(self) -> Point | None:
        from questbox.balance.proposals import propose

        if len(self.tried) >= self.task.candidates:
            return None
        losses = {point: each.loss for point, each in self.tried.items()}
        return propose(self.task.ranges, losses, self._is_smaller, self.task.seed)

    def _is_smaller(self, point: Point) -> bool:
        best = self.best
        return best is None or change_of(self.task.ranges, point) < best.change

    def _deserves_games(self, candidate: Candidate) -> bool:
        """Whether a candidate should play more.

        One near a goal's bound would use all its games and likely show nothing, so it stops once another has passed.
        """
        played = candidate.games / self.task.search_games
        if candidate.passed or candidate.dropped or played >= 1:
            return False
        if candidate.games < SCREENING_GAMES or self.best is None:
            return True
        return all(reading.within_reach(played) for each in candidate.standings for reading in each.readings)

    def _screen(self, point: Point) -> Candidate:
        """Add a candidate if it is new, and play its first games."""
        if point not in self.tried:
            playtest = None
            try:
                plan = self.task.plan_for(self.task.values(point), self.task.seed)
            except UsageError as error:
                self._refusal = error
            else:
                playtest = self.lab.playtest(plan)
            self.tried[point] = Candidate(point, change_of(self.task.ranges, point), playtest)
        candidate = self.tried[point]
        while self._deserves_games(candidate) and candidate.games < SCREENING_GAMES:
            self._double_games(candidate)
        return candidate

    def _race(self) -> None:
        """Give more games to whichever could well be the best, until the round's share of games is spent."""
        limit = self.lab.games + self.task.search_games
        while self.lab.games < limit:
            rivals = [
                each
                for each in self.tried.values()
                if self._deserves_games(each) and self._is_smaller(each.point)
            ]
            if not rivals:
                return
            self._double_games(min(rivals, key=lambda each: each.loss - each.doubt))

    def _shrink(self) -> None:
        """Take each of the best's values back towards the original, by bisection, while the goals still hold."""
        for place, each in enumerate(self.task.ranges):
            best = self.best
            assert best is not None
            good, bad = best.point[place], each.clamped(each.original)
            value = bad
            while value != good:
                if self._passes(moved(best.point, place, value)):
                    good = value
                else:
                    bad = value
                value = (good + bad) // 2 if abs(good - bad) > 1 else good

    def _passes(self, point: Point) -> bool:
        """Play a point's games until it passes. It is given up once it looks to miss, since another has passed."""
        candidate = self._screen(point)
        while self._deserves_games(candidate) and all(each.miss < 0.5 for each in candidate.standings):
            self._double_games(candidate)
        return candidate.passed

    def _double_games(self, candidate: Candidate) -> None:
        assert candidate.playtest is not None
        candidate.games = min(self.task.search_games, max(FIRST_GAMES, 2 * candidate.games))
        number = list(self.tried).index(candidate.point) + 1
        self.lab.extend(candidate.playtest, candidate.games, f"Candidate {number}")
        candidate.standings = standings(self.task.goals, candidate.playtest.overall, confirming=False)
