"""The moves, built once, and the lists of those that are open."""

from typing import Final, final

from questbox.engine.chance import scramble
from questbox.engine.limits import MAX_TEXT
from questbox.engine.move import Move
from questbox.games.ruby import alarm, manners, rubies
from questbox.games.ruby import state as phase
from questbox.games.ruby.edition import FIRST_SYMBOL
from questbox.games.ruby.state import Knight, RubyState
from questbox.games.ruby.table import Table

ROLL: Final = Move("roll")
STOP: Final = Move("stop")
EXCHANGE: Final = Move("exchange")
FREE: Final = Move("free")
REMOUNT: Final = Move("remount")
BUY: Final = Move("buy")
PASS: Final = Move("pass")
CRUSADE: Final = Move("crusade")
DECLINE: Final = Move("decline")
VOTE_YES: Final = Move("vote", (1,))
VOTE_NO: Final = Move("vote", (0,))

_BUY_OR_NOT: Final = [BUY, PASS]
_CRUSADE_OR_NOT: Final = [CRUSADE, PASS]
_VOTES: Final = [VOTE_YES, VOTE_NO]
_ONLY_PASS: Final = [PASS]
_CALL_OR_NOT: Final = [[Move("call", (danger,)), PASS] for danger in range(FIRST_SYMBOL)]
# One list for each choice of the moves that may stand beside a roll: bit 0 is `free`, and so on.
_EXTRAS: Final = [FREE, STOP, EXCHANGE, REMOUNT]
_BEFORE_ROLL: Final = [
    [ROLL] + [move for bit, move in enumerate(_EXTRAS) if chosen >> bit & 1] for chosen in range(16)
]


@final
class Menu:
    def __init__(self, table: Table) -> None:
        self.turns = [Move("turn", (place,)) for place in range(table.places)]
        self.turns_after = [self.turns[:first] + self.turns[first + 1 :] for first in range(table.places)]

    def open_to(self, state: RubyState, knight: Knight) -> list[Move]:
        """The moves of a knight who is waited for."""
        now = state.phase
        if now <= phase.AGAIN:
            return _before_roll(state, knight)
        if now == phase.TURN:
            return self.turns_after[state.turned]
        if now == phase.BUY:
            return _BUY_OR_NOT if rubies.can_buy(state.table, knight) else _ONLY_PASS
        if now == phase.ALARM:
            return _CALL_OR_NOT[state.danger] if alarm.can_call(state, knight) else _ONLY_PASS
        if now == phase.CRUSADE:
            return _CRUSADE_OR_NOT
        if now == phase.AWARD:
            return [Move("award", (seat,)) for seat in state.tied]
        if now == phase.VOTE:
            return _VOTES
        song = state.table.edition.songbook.compose(scramble(state.round, state.shown), state.songs)
        return [Move("sing", (), song), DECLINE] if fits_a_move(song) else [DECLINE]


def fits_a_move(song: str) -> bool:
    """A composed song is too long only once a tiny songbook has been sung right through many times."""
    return len(f"sing {song}") <= MAX_TEXT


def can_free(state: RubyState, knight: Knight) -> bool:
    return state.danger in knight.bought and not knight.on_foot


def _before_roll(state: RubyState, knight: Knight) -> list[Move]:
    chosen = 0
    if knight.bought and can_free(state, knight):
        chosen |= 1
    if state.phase == phase.AGAIN:
        chosen |= 2
    if rubies.can_exchange(state.table, knight):
        chosen |= 4
    if knight.on_foot and manners.can_remount(state.table, knight):
        chosen |= 8
    return _BEFORE_ROLL[chosen]
