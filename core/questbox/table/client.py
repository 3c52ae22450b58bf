"""The Client: a front end's connection to a table. Its methods are the commands, and it gives no secret of others."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, NamedTuple

from questbox.engine.action import AnyAction
from questbox.engine.errors import ConflictError, FileError, MalformedMoveError, MoveError, UsageError
from questbox.engine.seats import PUBLIC, SeatId
from questbox.engine.words import harmless, quoted
from questbox.match import autoplay, documents, revision
from questbox.match.document_types import HintDoc
from questbox.match.flooding import is_remark
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.storage.save import Save, Unsaved
from questbox.table.errors import ConfirmationError, StaleError
from questbox.table.rights import Rights
from questbox.table.snapshot import Snapshot
from questbox.table.table import Table
from questbox.table.viewpoint import Viewpoint

if TYPE_CHECKING:
    from questbox.table.feed import Feed
    from questbox.table.next_game import NextGame
    from questbox.table.telling import Audience
    from questbox.table.walk import Walk


class Played(NamedTuple):
    at: int  # the move's line in the log
    secret: bool  # whether somebody may not read its words


class Client:
    """Reads and changes a table's game, as far as its Rights allow.

    A refused command raises one of our errors, in words that this client may read, and changes nothing.
    A command that changes the game waits for the disk, so an event loop sends it from a thread. Looking never waits.
    Where a command takes a `player`, the default is the client's own, or the one whose turn it is.
    """

    def __init__(self, table: Table, rights: Rights) -> None:
        self.rights = rights
        self._table = table
        self._feed: Feed | None = None
        self._viewpoint = Viewpoint(rights)
        self._undone: list[list[str]] = []  # the logs that this client's undo cut short
        self._cancelled = False

    # Looking

    def follow(
        self, on_change: Callable[[], None] = lambda: None, present: bool = True, keep_all: bool = False
    ) -> "Feed":
        """Open a Feed of this client's Updates. If `present`, the others see that its people are there.

        With `keep_all`, a reader who falls far behind, as by watching bots play, still gets each change.
        """
        from questbox.table.feed import Feed

        self._feed = Feed(self._table, self.rights, self._audience, on_change, present, keep_all)
        return self._feed

    def seat(self, player: str | None = None) -> Seat:
        """The game as it stands now, for the documents of `show` and the like. It does not follow later moves."""
        referee = self._table.now.referee
        if player is None:
            return Seat(referee, self._viewpoint.viewer(referee))
        seat = referee.players.seat_of(player)
        self.rights.check_sees(referee.players, seat)
        return Seat(referee, seat)

    def onlooker(self) -> Seat:
        """Like `seat`, with only what everybody may know."""
        return Seat(self._table.now.referee, PUBLIC)

    def decider(self, player: str | None = None) -> Seat:
        """Like `seat`, but by default the Seat of the player whom this client would move for."""
        referee = self._table.now.referee
        return self.seat(player) if player else Seat(referee, self._viewpoint.default_mover(referee))

    def wait_until(self, condition: Callable[[Seat], bool], timeout: float | None = None) -> bool:
        """Wait, at a running table, until the viewer's Seat meets a condition. False if the time ran out first.

        A FileError if the table cannot go on.
        """

        def is_met(now: Snapshot) -> bool:
            met = condition(Seat(now.referee, self._viewpoint.viewer(now.referee)))
            if now.trouble and not met:
                raise FileError(now.trouble)
            return met

        with self.rights.hiding_paths(self._table.now.path):
            return self._wait_for(is_met, timeout)

    def cancel_waits(self) -> None:
        """From any thread: make this client's present and later waits raise a ConflictError."""
        self._cancelled = True
        self._table.wake_waiters()

    def _wait_for(self, condition: Callable[[Snapshot], bool], timeout: float | None) -> bool:
        met = self._table.wait_for(lambda now: self._cancelled or condition(now), timeout)
        if self._cancelled:
            raise ConflictError("The wait was cancelled.")
        return met

    def refresh(self) -> None:
        """Take in now what other processes have written. A running table does so by itself, a moment later."""
        with self._hiding_paths():
            self._table.refresh()

    def reports(self) -> tuple[str, ...]:
        """What the table has had to tell its owner. A Feed has these among its notices."""
        return self._table.now.reports if self.rights.owner else ()

    def peek(self, player: str | None) -> None:
        """Hand a shared screen to one of its people, or with None take it back."""
        self._viewpoint.peeking = "" if player is None else self.seat(player).names[self.seat(player).id]

    def _audience(self, now: Snapshot) -> "Audience":
        from questbox.table.telling import Audience

        referee, viewpoint = now.referee, self._viewpoint
        viewer, speaker = viewpoint.viewer(referee), viewpoint.speaker(referee)
        peeking = viewpoint.peeker(referee) is not None
        return Audience(self.rights, viewer, speaker, peeking, self._can_redo(referee))

    # Moves

    def read(self, line: str, player: str | None = None, position: str = "") -> str:
        """The full words of a legal move, as it reads now or in a recent `position`. Nothing is played."""
        referee = self._table.now.referee
        if position and position != self._table.now.position:
            from questbox.table.staleness import referee_at

            referee = referee_at(self._table, position)
        seat, text = self._viewpoint.split_line(referee, line, player)
        return self._judge(referee, seat, text).spell(referee.state, seat)

    def move(
        self, line: str, player: str | None = None, position: str = "", if_revision: str | None = None
    ) -> Played:
        """Play "MOVE" or "NAME: MOVE". With an Update's `position`, a StaleError if it no longer means the same."""
        with self._changing() as referee:
            self.check_revision(if_revision)
            seat, text = self._viewpoint.split_line(referee, line, player)
            if position and position != self._table.now.position:
                from questbox.table.staleness import as_meant

                text = as_meant(self._table, position, seat, text)
            move = self._judge(referee, seat, text)
            if is_remark(move):
                self.rights.spend("remarks")
            entry = referee.enter(seat, move)
            self._undone.clear()
            return Played(len(referee.log), entry.secret is not None)

    def check_revision(self, wanted: str | None) -> None:
        """Raise ConflictError if a revision is given, and the game is no longer at it."""
        referee = self._table.now.referee
        if wanted is not None and not revision.matches(referee, wanted, with_secrets=self.rights.owner):
            now = revision.current(referee)
            raise ConflictError(f"The game has moved on: its revision is {now}, not {quoted(wanted)}.")

    def _judge(self, referee: Referee, seat: SeatId, text: str) -> AnyAction:
        """The legal move for these words. On a shared screen, a refusal that could tell a secret gives no reason."""
        try:
            move = referee.judge(seat, text)
        except MalformedMoveError:
            raise
        except MoveError as refusal:
            watched = seat >= 0 and seat != self._viewpoint.viewer(referee) and not self.rights.any_seat
            if watched and referee.game.actions.parse(referee.state, seat, text).betrays(referee.state, seat):
                advice = f"Try it after `peek {referee.names[seat]}`."
                raise MoveError(f"That is refused, and the reason may be a secret. {advice}") from refusal
            raise
        self.rights.check_move(referee, seat, move)
        return move

    def together(self) -> AbstractContextManager[object]:
        """Save the commands in this block all or not at all. A running table saves each at once, so nobody waits."""
        return self._changing() if self._table.driver is None else nullcontext()

    def let_bots_reply(self, timeout: float | None = None) -> None:
        """Return once it is up to a person, or the time is over. Unless the table plays its bots, they play here."""
        table = self._table
        if table.driver is not None and table.driver.plays_bots:
            self._wait_for(lambda now: bool(now.trouble) or autoplay.due_bot(now.referee) is None, timeout)
        elif table.driver is None and table.in_change:
            autoplay.advance(table.referee)
        else:
            from questbox.table.bot_turns import play_bots

            with self._hiding_paths():
                play_bots(table)

    def rehearsal(self) -> "Client":
        """A client with the same rights at a copy of the game, which is never saved."""
        return Client(Table(Unsaved(), self._table.now.referee.copy()), self.rights._replace(allowance=None))

    # Advice

    def hint(self, iterations: int = 0, player: str | None = None) -> HintDoc:
        referee, seat = self._table.now.referee, self.decider(player).id
        self.rights.check_hint(seat, iterations)
        thinker = self._table.hint_thinker
        if seat in referee.waiting:
            self.rights.spend("hints")
            if thinker is not None:
                return thinker(documents.hint, referee, seat, iterations)
        return documents.hint(referee, seat, iterations)

    def walk(self, player: str | None = None, progress: Callable[[float], None] | None = None) -> "Walk":
        """One player's review of a finished game. Where the table thinks elsewhere, no progress is told."""
        from questbox.table.reviewing import review
        from questbox.table.walk import Walk

        seat, finished = self.decider(player).id, self._table.now
        return Walk(
            self._table, finished, self.rights, review(self._table, finished, self.rights, seat, progress)
        )

    # Changing the game without a move

    def undo(self, moves: int = 1, confirmed: bool = False, position: str = "") -> bool:
        """Take back people's last moves. False if the others were asked instead. It may raise ConfirmationError."""
        from questbox.table import consent

        self.rights.spend("requests")
        with self._changing():
            if position and position != self._table.now.position:
                raise StaleError("The game has moved on meanwhile, so nothing was taken back.")
            done = consent.undo(self._table, self.rights, moves, confirmed)
        if done is not None:
            self._undone.append(done.lines)
        return done is not None

    def take_back(self, lines: int | None, force: bool) -> list[str]:
        """A script's undo, which counts lines and asks nobody. Returns them as the viewer may read them."""
        from questbox.match.undo import undo

        self.rights.check_owner("take back moves unasked")
        with self._changing() as referee:
            return [entry.seen_by(self._viewpoint.viewer(referee)) for entry in undo(referee, lines, force)]

    def redo(self) -> None:
        """Play again what this client took back unasked."""
        with self._changing() as referee:
            if not self._can_redo(referee):
                raise MoveError("There is nothing to redo.")
            referee.replay(self._undone[-1][len(referee.log) :])
        self._undone.pop()

    def _can_redo(self, referee: Referee) -> bool:
        at, last = len(referee.log), self._undone[-1] if self._undone else []
        return len(last) > at and last[:at] == referee.lines

    def reseat(self, player: str, bot: str) -> bool:
        """Give a seat to a bot, or to "person". False if the person who has it was asked instead."""
        from questbox.table import consent

        self.rights.spend("requests")
        with self._hiding_paths():
            return consent.reseat(self._table, self.rights, player, bot)

    def answer(self, agreed: bool) -> None:
        """Allow or deny the question in the last Update."""
        from questbox.table import consent

        shown = (self._feed and self._feed.told) or self._table.now
        with self._hiding_paths():
            consent.answer(self._table, self.rights, agreed, shown.proposal)

    def pause(self, paused: bool = True) -> None:
        """Stop the sand timer for a bounded time, or let it run on."""
        table = self._table
        self.rights.spend("requests")
        with self._changing() as referee:
            self.rights.check_seated(referee.players, "pause the timer")
            if (timer := table.save.timer) is None:
                raise UsageError("No sand timer is running.")
            speaker, now = self._viewpoint.speaker(referee), table.time()
            by = referee.names[speaker] if speaker >= 0 else "the host"
            table.save.timer = timer.paused(by, now) if paused else timer.resumed()

    def holding(self) -> AbstractContextManager[None]:
        """Stop the sand timer while the block lasts, as for handing a screen on. For a guest it runs on."""
        driver = self._table.driver
        return driver.holding() if driver is not None and self.rights.owner else nullcontext()

    # Other files

    def again(self, wish: "NextGame | None" = None) -> None:
        """After the end, take everybody to the next game."""
        from questbox.table import next_game

        self.rights.check_is_no_practice()
        self.rights.check_seated(self._table.now.referee.players, "start the next game")
        with self._hiding_paths():
            next_game.begin(self._table, self.rights, wish or next_game.NextGame())

    def save_as(self, path: str, confirmed: bool = False) -> None:
        """Go on in another file, or make sure that the present one is sound. It may raise ConfirmationError."""
        table = self._table
        self.rights.check_owner("choose the file; every move is saved")
        if not path:
            raise UsageError("Name a file, as in `save practice.toml`.")
        with table.lock:
            there = os.path.exists(path)
            if not there or os.path.realpath(path) != os.path.realpath(table.save.path):
                if there and not confirmed:
                    raise ConfirmationError(f"{harmless(path)} already exists. Replace it?")
                save = Save(path, table.save.outsiders)
                save.timer = table.save.timer and table.save.timer.stopped(time.time())
                save.create(table.referee, force=there, comments_from=table.save.path)
                table.switch(save, table.referee)
            with table.changing():  # so that a file which has gone bad is not called saved
                pass

    @contextmanager
    def _changing(self) -> Iterator[Referee]:
        with self._hiding_paths(), self._table.changing() as referee:
            yield referee

    @contextmanager
    def _hiding_paths(self) -> Iterator[None]:
        """Tell a guest only that the file has a fault, and report the cause to the owner."""
        with self.rights.hiding_paths(self._table.now.path):
            try:
                yield
            except FileError as error:
                if not self.rights.owner and self._table.driver is not None:
                    self._table.report(error.message)
                raise
