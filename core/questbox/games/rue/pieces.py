"""The two sides of a treasury, and the goods that it holds."""

from collections.abc import Iterable
from typing import Final, Literal, NewType

from questbox.engine.words import counted, listing

Side = NewType("Side", int)
DAY: Final = Side(0)
NIGHT: Final = Side(1)
EITHER: Final = Side(2)  # none is named, or fixed yet
SIDES: Final = [DAY, NIGHT]
OPPOSITE: Final = {DAY: NIGHT, NIGHT: DAY}
SideName = Literal["day", "night"]
SIDE_NAMES: Final[dict[Side, SideName]] = {DAY: "day", NIGHT: "night"}

Good = NewType("Good", int)  # anything that can change hands
COPPER: Final = Good(0)
SILVER: Final = Good(1)
GOLD: Final = Good(2)
BREAD: Final = Good(3)
LAMP: Final = Good(4)
SHORT: Final = Good(5)  # a 1-hr hourglass
LONG: Final = Good(6)  # a 2-hr hourglass
MAP: Final = Good(7)
GUIDEBOOK: Final = Good(8)
COMPASS: Final = Good(9)
DAY_CLOCK: Final = Good(10)
NIGHT_CLOCK: Final = Good(11)
ANY_GLASS: Final = Good(-1)  # no kind of hourglass is named

COINS: Final = [COPPER, SILVER, GOLD]
EARTHLY: Final = [*COINS, BREAD]
STOCKED: Final = [BREAD, LAMP]  # what is put into play in rows
GLASSES: Final = [SHORT, LONG]
SUITS: Final = [MAP, GUIDEBOOK, COMPASS]
CLOCKS: Final = [DAY_CLOCK, NIGHT_CLOCK]  # by side
TILES: Final = [*SUITS, *CLOCKS]  # those that last
WARES: Final = [BREAD, *TILES]  # what may be on sale
GOODS: Final = [*COINS, *STOCKED, *GLASSES, *TILES]

# As players type them.
NAMES: Final = {
    COPPER: "copper",
    SILVER: "silver",
    GOLD: "gold",
    BREAD: "bread",
    LAMP: "lamp",
    SHORT: "1hr",
    LONG: "2hr",
    MAP: "map",
    GUIDEBOOK: "guidebook",
    COMPASS: "compass",
    DAY_CLOCK: "day-clock",
    NIGHT_CLOCK: "night-clock",
}
_NOUNS: Final = {
    SHORT: "1-hr hourglass",
    LONG: "2-hr hourglass",
    DAY_CLOCK: "day clock",
    NIGHT_CLOCK: "night clock",
}

Goods = dict[Good, int]  # amounts, in the order of GOODS


def names(goods: Iterable[Good]) -> list[str]:
    return [NAMES[good] for good in goods]


def by_name(goods: Goods) -> dict[str, int]:
    """Amounts as an event holds them."""
    return {NAMES[good]: amount for good, amount in goods.items() if amount}


def price_name(good: Good) -> str:
    """A good's name in a list of prices, where both clocks are one."""
    return "clock" if good in CLOCKS else NAMES[good]


def amount_of(amount: int, good: Good) -> str:
    """`amount_of(2, LAMP)` is "2 lamps"."""
    noun = _NOUNS.get(good) or NAMES[good]
    if good in EARTHLY:
        return f"{amount} {noun}"
    return counted(amount, noun, noun + "es" if noun.endswith("s") else "")


def some_lamps(amount: int, adjective: str = "") -> str:
    """Such as "a lamp" or "2 free lamps"."""
    return f"a {adjective}lamp" if amount == 1 else f"{amount} {adjective}lamps"


def bundle(goods: Goods) -> str:
    """Such as "3 copper and 2 lamps"."""
    return listing([amount_of(amount, good) for good, amount in goods.items() if amount]) or "nothing"


def hourglasses(amount: int) -> str:
    return counted(amount, "hourglass", "hourglasses")
