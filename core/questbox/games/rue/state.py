"""A position: each player's treasury, and how far the turn has come."""

from typing import Final

from questbox.engine.chance import Rng
from questbox.engine.events import Event, EventData
from questbox.engine.phase import IDLE, Phase
from questbox.engine.seats import SeatId
from questbox.engine.state import State
from questbox.games.rue import pieces, places
from questbox.games.rue.city import OUTSIDE
from questbox.games.rue.config import RueConfig
from questbox.games.rue.edition import Card, Gate
from questbox.games.rue.pieces import (
    BREAD,
    CLOCKS,
    COPPER,
    EITHER,
    GOLD,
    LAMP,
    LONG,
    SHORT,
    SILVER,
    Good,
    Side,
)
from questbox.games.rue.treasury import Glasses, Row, Stock

# The mover's phase is that of the place where their piece stands.
IN_CITY: Final = tuple([place.phase for place in places.IN_CITY])
ANYWHERE: Final = (places.START.phase, *IN_CITY)

_NO_GOODS: Final = [0] * len(pieces.GOODS)
_BREAKS: Final = [(COPPER, SILVER), (SILVER, GOLD)]


class Player:
    """One player's piece, treasury and cards. A new one is on START and owns nothing."""

    def __init__(self, config: RueConfig, name: str, bread: Stock, lamps: Stock) -> None:
        self.name = name
        self.rate = config.rate  # coins of one kind that make one of the next
        self.level = config.levels[OUTSIDE]
        self.space = self.level.spaces[0]
        self.bread = bread
        self.lamps = lamps
        self.has = _NO_GOODS.copy()  # by good: coins and lasting tiles
        self.short = Glasses(0, 0)
        self.long = Glasses(0, 0)
        self.lent_bread = 0
        self.lent_glass = 0
        self.cards: list[Card] = []  # in play, oldest first
        self.spent_cards: list[Card] = []
        self.deck: list[Card] = []  # the next draw is last
        self.gates: set[Gate] = set()
        self.alms = 0
        self.dealings = 0  # gifts, purchases and changes of money this round

    def clone(self, config: RueConfig) -> "Player":
        copy = Player(config, self.name, self.bread.clone(), self.lamps.clone())
        copy.level = self.level
        copy.space = self.space
        copy.has = self.has.copy()
        copy.short.reserve, copy.short.spent = self.short.reserve, self.short.spent
        copy.long.reserve, copy.long.spent = self.long.reserve, self.long.spent
        copy.lent_bread = self.lent_bread
        copy.lent_glass = self.lent_glass
        copy.cards = self.cards.copy()
        copy.spent_cards = self.spent_cards.copy()
        copy.deck = self.deck.copy()
        copy.gates = self.gates.copy()
        copy.alms = self.alms
        copy.dealings = self.dealings
        return copy

    def stock(self, good: Good) -> Stock:
        """The player's BREAD, or else lamps."""
        return self.bread if good == BREAD else self.lamps

    def glass(self, kind: Good) -> Glasses:
        """The player's hourglasses of one kind: SHORT or LONG."""
        return self.short if kind == SHORT else self.long

    def add(self, good: Good, amount: int) -> None:
        """Gain coins or a lasting tile; lose them if the amount is negative."""
        self.has[good] = self.has[good] + amount  # compiled, `+=` on an item is several times slower

    def receive(self, good: Good, amount: int) -> None:
        """Gain any good. Bread, lamps and hourglasses go to the reserve."""
        if good in (BREAD, LAMP):
            self.stock(good).reserve += amount
        elif good in (SHORT, LONG):
            self.glass(good).reserve += amount
        else:
            self.add(good, amount)

    def part_with(self, good: Good, amount: int) -> None:
        """Lose any good. The caller checks that the player has it."""
        if good in pieces.STOCKED:
            self.stock(good).part_with(amount)
        else:
            self.receive(good, -amount)

    def coins(self) -> pieces.Goods:
        """How many of each coin the player has."""
        return {coin: self.has[coin] for coin in pieces.COINS}

    def wealth(self) -> int:
        """The worth of all the player's coins, in copper."""
        has = self.has
        return has[COPPER] + self.rate * (has[SILVER] + self.rate * has[GOLD])

    def pay(self, price: int) -> None:
        """Pay a price in copper, breaking larger coins only as needed."""
        has = self.has
        self.add(COPPER, -price)
        if has[COPPER] >= 0:
            return
        for coin, larger in _BREAKS:
            if has[coin] < 0:
                broken = (self.rate - 1 - has[coin]) // self.rate
                has[coin] += self.rate * broken
                has[larger] -= broken

    def glasses(self) -> int:
        """The hourglasses in reserve, of both kinds."""
        return self.short.reserve + self.long.reserve

    def has_clock(self, side: Side) -> bool:
        """Whether a clock keeps this side's tiles in play from turn to turn."""
        return self.has[CLOCKS[side]] > 0

    def clocks(self) -> int:
        """How many sides have a clock."""
        return (self.has[pieces.DAY_CLOCK] > 0) + (self.has[pieces.NIGHT_CLOCK] > 0)

    def add_tile(self, tile: Good) -> None:
        """Gain a map, guidebook, compass or clock."""
        self.has[tile] += 1
        self.settle_clocks()

    def settle_clocks(self) -> None:
        """A spare clock goes to the other side whenever that is free."""
        for side, other in pieces.OPPOSITE.items():
            if self.has[CLOCKS[side]] > 1 and not self.has_clock(other):
                self.has[CLOCKS[side]] -= 1
                self.has[CLOCKS[other]] = 1

    def lamp_room(self) -> int:
        """How many more lamps the player may own, spent ones aside."""
        lamps = self.lamps
        return lamps.day.size + lamps.night.size - lamps.reserve - lamps.active

    def gain_lamps(self, amount: int) -> int:
        """Take up to `amount` lamps into the reserve, and return how many there was room for."""
        amount = min(amount, self.lamp_room())
        self.lamps.reserve += amount
        return amount

    def unlit(self, gate: Gate, side: Side) -> int:
        """How many more lamps a gate asks to see on a side."""
        return max(gate.lamps[side] - self.lamps.row(side).filled, 0)

    def dark_sides(self, gate: Gate) -> list[Side]:
        """The sides that have too few lamps for a gate."""
        return [side for side in pieces.SIDES if self.lamps.row(side).filled < gate.lamps[side]]

    def loose_bread(self) -> int:
        """The bread that may be given away: neither spent nor lent."""
        return min(self.bread.unspent(), self.bread.owned() - self.lent_bread)


