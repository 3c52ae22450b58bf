"""One hosted game, as its keeper's and its guests' threads share it."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from questbox.bots.protocol import Chooser
from questbox.engine.errors import ConflictError, FileError
from questbox.engine.seats import PUBLIC, SeatId
from questbox.engine.words import harmless
from questbox.match.guests import ONLOOKER
from questbox.match.referee import Referee
from questbox.storage import rematches
from questbox.storage.reading import TomlFile
from questbox.storage.record import Record
from questbox.storage.save import Save
from questbox_cli.host import limits
from questbox_cli.host.invitations import Invitations, identity, new_user

SMALL_SEED = 10**12  # below it, a guest could try every seed against the opening deal


class Place(NamedTuple):
    """A file, and the game that it must hold."""

    path: str
    identity: str


class HostedSave(Save):
    """Refuses to follow its file into another game, to which nobody was invited."""

    def __init__(
        self, place: Place, outsiders: Mapping[str, Chooser] | None, written: Callable[[], None]
    ) -> None:
        super().__init__(place.path, outsiders)
        self.place = place
        self._written = written

    def replayed(self, record: Record, upto: int | None = None) -> Referee:
        self.check(record)
        return super().replayed(record, upto)

    def check(self, record: Record) -> None:
        if identity(record.terms) != self.place.identity:
            raise FileError(f"{harmless(self.path)} holds another game now. Host it anew to invite anybody.")

    def write(self, referee: Referee, source: TomlFile | None = None) -> None:
        super().write(referee, source)
        self._written()


class HostedGame:
    """`file` is as the owner named it, and `place` moves on with each rematch."""

    def __init__(self, file: str) -> None:
        save = Save(file)
        referee = save.open()
        save.refuse_scenario()
        self.file = file
        self.invitations = Invitations(file, referee.terms)
        self.place = Place(os.path.abspath(file), identity(referee.terms))
        self.stirred = threading.Event()  # has the keeper look at the file now
        self.present: list[SeatId] = []  # as the keeper last saw it
        self._guests: dict[object, tuple[SeatId, Callable[[], None]]] = {}
        self._rematches = limits.Bucket(limits.REMATCHES)
        self._moving = threading.RLock()
        latest = self.invitations.read()["rematch"]
        if referee.over and latest and os.path.exists(latest[0]):
            self.place = Place(*latest)
            _, referee = self.open()
        self.title = referee.spec.title
        self.players = referee.players
        self.has_small_seed = referee.terms.seed < SMALL_SEED

    def save(self, outsiders: Mapping[str, Chooser] | None = None) -> HostedSave:
        return HostedSave(self.place, outsiders, self.changed)

    def open(self, outsiders: Mapping[str, Chooser] | None = None) -> tuple[HostedSave, Referee]:
        """A copy of the present game, for one thread alone."""
        save = self.save(outsiders)
        return save, save.open()

    # Invitations

    def seat_of(self, holder: str) -> SeatId:
        return PUBLIC if holder == ONLOOKER else self.players.seat_of(holder)

    def invite(self, address: str, port: int) -> None:
        """Make an invitation for each person who never had one, and for onlookers."""
        with self.invitations.editing() as record:
            record["address"], record["port"] = address, port
            for holder in [*self.players.named(self.players.people), ONLOOKER]:
                record["users"].setdefault(holder, new_user())

    # Guests

    @contextmanager
    def attending(self, seat: SeatId, wake: Callable[[], None]) -> Iterator[None]:
        key = object()
        self._guests[key] = seat, wake
        self.stirred.set()
        try:
            yield
        finally:
            del self._guests[key]
            self.stirred.set()

    @property
    def attended_seats(self) -> set[SeatId]:
        return {seat for seat, _ in self._guests.copy().values()}

    def changed(self) -> None:
        """Call it after writing the file, so that nobody waits for the keeper to notice."""
        self.wake_guests()
        self.stirred.set()

    def wake_guests(self) -> None:
        for _, wake in self._guests.copy().values():
            wake()

    # Rematches

    def rematch(self, save: HostedSave, old: Referee) -> None:
        """Begin the next game for a guest, unless somebody has."""
        with self._moving:
            if save.place != self.place:
                return
            if self.invitations.read()["rematches"] >= limits.MAX_REMATCHES:
                raise ConflictError(f"After {limits.MAX_REMATCHES} games, only the host can start another.")
            if not self._rematches.take():
                raise ConflictError("That is too many new games at once. Try `again` in a minute.")
            self.move_on(save.place, *rematches.rematch(save, old))

    def move_on(self, old: Place, save: Save, referee: Referee) -> None:
        with self._moving:
            if old == self.place:
                place = Place(save.path, identity(referee.terms))
                with self.invitations.editing() as record:
                    record["rematch"] = list(place)
                    record["rematches"] += 1
                self.place = place
                self.stirred.set()
