"""Telling what happens, at a pace that can be followed, with a tip when a rule first comes up."""

from collections import defaultdict

from rich.text import Text

from questbox.engine.seats import SeatId
from questbox.engine.words import counted
from questbox.match.log import Told
from questbox.match.referee import Referee
from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import Keyboard

LONGEST_PAUSE = 5  # in lines of reading
RECAP = 3  # moves that are told again when a game is resumed


class Narrator:
    def __init__(self, screen: Screen, keyboard: Keyboard, referee: Referee, pace: float, tips: bool) -> None:
        self.screen = screen
        self.keyboard = keyboard
        self.pace = pace
        self.tips = tips
        rules = referee.spec.rules(referee.terms.edition) + (
            referee.game.component_rules() if referee.terms.components else []
        )
        self.rules = {rule.id: rule for rule in rules}
        self.told: list[str] = []
        self.recent_from = 0  # the first line of the log that `why` explains
        # Secrets that wait for a look behind the screen.
        self.untold: dict[SeatId, list[Told]] = defaultdict(list)
        self._explained: set[str] = set()

    def begin(self, referee: Referee, viewer: SeatId, resumed: bool) -> None:
        """Tell the set-up of a new game, or the last few moves of an old one."""
        if referee.terms.components:
            self.screen.say(
                "This game has its own components. Where `rules` or a tip gives other figures, the board is right."
            )
        if resumed and referee.log:
            self._explained.update(event.rule for _, event in referee.log.told(viewer, 0))
            self.told = referee.lines[:-RECAP]
            self.recent_from = len(self.told) + 1
            self._tell(referee, referee.log.told(viewer, self.recent_from))
            self.told = referee.lines
            self.screen.unread = 0  # old news is not worth a wait
        else:
            self._tell(referee, referee.log.told(viewer, 0, 0))

    def has_news(self, referee: Referee) -> bool:
        return self.told != referee.lines

    def catch_up(self, referee: Referee, viewer: SeatId, sharing: list[SeatId]) -> bool:
        """Tell the moves not told yet. `sharing` are the people at this screen. True if the viewer saw a secret."""
        lines = referee.lines
        agreed = next((n for n, (a, b) in enumerate(zip(self.told, lines, strict=False)) if a != b), None)
        agreed = min(len(self.told), len(lines)) if agreed is None else agreed
        if agreed < len(self.told):
            self.screen.say(f"{counted(len(self.told) - agreed, 'move')} taken back.", "bold")
            self.told, self.recent_from = lines[:agreed], agreed + 1
            self.untold.clear()
        saw_secret = False
        for at in range(agreed + 1, len(lines) + 1):
            seat = referee.log[at - 1].seat
            by_bot = seat >= 0 and bool(referee.players[seat].bot)
            if not by_bot:
                self.recent_from = at
            seen = referee.log.told(viewer, at, at)
            saw_secret = saw_secret or bool(_secrets(referee, viewer, at))
            self._tell(referee, seen)
            for other in sharing:
                if other != viewer:
                    self.untold[other] += _secrets(referee, other, at)
            self.told.append(lines[at - 1])
            if by_bot:
                self.let_read(self.screen.unread)
        return saw_secret

    def let_read(self, lines: int) -> None:
        if self.pace and lines > 0:
            self.keyboard.pause(self.pace * min(lines, LONGEST_PAUSE))
        self.screen.unread = 0

    def _tell(self, referee: Referee, events: list[Told]) -> None:
        # Tips come first, so that it is they that the board pushes off a small screen, and not the story.
        for rule in dict.fromkeys(event.rule for _, event in events):
            if self.tips and rule in self.rules and rule not in self._explained:
                self._explained.add(rule)
                self.screen.say(self.rules[rule].brief, "italic", Text("  Tip: ", "green"))
        self.screen.tell(referee, events)

    def why(self, referee: Referee, viewer: SeatId) -> None:
        """The rules behind the last events, as this viewer saw them: the screen may have changed hands."""
        recent = referee.log.told(viewer, self.recent_from, len(self.told))
        by_rule = {event.rule: event for _, event in recent if event.rule in self.rules}
        if not by_rule:
            self.screen.say("Nothing has happened that a rule could explain. `rules` lists them all.")
            return
        for rule_id, event in list(by_rule.items())[-6:]:
            rule = self.rules[rule_id]
            self.screen.say(event.text, "bold")
            self.screen.say(f"{rule.brief} [{rule.id}]", lead="  ")
        self.screen.say(f"For a rule in full, type its name, as in `rules {rule.short_id}`.")


def _secrets(referee: Referee, viewer: SeatId, at: int) -> list[Told]:
    """The events of one line that this viewer is told, and an onlooker is not."""
    return [told for told in referee.log.told(viewer, at, at) if told.event.audience is not None]
