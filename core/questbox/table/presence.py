"""Who is at a saved game. Each terminal holds locks, so the others can tell that it has gone, even if it was killed."""

from collections.abc import Iterable
from contextlib import suppress

from questbox.engine.seats import SeatId
from questbox.storage.locks import Lock, sidecar


class Presence:
    """One terminal's claim on the seats that it plays."""

    def __init__(self, path: str) -> None:
        self._stem = sidecar(path, "seat")
        self._held: dict[SeatId, Lock] = {}

    def claim(self, seats: Iterable[SeatId]) -> None:
        """Be present for just these seats. Call it often: another terminal may hold one of them for a while."""
        wanted = set(seats)
        for seat in self._held.keys() - wanted:
            self._held.pop(seat).release()
        for seat in wanted - self._held.keys():
            with suppress(OSError):  # in a folder that cannot be written, the next move says so
                if (lock := self._lock(seat)).take():
                    self._held[seat] = lock

    def among(self, seats: Iterable[SeatId]) -> list[SeatId]:
        """Those of the seats that some terminal plays."""
        return [seat for seat in seats if seat in self._held or self._lock(seat).is_held()]

    def _lock(self, seat: SeatId) -> Lock:
        return Lock(f"{self._stem}{seat}")
