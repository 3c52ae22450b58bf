"""What each square, each knight and the courtyard show, whichever way they are drawn."""

from typing import NamedTuple

from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.pieces import START_NAME
from questbox.games.ruby.verse import lines_of
from questbox.games.ruby.view import RubyView

LEVELS = ("I", "II", "III", "IV")


class KnightShown(NamedTuple):
    """A knight and the castle."""

    name: str
    seat: int
    home_side: str
    square: str  # a square's name, or "start"
    on_foot: bool
    is_asked: bool
    small: int
    large: int
    spare_large: int  # those for which the castle has no room
    score: int
    saves: int
    bought: list[str]

    def notes(self) -> list[str]:
        """A few words to go beside the name, the most important first."""
        notes = []
        if self.on_foot:
            notes.append("on foot")
        if self.square == START_NAME:
            notes.append("at start")
        return [*notes, f"home side {self.home_side}"]


class SquareShown(NamedTuple):
    """A square of the ring: a place with its card, or a danger's corner."""

    name: str
    knights: list[KnightShown]
    is_corner: bool = False
    card: str | None = None  # None unless the viewer has seen it
    face_up: bool = False
    is_first_card: bool = False  # the card that the decision is about
    is_alarmed: bool = False  # the Rubylight burns for this corner's danger
    holds_princess: bool = False

    @property
    def shows_face(self) -> bool:
        """False for a card that lies face down, even if the viewer remembers it."""
        return self.face_up or self.is_first_card


class Headline(NamedTuple):
    """The sentence in the middle of the board. `player` comes first, so that it can be drawn in their colour."""

    player: str
    words: str
    is_urgent: bool = False

    def sentence(self) -> str:
        return f"{self.player} {self.words}".lstrip()


class Scene:
    """One view, sorted for showing. `squares` run clockwise from the first corner."""

    def __init__(self, config: RubyConfig, view: RubyView) -> None:
        self.config = config
        self.view = view
        self.is_over = view["phase"] == "over"
        self.in_alarm = view["phase"] in ("alarm", "award")
        self.in_race = config.is_race and view["phase"] == "alarm"
        callers = [name for name, seen in view["players"].items() if seen["answer"] == "call"]
        self.first_caller = callers[0] if self.in_race and callers else None  # who waits for the protector
        self.captor = None if self.in_alarm else view["danger"]
        self.title = f"The Ruby of the Dragon, level {LEVELS[view['level'] - 1]}, round {view['round']}"
        self.knights = {name: self._knight(seat, name) for seat, name in enumerate(config.names)}
        self.squares = {name: self._square(name) for name in config.squares}
        self.places = [square for square in self.squares.values() if not square.is_corner]
        self.headline = self._headline()

    def task(self) -> str:
        """A sentence on how to put the Rubylight out; empty while it is off."""
        danger = self.view["danger"]
        if danger is None:
            return ""
        if self.first_caller:
            return f"{self.first_caller} has called it! Quick, {self.view['princess']}!"
        if self.in_race:
            return f"Who will call the {danger} first?"
        if self.in_alarm:
            return f"Who has the {danger} card?"
        return f"Roll a {self.config.edition.lucky} or find the {danger}."

    def danger_square(self, seat: int) -> SquareShown:
        """What a knight points at to call in an alarm: the card on the home side, or else the danger's corner."""
        home = [self.squares[place.name] for place in self.config.sides[seat].places]
        found = [place for place in home if place.card == self.view["danger"]]
        return found[0] if found else self.squares[str(self.view["danger"])]

    def song(self) -> list[str]:
        """The lines that are being voted on, if any."""
        if self.view["phase"] != "vote":
            return []
        return lines_of(self.config.edition.bleep(self.view["songs"][-1]))

    def _knight(self, seat: int, name: str) -> KnightShown:
        seen = self.view["players"][name]
        return KnightShown(
            name=name,
            seat=seat,
            home_side=seen["side"],
            square=seen["square"],
            on_foot=seen["on_foot"],
            is_asked=name in self.view["asked"],
            small=seen["small"],
            large=seen["large"],
            spare_large=max(0, seen["large"] - self.config.large_spaces),
            score=seen["score"],
            saves=seen["saves"],
            bought=seen["bought"],
        )

    def _square(self, name: str) -> SquareShown:
        view = self.view
        knights = [knight for knight in self.knights.values() if knight.square == name]
        if name not in view["course"]:
            is_alarmed, holds_princess = name == view["danger"], name == self.captor
            return SquareShown(
                name, knights, is_corner=True, is_alarmed=is_alarmed, holds_princess=holds_princess
            )
        seen = view["course"][name]
        is_first = name == view["turned"] and not self.is_over
        return SquareShown(name, knights, card=seen["card"], face_up=seen["face_up"], is_first_card=is_first)

    def _headline(self) -> Headline:
        view = self.view
        if view["winner"]:
            return Headline(view["winner"], "has filled the castle!")
        if self.is_over:
            return Headline("", "The game is over, with no castle full.", is_urgent=True)
        if not self.config.has_princess:
            return Headline("", "Find pairs, and fill your castle with rubies!")
        if self.captor:
            return Headline("", f"The {self.captor} has caught the princess!", is_urgent=True)
        if view["princess"]:
            return Headline(view["princess"], "protects the princess.")
        return Headline("", "The princess waits for a protector.")
