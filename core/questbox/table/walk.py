"""A review to walk through: it stops before each costly move, at a practice table."""

from contextlib import ExitStack

from questbox.bots.roster import OUTSIDE
from questbox.coach.document_types import Moment, ReviewDoc, SecondTry
from questbox.coach.second_try import second_try
from questbox.engine.errors import UsageError
from questbox.engine.seats import SeatId
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.storage.save import Unsaved
from questbox.table.client import Client
from questbox.table.rights import Rights
from questbox.table.snapshot import Snapshot
from questbox.table.table import Table

STAND_IN = "normal"  # for other people, and for outside bots


class Walk:
    """One player's stops in a finished game, in the order of play. Close it when done.

    A practice table is kept in memory. Bots have all its other seats, and nothing at it reaches the real table.
    """

    def __init__(self, table: Table, finished: Snapshot, rights: Rights, document: ReviewDoc) -> None:
        self.review = document
        self.stops = sorted(document["moments"], key=lambda moment: moment["at"])
        self.index = 0  # of the present stop
        self._table = table
        self._finished = finished
        self._seat = finished.referee.seats[document["player"]]
        self._rights = Rights(document["player"], rights.owner, allowance=rights.allowance, practice=True)
        self._playing = ExitStack()

    @property
    def stop(self) -> Moment:
        return self.stops[self.index]

    @property
    def is_outdated(self) -> bool:
        """Whether the real table has gone on to another game, or has taken the end back."""
        return self._table.now.position != self._finished.position

    def go_to(self, index: int) -> Client:
        """A client at the position just before a stop's move. Nothing is played there: `judge` a move instead."""
        if not 0 <= index < len(self.stops):
            raise UsageError("The review has no such moment.")
        self.close()
        self.index = index
        return Client(self._practice_table(), self._rights)

    def judge(self, move: str) -> SecondTry:
        """How a move compares with the one that was played at the present stop."""
        self._rights.spend("hints")
        job = self._before_stop(), self._seat, self.stop, move
        thinker = self._table.hint_thinker
        return _second_try(*job) if thinker is None else thinker(_second_try, *job)

    def play_on(self, move: str = "") -> Client:
        """A client at a running table that goes on from the present stop, with `move` if one is given."""
        self._rights.spend("requests")
        self.close()
        table = self._practice_table()
        client = Client(table, self._rights)
        if move:
            client.move(move)
        self._playing.enter_context(table.running(timer=False))
        return client

    def close(self) -> None:
        self._playing.close()

    def _before_stop(self) -> Referee:
        referee = self._finished.referee.copy()
        referee.rewind(self.stop["at"] - 1)
        return referee

    def _practice_table(self) -> Table:
        referee = self._before_stop()
        for seat, player in zip(referee.game.seats, referee.players, strict=True):
            if seat == self._seat:
                referee.reseat(seat, "person")
            elif not player.bot or player.bot.startswith(OUTSIDE):
                referee.reseat(seat, STAND_IN)
        table = Table(Unsaved(), referee)
        table.bot_thinker, table.hint_thinker = self._table.bot_thinker, self._table.hint_thinker
        return table


def _second_try(referee: Referee, seat: SeatId, moment: Moment, move: str) -> SecondTry:
    return second_try(Seat(referee, seat), moment, move)
