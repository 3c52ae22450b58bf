"""A client's stream of Updates."""

import threading
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from questbox.table.snapshot import Snapshot
from questbox.table.table import Table
from questbox.table.telling import Audience, update_for
from questbox.table.updates import Update

if TYPE_CHECKING:
    from questbox.table.rights import Rights

MOST_WAITING = 64  # changes. A reader who falls further behind gets the oldest of them in one Update


class Feed:
    """Keeps the table's changes until they are taken, and only then makes their Updates, in the taker's thread.

    So the table never waits for a reader, and no Update is made for a viewer who has since handed the screen on.
    One thread takes from it. `on_change` is called in any thread, and must not wait.
    """

    def __init__(
        self,
        table: Table,
        rights: "Rights",
        audience: Callable[[Snapshot], Audience],
        on_change: Callable[[], None],
        present: bool,
        keep_all: bool = False,
    ) -> None:
        self.told: Snapshot | None = None
        self._table = table
        self._audience = audience
        self._on_change = on_change
        self._waiting: deque[Snapshot] = deque(maxlen=None if keep_all else MOST_WAITING)
        self._arrived = threading.Event()
        self._viewer: object = None  # of the last Update
        if present and table.driver is not None:
            table.driver.attend(self, rights)
        table.listen(self._put)

    def _put(self, snapshot: Snapshot) -> None:
        self._waiting.append(snapshot)
        self._arrived.set()
        self._on_change()

    @property
    def pending(self) -> int:
        """How many changes wait to be taken."""
        return len(self._waiting)

    def wait(self, timeout: float | None = None) -> bool:
        """Whether there is a change to take, now or within the time."""
        self._arrived.clear()
        return bool(self._waiting) or self._arrived.wait(timeout)

    def next(self) -> Update | None:
        """The oldest change that is not yet told, for a front end that shows one move after another."""
        return self._tell(self._waiting.popleft()) if self._waiting else None

    def latest(self) -> Update:
        """All that is not yet told, as one Update. Without any change, it says how things stand."""
        snapshot = self.told
        while self._waiting:
            snapshot = self._waiting.popleft()
        return self._tell(snapshot or self._table.now)

    def again(self) -> Update:
        """The last Update again, made for the client's present viewer. Call it after `Client.peek`."""
        return self._tell(self.told) if self.told else self.latest()

    def for_player(self, name: str) -> Update:
        """The last Update, with the moves of one person at a shared screen, except those that show a secret."""
        snapshot = self.told or self._table.now
        audience, players = self._audience(snapshot), snapshot.referee.players
        seat = players.seat_of(name)
        audience.rights.check_sees(players, seat)
        return update_for(
            audience._replace(player=seat, by_name=True), snapshot, snapshot, False, self._table.time()
        )

    def _tell(self, snapshot: Snapshot) -> Update:
        audience = self._audience(snapshot)
        viewer = audience.viewer, audience.peeking
        update = update_for(audience, snapshot, self.told, viewer != self._viewer, self._table.time())
        self.told, self._viewer = snapshot, viewer
        return update

    def close(self, dropped: bool = False) -> None:
        """Say that the connection has `dropped` if the player did not choose to go: the timer then waits a while."""
        self._table.stop_listening(self._put)
        if self._table.driver is not None:
            self._table.driver.leave(self, dropped)
