"""Turning cards, taking pairs, and swapping the rubies that they bring."""

from mypy_extensions import mypyc_attr

from questbox.engine.action import NO_MOVES
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.engine.words import read_word
from questbox.games.ruby import scoring
from questbox.games.ruby.actions import cards, dangers, flow, treasury
from questbox.games.ruby.actions.base import BareAction, Move, RubyAction
from questbox.games.ruby.narration import rubies, tell_of
from questbox.games.ruby.pieces import NOWHERE, Card, Place
from questbox.games.ruby.state import (
    AGAIN,
    BEFORE_A_ROLL,
    SECOND_CARD,
    Knight,
    RubyState,
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Turn(RubyAction):
    """The move `turn PLACE`: turn over the second card, and take the two if they are a pair."""

    usage = "turn PLACE"
    help = "Turn over a second card, such as b3."
    synonyms = ("flip",)
    rule = "ruby.turn-over"
    phases = (SECOND_CARD,)
    when = "a second card after your roll"
    missing_words = "Say which card to turn, like this: turn b2."

    def __init__(self, place: Place = NOWHERE) -> None:
        self.place = place
        self._after: list[list[Move]] = NO_MOVES  # the listed moves, by the place of the first card

    def read(self, state: RubyState, seat: SeatId, words: Words) -> Move:
        return Turn(state.config.places[read_word(words.whole(), state.config.place_names, "place")])

    def listed(self, state: RubyState, seat: SeatId) -> list[Move]:
        if not self._after:
            moves: list[Move] = [Turn(place) for place in state.config.places]
            self._after = [moves[:first] + moves[first + 1 :] for first in range(len(moves))]
        return self._after[state.turned.number]

    def spell(self, state: RubyState, seat: SeatId) -> str:
        return f"turn {self.place.name}"

    def explain(self, state: RubyState, seat: SeatId) -> str:
        """Only what everybody has seen: others may be watching the menu."""
        if not state.shown & self.place.bit:
            return "face down"
        card = state.card_at(self.place)
        if card is state.danger and not state.knights[seat].on_foot:
            return f"{card.name}: frees the princess"
        return f"{card.name}: a pair!" if card is state.card_at(state.turned) else card.name

    def check(self, state: RubyState, seat: SeatId) -> None:
        if self.place is state.turned:
            raise self.refusal(f"{self.place.name} is your first card. Turn another one.")

    def apply(self, state: RubyState, seat: SeatId) -> None:
        knight = state.knights[seat]
        card = turn_over(state, knight, self.place)
        if card.is_danger:
            return
        if card is state.course[state.turned.number]:
            _take_pair(state, knight, self.place)
            return
        if state.events is not None:
            tell_of(state, seat, "miss", "ruby.miss", "No pair. Both cards stay face up.")
        flow.end_turn(state)


def turn_over(state: RubyState, knight: Knight, place: Place) -> Card:
    """Show a card to all. A symbol stays face up, and a danger is dealt with at once."""
    card = state.course[place.number]
    if state.events is not None:
        rule, deed = Turn.rule, f"turns over {place.name}: the {card.name}."
        if card.is_danger:
            rule, deed = "ruby.danger-cards", f"turns over {place.name}: a danger card, the {card.name}!"
        elif state.face_up & place.bit:
            deed = f"picks up the {card.name} at {place.name}."
        event = state.narrate(knight.seat, "turn", rule, deed, {"place": place.name, "card": card.name})
        event.also_from("ruby.cards")
    if not state.shown & place.bit:
        state.shown |= place.bit
        state.reveals += 1
    if card.is_danger:
        dangers.turn_up(state, knight, place)
    else:
        state.face_up |= place.bit
    return card


def _take_pair(state: RubyState, knight: Knight, second: Place) -> None:
    seat, edition = knight.seat, state.config.edition
    large = edition.protector_reward if state.princess.protector == seat else 0
    treasury.earn(state, knight, edition.pair_reward, large)
    state.count(scoring.PAIRS)
    if state.events is not None:
        symbol = state.card_at(second).name
        state.narrate(
            seat, "pair", "ruby.pair", f"wins {rubies(edition.pair_reward)}.", {"card": symbol}, "A pair! "
        )
        if large:
            text = f"The princess claps, and gives {knight.name} {rubies(large=large)} too."
            tell_of(state, seat, "protector", "ruby.protector", text)
    cards.discard(state, [state.turned, second])
    cards.deal_again_if_stuck(state)
    state.turned = NOWHERE
    state.phase = AGAIN
    if state.events is not None and not knight.has_full_castle():
        state.narrate(seat, "again", "ruby.again", "may roll again.")


@mypyc_attr(allow_interpreted_subclasses=True)
class Stop(BareAction):
    """The move `stop`: end the turn after a pair, instead of rolling again."""

    usage = "stop"
    help = "End your turn after a pair."
    synonyms = ("end", "done", "pass")
    rule = "ruby.again"
    phases = (AGAIN,)
    when = "after you find a pair"
    meaning = "end your turn"

    def apply(self, state: RubyState, seat: SeatId) -> None:
        if state.events is not None:
            state.narrate(seat, "stop", self.rule, "stops, and passes the die on.")
        flow.end_turn(state)


@mypyc_attr(allow_interpreted_subclasses=True)
class Exchange(BareAction):
    """The move `exchange`: swap small rubies for a large one."""

    usage = "exchange"
    help = "Swap small rubies for a large one."
    rule = "ruby.exchange"
    phases = BEFORE_A_ROLL
    when = "on your own turn, before a roll"

    def listed(self, state: RubyState, seat: SeatId) -> list[Move]:
        knight, config = state.knights[seat], state.config
        can_pay = knight.small >= config.edition.large_price
        return self._alone if can_pay and knight.large < config.large_spaces else NO_MOVES

    def explain(self, state: RubyState, seat: SeatId) -> str:
        return f"swap {rubies(state.config.edition.large_price)} for a large one"

    def check(self, state: RubyState, seat: SeatId) -> None:
        knight = state.knights[seat]
        if knight.large >= state.config.large_spaces:
            raise self.refusal("Your castle has all the large rubies that it needs. Keep your small ones.")
        if not self.listed(state, seat):
            price = rubies(state.config.edition.large_price)
            raise self.refusal(
                f"A large ruby costs {price}, and you have {knight.small}. Roll to find pairs."
            )

    def apply(self, state: RubyState, seat: SeatId) -> None:
        treasury.exchange(state, state.knights[seat], large=1)
