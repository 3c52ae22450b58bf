"""Which seat a client sees as, and which it moves for. The two differ on a shared screen and for a script."""

from questbox.engine.seats import PUBLIC, SeatId
from questbox.match.referee import Referee
from questbox.table.rights import Rights


class Viewpoint:
    """Works out a client's seats from its Rights, the position, and who holds a shared screen."""

    def __init__(self, rights: Rights) -> None:
        self.peeking = ""  # the name of the player to whom a shared screen is handed
        self._rights = rights

    def peeker(self, referee: Referee) -> SeatId | None:
        """The seat that holds the screen, if a person still plays it through this client."""
        seat = referee.seats.get(self.peeking)
        return seat if seat in self._rights.people(referee.players) else None

    def viewer(self, referee: Referee) -> SeatId:
        """Whose view and events the client is shown: a seat, PUBLIC or REFEREE."""
        peeker = self.peeker(referee)
        return self._rights.usual_viewer(referee.players) if peeker is None else peeker

    def speaker(self, referee: Referee) -> SeatId:
        """The player who is taken to be typing; PUBLIC if none is."""
        if (peeker := self.peeker(referee)) is not None:
            return peeker
        if self._rights.player is not None:
            return self._rights.own_seat(referee.players)
        people = referee.players.people
        return next((seat for seat in [*referee.waiting, *people] if seat in people), PUBLIC)

    def default_mover(self, referee: Referee) -> SeatId:
        """Whose move a line without a name is."""
        if self._rights.any_seat and self._rights.player is None:
            return referee.the_person_waited_for()  # a script must not pick one of several by accident
        return self.speaker(referee)

    def split_line(self, referee: Referee, line: str, player: str | None) -> tuple[SeatId, str]:
        """The mover and the words of "MOVE" or "NAME: MOVE". It refuses a seat that the client may not move for."""
        seat, text = referee.players.split_line(line)
        if seat is None:
            seat = self.default_mover(referee) if player is None else referee.players.mover_of(player)
        self._rights.check_moves_for(referee.players, seat)
        return seat, text
