"""One terminal's place at a saved game, which other terminals may share."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from questbox.engine.errors import QuestboxError
from questbox.engine.seats import CLOCK
from questbox.match.clock import SandTimer
from questbox.match.guests import hiding_the_file
from questbox.match.referee import Referee
from questbox.match.seat import Source
from questbox.storage.locks import Lock, locked, sidecar
from questbox.storage.save import Save

CHAIRS = 16  # terminals beyond these still play, but the timer neither waits for them nor misses them
SUSPENDED = 2.0  # seconds between two ticks, which a running terminal never takes


class SharedFile(Source):
    """Keeps `referee` in step with the file, and tends the sand timer.

    Each terminal holds the lock of one chair. So the others can tell that it has gone, even if it was killed.
    """

    def __init__(
        self, save: Save, referee: Referee, now: Callable[[], float] = time.time, guest: bool = False
    ) -> None:
        super().__init__(referee)
        self.save = save
        self._guest = guest  # a guest takes no chair, and so cannot stop the timer
        self.now = now
        self._chair: int | None = None
        self._lock: Lock | None = None
        self._holds = 0
        self._ticked: tuple[float, float] | None = None  # by the system's clock, and by `now`

    def join(self) -> None:
        """Take a chair, unless this terminal has one."""
        if self._chair is not None or self._guest:
            return
        with self.changing():
            sand = self.save.timer
            if sand is not None and not self._others_present():
                self.save.timer = SandTimer(
                    sand.talk, sand.left
                )  # the last terminal may have died with it running
            self._take_chair()

    def leave(self) -> None:
        """Give up the chair. The last terminal to leave stops the timer."""
        self._holds = 0
        if self._guest:
            return
        try:
            with suppress(QuestboxError), locked(self.save.path):
                self.refresh()
                before = self.save.timer
                self._tend_sand()
                if self.save.timer is not None and not self._others_present():
                    self.save.timer = self.save.timer.stopped(self.now())
                self._free_chair()
                if self.save.timer != before:
                    self.save.write(self.referee)
        finally:
            self._free_chair()

    def refresh(self) -> None:
        with self.discreetly():
            if self.save.changed():
                self.referee = self.save.follow(self.referee)

    def discreetly(self) -> AbstractContextManager[None]:
        return hiding_the_file(self.save.path) if self._guest else nullcontext()

    @contextmanager
    def changing(self) -> Iterator[Referee]:
        """The game as it now stands, locked. A change is saved; one that cannot be is forgotten."""
        with self.discreetly(), locked(self.save.path):
            self.refresh()
            referee = self.referee
            lines, terms, sand, proposal = referee.lines, referee.terms, self.save.timer, self.save.proposal
            try:
                yield referee
                self._tend_sand()
                if (referee.lines, referee.terms, self.save.timer, self.save.proposal) != (
                    lines,
                    terms,
                    sand,
                    proposal,
                ):
                    self.save.write(referee)
            except BaseException:
                referee.terms, self.save.timer, self.save.proposal = terms, sand, proposal
                if referee.lines != lines:
                    referee.rewind(0)
                    referee.replay(lines)
                raise

    # The sand timer

    def seconds_left(self) -> float | None:
        """None unless a talk is being timed."""
        sand = self.save.timer
        return None if sand is None else sand.remaining(self.now())

    def tick(self) -> None:
        """Catch up with the file, start or free the timer as needed, and end a talk whose time is up."""
        self.refresh()
        if self._sand_now() != self.save.timer or self.seconds_left() == 0:
            with self.changing() as referee:
                self._tend_sand()
                if self.seconds_left() == 0:
                    referee.enter(CLOCK, referee.game.actions.timeout)
        self._ticked = time.time(), self.now()

    def hold(self) -> None:
        """Stop the timer, for all terminals, while this one tells bots' moves or is handed over."""
        self._holds += 1
        self._write_sand()

    def let_go(self) -> None:
        self._holds = max(0, self._holds - 1)
        self._write_sand()

    def _write_sand(self) -> None:
        if self._sand_now() != self.save.timer:
            with (
                suppress(QuestboxError),
                self.changing(),
            ):  # the next tick reports a file that cannot be written
                pass

    def _tend_sand(self) -> None:
        self.save.timer = self._sand_now()

    def _sand_now(self) -> SandTimer | None:
        """What the timer should be, given the position and who holds it."""
        referee, sand = self.referee, self.save.timer
        talk = None if referee.over else referee.state.talk()
        if talk is None or not talk.seconds:
            return None
        if sand is None or sand.talk != talk.number:
            sand = SandTimer(talk.number, talk.seconds)
        if self._ticked is not None and time.time() - self._ticked[0] > SUSPENDED and self._is_alone():
            sand = sand.stopped(self._ticked[1])  # nobody could talk while the only terminal was suspended
        held = [chair for chair in sand.held if chair != self._chair and self._is_taken(chair)]
        if self._holds and self._chair is not None:
            held.append(self._chair)
        if held:
            return sand.stopped(self.now(), tuple(sorted(held)))
        return sand.running(self.now()) if sand.deadline is None else sand

    # Chairs

    def _chair_lock(self, chair: int) -> Lock:
        return Lock(sidecar(self.save.path, f"chair{chair}"))

    def _take_chair(self) -> None:
        for chair in range(CHAIRS):
            lock = self._chair_lock(chair)
            if lock.take():
                self._chair, self._lock = chair, lock
                return

    def _free_chair(self) -> None:
        if self._lock is not None:
            self._lock.release()
        self._chair = self._lock = None

    def _is_taken(self, chair: int) -> bool:
        return self._chair_lock(chair).is_held()

    def _is_alone(self) -> bool:
        return self._chair is not None and not self._others_present()

    def _others_present(self) -> bool:
        return any(self._is_taken(chair) for chair in range(CHAIRS) if chair != self._chair)
