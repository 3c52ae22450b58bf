"""Which menu a line is read against: the one on the screen, the one under which it was begun, or another person's."""

from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.repl.menu import Menu


class Menus:
    """The menus of the people at one screen."""

    def __init__(self, game: LiveGame, attended: bool) -> None:
        self.assisted = False  # whether Enter also plays what a person could enjoy finding
        self.when_begun: Menu | None = None  # of the line that is being typed
        self._game = game
        self._attended = attended
        self._current: Menu | None = None
        self._version = -1

    @property
    def current(self) -> Menu | None:
        """The speaker's menu. It lasts as long as its position does, and with it the numbers, a draft and a hint."""
        return self._current if self._version == self._game.version else self.renew()

    def renew(self) -> Menu | None:
        speaker, self._version = self._game.speaker, self._game.version
        self._current = None if speaker is None else self._make(speaker)
        return self._current

    def of(self, player: str) -> Menu:
        """The menu of any person at this screen."""
        current = self.current
        return current if current is not None and current.player == player else self._make(player)

    def _make(self, player: str) -> Menu:
        game = self._game
        menu = Menu(game, game.feed.for_player(player) if game.shared else game.update)
        if self._attended:
            menu.adapt_for_person(self.assisted)
        return menu
