"""Buying at a market, shop or cart, and changing money at a bench."""

from typing import Final

from mypy_extensions import mypyc_attr

from questbox.engine.action import NO_MOVES
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.games.rue import narration, pieces, places
from questbox.games.rue.actions import notation
from questbox.games.rue.actions.base import MOST_LISTED, Move, RueAction
from questbox.games.rue.pieces import BREAD, COPPER, GOLD, NAMES, SILVER, Good, amount_of
from questbox.games.rue.state import IN_CITY, Player, RueState

BASKET: Final = 4  # the most bread that a listed purchase takes


@mypyc_attr(allow_interpreted_subclasses=True)
class Buy(RueAction):
    """Buy bread, or a lasting tile, at the price of the place where one stands."""

    usage = "buy [N] bread|map|guidebook|compass|day-clock|night-clock"
    help = "Buy what is sold here."
    phases = (places.MARKET.phase, places.SHOP.phase, places.CART.phase)

    def __init__(self, good: Good = BREAD, amount: int = 1) -> None:
        self.good = good
        self.amount = amount

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        amount = notation.read_amount(words)
        if words.skip("lamp") or words.skip("lamps"):
            raise self.refusal(
                "Lamps are not sold: 'take lamps' gets them for hourglasses.", "rue.spend-hour"
            )
        free_side = pieces.NIGHT if state.mover.has_clock(pieces.DAY) else pieces.DAY
        good = notation.read_good(words, pieces.WARES, free_side)
        return Buy(good, amount or notation.read_amount(words) or 1)

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        """One of each thing that can be bought, and a basket of bread."""
        player = state.mover
        budget = player.wealth() if state.may_deal(player) else 0
        moves: list[Move] = []
        for good, price in state.config.prices[player.space.place].items():
            if price <= budget and _has_room(player, good, 1):
                moves.append(_BUY_ONE[good])
                if good == BREAD and 2 * price <= budget:
                    moves.append(_BUY_BREAD[min(budget // price, BASKET)])
        return moves

    def forms(self, state: RueState, seat: SeatId) -> list[str]:
        return ["buy N bread"] if _BUY_ONE[BREAD] in self.listed(state, seat) else []

    def spell(self, state: RueState, seat: SeatId) -> str:
        return f"buy {notation.spell_good(self.amount, self.good)}"

    def explain(self, state: RueState, seat: SeatId) -> str:
        return f"for {self.price(state)} copper"

    def price(self, state: RueState) -> int:
        """What this purchase costs where the mover stands, in copper; 0 if the good is not sold there."""
        return self.amount * state.config.prices[state.mover.space.place].get(self.good, 0)

    def check(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        price = self.price(state)
        if self.good in pieces.CLOCKS and not state.config.chapters.clocks:
            raise self.refusal("This game is played without clocks.", "rue.clock")
        if not price:
            self._refuse_here(state)
        if not _has_room(player, self.good, self.amount):
            raise self.refusal(f"Your treasury has room for just {amount_of(1, self.good)}.", "rue.treasury")
        self.check_price(player, amount_of(self.amount, self.good), price, player.space.place.rule)
        self.check_dealings(state, player)

    def apply(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        price = self.price(state)
        player.pay(price)
        player.dealings += 1
        player.receive(self.good, self.amount)
        if state.events is not None:
            deed = f"buys {amount_of(self.amount, self.good)} for {price} copper."
            data = {"tile": NAMES[self.good], "amount": self.amount, "price": price}
            state.report("buy", player.space.place.rule, deed, data).also_from("rue.city", "rue.used")

    def _refuse_here(self, state: RueState) -> None:
        """Say where else the good is to be had."""
        player = state.mover
        here, name = player.space.place, NAMES[self.good]
        sellers = [place for place in places.SELLERS if self.good in state.config.prices[place]]
        at_market = places.MARKET in sellers
        if self.good in pieces.SUITS and player.level.number == 1 and not at_market:
            raise self.refusal(
                f"Level one sells no {name}, but you earn one if you 'use' a {name} card in the library.",
                "rue.market" if here is places.MARKET else "rue.library",
            )
        if here in places.SELLERS:
            wares = narration.wares(state.config, here)
            raise self.refusal(f"The {here.name} sells only, for copper: {wares}.", here.rule)
        self.check_at(player, sellers, "rue.market" if at_market and player.level.number < 2 else "rue.shop")


class Change(RueAction):
    """Hand over an amount of one coin, and get its worth in another."""

    usage = "change [N COIN [to COIN]]"
    help = "Change money at a bench."
    synonyms = ("exchange",)
    rule = "rue.bench"
    phases = IN_CITY  # a card can bring the bench anywhere

    def __init__(self, amount: int = 1, old: Good = COPPER, new: Good = SILVER) -> None:
        self.amount = amount
        self.old = old
        self.new = new

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        """With no number, all that can be changed; with no coin, copper."""
        amount = notation.read_amount(words)
        old = notation.read_good(words, pieces.COINS) if words.left else COPPER
        new = SILVER
        if words.skip("to") or words.skip("into") or words.skip("for") or words.left:
            new = notation.read_good(words, pieces.COINS)
        elif old == SILVER:
            raise words.malformed(
                "Say what you hand over and what you want, as in 'change 20 copper to silver'."
            )
        values = state.config.values
        lot = max(values[new] // values[old], 1)
        return Change(amount or max(state.mover.has[old] // lot, 1) * lot, old, new)

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        # This repeats a part of `can_change`, to save a call at nearly every decision in the city.
        if not state.changer and state.mover.space.place is not places.BENCH:
            return NO_MOVES
        return _changes(state.config.rate).listed(state.mover) if can_change(state) else NO_MOVES

    def forms(self, state: RueState, seat: SeatId) -> list[str]:
        return ["change N COIN to COIN"] if can_change(state) else []

    def spell(self, state: RueState, seat: SeatId) -> str:
        return f"change {self.amount} {NAMES[self.old]} to {NAMES[self.new]}"

    def explain(self, state: RueState, seat: SeatId) -> str:
        return f"get {amount_of(self.proceeds(state), self.new)}"

    def proceeds(self, state: RueState) -> int:
        """How many coins of the new kind it brings."""
        values = state.config.values
        return self.amount * values[self.old] // values[self.new]

    def check(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        if not state.changer:
            self.check_at(player, [places.BENCH])
        rate, values = state.config.rate, state.config.values
        if self.old == self.new or self.amount * values[self.old] % values[self.new]:
            raise self.refusal(f"{rate} copper make 1 silver, and {rate} silver 1 gold: change whole coins.")
        if player.has[self.old] < self.amount:
            purse = narration.purse(player)
            raise self.refusal(f"You cannot change {amount_of(self.amount, self.old)}; you have {purse}.")
        self.check_dealings(state, player)

    def apply(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        got = self.proceeds(state)
        player.add(self.old, -self.amount)
        player.add(self.new, got)
        player.dealings += 1
        if state.events is not None:
            deed = f"changes {amount_of(self.amount, self.old)} into {amount_of(got, self.new)}."
            self.report(state, deed, {"paid": {NAMES[self.old]: self.amount}, "got": {NAMES[self.new]: got}})


_BUY_ONE: Final = [Buy(good) for good in pieces.GOODS]
_BUY_BREAD: Final = [Buy(BREAD, amount) for amount in range(BASKET + 1)]


class _Changes:
    """The listed changes of money at one rate, built once."""

    def __init__(self, rate: int) -> None:
        self.to_silver = [Change(rate * silver) for silver in range(MOST_LISTED + 1)]
        self.least = [
            Change(rate, COPPER, SILVER),
            Change(rate, SILVER, GOLD),
            Change(1, SILVER, COPPER),
            Change(1, GOLD, SILVER),
        ]

    def listed(self, player: Player) -> list[Move]:
        """All copper into silver, and the least that can be changed in each direction."""
        silver = min(player.has[COPPER] // player.rate, MOST_LISTED)
        moves: list[Move] = [self.to_silver[silver]] if silver > 1 else []
        for move in self.least:
            if player.has[move.old] >= move.amount:
                moves.append(move)
        return moves


_CHANGES: Final[dict[int, _Changes]] = {}


def _changes(rate: int) -> _Changes:
    if rate not in _CHANGES:
        _CHANGES[rate] = _Changes(rate)
    return _CHANGES[rate]


def can_change(state: RueState) -> bool:
    return (state.changer or state.mover.space.place is places.BENCH) and state.may_deal(state.mover)


def _has_room(player: Player, good: Good, amount: int) -> bool:
    """A treasury has one space for each lasting tile."""
    return good == BREAD or player.has[good] + amount <= 1
