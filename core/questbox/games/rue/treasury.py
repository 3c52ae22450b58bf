"""The piles and rows of a player's treasury."""

from questbox.games.rue.pieces import DAY, EITHER, NIGHT, Side


class Glasses:
    """A player's hourglasses of one kind."""

    def __init__(self, reserve: int, spent: int) -> None:
        self.reserve = reserve
        self.spent = spent

    def owned(self) -> int:
        return self.reserve + self.spent


class Row:
    """The spaces on one side. They fill in sequence and empty oldest first, so the tiles lie just before `next`."""

    def __init__(self, size: int, filled: int = 0, following: int = 0) -> None:
        self.size = size
        self.filled = filled
        self.next = following

    def occupied(self) -> list[bool]:
        """For each space, whether it holds a tile."""
        return [(self.next - 1 - space) % self.size < self.filled for space in range(self.size)]

    def clone(self) -> "Row":
        return Row(self.size, self.filled, self.next)


class Stock:
    """A player's bread, or lamps: the reserve, a row on each side, and the spent pile."""

    def __init__(self, day: Row, night: Row) -> None:
        self.day = day
        self.night = night
        self.reserve = 0
        self.active = 0  # in play, on both sides
        self.order = 0  # a bit for each tile in play, the oldest lowest: 1 by night
        self.spent = 0

    def clone(self) -> "Stock":
        copy = Stock(self.day.clone(), self.night.clone())
        copy.reserve = self.reserve
        copy.active = self.active
        copy.order = self.order
        copy.spent = self.spent
        return copy

    def row(self, side: Side) -> Row:
        return self.day if side == DAY else self.night

    def owned(self) -> int:
        return self.reserve + self.active + self.spent

    def unspent(self) -> int:
        return self.reserve + self.active

    def placeable(self, side: Side) -> int:
        """How many tiles the reserve and the free spaces allow on a side; for EITHER, on the roomier one."""
        row = self.night if side == NIGHT else self.day
        room = row.size - row.filled
        if side == EITHER and room < self.night.size - self.night.filled:
            room = self.night.size - self.night.filled
        return room if room < self.reserve else self.reserve

    def place(self, amount: int, side: Side) -> None:
        """Put tiles from the reserve into play."""
        if side == NIGHT:
            self.order |= ((1 << amount) - 1) << self.active
        self.reserve -= amount
        self.active += amount
        row = self.row(side)
        row.filled += amount
        row.next = (row.next + amount) % row.size

    def lift(self, amount: int) -> None:
        """Take the oldest tiles out of play."""
        for _ in range(amount):
            row = self.night if self.order & 1 else self.day
            row.filled -= 1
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

    def clear(self, side: Side) -> int:
        """Spend all the tiles on one side, and say how many."""
        row = self.row(side)
        amount, row.filled = row.filled, 0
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
