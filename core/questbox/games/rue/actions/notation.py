"""Reading and spelling goods, amounts and sides."""

from typing import Final

from questbox.engine.reader import Words
from questbox.engine.words import read_number, read_word
from questbox.games.rue import pieces
from questbox.games.rue.pieces import DAY, NAMES, SIDE_NAMES, Good, Goods, Side

ALIASES: Final = {
    "lamps": "lamp",
    "breads": "bread",
    "coppers": "copper",
    "cross": "copper",
    "crosses": "copper",
    "maps": "map",
    "guidebooks": "guidebook",
    "compasses": "compass",
    "clocks": "clock",
    "hourglass": "1hr",
    "hourglasses": "1hr",
    "1-hr": "1hr",
    "2-hr": "2hr",
}
SIDE_WORDS: Final[dict[str, Side]] = {name: side for side, name in SIDE_NAMES.items()}
GLASS_WORDS: Final = {NAMES[glass]: glass for glass in pieces.GLASSES}


def read_side(words: Words) -> Side:
    """The side that is named anywhere, or EITHER."""
    for word in words.left:
        if word in SIDE_WORDS:
            words.left.remove(word)
            return SIDE_WORDS[word]
    return pieces.EITHER


def read_glass(words: Words) -> Good:
    """The kind of hourglass that is named anywhere, or ANY_GLASS."""
    for word in words.left:
        if ALIASES.get(word, word) in GLASS_WORDS:
            words.left.remove(word)
            return GLASS_WORDS[ALIASES.get(word, word)]
    return pieces.ANY_GLASS


def read_amount(words: Words) -> int:
    """The number that comes next, or 0 if none does."""
    word = words.left[0] if words.left else ""
    if not word or word[0].isalpha() or ALIASES.get(word, word) in GLASS_WORDS:
        return 0
    amount = read_number(words.pop("amount"), "An amount")
    if not amount:
        raise words.malformed("An amount is at least 1.")
    return amount


def read_good(words: Words, allowed: list[Good], clock_side: Side = DAY) -> Good:
    """The thing that comes next. A clock's side may stand before or after it."""
    word = words.pop("thing")
    word = ALIASES.get(word, word)
    if word in SIDE_WORDS and words.skip("clock"):
        word += "-clock"
    elif word == "clock" and pieces.DAY_CLOCK in allowed:
        named = [side for side in SIDE_WORDS if words.skip(side)]
        word = f"{named[0] if named else SIDE_NAMES[clock_side]}-clock"
    elif word in GLASS_WORDS and not words.skip("hourglass"):
        words.skip("hourglasses")
    return allowed[read_word(word, pieces.names(allowed), "thing")]


def read_goods(words: Words, allowed: list[Good], clock_side: Side = DAY) -> Goods:
    """Amounts of the things in all the words that are left."""
    goods: Goods = {}
    while words.left or not goods:
        amount = read_amount(words) or 1
        good = read_good(words, allowed, clock_side)
        goods[good] = goods.get(good, 0) + amount
        words.skip("and")
    return {good: goods[good] for good in allowed if good in goods}


def bare(word: str) -> str:
    """A name without its apostrophe, so that "king's" will do."""
    return word.replace("'", "").replace("’", "")


def spell_good(amount: int, good: Good) -> str:
    if amount == 1 and good not in pieces.COINS:
        return NAMES[good]
    return f"{amount} {NAMES[good]}{'s' if good == pieces.LAMP else ''}"


def spell_goods(goods: Goods) -> str:
    return " ".join([spell_good(amount, good) for good, amount in goods.items()])


def with_side(text: str, side: Side) -> str:
    return text if side == pieces.EITHER else f"{text} {SIDE_NAMES[side]}"


def with_glass(text: str, glass: Good) -> str:
    return text if glass == pieces.ANY_GLASS else f"{text} {NAMES[glass]}"
