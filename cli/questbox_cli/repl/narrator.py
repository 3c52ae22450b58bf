"""Telling what happens, at a pace that can be followed, with a tip when a rule first comes up."""

from collections.abc import Awaitable, Callable

from rich.text import Text

from questbox.engine.rule import Rule
from questbox.table.updates import StoryEvent, Update
from questbox_cli.frontend.explaining import Tips, reasons
from questbox_cli.frontend.live_game import LiveGame, last_move_by
from questbox_cli.frontend.pace import Pace
from questbox_cli.render.screen import Screen

RECAP = 3  # moves that are told again when a game is resumed
LONGEST_RECAP = 40
RETOLD = 20  # moves, after the full screen has changed hands

Pause = Callable[[float], Awaitable[None]]


class Narrator:
    """Prints one game's story, and knows how much of it has been told."""

    def __init__(self, screen: Screen, game: LiveGame, pace: float | None, tips: bool) -> None:
        self.screen = screen
        self.game = game
        self.pace = Pace(pace, len(game.update["bots"]))
        self.tips = tips
        self.told = 0  # lines of the log
        # For each person at a shared screen, the line of their first unseen secret.
        self.unseen: dict[str, int] = {}
        self._recent_from = 0  # the first line that `why` explains
        self._round = 0
        self._tips = Tips()

    def begin(self, resumed: bool) -> None:
        """Tell the set-up of a new game. Of an old one, tell what a player has missed since their last move."""
        game, viewer = self.game, self.game.update["viewer"]
        if game.update["components"]:
            self.screen.say("This game has its own components: `rules` gives their figures.")
        if not (resumed and game.lines):
            self._tell(game.story(0, 0))
            return
        lines = game.lines
        last_own = last_move_by([viewer], lines) if viewer else 0
        missed = len(lines) - last_own if viewer else 0
        if missed > LONGEST_RECAP:
            self.screen.say(f"{missed} moves were made since your last. `story {missed}` tells them all.")
        self._recent_from = max(0, len(lines) - max(RECAP, min(missed, LONGEST_RECAP))) + 1
        if game.update["path"] is None and not last_own:  # a friend who joins late is new to it all the same
            self._tell(game.story(0, 0))
        else:
            self._tips.for_events(game.rulebook.rules, game.events)  # these are known by now
        self._tell(game.story(self._recent_from))
        self.told = len(lines)
        self.screen.unread = 0  # old news is not worth a wait

    async def tell(self, update: Update, pause: Pause | None = None) -> bool:
        """Tell the moves not told yet, with a `pause` after each bot's. True if the viewer saw a secret."""
        if update["undone"]:
            self.screen.say(update["undone"], "bold")
            self.told = min(self.told, update["at"] if update["whole"] else update["kept"])
            self._recent_from = self.told + 1
            self.unseen.clear()
        if update["lines"] and not update["new_game"]:
            for name in update["private_news"]:
                self.unseen.setdefault(name, self.told + 1)
        events = self.game.story(self.told + 1)
        for line in self.game.lines[self.told :]:
            self.told += 1
            by_bot = line["player"] in update["bots"]
            if not (by_bot or line["chat"]):
                self._recent_from = self.told
                self.pace.new_round()
            self._tell([event for event in events if event["at"] == self.told])
            if by_bot and pause is not None:
                await self._pause_after_bot(update, pause)
        if self.tips:
            self._give(self._tips.for_decision(self.game.rulebook.rules, update))
        return any(event["secret"] for event in events)

    async def _pause_after_bot(self, update: Update, pause: Pause) -> None:
        if len(update["bots"]) == len(update["players"]) and update["round"] != self._round:
            self._round = update["round"]
            self.pace.new_round()
        seconds = self.pace.after_move(self.screen.unread)
        is_last = self.told == update["at"] and not update["bots_due"]
        if seconds and not (self.screen.fullscreen and is_last):  # there the last move stays in sight
            await pause(seconds)
        self.screen.unread = 0

    def tell_unseen(self) -> None:
        """Tell the present viewer the secret events that happened while the screen was public."""
        if (first := self.unseen.pop(self.game.update["viewer"] or "", None)) is not None:
            self.repeat([event for event in self.game.story(first, self.told) if event["secret"]])

    def retell(self) -> None:
        """Fill a story that was wiped with what this viewer may know of the last moves."""
        first = min(self.told - RETOLD, self.unseen.pop(self.game.update["viewer"] or "", self.told))
        self.repeat(self.game.story(first, self.told))

    def repeat(self, events: list[StoryEvent]) -> None:
        self.screen.tell(self.game.update["players"], events)

    def _tell(self, events: list[StoryEvent]) -> None:
        # Tips come first, so that it is they that the board pushes off a small screen, and not the story.
        if self.tips:
            self._give(self._tips.for_events(self.game.rulebook.rules, events))
        self.repeat(events)

    def _give(self, tips: list[Rule]) -> None:
        for rule in tips:
            words = f"{rule.brief} Try: {rule.typed}" if rule.typed else rule.brief
            self.screen.say(words, "italic", Text("  Tip: ", "green"))

    def why(self) -> None:
        """The rules behind the last events, as this viewer saw them: the screen may have changed hands."""
        found = reasons(self.game.rulebook.rules, self.game.story(self._recent_from, self.told))
        if not found:
            self.screen.say("Nothing has happened that a rule could explain. `rules` lists them all.")
            return
        for text, rule in found:
            self.screen.say(text, "bold")
            self.screen.say(f"{rule.brief} [{rule.id}]", lead="  ")
        self.screen.say(f"For a rule in full, type its name, as in `rules {rule.short_id}`.")
