"""The game's words, and the numbers that stand for them."""

from typing import Final

from questbox.engine.words import counted, listing

NOWHERE: Final = -1
OUTSIDE: Final = 0
TOP: Final = 3
LEVELS: Final = ("outside the city", "level one", "level two", "level three")

DAY: Final = 0
NIGHT: Final = 1
EITHER: Final = 2
SIDES: Final = ("day", "night")

# Kinds of hourglass.
SHORT: Final = 0
LONG: Final = 1
GLASSES: Final = ("1hr", "2hr")

# All that can change hands. Coins come first, lowest first, and the tiles that last come last.
COPPER: Final = 0
SILVER: Final = 1
GOLD: Final = 2
BREAD: Final = 3
LAMP: Final = 4
SHORT_GLASS: Final = 5
LONG_GLASS: Final = 6
MAP: Final = 7
GUIDEBOOK: Final = 8
COMPASS: Final = 9
DAY_CLOCK: Final = 10
NIGHT_CLOCK: Final = 11
COINS: Final = ("copper", "silver", "gold")
SUITS: Final = ("map", "guidebook", "compass")
TILES: Final = ("map", "guidebook", "compass", "day-clock", "night-clock")
GOODS: Final[list[str]] = [*COINS, "bread", "lamp", *GLASSES, *TILES]
RATE: Final = 10  # coins of one kind that make one of the next

# Kinds of space.
CHAPEL: Final = 0
MARKET: Final = 1
SHOP: Final = 2
CART: Final = 3
LIBRARY: Final = 4
BENCH: Final = 5
INN: Final = 6
HOMELESS: Final = 7
FOUNTAIN: Final = 8
UP: Final = 9
DOWN: Final = 10
STREET: Final = 11
GATE: Final = 12
PLACES: Final = (
    "chapel",
    "market",
    "shop",
    "cart",
    "library",
    "bench",
    "inn",
    "homeless",
    "fountain",
    "up",
    "down",
)

PRINTED_GATES: Final = ("seekers", "camel", "virgins", "kings")


def amount_of(amount: int, good: int) -> str:
    """`amount_of(2, LAMP)` is "2 lamps"."""
    if good <= BREAD:
        return f"{amount} {GOODS[good]}"
    if good in (SHORT_GLASS, LONG_GLASS):
        return counted(
            amount, f"{good - SHORT_GLASS + 1}-hr hourglass", f"{good - SHORT_GLASS + 1}-hr hourglasses"
        )
    return counted(amount, GOODS[good].replace("-", " "), "compasses" if good == COMPASS else "")


def bundle(amounts: list[int]) -> str:
    """Amounts in the order of GOODS, in words."""
    return listing([amount_of(amount, good) for good, amount in enumerate(amounts) if amount]) or "nothing"


def hourglasses(amount: int) -> str:
    return counted(amount, "hourglass", "hourglasses")
