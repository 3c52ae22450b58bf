"""Liar's Dice, written with the kit alone, and with all that a game can plug in."""

from pathlib import Path
from types import MappingProxyType

from rich.text import Text

from questbox import kit
from questbox.kit.terminal import part

from .rules import FACES, LOGIC, recorded_setup


class BidDraft:
    def __init__(self, least):
        self.least = least
        self.count, self.face = least

    def press(self, key):
        if key in ("up", "down"):
            self.count = max(1, self.count + (1 if key == "up" else -1))
        return key in ("up", "down")

    def click(self, part):
        if part.startswith("face "):
            self.face = int(part[-1])

    def help(self):
        return "Up and down change the count; click a face."

    def move(self):
        return f"bid {self.count} {self.face}" if (self.count, self.face) >= self.least else ""


class Board(kit.Board):
    topics = MappingProxyType({"odds": "How many of a face to expect."})

    def dice(self):
        return sum(map(len, self.view["cups"].values()))

    def cups(self):
        return [
            f"{name} has {' '.join(str(die or '?') for die in cup)}."
            for name, cup in self.view["cups"].items()
        ]

    def standing_bid(self):
        count, face = self.view["bid"]
        return f"The bid is {count} of face {face}." if count else "Nobody has bid."

    def sentences(self):
        return [self.standing_bid(), *self.cups()]

    def choices(self, moves):
        return [kit.Choice("call", ("bid",), "lift the cups")] if "call" in moves else []

    def draft(self, previous):
        if self.view["window"] or self.viewer != self.config.seat_of(self.view["turn"]):
            return None
        count, face = self.view["bid"]
        least = (count + 1, 1) if face == FACES[-1] else (count, face + 1)
        return previous if previous is not None and previous.least == least else BidDraft(least)

    def warning(self, move):
        return "That needs every die on the table." if move.startswith(f"bid {self.dice()} ") else ""

    def draw(self, look, draft=None):
        lines = [part("bid", self.standing_bid()), *self.cups()]
        if draft is not None:
            faces = Text(" ").join(part(f"face {face}", f"<{face}>") for face in FACES)
            lines.append(Text.assemble(f"Draft: {draft.count} of face {draft.face}  ", faces))
        return lines

    def detail(self, topic, look):
        return [f"Expect {self.dice() / 6:.1f} of each face."]


class Encoding(kit.Encoding):
    def action_names(self):
        counts = range(1, self.config.dice * len(self.config.seats) + 1)
        return ["call", "pass", *(f"bid {count} {face}" for count in counts for face in FACES)]

    def describe(self, view, features, steps):
        features.numbers(self.config.dice * len(features.names), view["bid"][0])
        features.one_of(view["bid"][1], FACES)
        features.player(view["turn"])
        features.flags(view["window"])
        features.counts(view["cups"][features.names[0]], FACES, most=self.config.dice)
        features.numbers(self.config.dice, *(len(view["cups"][name]) for name in features.names))


SPEC = kit.GameSpec(
    name="dice",
    title="Liar's Dice",
    credit="A traditional game.",
    blurb="Bid on hidden dice, or call a bluff.",
    min_players=2,
    max_players=3,
    end_rule="dice.call",
    data=Path(__file__).with_name("data"),
    logic=lambda: LOGIC,
    options=(kit.Option("timer", 10, "Seconds to call a bid."),),
    recording=lambda: kit.Recording(recorded_setup, unsaid=("window.number",)),
    board_class=lambda: Board,
    encoding=Encoding,
)
