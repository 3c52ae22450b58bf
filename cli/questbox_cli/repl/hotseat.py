"""Who sits at this terminal, and who may look at its screen."""

from collections.abc import Callable

from questbox.engine.seats import PUBLIC, SeatId
from questbox.storage.connection import Connection
from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import Keyboard


class HotSeat:
    """One person sees their own view. Several see the public one, but while the screen is handed to one of them."""

    def __init__(
        self, screen: Screen, keyboard: Keyboard, connection: Connection, after_wipe: Callable[[], None]
    ) -> None:
        self._after_wipe = after_wipe
        self.screen = screen
        self.keyboard = keyboard
        self.connection = connection
        self.private: SeatId | None = None  # to whom the screen is handed
        self._was_shared = self.shared

    @property
    def people(self) -> list[SeatId]:
        return self.connection.people

    @property
    def shared(self) -> bool:
        return len(self.people) > 1

    @property
    def viewer(self) -> SeatId:
        if self.private in self.people:
            return self.private
        if self.connection.only is not None:
            return self.connection.only
        return self.people[0] if len(self.people) == 1 else PUBLIC

    @property
    def speaker(self) -> SeatId | None:
        """Whose move a line without a name is."""
        if self.private in self.people:
            return self.private
        waiting = [seat for seat in self.connection.onlooker.waiting if seat in self.people]
        return next(iter(waiting or self.people), None)

    def needs_privacy(self, seat: SeatId | None) -> bool:
        asked = seat is not None and seat in self.people and self.connection.seat(seat).in_private
        return asked and self.shared and self.keyboard.attended

    def hand_over(self, seat: SeatId) -> str:
        """Give the screen to one player, and stop the sand until it is handed back.

        Only a bare Enter agrees to that. Anything else is returned, and the screen stays public.
        """
        if self.private == seat:
            return ""
        self.hand_back()
        name = self.connection.onlooker.names[seat]
        self.screen.say(f"This is for {name}'s eyes only. Hand the screen to {name}.", "bold")
        if self.keyboard.attended and not self.screen.live:
            self.screen.say("This terminal cannot be cleared: whoever scrolls back will see it.")
        self.connection.hold()
        if typed := self.keyboard.wait(f"{name}, press Enter when nobody else is looking."):
            self.connection.let_go()
        else:
            self.private = seat
            self.wipe()
        return typed

    def hand_back(self) -> None:
        if self.private is not None:
            self.private = None
            self.wipe()
            self.connection.let_go()

    def make_room(self) -> None:
        """A newcomer at this keyboard must not see what one person had alone."""
        if self.shared and not self._was_shared:
            self.wipe()
        self._was_shared = self.shared

    def wipe(self) -> None:
        self.keyboard.forget_typing()
        self.screen.wipe()
        self._after_wipe()
