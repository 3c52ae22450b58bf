"""Seats, and the values that stand in for one."""

from typing import Final, NewType

SeatId = NewType("SeatId", int)  # a player's place in the list of players, from 0

NOBODY: Final = SeatId(-1)
# A viewer is a seat, or one of these two.
PUBLIC: Final = SeatId(-1)
REFEREE: Final = SeatId(-2)
CLOCK: Final = SeatId(-3)  # plays the line `clock: timeout`

MAX_SEATS: Final = 16
SEATS: Final = [SeatId(seat) for seat in range(MAX_SEATS)]
# Shared answers for `State.waiting_for`, which is asked before every decision.
NO_SEATS: Final[list[SeatId]] = []
ONLY: Final[list[list[SeatId]]] = [[seat] for seat in SEATS]
