"""Whose rights a command has: the file's owner, who may act and see as anybody, or a guest, who has one seat."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from questbox.engine.errors import UsageError
from questbox.engine.seats import PUBLIC, REFEREE, SeatId
from questbox.engine.words import fold
from questbox.match.guests import ONLOOKER, hiding_the_file
from questbox.match.referee import Referee
from questbox.match.seat import Seat, Source


class Access(NamedTuple):
    """The flags --as, --referee and --guest."""

    name: str | None = None
    as_referee: bool = False
    guest: str | None = None

    @contextmanager
    def to(self, path: str, **owners_flags: object) -> Iterator[None]:
        """Run a command on a file. A guest may give none of `owners_flags`, and learns nothing from a bad file."""
        if self.guest is not None:
            other = self.name is not None and fold(self.name) != fold(self.guest)
            for flag, given in {"as": other, "referee": self.as_referee, **owners_flags}.items():
                if given:
                    raise UsageError(f"A guest may not use --{flag.replace('_', '-')}.")
        with nullcontext() if self.guest is None else hiding_the_file(path):
            yield

    def viewer(self, source: Referee | Source) -> Seat:
        """Whose eyes the output has. The referee's win, since --as also says who moves."""
        source = Source(source) if isinstance(source, Referee) else source
        seat = self._named(source.referee)
        return Seat(source, REFEREE if self.as_referee else seat, self.guest is not None)

    def player(self, referee: Referee) -> Seat:
        """The seat that is named, or else that of the one person who is waited for."""
        if self.name is None and self.guest is None:
            return Seat.of(referee, referee.the_person_waited_for())
        return Seat.of(referee, self._named(referee), self.guest is not None)

    def _named(self, referee: Referee) -> SeatId:
        name = self.name if self.guest is None else self.guest
        return PUBLIC if name is None or self.guest == ONLOOKER else referee.players.seat_of(name)
