"""The completions for the word at the cursor, in a form that fits any shell."""

from typing import NamedTuple

Offers = dict[str, str]  # a word, and a few words of meaning

# A word that ends in one of these is only a beginning, so no space follows it.
JOINERS = ("=", ":", ",", ".")


class Completions(NamedTuple):
    offers: Offers
    stem: str = ""  # the start of the word that is settled, such as "ann,bob:"; offers go on from there
    files: bool = False  # whether a path fits too


NOTHING = Completions({})
FILES = Completions({}, files=True)


def through_last(text: str, signs: str) -> str:
    """`through_last("ann,bob:se", ",:")` is "ann,bob:"."""
    return text[: max(text.rfind(sign) for sign in signs) + 1]
