"""Reading what a player holds at the end of a game on cardboard."""

import re

from questbox.engine.reader import Words
from questbox.engine.section import TomlData
from questbox.games.ruby.config import RubyConfig

SIZES = ["small", "large"]
_FILLERS = ("and", "ruby", "rubies")


def read_pieces(config: RubyConfig, text: str) -> TomlData:
    """A knight's rubies, as in "3small+2large"."""
    words = Words("3small+2large, or nothing", " ".join(re.findall(r"-?[0-9]+|[^0-9\s+,]+", text)))
    words.left = [word for word in words.left if word not in _FILLERS]
    rubies = dict.fromkeys(SIZES, 0)
    if words.left in (["nothing"], ["none"], ["0"]):
        return rubies
    while True:
        is_number = bool(words.left) and not words.left[0].isalpha()
        amount = words.number("number of rubies") if is_number else 1
        rubies[SIZES[words.choice(SIZES, "size")]] += amount
        if not words.left:
            return rubies
