"""A position: the knights, the cards, the princess, and the decision that is due."""

from typing import Final, final

from questbox.engine.chance import Rng
from questbox.engine.phase import IDLE, Phase
from questbox.engine.seats import NO_SEATS, NOBODY, SeatId
from questbox.engine.state import State, Talk
from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.pieces import NO_CARD, NOWHERE, Card, Place, PlaceSet

ROLL: Final = Phase("roll", "roll")
AGAIN: Final = Phase("again", "roll again or stop")
SECOND_CARD: Final = Phase("turn", "turn a second card")
BUY: Final = Phase("buy", "buy the card or pass")
CRUSADE: Final = Phase("crusade", "crusade or pass")
ALARM: Final = Phase("alarm", "call the danger or pass")
AWARD: Final = Phase("award", "award the princess")
SING: Final = Phase("sing", "sing or decline")
VOTE: Final = Phase("vote", "vote yes or no")

FIRST_EDITION_PHASES: Final = (ROLL, AGAIN, SECOND_CARD, BUY, CRUSADE, ALARM, AWARD, SING, VOTE)
BEFORE_A_ROLL: Final = (ROLL, AGAIN)
PRINCESS_AT_STAKE: Final = (ALARM, AWARD, SING, VOTE)  # nobody dismounts until these are over


@final
class Knight:
    """One player's figure, rubies and bought cards."""

    def __init__(self, config: RubyConfig, seat: SeatId) -> None:
        self.config = config
        self.seat = seat
        self.name = config.names[seat]
        self.side = config.sides[seat]
        self.square = self.side.start
        self.small = 0
        self.large = 0
        self.on_foot = False
        self.must_dismount = False
        self.saves = 0  # towards the jackpot
        self.bought: list[Card] = []
        self.answer: bool | None = None  # in an alarm or a vote: True is a call or a yes

    def clone(self) -> "Knight":
        copy = Knight(self.config, self.seat)
        copy.square = self.square
        copy.small = self.small
        copy.large = self.large
        copy.on_foot = self.on_foot
        copy.must_dismount = self.must_dismount
        copy.saves = self.saves
        copy.bought = self.bought.copy()
        copy.answer = self.answer
        return copy

    def wealth(self) -> int:
        """All that the knight could pay, in small rubies."""
        return self.small + self.config.edition.large_price * self.large

    def large_points(self) -> int:
        return self.config.edition.large_price * min(self.large, self.config.large_spaces)

    def points(self) -> int:
        """How much of the castle the knight can fill. Spare large rubies fill nothing."""
        return min(self.small + self.large_points(), self.config.full_castle)

    def has_full_castle(self) -> bool:
        return self.small + self.large_points() >= self.config.full_castle


@final
class Princess:
    """Who protects her, who did before, and the songs sung for her. Its lists are replaced, never changed."""

    def __init__(self) -> None:
        self.protector = NOBODY
        self.previous = NOBODY  # who protected her before she was caught
        self.tied = NO_SEATS  # the callers among whom she is to be awarded
        self.songs: list[str] = []  # in a vote, the last one is judged

    def clone(self) -> "Princess":
        copy = Princess()
        copy.protector = self.protector
        copy.previous = self.previous
        copy.tied = self.tied
        copy.songs = self.songs
        return copy

    def lose_protector(self) -> None:
        self.previous = self.protector
        self.protector = NOBODY

    def go_to_winner(self, winner: SeatId) -> None:
        self.protector = winner
        self.previous = NOBODY
        self.tied = NO_SEATS


@final
class RubyState(State[RubyConfig]):
    """Everything on the table, and who has seen which card."""

    def __init__(self, config: RubyConfig, rng: Rng, knights: list[Knight], princess: Princess) -> None:
        # Keep to 29 attributes, inherited ones included: with more, plain Python plays 5% slower.
        super().__init__(config, rng, NOBODY)
        self.knights = knights
        self.princess = princess
        self.phase = ROLL
        self.waiting = NO_SEATS  # replaced, never changed: callers may still hold the old list
        self.treasurer = NOBODY
        self.winner = NOBODY
        self.die = 0  # the last roll to move
        self.dice: list[int] = []  # rolls that the set-up has fixed, the next one last

        self.course: list[Card] = []  # by the number of the place
        self.new: list[Card] = []  # the top card last
        self.used: list[Card] = []
        self.face_up: PlaceSet = 0
        self.shown: PlaceSet = 0  # seen by everybody, the face-up cards among them
        self.searched: PlaceSet = 0  # seen in an alarm by the owner of that side
        self.turned = NOWHERE  # the place of the card that the decision is about

        self.danger = NO_CARD  # the Rubylight burns while there is one
        self.jackpot_small = 0
        self.jackpot_large = 0
        # Whether a castle may have grown or a knight sworn, so that `flow.settle` must run after this move.
        self.has_news = config.edition.always_settles

    def clone(self) -> "RubyState":
        knights = [knight.clone() for knight in self.knights]
        copy = RubyState(self.config, self.rng.clone(), knights, self.princess.clone())
        copy.copy_basics(self)
        copy.first = self.first
        copy.waiting = self.waiting
        copy.treasurer = self.treasurer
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
        copy.danger = self.danger
        copy.jackpot_small = self.jackpot_small
        copy.jackpot_large = self.jackpot_large
        copy.has_news = self.has_news
        return copy

    def waiting_for(self) -> list[SeatId]:
        return self.waiting if self.ending is None else NO_SEATS

    def phase_for(self, seat: SeatId) -> Phase:
        return self.phase if self.ending is None and seat in self.waiting else IDLE

    def in_private(self, seat: SeatId) -> bool:
        return self.phase_for(seat) is ALARM

    def first_caller(self) -> SeatId:
        """Who has called in a race, and waits for the protector's answer; otherwise NOBODY."""
        if self.phase is ALARM and self.config.is_race:
            for knight in self.knights:
                if knight.answer:
                    return knight.seat
        return NOBODY

    def talk(self) -> Talk | None:
        if self.ending is not None or self.first_caller() == NOBODY:
            return None
        number = self.round * len(self.knights) + self.turn  # an alarm ends the turn, so a turn has only one
        return Talk(number, self.config.edition.near_tie_seconds)

    def record_answer(self, seat: SeatId, answer: bool) -> None:
        """Note a seat's call, pass or vote, and stop waiting for it."""
        self.knights[seat].answer = answer
        self.waiting = [other for other in self.waiting if other != seat]

    def collect_answers(self) -> list[SeatId]:
        """The seats that have called or voted yes. All answers are cleared."""
        seats = [knight.seat for knight in self.knights if knight.answer]
        for knight in self.knights:
            knight.answer = None
        return seats

    def roll_die(self) -> int:
        """The next roll: one that the set-up has fixed, or else a random one."""
        self.reveals += 1
        return self.dice.pop() if self.dice else self.rng.below(self.config.edition.die_sides) + 1

    def card_at(self, place: Place) -> Card:
        """The card that lies in a place of the course, face up or not."""
        return self.course[place.number]

    def known_to(self, seat: SeatId) -> PlaceSet:
        """The places whose cards a seat has seen."""
        return self.shown | (self.searched & self.config.sides[seat].place_set)


def empty_state(config: RubyConfig, rng: Rng) -> RubyState:
    """Knights on their starting squares, and no cards yet."""
    state = RubyState(config, rng, [Knight(config, seat) for seat in config.seats], Princess())
    state.course = [NO_CARD] * len(config.places)
    return state
