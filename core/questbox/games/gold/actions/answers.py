"""Answering an offer for a hoard, or a trade at the market. What follows is in negotiation.py and market.py."""

from typing import Final

from questbox.engine.action import NO_MOVES
from questbox.engine.errors import MalformedMoveError
from questbox.engine.reader import Words
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.words import counted, fold, listing, read_number
from questbox.games.gold.actions import market, negotiation
from questbox.games.gold.actions.base import GoldAction, Move
from questbox.games.gold.actions.reading import find_player, read_player
from questbox.games.gold.heaps import contains, in_words
from questbox.games.gold.narration import waiting
from questbox.games.gold.parts import OpenTrade, StandingOffer
from questbox.games.gold.state import MARKET, NEGOTIATE, GoldState


class Answer(GoldAction):
    """The base of `accept` and `refuse`. It holds the number of what it answers, so it counts for no later offer."""

    rule = "gold.negotiate"
    phases = (NEGOTIATE, MARKET)

    def __init__(self, number: int = 0) -> None:
        self.number = number

    def __repr__(self) -> str:
        return f"{self.verb}(number={self.number})"  # as the engine would, but fast enough for search

    def read_answered(self, state: GoldState, seat: SeatId, words: Words) -> int:
        """The number that the words mean. They may give it, or a name, or both, or neither."""
        typed = words.whole().replace("#", " ").split()
        numbered = typed and not typed[-1][0].isalpha()
        number = read_number(typed.pop(), "An offer's number") if numbered else None
        filler = typed and fold(typed[-1]) in ("offer", "trade", "deal", "it")
        if filler and find_player(state, seat, typed[-1]) == NOBODY:
            typed.pop()
        if len(typed) > 1:
            raise MalformedMoveError(
                f"Write: {self.verb}, then a player's name or an offer's number if you like."
            )
        other = read_player(state, seat, typed[0]) if typed else NOBODY
        if state.phase is MARKET:
            return self._trade_number(state, seat, other, number)
        offer = self.standing_offer(state)
        if other not in (NOBODY, offer.seat):
            raise self.refusal(f"The standing offer is by {state.name(offer.seat)}, not {state.name(other)}.")
        return offer.number if number is None else number

    def _trade_number(self, state: GoldState, seat: SeatId, other: SeatId, number: int | None) -> int:
        if other == NOBODY and number is not None:
            return number
        trades = [trade for trade in state.trades if trade.partner == seat and other in (NOBODY, trade.seat)]
        if number is not None or not trades:
            own = [trade for trade in state.trades if trade.seat == seat and trade.partner == other]
            trades += [trade for trade in own if self.is_for(trade, seat)]
        trades = [trade for trade in trades if number in (None, trade.number)]
        if len(trades) > 1:
            choices = listing([f"'{self.verb} {state.name(trade.seat)}'" for trade in trades], "or")
            raise MalformedMoveError(f"You have {counted(len(trades), 'trade')} to answer. Say {choices}.")
        if not trades:
            which = "trade" if number is None else f"trade {number}"
            source = "" if other == NOBODY else f" from {state.name(other)}"
            raise self.refusal(f"No {which}{source} is open for you to {self.verb}.", market.RULE)
        return trades[0].number

    def is_for(self, trade: OpenTrade, seat: SeatId) -> bool:
        """Whether a seat may give this answer to a trade."""
        return seat == trade.partner

    def standing_offer(self, state: GoldState) -> StandingOffer:
        offer = state.spoils().offer
        if offer is None:
            raise self.refusal(f"No offer stands, so there is none to {self.verb}. {waiting(state)}")
        return offer

    def open_trade(self, state: GoldState) -> OpenTrade:
        for trade in state.trades:
            if trade.number == self.number:
                return trade
        raise self.refusal(f"Trade {self.number} is not on the table.", market.RULE)

    def spell(self, state: GoldState, seat: SeatId) -> str:
        if state.phase is NEGOTIATE:
            return f"{self.verb} {self.number}"
        trade = self.open_trade(state)
        return f"{self.verb} {state.name(trade.partner if trade.seat == seat else trade.seat)} {self.number}"

    def check(self, state: GoldState, seat: SeatId) -> None:
        if state.phase is MARKET:
            trade = self.open_trade(state)
            if not self.is_for(trade, seat):
                raise self.refusal(
                    f"Trade {self.number} is for {state.name(trade.partner)} to answer.", market.RULE
                )
            return
        offer = self.standing_offer(state)
        if self.number != offer.number:
            maker = state.name(offer.seat)
            raise self.refusal(f"Offer {self.number} does not stand; {maker}'s offer {offer.number} does.")


