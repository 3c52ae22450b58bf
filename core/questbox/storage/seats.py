"""Looking at a saved game through Seats, for callers that must not hold its referee."""

from collections.abc import Callable

from questbox.engine.errors import MalformedMoveError
from questbox.engine.seats import PUBLIC, SeatId
from questbox.match.players import Players
from questbox.match.seat import Seat
from questbox.storage.save import Save


def players_in(path: str) -> Players:
    return Save(path).read().terms.players


def last_position(path: str) -> Callable[[SeatId], Seat]:
    """Seats at the game's last position. It records no events and no log, so that shell completion is quick."""
    save = Save(path)
    record = save.read()
    referee = save.replayed(record, 0)
    referee.state.events = None
    for line in record.moves:
        seat, text = referee.players.split_line(line)
        if seat is None:
            raise MalformedMoveError("A line of the log names no player.")
        referee.judge(seat, text).play(referee.state, seat)
    return lambda seat: Seat(referee, seat)


def onlooker_at(path: str) -> Seat:
    return Seat(Save(path).open(), PUBLIC)
