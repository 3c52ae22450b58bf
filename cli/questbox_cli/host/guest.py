"""Somebody who holds an invitation, and their connection to the game."""

import asyncio
from collections.abc import Callable

from questbox.engine.action import AnyAction
from questbox.engine.errors import QuestboxError
from questbox.engine.seats import SeatId
from questbox.match import guests
from questbox.match.document_types import HintDoc
from questbox.match.referee import Referee
from questbox.match.seat import Seat, Source
from questbox.storage.connection import Connection
from questbox_cli.host.game import HostedGame
from questbox_cli.host.limits import Allowance
from questbox_cli.host.workers import Workers


class Guest:
    """All that the connections of one invitation share. `holder` is a player's name, or ONLOOKER."""

    def __init__(self, game: HostedGame, holder: str, user: str, workers: Workers) -> None:
        self.game = game
        self.holder = holder
        self.seat = game.seat_of(holder)
        self.workers = workers
        self.allowance = Allowance()
        self.sessions = 0
        self.turn = asyncio.Lock()  # its commands run one at a time
        self._user = user

    @property
    def is_invited(self) -> bool:
        return self.game.invitations.holder_of(self._user) == self.holder


class GuestSeat(Seat):
    """A Seat whose remarks and hints are rationed, and whose hints are the workers'."""

    def __init__(self, source: Source, seat: SeatId, guest: Guest) -> None:
        super().__init__(source, seat, guest=True)
        self._guest = guest

    def check(self, text: str) -> None:
        super()._judge(self._referee, text)

    def _judge(self, referee: Referee, text: str) -> AnyAction:
        move = super()._judge(referee, text)
        if guests.is_remark(move):
            self._guest.allowance.spend_remark()
        return move

    def hint(self, iterations: int = 0) -> HintDoc:
        guests.check_hint(self.id, iterations)
        if self.id not in self.waiting:
            return super().hint()  # which refuses
        self._guest.allowance.spend_hint()
        return self._guest.workers.hint(self._referee, self.id, iterations)


class GuestConnection(Connection):
    """The keeper tends its presence and its rematches. `checkpoint` may slow it down, or raise EOFError."""

    def __init__(self, guest: Guest, checkpoint: Callable[[], None], notice: str = "") -> None:
        self._guest = guest
        self._game = guest.game
        self._checkpoint = checkpoint
        self._notices = [notice] if notice else []
        self._save = self._game.save()
        with guests.hiding_the_file(self._save.path):
            super().__init__(self._save, self._save.open(), guest.seat, guest=True)

    @property
    def present(self) -> list[SeatId]:
        return self._game.present

    def seat(self, seat: SeatId) -> Seat:
        return GuestSeat(self._file, super().seat(seat).id, self._guest)

    def tick(self) -> None:
        self._checkpoint()
        self._file.tick()

    def notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    @property
    def rematch_has_begun(self) -> bool:
        return self._save.place != self._game.place

    def rematch(self) -> Connection:
        """If there is to be none, the guest stays at the finished game, and is told why."""
        try:
            with self._file.discreetly():
                self._game.rematch(self._save, self._file.referee)
        except QuestboxError as error:
            return GuestConnection(self._guest, self._checkpoint, error.message)
        return GuestConnection(self._guest, self._checkpoint)
