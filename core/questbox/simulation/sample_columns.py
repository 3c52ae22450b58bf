"""The last columns of games.csv, which only sampled games fill: a watched game's record, and the extra game."""

import json
from itertools import islice

from questbox.engine.seats import SEATS
from questbox.simulation.plan import Plan
from questbox.simulation.results import GameResult, LadderGame, VerbUse, WatchedGame
from questbox.simulation.sampling import pairing
from questbox.simulation.watching import QUARTERS

_LADDER_COLUMNS = ["ladder against", "ladder seat", "ladder winners"]


def header(plan: Plan) -> list[str]:
    return _watched_columns(plan) + _LADDER_COLUMNS


def cells(plan: Plan, result: GameResult) -> list[int | str]:
    watched, ladder_game, names = result.watched, result.ladder_game, plan.names
    found: list[int | str] = []
    if watched is None:
        found += [""] * len(_watched_columns(plan))
    else:
        found += [chance for quarter in watched.chances for chance in quarter]
        found += [*watched.forced, watched.lead_changes, watched.lowest_chance, json.dumps(watched.verbs)]
    if ladder_game is None:
        return [*found, *[""] * len(_LADDER_COLUMNS)]
    return [
        *found,
        ladder_game.against,
        names[ladder_game.seat],
        " ".join(names[seat] for seat in ladder_game.winners),
    ]


def read(plan: Plan, result: GameResult, written: list[str]) -> GameResult:
    """The result with what these cells add to it; a ValueError if they are not such cells."""
    *numbers, verbs, _, _, winners = written
    seats = len(plan.names)
    if verbs:
        rest = map(int, numbers)
        *chances, forced = [list(islice(rest, seats)) for _ in range(QUARTERS + 1)]
        lead_changes, lowest_chance = rest
        result = result._replace(
            watched=WatchedGame(chances, lead_changes, lowest_chance, forced, _verbs(verbs))
        )
    pair = pairing(plan.number(result.game_index), plan.bots)
    if pair and winners.split():
        won = [SEATS[plan.names.index(name)] for name in winners.split()]
        result = result._replace(ladder_game=LadderGame(pair.against, pair.seat, won))
    return result


def _watched_columns(plan: Plan) -> list[str]:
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