class Accept(Answer):
    usage = "accept [NAME] [NUMBER]"
    help = "Agree to an offer or a trade."
    synonyms = ("yes", "ok", "deal", "agree")
    closed = "There is no offer to accept."

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        return Accept(self.read_answered(state, seat, words))

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        if state.phase is MARKET:
            return [
                Accept(trade.number)
                for trade in state.trades
                if trade.partner == seat and contains(state.players[seat].screen, trade.want)
            ]
        offer = state.spoils().offer
        if offer is None or offer.accepted >> seat & 1:
            return NO_MOVES
        return _ACCEPTS[offer.number] if offer.number < _KEPT else [Accept(offer.number)]

    def explain(self, state: GoldState, seat: SeatId) -> str:
        if state.phase is MARKET:
            trade = self.open_trade(state)
            return f"get {in_words(trade.give)} for {in_words(trade.want)}"
        return f"you get {in_words(self.standing_offer(state).shares[state.spoils().slayers.index(seat)])}"

    def betrays(self, state: GoldState, seat: SeatId) -> bool:
        return state.phase is MARKET

    def check(self, state: GoldState, seat: SeatId) -> None:
        super().check(state, seat)
        if state.phase is MARKET:
            market.check_can_pay(
                state, seat, self.open_trade(state).want, "Refuse it: nobody will learn why."
            )
        elif self.standing_offer(state).accepted >> seat & 1:
            raise self.refusal(f"You have already agreed to offer {self.number}. {waiting(state)}")

    def apply(self, state: GoldState, seat: SeatId) -> None:
        if state.phase is MARKET:
            market.swap(state, self.open_trade(state))
        else:
            negotiation.agree(state, seat, self.standing_offer(state))


class Refuse(Answer):
    usage = "refuse [NAME] [NUMBER]"
    help = "Turn down an offer or a trade."
    synonyms = ("no", "reject")
    closed = "There is no offer to refuse."

    def is_for(self, trade: OpenTrade, seat: SeatId) -> bool:
        return seat in (trade.partner, trade.seat)  # one may take back a trade of one's own

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        return Refuse(self.read_answered(state, seat, words))

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        if state.phase is MARKET:
            return [Refuse(trade.number) for trade in state.trades if trade.partner == seat]
        offer = state.spoils().offer
        if offer is None:
            return NO_MOVES
        return _REFUSALS[offer.number] if offer.number < _KEPT else [Refuse(offer.number)]

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return "no trade" if state.phase is MARKET else "turn the offer down"

    def apply(self, state: GoldState, seat: SeatId) -> None:
        if state.phase is MARKET:
            market.turn_down(state, seat, self.open_trade(state))
        else:
            negotiation.turn_down(state, seat, self.standing_offer(state))


_KEPT: Final = 64  # the answers to a game's first so many offers are built once, for speed
_ACCEPTS: Final[list[list[Move]]] = [[Accept(number)] for number in range(_KEPT)]
_REFUSALS: Final[list[list[Move]]] = [[Refuse(number)] for number in range(_KEPT)]


def trade_by_trade(state: GoldState, moves: list[Move]) -> list[Move]:
    """The market's moves, with the two answers to each trade side by side."""
    if len(state.trades) < 2:
        return moves
    answers = [move for move in moves if isinstance(move, Answer)]
    return [*sorted(answers, key=lambda answer: answer.number), *moves[len(answers) :]]
