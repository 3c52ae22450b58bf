"""One game at one prompt: the parts that its commands work with, and asking for the next line."""

from collections.abc import Callable

from questbox.engine.errors import QuestboxError
from questbox_cli import output
from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.repl.display import Display
from questbox_cli.repl.hotseat import HotSeat
from questbox_cli.repl.keyboard import Keyboard, Offers, Prompt
from questbox_cli.repl.menus import Menus
from questbox_cli.repl.narrator import Narrator
from questbox_cli.repl.news import UpdateTeller
from questbox_cli.repl.status import Status


class Session:
    """The prompt's state in one game. It lasts until the player leaves, the next game begins, or `is_ended`."""

    def __init__(
        self,
        keyboard: Keyboard,
        game: LiveGame,
        pace: float | None,
        tips: bool,
        is_ended: Callable[[], bool] = lambda: False,
    ) -> None:
        self.is_ended = is_ended
        self.keyboard = keyboard
        self.screen = keyboard.screen
        self.screen.at_prompt = keyboard.attended
        self.game = game
        self.client = game.client
        self.narrator = Narrator(self.screen, game, pace, tips)
        self.menus = Menus(game, keyboard.attended)
        self.hotseat: HotSeat = HotSeat(keyboard, game, lambda: self.display.refill())
        self.display: Display = Display(keyboard, game, self.narrator, self.hotseat, self.menus)
        self.news = UpdateTeller(keyboard, game, self.narrator, self.hotseat)
        self.status = Status(keyboard, game)
        self._refusals: dict[str | None, tuple[str, str]] = {}  # for each viewer, a position and a rule
        self._suggestion = -1, ""  # the game's version, and a line

    async def next_line(self, offers: Callable[[str], Offers]) -> str | None:
        """Bring the screen up to date, and read a line; None if the game moved on first."""
        await self.news.catch_up()
        hotseat, speaker = self.hotseat, self.game.speaker
        if speaker is not None and hotseat.private is None and hotseat.needs_privacy(speaker):
            self.menus.when_begun = self.menus.current
            self.status.before_prompt()
            typed = await hotseat.hand_over(speaker)
            self.status.after_prompt()
            if typed:
                return typed
        if self.display.is_outdated:
            await self.display.show()
        return await self._read(offers)

    async def _read(self, offers: Callable[[str], Offers]) -> str | None:
        if self.news.timed_out:
            self.keyboard.forget_typing()  # keys meant for the talk must not pick from the next menu
            self.news.timed_out = False
        self.screen.unread = self.screen.said = 0
        status, menu, suggested = self.status, self.menus.current, self._suggested
        enter = suggested or ("" if menu is None or self.display.enter_hides else menu.obvious)
        prompt = Prompt(
            status.prompt,
            lambda: status.toolbar(self.display.story_is_cut),
            offers,
            lambda: self.game.has_news() or self.is_ended(),
            f"Enter = {enter}" if enter else "",
            status.until_clock_changes,
            keeps_enter=bool(suggested),
        )
        status.before_prompt()
        line = await self.keyboard.read(self.display.around(prompt) if self.screen.fullscreen else prompt)
        status.after_prompt()
        if not self.keyboard.begun_earlier:
            self.menus.when_begun = menu
        if line is None:
            return None
        self._suggestion = -1, ""
        return line.strip() or suggested

    def suggest(self, line: str) -> None:
        """Let the next Enter stand for this line, unless the game moves on first."""
        self._suggestion = self.game.version, line
        self.menus.renew()

    @property
    def _suggested(self) -> str:
        version, line = self._suggestion
        return line if version == self.game.version else ""

    def complain(self, error: QuestboxError) -> None:
        """Print an error, and remember its rule for `why`."""
        update = self.game.update
        self._refusals[update["viewer"]] = update["position"], error.rule or ""
        self.screen.say(output.cited(error), "bold red")

    @property
    def refusing_rule(self) -> str:
        """The rule that this viewer was last refused by, if no move has been made since."""
        position, rule = self._refusals.get(self.game.update["viewer"], ("", ""))
        return rule if position == self.game.update["position"] else ""
