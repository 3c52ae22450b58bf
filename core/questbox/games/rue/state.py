"""A position: each player's treasury, and how far the turn has come."""

from questbox.engine.chance import Rng
from questbox.engine.state import State
from questbox.games.rue.city import Level
from questbox.games.rue.pieces import COPPER, DAY, DAY_CLOCK, EITHER, GOLD, MAP, NIGHT, RATE, SILVER
from questbox.games.rue.table import Table


class Stock:
    """A player's bread, or lamps: the reserve, a row of spaces on each side, and the spent pile.

    Rows fill in sequence and empty oldest first, so a row's tiles are always the ones just before its `next`.
    """

    def __init__(self, spaces: list[int], reserve: int, rows: list[int], following: list[int]) -> None:
        self.spaces = spaces
        self.reserve = reserve
        self.rows = rows
        self.next = following
        self.active = 0
        self.order = 0  # a bit for each tile in play, the oldest lowest: 1 by night
        self.spent = 0

    def clone(self) -> "Stock":
        copy = Stock(self.spaces, self.reserve, self.rows.copy(), self.next.copy())
        copy.active = self.active
        copy.order = self.order
        copy.spent = self.spent
        return copy

    def owned(self) -> int:
        return self.reserve + self.active + self.spent

    def placeable(self, side: int) -> int:
        """How many tiles the reserve and the free spaces allow on a side."""
        room = self.spaces[side] - self.rows[side]
        return room if room < self.reserve else self.reserve

    def place(self, amount: int, side: int) -> None:
        if side == NIGHT:
            self.order |= ((1 << amount) - 1) << self.active
        self.reserve -= amount
        self.active += amount
        self.rows[side] += amount
        self.next[side] = (self.next[side] + amount) % self.spaces[side]

    def lift(self, amount: int) -> None:
        """Take the oldest tiles out of play."""
        for _ in range(amount):
            self.rows[self.order & 1] -= 1
            self.order >>= 1
        self.active -= amount

    def spend(self, amount: int) -> None:
        self.lift(amount)
        self.spent += amount

    def part_with(self, amount: int) -> None:
        """Hand over unspent tiles, from the reserve first."""
        from_reserve = min(amount, self.reserve)
        self.reserve -= from_reserve
        self.lift(amount - from_reserve)

    def clear(self, side: int) -> int:
        """Spend all the tiles on one side, and say how many."""
        amount = self.rows[side]
        self.rows[side] = 0
        self.active -= amount
        self.spent += amount
        self.order = (1 << self.active) - 1 if side == DAY else 0
        return amount

    def recover(self, amount: int) -> int:
        """Bring up to `amount` spent tiles back to the reserve, and say how many."""
        amount = min(amount, self.spent)
        self.spent -= amount
        self.reserve += amount
        return amount


