"""A player's review of a table's finished game."""

from collections.abc import Callable

from questbox.coach.document_types import ReviewDoc
from questbox.coach.review import review as review_of
from questbox.engine.errors import UsageError
from questbox.engine.seats import SeatId
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.table.rights import Rights
from questbox.table.table import Table


def review(table: Table, rights: Rights, seat: SeatId, progress: Callable[[float], None] | None) -> ReviewDoc:
    referee = table.now.referee
    if not referee.over:
        raise UsageError("A review is for after the end. Until then, a hint helps.")
    if seat < 0:
        raise UsageError("A review is of one player's moves, and you played no seat.")
    rights.spend("reviews")
    if table.review_thinker is not None:
        return table.review_thinker(_review, referee, seat)
    return review_of(Seat(referee, seat), progress or (lambda done: None))


def _review(referee: Referee, seat: SeatId) -> ReviewDoc:
    return review_of(Seat(referee, seat))
