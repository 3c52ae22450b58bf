"""The bots' turns at a table. A bot thinks without the table's lock, so that nobody waits for it."""

import time
from contextlib import nullcontext

from questbox.bots.roster import is_slow, thinks_hard
from questbox.engine.action import AnyAction
from questbox.engine.chance import Rng
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import SeatId
from questbox.match import autoplay
from questbox.match.referee import Referee
from questbox.table.table import Table


def play_bots(table: Table) -> None:
    """Let bots play in this thread until it is up to a person. Each move is saved by itself."""
    while (seat := autoplay.due_bot(table.now.referee)) is not None:
        play_bot(table, seat)


def play_bot(table: Table, seat: SeatId) -> None:
    """One move, unless the game moves on while the bot thinks. The sand timer stops for a slow bot."""
    before = table.now.referee
    stops_timer = is_slow(before.players[seat].bot)
    with table.driver.holding() if table.driver and stops_timer else nullcontext():
        move = _think(table, before, seat)
    with table.changing() as referee:
        if _without_chat(referee) == _without_chat(before):
            autoplay.enter_for_bot(referee, seat, move)


def _think(table: Table, referee: Referee, seat: SeatId) -> AnyAction:
    if table.bot_thinker is not None and thinks_hard(referee.players[seat].bot):
        return referee.judge(seat, table.bot_thinker(spelled_move, referee, seat))
    return autoplay.think(referee, seat)


def spelled_move(referee: Referee, seat: SeatId) -> str:
    return autoplay.think(referee, seat).spell(referee.state, seat)


def _without_chat(referee: Referee) -> object:
    """All that a bot's move depends on."""
    return [entry.line for entry in referee.log if not entry.chat], referee.terms


class Hesitation:
    """When each bot is ready to move. Where people decide at the same time, a bot waits as long as a person would."""

    def __init__(self) -> None:
        self._ready_at: dict[SeatId, float] = {}

    def next_bot(self, referee: Referee) -> tuple[SeatId, float] | None:
        """The due bot that is ready first, and the seconds until it is."""
        due, now = autoplay.due_bots(referee), time.monotonic()
        beside_people = any(seat in referee.players.people for seat in referee.waiting)
        known, self._ready_at = self._ready_at, {}
        for seat in due:
            if (
                seat in known
            ):  # it keeps its time, or the last bot to answer a race would always do so at once
                self._ready_at[seat] = known[seat]
            else:
                self._ready_at[seat] = now + (_seconds(referee, seat) if beside_people else 0.0)
        if not due:
            return None
        first = min(due, key=self._ready_at.__getitem__)
        return first, max(0.0, self._ready_at[first] - now)

    def moved(self, seat: SeatId) -> None:
        self._ready_at.pop(seat, None)


def _seconds(referee: Referee, seat: SeatId) -> float:
    rng = Rng.seeded(referee.terms.seed + len(referee.players) * referee.log.moves + seat)
    guess = SeatView(referee.game, referee.state, seat).guess(rng.fork())
    return referee.roster.advisor.hesitation(guess, seat, rng)
