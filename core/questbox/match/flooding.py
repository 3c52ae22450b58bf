"""Limits that keep one seat of a guest or an outside bot from filling the log."""

from itertools import takewhile

from questbox.engine.action import AnyAction
from questbox.engine.common_actions import RESIGN
from questbox.engine.errors import MoveError
from questbox.engine.seats import SeatId
from questbox.match.referee import Referee

MAX_REMARK_LENGTH = 300
MAX_REMARKS_IN_A_ROW = 20  # between two other moves
MAX_REMARKS = 500  # in one game
MAX_LINES_IN_A_ROW = 100  # while somebody else is waited for
MAX_LINES = 10_000  # in one game


def is_remark(move: AnyAction) -> bool:
    """Whether a move is open at any time, and so could be repeated without end, as chat could."""
    return not move.phases and move is not RESIGN


def check_for_flooding(referee: Referee, seat: SeatId, move: AnyAction) -> None:
    if move is RESIGN:
        return
    log = referee.log
    own = [entry for entry in log if entry.seat == seat]
    if len(own) >= MAX_LINES:
        raise MoveError(f"A guest may play {MAX_LINES:,} lines in a game.")
    if is_remark(move):
        if len(move.spell(referee.state, seat)) > MAX_REMARK_LENGTH:
            raise MoveError(f"A guest's remark may be {MAX_REMARK_LENGTH} characters long.")
        if sum(is_remark(entry.move) for entry in own) >= MAX_REMARKS:
            raise MoveError(f"A guest may make {MAX_REMARKS} remarks in a game.")
        recent = takewhile(lambda entry: is_remark(entry.move), reversed(log))
        if sum(entry.seat == seat for entry in recent) >= MAX_REMARKS_IN_A_ROW:
            raise MoveError(
                f"That is {MAX_REMARKS_IN_A_ROW} remarks in a row. Wait until somebody has moved."
            )
    elif referee.waiting != [seat]:
        run = takewhile(lambda entry: entry.seat == seat, reversed(log))
        if len(list(run)) >= MAX_LINES_IN_A_ROW:
            raise MoveError(f"That is {MAX_LINES_IN_A_ROW} moves in a row. Let the others answer.")
