"""One terminal's connection to a saved game: its Seats, and what it may do besides moving."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from questbox.bots.roster import bots_of, read_bot
from questbox.engine.action import AnyAction
from questbox.engine.errors import MoveError, UsageError
from questbox.engine.seats import CLOCK, PUBLIC, REFEREE, SeatId
from questbox.engine.words import fold, harmless, listing
from questbox.match import autoplay
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.storage import rematches
from questbox.storage.consent import Consent
from questbox.storage.presence import Presence
from questbox.storage.save import Save
from questbox.storage.shared_file import SharedFile


class Connection:
    """`only` is the one seat that the terminal plays, or PUBLIC for an onlooker; by default it plays every person.

    A guest gets no path, runs no bot and cannot stop the sand timer: a host does those for them.
    """

    def __init__(self, save: Save, referee: Referee, only: SeatId | None = None, guest: bool = False) -> None:
        self.only = only
        self.guest = guest
        self._file = SharedFile(save, referee, guest=guest)
        self._presence = Presence(save.path)
        self.onlooker = Seat(self._file, PUBLIC, guest)
        self.consent = Consent(self._file, guest, lambda: self.people, lambda: self.present)

    @property
    def path(self) -> str | None:
        return None if self.guest else self._file.save.path

    # Seats

    @property
    def people(self) -> list[SeatId]:
        """The seats that people play at this terminal."""
        return [seat for seat in self.onlooker.players.people if self.only in (None, seat)]

    @property
    def present(self) -> list[SeatId]:
        """The people who are at some terminal."""
        return self._presence.among(self.onlooker.players.people)

    def seat(self, seat: SeatId) -> Seat:
        """A Seat that this terminal has a right to; a UsageError for any other."""
        if seat == CLOCK and self.guest:
            raise MoveError("Only the host's timer plays the clock.")
        if seat == REFEREE:
            raise UsageError("No terminal has the referee's view.")
        if seat not in (PUBLIC, CLOCK, self.only):
            self.check_plays(seat)
        return Seat(self._file, seat, self.guest)

    def check_plays(self, seat: SeatId) -> None:
        if self.only == PUBLIC:
            raise UsageError("This terminal only looks on.")
        name, bot = self.onlooker.players[seat]
        if bot and (not self.guest or seat == self.only):
            raise UsageError(f"{name} is a bot. `seat {name} person` would take over that seat.")
        if self.only is not None and seat != self.only:
            raise UsageError(f"This terminal plays for {self.onlooker.names[self.only]} alone.")

    def reseat(self, seat: SeatId, bot: str) -> list[SeatId]:
        """Give a seat to a bot, or back to a person. Returns whom it had to ask instead, if anybody."""
        player = self.onlooker.players[seat]
        spec = self.onlooker.spec
        named = read_bot(bot, self._file.referee.roster.outsiders, spec.style_names)
        elsewhere = seat not in self.people and seat in self.present
        if self.guest and not (seat == self.only or (elsewhere and self.only in self.people)):
            raise UsageError(f"Only the host can change who plays for {player.name}.")
        if self.guest and named not in ("", *bots_of(spec)):
            raise UsageError(
                f"A guest may seat {listing([*bots_of(spec), 'person'], 'or')}, not {fold(bot)}."
            )
        if elsewhere and named:
            self.consent.ask_for_seat(seat, named)
            return [seat]
        with self._file.changing() as referee:
            referee.reseat(seat, bot)
        return []

    # Keeping up

    def join(self) -> None:
        self._file.join()

    def leave(self) -> None:
        self._presence.claim([])
        self._file.leave()

    def tick(self) -> None:
        """Catch up with the file, and tend the sand timer."""
        self._file.tick()
        self._presence.claim(self.people)

    def notices(self) -> list[str]:
        """What saving has to tell the file's owner, each once."""
        notices, self._file.save.notices = self._file.save.notices, []
        return [] if self.guest else notices

    @property
    def timer_is_stopped(self) -> bool:
        sand = self._file.save.timer
        return sand is not None and sand.deadline is None

    def hold(self) -> None:
        """Stop the sand timer, for all terminals, until `let_go`."""
        self._file.hold()

    def let_go(self) -> None:
        self._file.let_go()

    @contextmanager
    def holding(self) -> Iterator[None]:
        self.hold()
        try:
            yield
        finally:
            self.let_go()

    @property
    def bot_is_due(self) -> bool:
        """Whether this terminal should let a bot move."""
        return not self.guest and autoplay.due_bot(self._file.referee) is not None

    def play_bot(self) -> None:
        """Let the bot that is due make one move. It thinks without the lock, so that others need not wait."""
        referee = self._file.referee
        if (seat := autoplay.due_bot(referee)) is None:
            return
        before = _without_chat(referee)
        move = self._think(referee, seat)
        with self._file.changing() as referee:
            if _without_chat(referee) == before:
                autoplay.enter_for_bot(referee, seat, move)

    def _think(self, referee: Referee, seat: SeatId) -> AnyAction:
        return autoplay.think(referee, seat)

    # Other files

    def save_as(self, path: str, may_replace: Callable[[], bool]) -> None:
        """Go on in another file, or make sure that the present one is sound."""
        file = self._file
        if self.guest:
            raise UsageError("The host saves every move.")
        there = os.path.exists(path)
        if not there or os.path.realpath(path) != os.path.realpath(file.save.path):
            if there and not may_replace():
                raise UsageError(
                    f"{harmless(path)} was left alone. The game is still saved in {file.save.path}."
                )
            save = Save(path, file.save.outsiders)
            save.timer = file.save.timer and file.save.timer.stopped(file.now())
            save.create(file.referee, force=there, comments_from=file.save.path)
            self.leave()
            file.save, self._presence = save, Presence(path)
        with file.changing():  # so that a file which has gone bad is not called saved
            pass

    @property
    def rematch_has_begun(self) -> bool:
        """Whether a guest should follow the others to the next game."""
        return self.guest and self._begun_rematch() is not None

    def _begun_rematch(self) -> tuple[Save, Referee] | None:
        file = self._file
        return rematches.begun_rematch(file.save, file.referee) if file.referee.over else None

    def rematch(self) -> "Connection":
        """The same place at the next game. If another terminal has just begun it, this one joins."""
        with self._file.discreetly():
            return Connection(*rematches.rematch(self._file.save, self._file.referee), self.only, self.guest)


def _without_chat(referee: Referee) -> object:
    """All that a bot's move depends on."""
    return [entry.line for entry in referee.log if not entry.chat], referee.terms
