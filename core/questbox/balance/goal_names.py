"""Checking the figures that goals name before any game is played, so that a typo costs no time."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from questbox.balance.figures import figure_named, figures_of, is_trait
from questbox.balance.goals import FigureGoal, Goal
from questbox.balance.search import Task
from questbox.engine.errors import UsageError
from questbox.engine.seats import SEATS
from questbox.engine.state import FINISHED
from questbox.simulation.plan import Plan
from questbox.simulation.results import GameResult, LadderGame, WatchedGame
from questbox.simulation.sampling import pairs_of_rungs
from questbox.simulation.stats import z_for
from questbox.simulation.summary import Summary
from questbox.simulation.watching import QUARTERS

SAMPLED_FIGURES = ("skill.", "suspense.", "choices.")  # the figures that cost extra time


def with_known_goals(task: Task) -> Task:
    """The task with its figures' full names. Its games are sampled only if a goal needs that."""
    plan = task.plan_for(task.values(task.original), task.seed)
    totals = Summary(plan, plan.variants[0])
    for result in _made_up_games(plan):
        totals.add(result)
    names = list(figures_of(totals.document(), totals.histograms(), z_for()))
    goals = [_known(goal, names) for goal in task.goals]
    sampled = any(isinstance(goal, FigureGoal) and goal.figure.startswith(SAMPLED_FIGURES) for goal in goals)

    def plan_for(values: Mapping[str, int], seed: int) -> Plan:
        return task.plan_for(values, seed)._replace(sampled=sampled)

    return task._replace(plan_for=plan_for, goals=goals)


def _known(goal: Goal, names: list[str]) -> Goal:
    if not isinstance(goal, FigureGoal) or is_trait(goal.figure):
        return goal
    try:
        return goal._replace(figure=figure_named(goal.figure, names))
    except UsageError as error:
        raise UsageError(f"{error.message} Write a trait that is gained in play as traits.NAME.") from error


def _made_up_games(plan: Plan) -> Iterator[GameResult]:
    """Games in which everything happens, so that their report has every figure."""
    seats = len(plan.names)
    everything = (dict.fromkeys(plan.metrics, 1), *[dict[str, int]()] * (seats - 1))
    game = GameResult(
        0,
        FINISHED,
        rounds=9,
        decisions=9,
        winners=[SEATS[0]],
        scores=[0] * seats,
        traits=_opening_traits(plan),
        metrics=[1] * len(plan.metrics),
        counts=everything,
        first_rounds=everything,
        watched=WatchedGame([[0] * seats] * QUARTERS, 0, 0, [0] * seats, []) if plan.sampled else None,
    )
    yield game
    if plan.has_ladder:
        for _, weaker in pairs_of_rungs(plan.bots):
            yield game._replace(ladder_game=LadderGame(weaker, SEATS[0], game.winners))


def _opening_traits(plan: Plan) -> list[list[str]]:
    """Each seat's traits at the start, such as its deck. Empty if the game can tell them only at the end."""
    game = plan.terms_of(0).open()
    with suppress(Exception):
        state = game.start(plan.seed, plan.setup)
        return [game.scoring.traits(state, seat) for seat in game.seats]
    return [[] for _ in game.seats]
