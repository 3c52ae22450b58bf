"""The Table: one group of players, the game that they are at, and the one way to change it."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from questbox.engine.errors import ConflictError, FileError
from questbox.engine.seats import SeatId
from questbox.engine.words import harmless
from questbox.match.referee import Referee
from questbox.storage.save import Save
from questbox.table.snapshot import Snapshot, position_id

if TYPE_CHECKING:
    from questbox.bots.protocol import Chooser
    from questbox.coach.document_types import ReviewDoc
    from questbox.table.driver import Driver
    from questbox.table.rates import Bucket

T = TypeVar("T")
REMEMBERED_POSITIONS = 32  # a move that was begun in one of these can still be read as it was meant


class Thinker(Protocol):
    """Runs long thinking elsewhere, such as in another process. `job` and its arguments can be pickled."""

    def __call__(self, job: Callable[..., T], referee: Referee, /, *arguments: object) -> T:
        """What `job(referee, *arguments)` returns."""


class Table:
    """Keeps a game in step with its save, which other processes may change too. Any thread may use it.

    By itself it only answers its clients' commands. While it is `running`, it also notices changes to the file, keeps
    the sand timer and plays the bots. Every change is saved, and then published as a new Snapshot in `now`.

    A `hosted` table has guests, so it refuses to follow its file into another game, to which nobody was invited.
    """

    def __init__(self, save: Save, referee: Referee, hosted: bool = False) -> None:
        self.save = save
        self.referee = referee  # the working copy: use it only while holding `lock`
        self.hosted = hosted
        self.lock = threading.RLock()
        self.driver: Driver | None = None
        self.games = 1  # that this group has begun
        self.new_games: Bucket | None = None  # how often guests may begin another
        self.secret_chance = hosted  # whether the next game's chance is secret, even if this one's is not
        self.bot_thinker: Thinker | None = None
        self.hint_thinker: Thinker | None = None
        self.review_thinker: Thinker | None = None
        self.reviews: dict[SeatId, tuple[object, ReviewDoc]] = {}  # the last of each seat, and of what game
        self.on_report: Callable[[str], None] = lambda message: None
        self.on_next_game: Callable[[Snapshot], None] = lambda snapshot: None
        self.in_change = False

        self.now = Snapshot(referee.copy(), position_id(referee), save.path)
        self.recent = deque([self.now], REMEMBERED_POSITIONS)  # one for each position, since the last undo
        self._listeners: list[Callable[[Snapshot], None]] = []
        self._published = threading.Condition()  # not `lock`, whose holder may be waiting for the file
        self._publish_game()

    @staticmethod
    def open(path: str, outsiders: Mapping[str, "Chooser"] | None = None, hosted: bool = False) -> "Table":
        save = Save(path, outsiders)
        return Table(save, save.open(), hosted)

    @contextmanager
    def running(self, timer: bool = True, bots: bool = True) -> Iterator["Table"]:
        """Run the game in threads of its own, for as long as the block lasts."""
        from questbox.table.driver import Driver

        with Driver(self, timer, bots).running():
            yield self

    def time(self) -> float:
        """The time by which the sand timer runs, in seconds since 1970."""
        return time.time() if self.driver is None else self.driver.now()

    # Changing

    @contextmanager
    def changing(self) -> Iterator[Referee]:
        """The game as the file has it, locked. A change is saved and published; one that fails is forgotten.

        Blocks may be nested, and then all of them are saved together or not at all.
        """
        with self.lock:
            if self.in_change:
                yield self.referee
                return
            with self.save.locked():
                self.refresh()
                self.save.refuse_scenario()
                self.in_change = True
                try:
                    yield self.referee
                    self._write()
                except BaseException:
                    self._roll_back()
                    raise
                finally:
                    self.in_change = False
            self._publish_game()
            self.pass_on_notices(self.save)

    def _write(self) -> None:
        if self.driver is not None:
            self.driver.set_timer()
        now, save = self.now, self.save
        if self._has_moved() or save.timer != now.timer or save.proposal != now.proposal:
            if save.changed():  # an editor takes no lock
                raise ConflictError(f"{harmless(save.path)} was edited meanwhile. Nothing was written.")
            save.write(self.referee)

    def _roll_back(self) -> None:
        self.referee = self.now.referee.copy()
        self.save.timer, self.save.proposal = self.now.timer, self.now.proposal

    def refresh(self) -> None:
        """Take in what other processes have written."""
        with self.lock:
            if self.in_change or not self.save.changed():
                return
            try:
                followed = self.save.follow(self.referee)
                if self.hosted and followed.terms.identity != self.now.referee.terms.identity:
                    path = harmless(self.save.path)
                    raise FileError(f"{path} holds another game now. Host it anew to invite anybody.")
            except FileError:
                self.save.forget()  # or the next write would replace what could not be taken in
                self._roll_back()
                raise
            self.referee = followed
            self._publish_game()

    def switch(self, save: Save, referee: Referee) -> None:
        """Go on in another file: with the next game, or with this one under a new name."""
        with self.lock:
            is_next = referee.terms.identity != self.referee.terms.identity
            if self.driver is not None:
                self.driver.leave_file()
            self.save, self.referee = save, referee
            self._publish_game()
            self.pass_on_notices(save)
            if is_next:
                self.games += 1
                self.on_next_game(self.now)

    # Publishing

    def _has_moved(self) -> bool:
        known = self.now.referee
        return self.referee.terms != known.terms or self.referee.lines != known.lines

    def _publish_game(self) -> None:
        save, known = self.save, self.now.referee
        referee, position = known, self.now.position
        if self._has_moved() or self.referee.roster is not known.roster:
            referee, position = self.referee.copy(), position_id(self.referee)
        if save.proposal is not None and not save.proposal.stands(referee):
            save.proposal = None
        if save.timer is not None and not save.timer.belongs_to(referee.state):
            save.timer = None
        with self._published:
            goes_on = (
                referee.terms.identity == known.terms.identity
                and referee.lines[: len(known.log)] == known.lines
            )
            is_new = not goes_on or position != self.now.position
            self.publish(
                referee=referee, position=position, path=save.path, timer=save.timer, proposal=save.proposal
            )
            if is_new:
                # A new deque each time, since readers go through the old one without a lock.
                self.recent = deque([*self.recent, self.now] if goes_on else [self.now], REMEMBERED_POSITIONS)

    def publish(self, **changes: Any) -> None:
        """Replace fields of the Snapshot, and tell everybody if that is news."""
        with self._published:
            snapshot = self.now._replace(**changes)
            if snapshot != self.now:
                self.now = snapshot
                for listener in self._listeners:
                    listener(snapshot)
                self._published.notify_all()

    def listen(self, listener: Callable[[Snapshot], None]) -> None:
        """Have a function called with the present Snapshot and each later one, in any thread. It must not wait."""
        with self._published:
            self._listeners = [*self._listeners, listener]
            listener(self.now)

    def stop_listening(self, listener: Callable[[Snapshot], None]) -> None:
        with self._published:
            self._listeners = [each for each in self._listeners if each != listener]

    def wait_for(self, condition: Callable[[Snapshot], bool], timeout: float | None = None) -> bool:
        """Wait until the Snapshot meets a condition. False if the time ran out first."""
        with self._published:
            return self._published.wait_for(lambda: condition(self.now), timeout)

    def wake_waiters(self) -> None:
        """Have each `wait_for` check its condition again."""
        with self._published:
            self._published.notify_all()

    def report(self, message: str) -> None:
        """Tell the owner something that guests may not know, unless it was the last thing told."""
        with self._published:
            if self.now.reports[-1:] == (message,):
                return
            self.publish(reports=(*self.now.reports, message))
        self.on_report(message)

    def pass_on_notices(self, save: Save) -> None:
        """Report what a save has to say, such as where a backup went."""
        while save.notices:
            self.report(save.notices.pop(0))
