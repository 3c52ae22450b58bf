"""A screen that several people share, and handing it to one of them."""

from collections.abc import Callable
from contextlib import ExitStack

from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.repl.keyboard import Keyboard


class HotSeat:
    """Keeps secrets on a shared screen. It shows the public view, except while it is handed to one person."""

    def __init__(self, keyboard: Keyboard, game: LiveGame, after_wipe: Callable[[], None]) -> None:
        self._keyboard = keyboard
        self._game = game
        self._after_wipe = after_wipe
        self.private: str | None = None  # to whom the screen is handed
        self._timer_hold = ExitStack()
        self._was_shared = game.shared

    def needs_privacy(self, player: str | None) -> bool:
        return player in self._game.update["in_private"] and self._game.shared and self._keyboard.attended

    @property
    def peeking(self) -> bool:
        """Whether the screen is handed to somebody who only looks, and owes no private decision."""
        return self.private is not None and not self.needs_privacy(self.private)

    async def hand_over(self, player: str) -> str:
        """Give the screen to one player, and stop the timer until it is handed back.

        Only a bare Enter agrees to that. Anything else is returned, and the screen stays public.
        """
        if self.private == player:
            return ""
        self.hand_back()
        keyboard, screen = self._keyboard, self._keyboard.screen
        screen.say(f"This is for {player}'s eyes only. Hand the screen to {player}.", "bold")
        if keyboard.attended and not screen.live:
            screen.say("This terminal cannot be cleared: whoever scrolls back will see it.")
        with ExitStack() as hold:
            hold.enter_context(self._game.client.holding())
            if typed := await keyboard.wait(f"{player}, press Enter when nobody else is looking."):
                return typed
            self._game.peek(player)
            self.private, self._timer_hold = player, hold.pop_all()
        self.wipe()
        return ""

    def hand_back(self) -> None:
        if self.private is not None:
            with self._timer_hold:
                self.private = None
                self._game.peek(None)
                self.wipe()

    def follow_seats(self) -> None:
        """Wipe one person's secrets when a second person joins the keyboard, or a bot takes the viewer's seat."""
        if self.private not in self._game.here:
            self.hand_back()
        if self._game.shared and not self._was_shared:
            self.wipe()
        self._was_shared = self._game.shared

    def wipe(self) -> None:
        self._keyboard.forget_typing()
        self._keyboard.screen.wipe()
        self._after_wipe()
