"""Danger cards: buying one, and freeing the princess with the right one."""

from mypy_extensions import mypyc_attr

from questbox.engine.action import NO_MOVES
from questbox.engine.seats import NOBODY, SeatId
from questbox.games.ruby import scoring
from questbox.games.ruby.actions import cards, flow, princess, treasury
from questbox.games.ruby.actions.base import BareAction, Move
from questbox.games.ruby.config import DANGER_LEVEL
from questbox.games.ruby.narration import rubies, tell_of
from questbox.games.ruby.pieces import NO_CARD, NOWHERE, Place
from questbox.games.ruby.state import BEFORE_A_ROLL, BUY, SING, Knight, RubyState


def turn_up(state: RubyState, knight: Knight, place: Place) -> None:
    """A knight has turned a danger card. If it is not the one that frees her, it is for sale."""
    state.turned = place
    if state.card_at(place) is not state.danger:
        state.phase = BUY
        if state.events is not None:
            price = rubies(state.config.edition.card_price)
            text = f"{knight.name} may buy it for {price}."
            if not can_buy(knight):
                text = f"It costs {price}, too much for {knight.name}."
            tell_of(state, knight.seat, "buy-offer", Buy.rule, text)
    elif knight.on_foot:
        put_back(state, knight.seat, "ruby.on-foot", "cannot save the princess on foot")
    else:
        _free(state, knight)


def put_back(state: RubyState, seat: SeatId, rule: str, why: str) -> None:
    """Hide the danger card again, which ends the turn."""
    if state.events is not None:
        place, card = state.turned.name, state.card_at(state.turned).name
        deed = f"{why}. The {card} goes back face down at {place}."
        state.narrate(seat, "put-back", rule, deed, {"place": place, "card": card})
    flow.end_turn(state)


def can_buy(knight: Knight) -> bool:
    return knight.wealth() >= knight.config.edition.card_price


@mypyc_attr(allow_interpreted_subclasses=True)
class Buy(BareAction):
    """The move `buy`: keep the danger card that was just turned, for a price."""

    usage = "buy"
    help = "Buy the danger card that you turned."
    synonyms = ("yes",)
    rule = "ruby.buy"
    level = DANGER_LEVEL
    phases = (BUY,)
    when = "a danger card that you have just turned"

    def listed(self, state: RubyState, seat: SeatId) -> list[Move]:
        return self._alone if can_buy(state.knights[seat]) else NO_MOVES

    def explain(self, state: RubyState, seat: SeatId) -> str:
        return f"keep the card, for {rubies(state.config.edition.card_price)}"

    def check(self, state: RubyState, seat: SeatId) -> None:
        if not can_buy(state.knights[seat]):
            price = rubies(state.config.edition.card_price)
            raise self.refusal(f"The card costs {price}. You can only pass.")

    def apply(self, state: RubyState, seat: SeatId) -> None:
        knight = state.knights[seat]
        card = state.card_at(state.turned)
        price = state.config.edition.card_price
        treasury.spend(state, knight, price)
        knight.bought.append(card)
        state.count(scoring.PURCHASES)
        if state.events is not None:
            deed = f"buys the {card.name} card for {rubies(price)}."
            state.narrate(seat, "buy", self.rule, deed, {"card": card.name})
        cards.refill(state, state.turned)
        flow.end_turn(state)


@mypyc_attr(allow_interpreted_subclasses=True)
class Free(BareAction):
    """The move `free`: release the captive princess with a bought card."""

    usage = "free"
    help = "Free the princess with a card that you bought."
    rule = "ruby.captive"
    level = DANGER_LEVEL
    phases = BEFORE_A_ROLL
    when = "the princess on your own turn, before a roll"

    def listed(self, state: RubyState, seat: SeatId) -> list[Move]:
        knight = state.knights[seat]
        has_card = state.danger is not NO_CARD and state.danger in knight.bought
        return self._alone if has_card and not knight.on_foot else NO_MOVES

    def explain(self, state: RubyState, seat: SeatId) -> str:
        if owes_ransom(state, seat) and state.knights[seat].wealth():
            return f"free the princess, and pay {state.name(state.princess.previous)}"
        return "free the princess"

    def check(self, state: RubyState, seat: SeatId) -> None:
        if state.knights[seat].on_foot:
            reason = "On foot you cannot save the princess. Buy your horse back: remount."
            raise self.refusal(reason, "ruby.on-foot")
        if state.danger is NO_CARD:
            raise self.refusal("Nobody has caught the princess, so there is no need to free her.")
        if not self.listed(state, seat):
            danger, lucky = state.danger.name, state.config.edition.lucky
            raise self.refusal(f"You have not bought the {danger} card. Find it, or roll a {lucky}.")

    def apply(self, state: RubyState, seat: SeatId) -> None:
        _free(state, state.knights[seat])


def owes_ransom(state: RubyState, seat: SeatId) -> bool:
    return state.princess.previous not in (NOBODY, seat) and state.config.edition.ransom_payment > 0


def _free(state: RubyState, knight: Knight) -> None:
    """Free the princess with the card at `state.turned`, or else a bought one. A knight with no rubies must sing."""
    if state.config.has_songs and not knight.wealth():
        state.phase = SING
        deed = "has the right card but no rubies, and must sing a love song to free the princess!"
        state.narrate(knight.seat, "minstrel", "ruby.minstrel", deed)
        return
    if state.events is not None:
        deed = f"frees the princess with the {state.danger.name} card! The Rubylight goes out."
        state.narrate(knight.seat, "free", "ruby.ransom", deed, {"danger": state.danger.name})
    princess.use_card(state, knight, state.turned)
    if owes_ransom(state, knight.seat):
        owed = state.config.edition.ransom_payment
        treasury.pay_large(state, knight, owed, state.princess.previous, "ruby.ransom")
    princess.gain(state, knight)
    if state.turned is not NOWHERE:
        flow.end_turn(state)
