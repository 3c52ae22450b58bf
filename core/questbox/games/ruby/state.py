"""A position."""

from typing import Final, final

from questbox.engine.chance import Rng
from questbox.engine.state import NOBODY, State
from questbox.games.ruby.table import NOWHERE, START, Table

# What the game is waiting for. In the phases from ALARM on, nobody dismounts until the matter is settled.
ROLL: Final = 0
AGAIN: Final = 1  # a roll after a pair
TURN: Final = 2
BUY: Final = 3
CRUSADE: Final = 4
ALARM: Final = 5
AWARD: Final = 6
SING: Final = 7
VOTE: Final = 8
PHASE_NAMES: Final = ["roll", "again", "turn", "buy", "crusade", "alarm", "award", "sing", "vote"]

# A knight's answer in an alarm or a vote.
SILENT: Final = 0
YES: Final = 1
NO: Final = 2


@final
class Knight:
    def __init__(self, seat: int, name: str) -> None:
        self.seat = seat
        self.name = name
        self.square: int = START
        self.small = 0
        self.large = 0
        self.on_foot = False
        self.must_dismount = False
        self.saves = 0  # towards the jackpot
        self.bought: list[int] = []
        self.answer: int = SILENT

    def clone(self) -> "Knight":
        copy = Knight(self.seat, self.name)
        copy.square = self.square
        copy.small = self.small
        copy.large = self.large
        copy.on_foot = self.on_foot
        copy.must_dismount = self.must_dismount
        copy.saves = self.saves
        copy.bought = self.bought.copy()
        copy.answer = self.answer
        return copy


@final
class RubyState(State):
    def __init__(self, rng: Rng, table: Table, knights: list[Knight]) -> None:
        super().__init__(rng)
        self.table = table
        self.knights = knights
        self.first = 0
        self.treasurer = 0
        self.turn = 0
        self.phase: int = ROLL
        self.waiting: list[int] = []  # replaced, never changed: callers may still hold the old list
        self.winner: int = NOBODY
        self.die = 0  # the last movement roll
        self.dice: list[int] = []  # rolls that the setup fixed, the next one last

        self.course: list[int] = []  # the card at each place
        self.new: list[int] = []  # the top card last
        self.used: list[int] = []
        self.face_up = 0
        self.shown = 0  # places whose card everybody has seen, the face-up ones among them
        self.searched = 0  # places whose card the owner of that side has seen in an alarm
        self.turned: int = NOWHERE  # the place of the card that the decision is about

        self.protector: int = NOBODY
        self.previous: int = NOBODY  # who protected her before she was caught
        self.danger: int = NOWHERE  # the Rubylight burns while there is one
        self.tied: list[int] = []  # the callers among whom she is to be awarded
        self.jackpot_small = 0
        self.jackpot_large = 0
        self.songs: list[str] = []  # replaced, never changed; in a vote, the last one is judged
        self.has_news = False  # whether a castle has grown, or a knight sworn, since we last looked

    def clone(self) -> "RubyState":
        copy = RubyState(self.rng.clone(), self.table, [knight.clone() for knight in self.knights])
        copy.copy_basics(self)
        copy.first = self.first
        copy.treasurer = self.treasurer
        copy.turn = self.turn
        copy.phase = self.phase
        copy.waiting = self.waiting
        copy.winner = self.winner
        copy.die = self.die
        copy.dice = self.dice.copy()
        copy.course = self.course.copy()
        copy.new = self.new.copy()
        copy.used = self.used.copy()
        copy.face_up = self.face_up
        copy.shown = self.shown
        copy.searched = self.searched
        copy.turned = self.turned
        copy.protector = self.protector
        copy.previous = self.previous
        copy.danger = self.danger
        copy.tied = self.tied
        copy.jackpot_small = self.jackpot_small
        copy.jackpot_large = self.jackpot_large
        copy.songs = self.songs
        copy.has_news = self.has_news
        return copy

    def roll_die(self) -> int:
        self.reveals += 1
        return self.dice.pop() if self.dice else self.rng.roll()

    def known_to(self, seat: int) -> int:
        """The places whose cards a seat has seen."""
        return self.shown | (self.searched & self.table.own_masks[seat])

    def card_name(self, card: int) -> str:
        return self.table.edition.card_names[card]


def fresh_state(rng: Rng, table: Table) -> RubyState:
    """Knights on their starting squares, and no cards yet."""
    return RubyState(rng, table, [Knight(seat, name) for seat, name in enumerate(table.names)])
