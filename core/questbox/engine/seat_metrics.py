"""A playtest's metrics, seat by seat."""

from typing import final

from questbox.engine.seats import NOBODY, SeatId


@final
class SeatMetrics:
    """How much of each metric every seat has counted in one game, and in which round it first did."""

    def __init__(self, seats: int) -> None:
        self.mover: SeatId = NOBODY  # whose move is being played
        self.counts: list[dict[str, int]] = [{} for _ in range(seats)]
        self.first_rounds: list[dict[str, int]] = [{} for _ in range(seats)]

    def add(self, metric: str, amount: int, seat: SeatId, round_number: int) -> None:
        """With NOBODY for a seat, it counts for the mover."""
        if not amount:
            return
        owner = self.mover if seat == NOBODY else seat
        counts = self.counts[owner]
        if metric in counts:
            counts[metric] += amount
        else:
            counts[metric] = amount
            self.first_rounds[owner][metric] = round_number
