"""A player's review of a table's finished game."""

from collections.abc import Callable

from questbox.coach.document_types import ReviewDoc
from questbox.coach.review import review as review_of
from questbox.engine.errors import UsageError
from questbox.engine.seats import SeatId
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.table.rights import Rights
from questbox.table.snapshot import Snapshot
from questbox.table.table import Table


def review(
    table: Table, finished: Snapshot, rights: Rights, seat: SeatId, progress: Callable[[float], None] | None
) -> ReviewDoc:
    """A seat's review. It is cached until the game changes, so that a phone which has slept gets it back at once."""
    referee = finished.referee
    rights.check_is_no_practice()
    if not referee.over:
        raise UsageError("A review is for after the end. Until then, a hint helps.")
    if seat < 0:
        raise UsageError("A review is of one player's moves, and you played no seat.")
    last_move = max((at for at, entry in enumerate(referee.log, 1) if not entry.chat), default=0)
    game = referee.terms.identity, referee.lines[:last_move]
    if seat in table.reviews and table.reviews[seat][0] == game:
        return table.reviews[seat][1]
    rights.spend("reviews")
    if table.review_thinker is not None:
        document = table.review_thinker(_review, referee, seat)
    else:
        document = review_of(Seat(referee, seat), progress or (lambda done: None))
    table.reviews[seat] = game, document
    return document


def _review(referee: Referee, seat: SeatId) -> ReviewDoc:
    return review_of(Seat(referee, seat))