class Player:
    def __init__(self, name: str, level: Level, bread: Stock, lamps: Stock) -> None:
        self.name = name
        self.level = level
        self.spot = 0
        self.bread = bread
        self.lamps = lamps
        self.coins = [0, 0, 0]
        self.glasses = [0, 0]  # hourglasses in reserve, 1-hr and 2-hr
        self.spent_glasses = [0, 0]
        self.lent_bread = 0
        self.lent_glass = 0
        self.tiles = [0, 0, 0, 0, 0]  # as in TILES; one of a kind is in play, and any more are in reserve
        self.cards: list[int] = []  # in play, oldest first
        self.spent_cards: list[int] = []
        self.deck: list[int] = []  # the next draw is last
        self.gates = 0  # the sum of their bits
        self.alms = 0
        self.dealings = 0  # gifts, purchases and changes of money this round

    def clone(self) -> "Player":
        copy = Player(self.name, self.level, self.bread.clone(), self.lamps.clone())
        copy.spot = self.spot
        copy.coins = self.coins.copy()
        copy.glasses = self.glasses.copy()
        copy.spent_glasses = self.spent_glasses.copy()
        copy.lent_bread = self.lent_bread
        copy.lent_glass = self.lent_glass
        copy.tiles = self.tiles.copy()
        copy.cards = self.cards.copy()
        copy.spent_cards = self.spent_cards.copy()
        copy.deck = self.deck.copy()
        copy.gates = self.gates
        copy.alms = self.alms
        copy.dealings = self.dealings
        return copy

    def place(self) -> int:
        """The kind of space that the piece is on."""
        return self.level.kinds[self.spot]

    def wealth(self) -> int:
        """All crosses, in copper."""
        coins = self.coins
        return coins[COPPER] + RATE * (coins[SILVER] + RATE * coins[GOLD])

    def pay(self, price: int) -> None:
        """Pay a price in copper, breaking larger coins only as needed."""
        coins = self.coins
        coins[COPPER] -= price
        for coin in range(GOLD):
            if coins[coin] < 0:
                broken = (RATE - 1 - coins[coin]) // RATE
                coins[coin] += RATE * broken
                coins[coin + 1] -= broken

    def gate_count(self) -> int:
        return self.gates.bit_count()

    def has_clock(self, side: int) -> bool:
        return self.tiles[DAY_CLOCK - MAP + side] > 0

    def add_tile(self, good: int) -> None:
        self.tiles[good - MAP] += 1
        self.settle_clocks()

    def settle_clocks(self) -> None:
        """A spare clock goes to the other side whenever that is free."""
        tiles = self.tiles
        for side in range(2):
            here, there = DAY_CLOCK - MAP + side, DAY_CLOCK - MAP + 1 - side
            if tiles[here] > 1 and not tiles[there]:
                tiles[here] -= 1
                tiles[there] = 1

    def lamp_room(self) -> int:
        """How many more lamps the player may own, spent ones aside."""
        lamps = self.lamps
        return 2 * lamps.spaces[DAY] - lamps.reserve - lamps.active

    def gain_lamps(self, amount: int) -> int:
        amount = min(amount, self.lamp_room())
        self.lamps.reserve += amount
        return amount

    def loose_bread(self) -> int:
        """The bread that may be given away: neither spent nor lent."""
        bread = self.bread
        return min(bread.reserve + bread.active, bread.owned() - self.lent_bread)


class RueState(State):
    def __init__(self, rng: Rng, table: Table, players: list[Player], first: int, turn: int) -> None:
        super().__init__(rng)
        self.table = table
        self.players = players
        self.first = first
        self.turn = turn
        self.mover = players[turn]
        # The rest is of this turn only.
        self.hours = 0  # hourglasses that may still be spent
        self.side: int = EITHER
        self.acted = False
        self.drawn = False
        self.free_steps = 0
        self.walked = 0
        self.served = 0  # a bit for each kind of place that serves once a turn
        self.changer = False  # a card lets money be changed anywhere

    def clone(self) -> "RueState":
        players = [player.clone() for player in self.players]
        copy = RueState(self.rng.clone(), self.table, players, self.first, self.turn)
        copy.copy_basics(self)
        copy.hours = self.hours
        copy.side = self.side
        copy.acted = self.acted
        copy.drawn = self.drawn
        copy.free_steps = self.free_steps
        copy.walked = self.walked
        copy.served = self.served
        copy.changer = self.changer
        return copy

    def narrate(self, kind: str, rule: str, deed: str, **data: object) -> None:
        """Tell what the player whose turn it is does. Call it under `if state.events is not None`."""
        name = self.mover.name
        self.tell(kind, rule, f"{name} {deed}", {"player": name, **data})


def empty_handed(table: Table, seat: int) -> Player:
    """A player on START who owns nothing."""
    bread = Stock(table.bread_spaces, 0, [0, 0], [0, 0])
    lamps = Stock(table.lamp_spaces, 0, [0, 0], [0, 0])
    return Player(table.names[seat], table.levels[0], bread, lamps)
