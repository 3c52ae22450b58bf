"""The sand timer of a running table. It lives in the save, so that every process at that file shares it."""

import time
from collections.abc import Callable

from questbox.engine.seats import SeatId
from questbox.match.clock import SandTimer
from questbox.match.referee import Referee
from questbox.storage.locks import Lock, sidecar

MAX_TERMINALS = 16  # those beyond still play, but the timer neither waits for them nor misses them
SUSPENDED_SECONDS = 2.0  # a longer gap between two ticks means that the process was suspended
DROPPED_SECONDS = 120.0  # how long one talk waits, in all, for players whose connections have dropped
SHORTEST_TO_WAIT = 5.0  # a talk of fewer seconds is a race, which waits for nobody


class Timer:
    """One process's part in the timer of one file.

    Each process holds a numbered terminal lock, so that the others can tell when it has gone, even if it was killed.
    """

    def __init__(self, path: str, now: Callable[[], float]) -> None:
        self.joined = False
        self._path = path
        self._now = now
        self._number: int | None = None
        self._lock: Lock | None = None
        self._ticked: tuple[float, float] | None = None  # by the system's clock, and by `now`
        self._waited = 0.0  # for dropped players, in the talk `_waited_in`
        self._waited_in = -1

    def join(self, timer: SandTimer | None) -> SandTimer | None:
        """Take a terminal lock, and return the timer to go on with. The caller holds the file's lock."""
        if timer is not None and not self._others_present():
            timer = timer._replace(deadline=None, held=())  # the last process may have died with it running
        self.joined = True
        for number in range(MAX_TERMINALS):
            if (lock := self._terminal_lock(number)).take():
                self._number, self._lock = number, lock
                break
        return timer

    def on_leaving(self, timer: SandTimer | None) -> SandTimer | None:
        """The last process to leave stops the timer."""
        return timer if timer is None or self._others_present() else timer.stopped(self._now())

    def release(self) -> None:
        if self._lock is not None:
            self._lock.release()
        self._number = self._lock = None
        self.joined = False

    def note_tick(self, was_waiting: bool) -> None:
        if was_waiting and self._ticked is not None:
            self._waited += max(0.0, self._now() - self._ticked[1])
        self._ticked = time.time(), self._now()

    def awaited(self, referee: Referee, dropped: list[SeatId]) -> list[SeatId]:
        """Those of the dropped players for whom the timer waits now."""
        talk = referee.talk
        if talk is None or talk.seconds < SHORTEST_TO_WAIT:
            return []
        if talk.number != self._waited_in:
            self._waited_in, self._waited = talk.number, 0.0
        if self._waited >= DROPPED_SECONDS:
            return []
        return [seat for seat in dropped if seat in referee.waiting]

    def wanted(self, referee: Referee, timer: SandTimer | None, holding: bool) -> SandTimer | None:
        """What the timer should be, given the position, any pause, and the processes that have stopped it."""
        talk, now = referee.talk, self._now()
        if talk is None or not talk.seconds:
            return None
        if timer is None or timer.talk != talk.number:
            timer = SandTimer(talk.number, talk.seconds)
        if (since := self._suspended_since()) is not None:
            timer = timer.stopped(since)  # nobody could talk meanwhile
        if timer.paused_by and not timer.is_paused(now):
            timer = timer.resumed()
        held = [number for number in timer.held if number != self._number and self._is_taken(number)]
        if holding and self._number is not None:
            held.append(self._number)
        if held or timer.paused_by:
            return timer.stopped(now, tuple(sorted(held)))
        return timer.running(now) if timer.deadline is None else timer

    def _suspended_since(self) -> float | None:
        """If this process has just woken from a suspension, and is alone at the file: when it was suspended."""
        if self._ticked is None or time.time() - self._ticked[0] <= SUSPENDED_SECONDS:
            return None
        return None if self._number is None or self._others_present() else self._ticked[1]

    def _terminal_lock(self, number: int) -> Lock:
        return Lock(sidecar(self._path, f"terminal{number}"))

    def _is_taken(self, number: int) -> bool:
        return self._terminal_lock(number).is_held()

    def _others_present(self) -> bool:
        return any(self._is_taken(number) for number in range(MAX_TERMINALS) if number != self._number)
