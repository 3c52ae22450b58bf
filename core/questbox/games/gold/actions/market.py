"""The market: one round of private trades. `accept` and `refuse` are in answers.py."""

import re
from typing import Final

from questbox.engine.action import NO_MOVES, Secret
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.events import Event, EventData
from questbox.engine.reader import Words
from questbox.engine.seats import NO_SEATS, NOBODY, SeatId
from questbox.games.gold import memory
from questbox.games.gold.actions.base import GoldAction, Move
from questbox.games.gold.actions.reading import read_player, read_tokens
from questbox.games.gold.heaps import ZEROS, Counts, contains, excess, in_words, only, spelled, to_json
from questbox.games.gold.narration import offer_form
from questbox.games.gold.parts import OpenTrade
from questbox.games.gold.pieces import COLOURS, GEMS, GOLD, SEATS_IN, SILVER
from questbox.games.gold.state import MARKET, NEGOTIATE, NO_TRADES, GoldState

RULE: Final = "gold.market"
_TWO_SILVER: Final = only(SILVER, 2)
_FOR: Final = r"(?i)(?:^| )for(?: |$)"


class MarketAction(GoldAction):
    """A verb for those who are not yet done trading."""

    rule = RULE
    phases = (MARKET,)
    closed = "The market is not open."
    chapter = "market"

    def check(self, state: GoldState, seat: SeatId) -> None:
        if state.done >> seat & 1:
            raise self.refusal("You are done trading, and may only answer the trades of others.")


class Trade(MarketAction):
    usage = "trade NAME TOKENS for TOKENS"
    help = "Propose a swap at the market."
    synonyms = ("swap", "offer")

    def __init__(self, partner: SeatId = NOBODY, give: Counts = ZEROS, want: Counts = ZEROS) -> None:
        self.partner = partner
        self.give = give
        self.want = want

    def why_closed(self, state: GoldState, seat: SeatId) -> str:
        if state.phase is NEGOTIATE:
            return f"{self.closed} To split the hoard, write: {offer_form(state)}"
        return super().why_closed(state, seat)

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        name, _, terms = words.whole().partition(" ")
        sides = re.split(_FOR, terms)
        if len(sides) != 2:
            raise MalformedMoveError(f"Write: {self.usage}. What you give comes first: 2silver for 1blue.")
        partner = read_player(state, seat, name)
        return Trade(
            partner,
            read_tokens(sides[0], state.players[seat].screen.counts(), secret=True),
            read_tokens(sides[1], None),
        )

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        """Trades of coins for the gem that the seat has most of, with each player who was seen to get one."""
        screen = state.players[seat].screen
        if not may_trade(state, seat) or (screen[SILVER] < 2 and not screen[GOLD]):
            return NO_MOVES
        price = (_TWO_SILVER if screen[SILVER] >= 2 else only(GOLD)).counts()
        wanted = GEMS[0]
        for gem in GEMS:
            if screen[gem] > screen[wanted]:
                wanted = gem
        want = only(wanted).counts()
        return [
            Trade(other, price, want)
            for other in state.config.seats
            if other != seat and memory.remembers_any(state, seat, other, wanted)
        ]

    def forms(self, state: GoldState, seat: SeatId) -> list[str]:
        return [self.usage] if may_trade(state, seat) else []

    def spell(self, state: GoldState, seat: SeatId) -> str:
        return f"trade {state.name(self.partner)} {spelled(self.give)} for {spelled(self.want)}"

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return f"ask {state.name(self.partner)} for a swap"

    def secret(self, state: GoldState, seat: SeatId) -> Secret | None:
        return Secret([seat, self.partner], f"trade {state.name(self.partner)} ...")

    def betrays(self, state: GoldState, seat: SeatId) -> bool:
        return True

    def check(self, state: GoldState, seat: SeatId) -> None:
        super().check(state, seat)
        self.check_offers_left(state, seat)
        if self.partner == seat:
            raise self.refusal("Name another player to trade with.")
        if not any(self.give) and not any(self.want):
            raise self.refusal("A trade needs at least one token.")
        check_can_pay(state, seat, self.give, "Offer only what you hold.")

    def apply(self, state: GoldState, seat: SeatId) -> None:
        for older in state.trades:
            if older.seat == seat:
                _call_off(state, older)
        trade = OpenTrade(state.number_offer(seat), seat, self.partner, self.give, self.want)
        state.trades = [*state.trades, trade]
        state.reveals += 1
        if state.events is not None:
            deed = f"{state.name(seat)} offers {state.name(self.partner)} trade {trade.number}"
            text = f"{deed}: {in_words(self.give)} for {in_words(self.want)}."
            _tell_terms(state, seat, "trade", trade, text).only_for([seat, self.partner], f"{deed}.")
        _ask_traders(state)


