"""The last columns of games.csv, which only the sampled games fill: a watched game's course, and the extra game."""

import json
from itertools import islice

from questbox.engine.seats import SEATS
from questbox.simulation.plan import Plan
from questbox.simulation.results import Course, Duel, GameResult, VerbUse
from questbox.simulation.sampling import pairing
from questbox.simulation.watching import QUARTERS

_DUEL_COLUMNS = ["ladder against", "ladder seat", "ladder winners"]


def header(plan: Plan) -> list[str]:
    return _course_columns(plan) + _DUEL_COLUMNS


def cells(plan: Plan, result: GameResult) -> list[int | str]:
    course, duel, names = result.course, result.duel, plan.names
    found: list[int | str] = []
    if course is None:
        found += [""] * len(_course_columns(plan))
    else:
        found += [chance for quarter in course.chances for chance in quarter]
        found += [*course.forced, course.lead_changes, course.lowest_chance, json.dumps(course.verbs)]
    if duel is None:
        return [*found, *[""] * len(_DUEL_COLUMNS)]
    return [*found, duel.against, names[duel.seat], " ".join(names[seat] for seat in duel.winners)]


def read(plan: Plan, result: GameResult, written: list[str]) -> GameResult:
    """The result with what these cells add to it; a ValueError if they are not such cells."""
    *numbers, verbs, _, _, winners = written
    seats = len(plan.names)
    if verbs:
        rest = map(int, numbers)
        *chances, forced = [list(islice(rest, seats)) for _ in range(QUARTERS + 1)]
        lead_changes, lowest_chance = rest
        result = result._replace(course=Course(chances, lead_changes, lowest_chance, forced, _verbs(verbs)))
    table = pairing(plan.number(result.game_index), plan.bots)
    if table and winners.split():
        won = [SEATS[plan.names.index(name)] for name in winners.split()]
        result = result._replace(duel=Duel(table.against, table.seat, won))
    return result


def _course_columns(plan: Plan) -> list[str]:
    chances = [f"{name} chance at {quarter}/{QUARTERS}" for quarter in range(QUARTERS) for name in plan.names]
    forced = [f"{name} forced" for name in plan.names]
    return [*chances, *forced, "lead changes", "winner's lowest chance", "verbs"]


def _verbs(cell: str) -> list[VerbUse]:
    try:
        return [
            VerbUse(str(verb), int(offered), int(played), str(words), int(times), str(meaning))
            for verb, offered, played, words, times, meaning in json.loads(cell)
        ]
    except (TypeError, OverflowError, RecursionError) as error:
        raise ValueError(error) from error
