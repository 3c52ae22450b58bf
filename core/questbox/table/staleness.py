"""Moves that were chosen in a position which the game has since left."""

from itertools import dropwhile

from questbox.engine.common_actions import CHAT
from questbox.engine.errors import MoveError
from questbox.engine.seats import SeatId
from questbox.engine.words import fold
from questbox.match.referee import Referee
from questbox.table.errors import StaleError
from questbox.table.table import Table

MOVED_ON = "The game has moved on, so nothing was done. Look again."


def referee_at(table: Table, position: str) -> Referee:
    """The game as it stood in a recent position."""
    for snapshot in table.recent:
        if snapshot.position == position:
            return snapshot.referee
    raise StaleError(MOVED_ON)


def as_meant(table: Table, position: str, seat: SeatId, text: str) -> str:
    """The words of a move that was chosen in an earlier position, if the seat still faces that same decision.

    So in a race or a talk, one player's answer does not spoil another's; but a second tap is never a second move.
    """
    if fold(text).partition(" ")[0] == CHAT.verb:
        return text
    then, now = referee_at(table, position), table.now.referee
    since = [snapshot.referee for snapshot in table.recent if snapshot.referee.log.moves >= then.log.moves]
    decisions = {(each.state.phase_for(seat), seat in each.waiting) for each in since}
    # A timer may start while the decision is open, as it does with the first call of a race.
    talks = set(dropwhile(lambda talk: talk is None, (each.state.talk() for each in since)))
    has_moved = any(entry.seat == seat and not entry.chat for entry in now.log[len(then.log) :])
    if has_moved or len(decisions) > 1 or len(talks) > 1 or seat not in now.waiting:
        raise StaleError(MOVED_ON)
    try:
        return then.judge(seat, text).spell(then.state, seat)
    except MoveError as error:
        raise StaleError(MOVED_ON) from error
