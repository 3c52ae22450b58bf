"""Confirming the search's best values on fresh seeds. `balance` reports success only if they pass this."""

from collections import Counter
from collections.abc import Iterator
from math import isfinite, prod
from typing import NamedTuple

from questbox.balance.document_types import BalanceDoc, GoalDoc
from questbox.balance.figures import figures_of
from questbox.balance.goals import CONFIRMATIONS, Standing, resolved, standings
from questbox.balance.lab import GrowingPlaytest, Lab
from questbox.balance.ranges import Point
from questbox.balance.search import FIRST_GAMES, SCREENING_GAMES, Candidate, CandidateSearch, Task
from questbox.engine.chance import split_mix
from questbox.simulation.plan import Plan
from questbox.simulation.playtest import Playtest
from questbox.simulation.results import CRASH, GameResult
from questbox.simulation.stats import z_for
from questbox.storage.editions import EDITION

FEWEST_GAMES = 2 * FIRST_GAMES  # before the goals are first checked: a mean of fewer is far from normal


class Confirmation(NamedTuple):
    """A finalist's games on fresh seeds, and how the goals stand after them."""

    point: Point
    playtest: GrowingPlaytest
    standings: list[Standing]
    given_up: bool  # cut short, since it missed in the search and again here

    @property
    def found(self) -> bool:
        return all(each.met for each in self.standings)


class Outcome(NamedTuple):
    """The results of a search, from which the edition file and the report are written."""

    document: BalanceDoc
    plan: Plan  # of the confirmed values, or of the nearest miss
    comparison: Playtest  # before and after
    crashes: int
    given_up: bool  # whether more games would be wasted on the nearest miss


def _pilot_run(task: Task, lab: Lab) -> GrowingPlaytest:
    """Play a few games with the original values, to learn which figures the game's report has."""
    playtest = lab.playtest(task.plan_for(task.values(task.original), task.seed))
    lab.extend(playtest, min(task.games, FIRST_GAMES), "Before")
    return playtest


def figures_at_first(task: Task, lab: Lab) -> dict[str, float | None]:
    """Every figure that a goal can name, with its value in a few games of the original."""
    totals = _pilot_run(task, lab).overall
    figures = figures_of(totals.document(), totals.histograms(), z_for())
    return {name: _finite(figure.value) for name, figure in figures.items()}


def find_balance(task: Task, lab: Lab) -> Outcome:
    """Search, confirm the best, and compare it with the original on the confirmation's seeds."""
    totals = _pilot_run(task, lab).overall
    if totals.endings[CRASH] < totals.endings.total():
        task = task._replace(goals=[resolved(goal, totals) for goal in task.goals])
    search = CandidateSearch(task, lab)
    search.run()
    search_games = lab.games
    made = list(_confirmations(search))
    after = made[-1] if made[-1].found else min(made, key=lambda each: sum(s.miss for s in each.standings))
    before = lab.playtest(task.plan_for(task.values(task.original), after.playtest.plan.seed))
    lab.extend(before, after.playtest.done, "Before")
    comparison = _compared(before, after.playtest)
    earlier = standings(task.goals, before.overall, confirming=True)
    document: BalanceDoc = {
        "found": after.found,
        "values": dict(task.values(after.point)),
        "original": dict(task.values(task.original)),
        "goals": [_goal_document(*pair) for pair in zip(earlier, after.standings, strict=True)],
        "game": before.plan.game,
        "seed": task.seed,
        "candidates": len(search.tried),
        "grid": prod(each.size for each in task.ranges),
        "search_games": search_games,
        "confirmation_games": after.playtest.done,
        "games": lab.games,
        "file": None,
        "report": None,
        "playtest": comparison.document(),
    }
    endings = sum((each.overall.endings for each in lab.playtests.values()), Counter[str]())
    return Outcome(document, after.playtest.plan, comparison, endings[CRASH], after.given_up)


def _confirmations(search: CandidateSearch) -> Iterator[Confirmation]:
    """Confirm the best finalist. If that fails, try the next one, unless it is hopeless."""
    task = search.task
    for attempt, finalist in enumerate(search.finalists()[:CONFIRMATIONS]):
        if attempt and finalist.hopeless:
            return
        seed = split_mix(task.seed, attempt + 1) >> 11
        confirmation = _confirm(task, search.lab, finalist, seed)
        yield confirmation
        if confirmation.found:
            return


def _confirm(task: Task, lab: Lab, finalist: Candidate, seed: int) -> Confirmation:
    """Play until each goal is shown to be met or missed, or the games run out.

    A hopeless finalist stops as soon as these games put it outside a goal too. That cannot make a success.
    """
    point = finalist.point
    playtest, games = lab.playtest(task.plan_for(task.values(point), seed)), FEWEST_GAMES
    while True:
        lab.extend(playtest, min(games, task.games), "Confirming")
        found = standings(task.goals, playtest.overall, confirming=True)
        outside = any(reading.lies_outside() for each in found for reading in each.readings)
        given_up = finalist.hopeless and outside and games >= SCREENING_GAMES
        if given_up or games >= task.games or all(each.met or each.missed for each in found):
            return Confirmation(point, playtest, found, given_up)
        games += FIRST_GAMES * max(1, games // FIRST_GAMES // 4)


def _compared(before: GrowingPlaytest, after: GrowingPlaytest) -> Playtest:
    """The two as one playtest, as `simulate --vary edition=A,B` would have played it."""
    sides = {"before": before, "after": after}
    plan = after.plan._replace(
        varied=EDITION,
        variants=tuple(side.plan.variants[0]._replace(value=name) for name, side in sides.items()),
        metrics=tuple(dict.fromkeys([*before.plan.metrics, *after.plan.metrics])),
        holdings=before.plan.holdings and after.plan.holdings,
    )
    comparison = Playtest(plan, None, after.tell)
    comparison.seconds = sum(side.seconds for side in sides.values())

    def with_shared_metrics(result: GameResult, own: Plan) -> GameResult:
        counts = dict(zip(own.metrics, result.metrics, strict=False))  # a crash has none
        return result._replace(
            game_index=comparison.done, metrics=[counts.get(name, 0) for name in plan.metrics]
        )

    for first, second in zip(before.results(), after.results(), strict=True):
        comparison.take(with_shared_metrics(first, before.plan))
        comparison.take(with_shared_metrics(second, after.plan))
    return comparison


def _finite(number: float) -> float | None:
    return number if isfinite(number) else None


def _goal_document(before: Standing, after: Standing) -> GoalDoc:
    worst = after.worst
    value, low, high = map(_finite, worst.figure)
    earlier = next((each for each in before.readings if each.name == worst.name), before.worst)
    return {
        "goal": after.goal.text,
        "met": after.met,
        "missed": after.missed,
        "figure": worst.name,
        "before": _finite(earlier.figure.value),
        "value": value,
        "low": low,
        "high": high,
        "obstacle": after.obstacle or None,
    }
