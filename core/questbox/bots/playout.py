"""A game among bots alone, at full speed. It makes the moves that a match with the same seed would."""

from collections.abc import Callable

from questbox.bots.bot import Bot
from questbox.engine.action import AnyAction
from questbox.engine.dispatch import log_line
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import SeatId
from questbox.engine.state import AnyState


def play_out(
    state: AnyState,
    bots: list[Bot],
    log: list[str] | None = None,
    played: list[tuple[SeatId, AnyAction]] | None = None,
    watch: Callable[[AnyState, SeatId, AnyAction], None] | None = None,
) -> int:
    """Play from the opening to the end, and count the decisions. Lines are spelled only if `log` is given.

    With outside bots, give `played`: it gets every move, and their chat then counts as no decision.
    `watch` sees each move just before it is played.
    """
    seats = [SeatView(bot.game, state, bot.seat) for bot in bots]
    seat_metrics = state.seat_metrics
    at = 0
    while state.ending is None:
        seat = state.waiting_for()[0]
        move = bots[seat].decide(seats[seat], at)
        if log is not None:
            log.append(log_line(state, seat, move))
        if watch is not None:
            watch(state, seat, move)
        if seat_metrics is not None:
            seat_metrics.mover = seat
        move.play(state, seat)
        if played is not None:
            played.append((seat, move))
            if move.is_chat:
                continue
        at += 1
    return at
