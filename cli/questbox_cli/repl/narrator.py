"""Telling what happens, at a pace that can be followed, with a tip when a rule first comes up."""

from collections import defaultdict
from collections.abc import Sequence

from rich.text import Text

from questbox.engine.seats import SeatId
from questbox.match.log import Told
from questbox.match.seat import Line, Seat
from questbox.storage.consent import which_moves
from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import Keyboard
from questbox_cli.repl.pace import Pace

RECAP = 3  # moves that are told again when a game is resumed
LONGEST_RECAP = 40
RETOLD = 20  # moves, after the full screen has changed hands


class Narrator:
    """`onlooker` is the public Seat, by whose log it keeps track, whoever is looking."""

    def __init__(
        self, screen: Screen, keyboard: Keyboard, onlooker: Seat, pace: float | None, tips: bool
    ) -> None:
        self.screen = screen
        self.keyboard = keyboard
        self.onlooker = onlooker
        self.pace = Pace(pace, len(onlooker.players) - len(onlooker.players.people))
        self._round = 0
        self.tips = tips
        self.rules = {rule.id: rule for rule in onlooker.rules()}
        self.told: list[Line] = []
        self.recent_from = 0  # the first line of the log that `why` explains
        # Secrets that wait for a look behind the screen.
        self.untold: dict[SeatId, list[Told]] = defaultdict(list)
        self._explained: set[str] = set()

    def begin(self, viewer: Seat, resumed: bool) -> None:
        """Tell the set-up of a new game. Of an old one, tell what a player has missed since their last move."""
        if viewer.has_own_components:
            self.screen.say("This game has its own components: `rules` gives their figures.")
        lines = self.onlooker.lines()
        if not (resumed and lines):
            self._tell(viewer.news(0, 0))
            return
        own = [at for at, line in enumerate(lines, 1) if line.seat == viewer.id and not line.chat]
        missed = len(lines) - max(own, default=0) if viewer.id >= 0 else 0
        if missed > LONGEST_RECAP:
            self.screen.say(f"{missed} moves were made since your last. `story {missed}` tells them all.")
        self.recent_from = max(0, len(lines) - max(RECAP, min(missed, LONGEST_RECAP))) + 1
        if viewer.guest and not own:  # a friend who joins late is new to it all the same
            self._tell(viewer.news(0, 0))
        else:
            self._explained.update(event.rule for _, event in viewer.news(0))
        self._tell(viewer.news(self.recent_from))
        self.told = lines
        self.screen.unread = 0  # old news is not worth a wait

    def has_news(self) -> bool:
        return self.told != self.onlooker.lines()

    def catch_up(self, viewer: Seat, sharing: Sequence[Seat] = ()) -> bool:
        """Tell the moves not told yet. `sharing` are the people at this screen. True if the viewer saw a secret."""
        lines = self.onlooker.lines()
        agreed = next((n for n, (a, b) in enumerate(zip(self.told, lines, strict=False)) if a != b), None)
        agreed = min(len(self.told), len(lines)) if agreed is None else agreed
        if agreed < len(self.told):
            undone = [line.text for line in self.told[agreed:] if not line.chat]
            self.screen.say(f"{which_moves(undone)} taken back.", "bold")
            self.told, self.recent_from = lines[:agreed], agreed + 1
            self.untold.clear()
        saw_secret = False
        for at, line in enumerate(lines[agreed:], agreed + 1):
            by_bot = line.seat >= 0 and bool(viewer.players[line.seat].bot)
            if not (by_bot or line.chat):
                self.recent_from = at
                self.pace.new_round()
            saw_secret = saw_secret or bool(_secrets(viewer, at))
            self._tell(viewer.news(at, at))
            for other in sharing:
                if other.id != viewer.id:
                    self.untold[other.id] += _secrets(other, at)
            self.told.append(line)
            if by_bot:
                self._let_follow(viewer, last=at == len(lines))
        self.screen.follow(viewer)
        return saw_secret

    def _let_follow(self, viewer: Seat, last: bool) -> None:
        people = viewer.players.people
        if not people and viewer.position.round != self._round:
            self._round = viewer.position.round
            self.pace.new_round()
        seconds = self.pace.after_move(self.screen.unread)
        stays_in_sight = self.screen.steady and last and set(viewer.waiting) <= set(people)
        if seconds and not stays_in_sight:
            self.screen.follow(viewer)
            self.keyboard.pause(seconds)
        self.screen.unread = 0

    def let_read(self, lines: int) -> None:
        self.keyboard.pause(self.pace.to_read(lines))
        self.screen.unread = 0

    def retell(self, viewer: Seat) -> None:
        """Fill a story that was wiped with what this viewer may know of the last moves."""
        waiting = [told.at for told in self.untold.pop(viewer.id, [])]
        last = min(viewer.at, len(self.told))
        self.screen.tell(viewer.names, viewer.news(min([max(0, last - RETOLD), *waiting]), last))

    def _tell(self, events: list[Told]) -> None:
        # Tips come first, so that it is they that the board pushes off a small screen, and not the story.
        for rule in dict.fromkeys(event.rule for _, event in events):
            if self.tips and rule in self.rules and rule not in self._explained:
                self._explained.add(rule)
                self.screen.say(self.rules[rule].brief, "italic", Text("  Tip: ", "green"))
        self.screen.tell(self.onlooker.names, events)

    def why(self, viewer: Seat) -> None:
        """The rules behind the last events, as this viewer saw them: the screen may have changed hands."""
        recent = viewer.news(self.recent_from, min(viewer.at, len(self.told)))
        by_rule = {event.rule: event for _, event in recent if event.rule in self.rules}
        if not by_rule:
            self.screen.say("Nothing has happened that a rule could explain. `rules` lists them all.")
            return
        for rule_id, event in list(by_rule.items())[-6:]:
            rule = self.rules[rule_id]
            self.screen.say(event.text, "bold")
            self.screen.say(f"{rule.brief} [{rule.id}]", lead="  ")
        self.screen.say(f"For a rule in full, type its name, as in `rules {rule.short_id}`.")


def _secrets(viewer: Seat, at: int) -> list[Told]:
    """The events of one line that this viewer is told, and an onlooker is not."""
    return [told for told in viewer.news(at, at) if told.event.audience is not None]