class RueState(State[RueConfig]):
    """A position: the `players` by seat, and what the `mover`, whose turn it is, has done in this turn."""

    def __init__(self, config: RueConfig, rng: Rng, first: SeatId, players: list[Player]) -> None:
        super().__init__(config, rng, first)
        self.players = players
        self.mover = players[first]  # the player in `turn`
        self.hours = 0  # hourglasses that may still be spent
        self.side: Side = EITHER  # the first tile that is put out fixes it
        self.acted = False  # whether the turn has begun, so that it is too late to rest
        self.drawn = False  # whether the turn's card is drawn
        self.free_steps = 0  # from cards; they take no bread
        self.walked = 0  # steps
        self.served: list[places.Place] = []  # of the places that serve once a turn
        self.changer = False  # a card lets money be changed anywhere

    def clone(self) -> "RueState":
        """A copy that can be changed without changing this position."""
        players = [player.clone(self.config) for player in self.players]
        copy = RueState(self.config, self.rng.clone(), self.first, players)
        copy.copy_basics(self)
        copy.mover = players[self.turn]
        copy.hours = self.hours
        copy.side = self.side
        copy.acted = self.acted
        copy.drawn = self.drawn
        copy.free_steps = self.free_steps
        copy.walked = self.walked
        copy.served = self.served.copy()
        copy.changer = self.changer
        return copy

    def phase_for(self, seat: SeatId) -> Phase:
        """The phase of the place where the mover stands; IDLE for everybody else."""
        return self.mover.space.place.phase if seat == self.turn and self.ending is None else IDLE

    def open_sides(self) -> list[Side]:
        """The sides that tiles may still go on in this turn."""
        return pieces.SIDES if self.side == EITHER else [self.side]

    def may_deal(self, player: Player) -> bool:
        """Whether a player may still give, buy or change money in this round."""
        return player.dealings < self.config.dealings

    def purse_at(self, gate: Gate) -> int:
        """The silver that still waits at a gate for the first to gain it."""
        if gate.purse:
            for player in self.players:
                if gate in player.gates:
                    return 0
        return gate.purse

    def report(self, kind: str, rule: str, deed: str, data: EventData | None = None) -> Event:
        """Narrate what the mover does."""
        return self.narrate(self.turn, kind, rule, deed, data)


def empty_handed(config: RueConfig, seat: SeatId) -> Player:
    """A player on START who owns nothing."""
    bread = Stock(Row(config.day_bread), Row(config.night_bread))
    lamps = Stock(Row(config.lamp_spaces), Row(config.lamp_spaces))
    return Player(config, config.names[seat], bread, lamps)
