"""Who is at a saved game. Each terminal holds locks, so the others can tell that it has gone, even if it was killed."""

from collections.abc import Iterable
from contextlib import suppress

from questbox.engine.seats import SeatId
from questbox.storage.locks import Lock, sidecar

HOST = "host"  # in place of a seat: the process that serves guests


class Presence:
    """One process's claim on the seats that it plays."""

    def __init__(self, path: str) -> None:
        self._stem = sidecar(path, "seat")
        self._held: dict[SeatId | str, Lock] = {}

    def claim(self, seats: Iterable[SeatId], as_host: bool = False) -> None:
        """Be present for just these seats. Call it often: another terminal may hold one of them for a while."""
        wanted: set[SeatId | str] = {*seats, HOST} if as_host else {*seats}
        for seat in self._held.keys() - wanted:
            self._held.pop(seat).release()
        for seat in wanted - self._held.keys():
            with suppress(OSError):  # in a folder that cannot be written, the next move says so
                if (lock := self._lock(seat)).take():
                    self._held[seat] = lock

    def among(self, seats: Iterable[SeatId]) -> list[SeatId]:
        """Those of the seats that some terminal plays."""
        return [seat for seat in seats if self._is_claimed(seat)]

    def has_host(self) -> bool:
        return self._is_claimed(HOST)

    def _is_claimed(self, seat: SeatId | str) -> bool:
        return seat in self._held or self._lock(seat).is_held()

    def _lock(self, seat: SeatId | str) -> Lock:
        return Lock(f"{self._stem}{seat}")
