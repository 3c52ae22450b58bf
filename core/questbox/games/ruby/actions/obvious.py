"""The move that a bare Enter plays."""

from questbox.engine.seats import SeatId
from questbox.games.ruby.actions import cards
from questbox.games.ruby.actions.base import Move
from questbox.games.ruby.actions.pairs import Turn
from questbox.games.ruby.pieces import NOWHERE
from questbox.games.ruby.state import AGAIN, ALARM, CRUSADE, ROLL, SECOND_CARD, RubyState


def obvious(state: RubyState, seat: SeatId, moves: list[Move]) -> Move | None:
    """Roll, call, crusade or take a face-up pair. A face-down match is the seat's secret."""
    if state.phase is SECOND_CARD:
        place = cards.known_match(state, seat)
        return Turn(place) if place is not NOWHERE and state.face_up & place.bit else None
    return moves[0] if state.phase in (ROLL, AGAIN, ALARM, CRUSADE) or len(moves) == 1 else None
