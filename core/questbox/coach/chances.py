"""Everybody's chance of winning, as one viewer can judge it."""

from math import fsum

from questbox.bots.search import chance_of
from questbox.engine.chance import Rng
from questbox.engine.logic import View
from questbox.engine.seats import SEATS
from questbox.match.seat import Seat

GUESSES = 6
ROUND_LIMIT = "max_rounds"  # the option, in a game that has one
HINT_SHARE = 4  # a last round is played out for a quarter of a hint's iterations


def chances_now(seat: Seat) -> list[float]:
    """Each seat's chance. Every call guesses with the same dice, so that a chart moves only when the position does."""
    if seat.over:
        winners = seat.score()["winners"]
        return [1 / len(winners) if name in winners else 0.0 for name in seat.names]
    rows = _played_out(seat, seat.view()) if in_last_round(seat) else _estimated(seat, seat.view())
    return [fsum(column) / len(rows) for column in zip(*rows, strict=True)]


def in_last_round(seat: Seat) -> bool:
    """Whether the round limit ends the game with this round. An Advisor's estimate expects more turns than that."""
    return bool(seat.position.round == seat.options.get(ROUND_LIMIT))


def _estimated(seat: Seat, view: View) -> list[list[float]]:
    rows: list[list[float]] = []
    for guess in range(GUESSES):
        rows.append(seat.advisor.worth(seat.game.sample(view, seat.id, Rng.seeded(guess))))
        if len(rows) == 2 and rows[0] == rows[1]:  # nothing that is hidden counts
            break
    return rows


def _played_out(seat: Seat, view: View) -> list[list[float]]:
    advisor, rows = seat.advisor, []
    for guess in range(max(GUESSES, advisor.iterations() // HINT_SHARE)):
        rng = Rng.seeded(guess)
        state = seat.game.sample(view, seat.id, rng)
        while state.ending is None and state.round == seat.position.round:
            mover = state.waiting_for()[0]
            advisor.choose(state, mover, rng).play(state, mover)
        rows.append([chance_of(advisor, state, each) for each in SEATS[: len(seat.names)]])
    return rows
