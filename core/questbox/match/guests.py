"""What a guest may do: move for one seat, within limits that keep the log and the host's time from running out."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile

from questbox.engine.action import AnyAction
from questbox.engine.common_actions import RESIGN
from questbox.engine.errors import ConflictError, FileError, MoveError, UsageError
from questbox.engine.seats import SeatId
from questbox.engine.words import harmless
from questbox.match.referee import Referee

ONLOOKER = "-"  # in place of a guest's name; no player can have it

MAX_HINT_ITERATIONS = 1000
MAX_REMARK_LENGTH = 300
MAX_REMARKS_IN_A_ROW = 20  # of one seat, between two other moves
MAX_REMARKS = 500  # of one seat, in one game
MAX_LINES_IN_A_ROW = 100  # of one seat, while somebody else is waited for
MAX_LINES = 10_000  # of one seat, in one game


def is_remark(move: AnyAction) -> bool:
    """Whether a move is open at any time, and so could be repeated without end: chat, or The Rue's gifts."""
    return not move.phases and move is not RESIGN


def judge(referee: Referee, seat: SeatId, text: str) -> AnyAction:
    """The legal move that a guest's words stand for; a MoveError otherwise."""
    if seat < 0:
        raise MoveError("An onlooker makes no moves.")
    move = referee.judge(seat, text)
    name, bot = referee.players[seat]
    if bot and not move.is_chat:
        raise MoveError(
            f"A bot plays for {name} now. At the prompt, `seat {name} person` takes the seat back."
        )
    if move is not RESIGN:
        _check_for_flooding(referee, seat, move)
    return move


def _check_for_flooding(referee: Referee, seat: SeatId, move: AnyAction) -> None:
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


def check_hint(seat: SeatId, iterations: int) -> None:
    if seat < 0:
        raise MoveError("An onlooker has nothing to decide.")
    if iterations > MAX_HINT_ITERATIONS:
        raise UsageError(f"A guest's hint may take {MAX_HINT_ITERATIONS:,} iterations at most.")


@contextmanager
def hiding_the_file(path: str) -> Iterator[None]:
    """An error about a save names its path, and may quote a secret line of it. A guest learns only its kind."""
    try:
        yield
    except FileError as error:
        raise type(error)("The game's file cannot be read or written just now. Tell its owner.") from error
    except ConflictError as error:
        if harmless(path) not in error.message:
            raise
        raise ConflictError("The game's file is busy. Nothing was written; try again.") from error
