"""Everybody's chance of winning, as one viewer can judge it."""

from math import fsum

from questbox.engine.chance import Rng
from questbox.match.seat import Seat

GUESSES = 6


def chances_now(seat: Seat) -> list[float]:
    """Each seat's chance. Every call guesses with the same dice, so that a chart moves only when the position does."""
    game = seat.game
    if seat.over:
        winners = seat.score()["winners"]
        return [1 / len(winners) if name in winners else 0.0 for name in seat.names]
    view = seat.view()
    rows: list[list[float]] = []
    for guess in range(GUESSES):
        rows.append(seat.advisor.worth(game.sample(view, seat.id, Rng.seeded(guess))))
        if len(rows) == 2 and rows[0] == rows[1]:  # nothing that is hidden counts
            break
    return [fsum(column) / len(rows) for column in zip(*rows, strict=True)]
