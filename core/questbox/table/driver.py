"""A running table's background work: noticing other processes' changes, keeping the timer, and playing the bots."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from questbox.engine.errors import QuestboxError
from questbox.engine.seats import CLOCK, SeatId
from questbox.match import autoplay
from questbox.match.clock import SandTimer
from questbox.match.referee import Referee
from questbox.registry import blame
from questbox.table import bot_turns, next_game
from questbox.table.presence import Presence
from questbox.table.rights import Rights
from questbox.table.snapshot import Snapshot
from questbox.table.table import Table
from questbox.table.timer import Timer

TICK_SECONDS = 0.1  # for the timer and for other processes; the table's own clients are told at once
RETRY_SECONDS = 1.0
FOLLOWING_SECONDS = 3.0
SILENT_FAILURES = 3  # an editor may empty the file for a moment before it writes it


class Driver:
    """One thread ticks and another plays the bots, so that neither the timer nor a client waits for a bot."""

    def __init__(self, table: Table, timer: bool, bots: bool, now: Callable[[], float] = time.time) -> None:
        self.plays_bots = bots
        self.now = now
        self._table = table
        self._keeps_timer = timer
        self._timer: Timer | None = None
        self._presence: Presence | None = None
        self._old_note = b""
        self._attending: dict[object, Rights] = {}
        self._dropped: set[str] = set()  # players' names
        self._had_host = False
        self._followers: list[str] = []  # who was present at the last file
        self._followers_due = 0.0
        self._holds: set[object] = set()
        self._hesitation = bot_turns.Hesitation()
        self._troubles = {"tick": "", "bots": ""}
        self._tick_now = threading.Event()
        self._changed = threading.Event()
        self._stopping = threading.Event()
        table.driver = self

    @contextmanager
    def running(self) -> Iterator[None]:
        table = self._table
        with suppress(QuestboxError):  # the ticking thread reports it
            self.tick()
        table.listen(self._note_change)
        ticking = threading.Thread(target=self._repeat, args=("tick", self._tick_and_rest), daemon=True)
        ticking.start()
        if self.plays_bots:
            threading.Thread(target=self._repeat, args=("bots", self._play_bot_or_rest), daemon=True).start()
        try:
            yield
        finally:
            self._stopping.set()
            self._tick_now.set()
            self._changed.set()
            ticking.join()
            table.stop_listening(self._note_change)
            with table.lock:
                self.leave_file()
                table.driver = None

    # Who is there

    def attend(self, key: object, rights: Rights) -> None:
        """Count a client's people as present, until `leave` is called with its key."""
        self._attending[key] = rights
        self._publish_present(self._table.now.present)
        self._tick_now.set()

    def leave(self, key: object, dropped: bool) -> None:
        """If its connection has `dropped`, the timer waits a while for its people."""
        players = self._table.now.referee.players
        if (rights := self._attending.pop(key, None)) is not None and dropped:
            self._dropped |= set(players.named(rights.people(players)))
        self._tick_now.set()

    def _attended(self) -> list[SeatId]:
        players = self._table.now.referee.players
        return [seat for rights in self._attending.copy().values() for seat in rights.people(players)]

    def _publish_present(self, elsewhere: tuple[SeatId, ...] | list[SeatId]) -> None:
        self._table.publish(present=tuple(sorted({*elsewhere, *self._attended()})))

    # The timer

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Stop the sand timer, for everybody, while the block lasts. It starts and stops with the next tick."""
        key = object()
        self._holds.add(key)
        self._tick_if_timed()
        try:
            yield
        finally:
            self._holds.discard(key)
            self._tick_if_timed()

    def _tick_if_timed(self) -> None:
        if self._table.now.timer is not None:
            self._tick_now.set()

    def set_timer(self) -> None:
        """Bring the save's timer up to date, as part of a change."""
        self._table.save.timer = self._wanted_timer()

    def _wanted_timer(self) -> SandTimer | None:
        table = self._table
        if self._timer is None or not self._timer.joined:
            return table.save.timer
        return self._timer.wanted(table.referee, table.save.timer, bool(self._holds or self._awaited()))

    def _awaited(self) -> list[SeatId]:
        referee = self._table.referee
        dropped = [seat for seat in referee.players.people if referee.names[seat] in self._dropped]
        return [] if self._timer is None else self._timer.awaited(referee, dropped)

    def _tend_timer(self, timer: Timer) -> None:
        table = self._table
        if not timer.joined:
            with table.changing() as referee:
                if table.hosted and table.save.timer is not None:  # the host stopped in mid-talk
                    self._dropped |= set(referee.players.named(referee.players.people))
                table.save.timer = timer.join(table.save.timer)
        if self._has_run_out():
            self._changed.set()  # wakes the `_late_bots`
        if self._wanted_timer() != table.save.timer or self._must_time_out():
            with table.changing() as referee:
                self.set_timer()
                if self._must_time_out():
                    referee.enter(CLOCK, referee.game.actions.timeout)
        timer.note_tick(was_waiting=bool(table.now.awaited))
        table.publish(awaited=tuple(self._awaited()))

    def _has_run_out(self) -> bool:
        timer = self._table.save.timer
        return timer is not None and timer.remaining(self.now()) == 0

    def _late_bots(self, referee: Referee) -> list[SeatId]:
        """The bots that may still react when the time is up. Otherwise a person could silence them by not passing."""
        return autoplay.reacting_bots(referee) if self.plays_bots and self._has_run_out() else []

    def _must_time_out(self) -> bool:
        return self._has_run_out() and not self._late_bots(self._table.referee)

    # Ticking

    def tick(self) -> None:
        """Take in changes to the file, follow the group to its next game, and update presence and the timer."""
        table = self._table
        if not table.save.path:  # no other process can know of a game in memory
            return
        with table.lock:
            table.refresh()
            presence = self._enter_file()
            if table.referee.over and next_game.read_note(table.save) != self._old_note:
                self._old_note = next_game.read_note(table.save)
                if (begun := next_game.following(table.save, table.referee)) is not None:
                    table.switch(*begun)
                    presence = self._enter_file()
            self._note_presence(presence)
            if self._timer is not None:
                self._tend_timer(self._timer)

    def _note_presence(self, presence: Presence) -> None:
        table, players = self._table, self._table.referee.players
        presence.claim(self._attended(), as_host=table.hosted)
        present = presence.among(players.people)
        if self.now() < self._followers_due:  # other processes come to the next game a moment after this one
            present += [seat for seat in players.people if players[seat].name in self._followers]
        elif self._had_host and not presence.has_host():
            self._had_host = False
            self._dropped |= set(players.named(players.people))
            table.report("The host has stopped, so its guests are disconnected.")
        else:
            self._had_host = self._had_host or presence.has_host()
        self._publish_present(present)
        self._dropped -= set(players.named(table.now.present))

    def _enter_file(self) -> Presence:
        save = self._table.save
        if self._presence is None:
            self._presence = Presence(save.path)
            self._timer = Timer(save.path, self.now) if self._keeps_timer else None
            # A next game that was begun before we opened this file is not followed.
            self._old_note = next_game.read_note(save)
        return self._presence

    def leave_file(self) -> None:
        """Give up this file's locks. The caller holds `Table.lock`."""
        table, timer = self._table, self._timer
        self._followers = table.now.referee.players.named(table.now.present)
        self._followers_due, self._had_host = self.now() + FOLLOWING_SECONDS, False
        if self._presence is not None:
            self._presence.claim([])
        self._presence = self._timer = None
        if timer is None:
            return
        try:
            if timer.joined and table.now.timer is not None:
                with suppress(QuestboxError), table.changing() as referee:
                    table.save.timer = timer.on_leaving(
                        timer.wanted(referee, table.save.timer, holding=False)
                    )
                    timer.release()  # under the file's lock, so that two who leave at once do not count on each other
        finally:
            timer.release()

    # The threads

    def _note_change(self, snapshot: Snapshot) -> None:
        self._changed.set()

    def _tick_and_rest(self) -> None:
        self._tick_now.clear()
        self.tick()
        self._set_trouble("tick", "")
        self._tick_now.wait(TICK_SECONDS)

    def _play_bot_or_rest(self) -> None:
        self._changed.clear()
        referee = self._table.now.referee
        late = self._late_bots(referee)
        seat, seconds = (late[0], 0.0) if late else self._hesitation.next_bot(referee) or (None, None)
        if seat is not None and not seconds:
            bot_turns.play_bot(self._table, seat)
            self._hesitation.moved(seat)
        self._set_trouble("bots", "")
        if (seat is None or seconds) and not self._stopping.is_set():
            self._changed.wait(seconds)

    def _repeat(self, job: str, step: Callable[[], None]) -> None:
        """Repeat a step until the table stops. No failure ends the loop, since the owner may mend the file."""
        failures = 0
        while not self._stopping.is_set():
            try:
                step()
                failures = 0
            except Exception as error:
                failures += 1
                if failures > SILENT_FAILURES and not self._stopping.is_set():
                    self._set_trouble(job, _in_words(error))
                self._stopping.wait(RETRY_SECONDS if failures > SILENT_FAILURES else TICK_SECONDS)

    def _set_trouble(self, job: str, message: str) -> None:
        if message != self._troubles[job]:
            self._troubles[job] = message
            if message:
                self._table.report(message)
            self._table.publish(trouble=self._troubles["tick"] or self._troubles["bots"])


def _in_words(error: Exception) -> str:
    if isinstance(error, QuestboxError):
        return error.message
    return f"{blame(error)} The saved game is whole."