class Reveal(MarketAction):
    usage = "reveal"
    help = "Show everybody your loot at the market."

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        return NO_MOVES if (state.done | state.revealed) >> seat & 1 else [self]

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return "show everybody your loot"

    def check(self, state: GoldState, seat: SeatId) -> None:
        super().check(state, seat)
        if state.revealed >> seat & 1:
            raise self.refusal("You have shown your loot once already.")

    def apply(self, state: GoldState, seat: SeatId) -> None:
        state.revealed |= 1 << seat
        memory.show_everybody(state, seat)
        if state.events is not None:
            screen = state.players[seat].screen
            deed = f"lifts the screen and shows {in_words(screen)}."
            state.narrate(seat, "reveal", RULE, deed, {"tokens": to_json(screen)})


class Done(MarketAction):
    usage = "done"
    help = "Leave the market."
    synonyms = ("pass", "end")

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        return NO_MOVES if state.done >> seat & 1 else [self]

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return "leave the market"

    def apply(self, state: GoldState, seat: SeatId) -> None:
        state.done |= 1 << seat
        if state.events is not None:
            state.narrate(seat, "done", RULE, "is done trading.")
        _ask_traders(state)


def may_trade(state: GoldState, seat: SeatId) -> bool:
    return state.players[seat].offers_left > 0 and not state.done >> seat & 1


def check_can_pay(state: GoldState, seat: SeatId, price: Counts, advice: str) -> None:
    screen = state.players[seat].screen
    if not contains(screen, price):
        raise MoveError(f"You are {in_words(excess(price, screen.counts()))} short. {advice}", RULE)


def swap(state: GoldState, trade: OpenTrade) -> None:
    """Carry out a trade that its partner accepts."""
    seat, partner = trade.seat, trade.partner
    _withdraw(state, trade)
    for colour in COLOURS:
        if trade.give[colour]:
            memory.hand_over(state, seat, partner, colour, trade.give[colour])
        if trade.want[colour]:
            memory.hand_over(state, partner, seat, colour, trade.want[colour])
    memory.note_secret_deal(state, seat, partner)
    memory.notice_if_empty(state, seat)
    memory.notice_if_empty(state, partner)
    state.count("trades made")
    if state.events is not None:
        deed = f"{state.name(partner)} accepts {state.name(seat)}'s trade {trade.number}"
        text = f"{deed}, and gets {in_words(trade.give)} for {in_words(trade.want)}."
        _tell_terms(state, partner, "swap", trade, text).only_for([seat, partner], f"{deed}.")
    # The maker of an open trade can always pay, so that listing or trying `accept` tells nothing of the other screen.
    for other in state.trades:
        if not contains(state.players[other.seat].screen, other.give):
            _call_off(state, other)
    _ask_traders(state)


def turn_down(state: GoldState, seat: SeatId, trade: OpenTrade) -> None:
    """Its partner refuses a trade, or its maker takes it back."""
    if trade.seat == seat:
        _call_off(state, trade)
    else:
        _withdraw(state, trade)
        if state.events is not None:
            deed = f"refuses {state.name(trade.seat)}'s trade {trade.number}."
            state.narrate(seat, "refuse", RULE, deed, {"number": trade.number})
    _ask_traders(state)


def _withdraw(state: GoldState, trade: OpenTrade) -> None:
    state.trades = [other for other in state.trades if other is not trade]


def _call_off(state: GoldState, trade: OpenTrade) -> None:
    _withdraw(state, trade)
    if state.events is not None:
        name = state.name(trade.seat)
        text = f"{name}'s trade {trade.number} with {state.name(trade.partner)} is off."
        state.tell("trade-off", RULE, text, {"player": name, "number": trade.number}, trade.seat)


def _tell_terms(state: GoldState, actor: SeatId, kind: str, trade: OpenTrade, text: str) -> Event:
    data: EventData = {
        "number": trade.number,
        "player": state.name(trade.seat),
        "partner": state.name(trade.partner),
        "give": to_json(trade.give),
        "want": to_json(trade.want),
    }
    return state.tell(kind, RULE, text, data, actor)


def _ask_traders(state: GoldState) -> None:
    """Wait for those who are not done, or who have a trade to answer."""
    asked = state.config.everybody & ~state.done
    for trade in state.trades:
        asked |= 1 << trade.partner
    state.asked = SEATS_IN[asked]
    if not state.asked:
        close(state, "Everybody is done: the market closes.")


def close(state: GoldState, text: str) -> None:
    state.trades = NO_TRADES
    state.done = state.revealed = 0
    state.asked = NO_SEATS
    state.tell("market-end", RULE, text)
