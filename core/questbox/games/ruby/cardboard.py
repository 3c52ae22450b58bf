"""Reading what a player holds at the end of a game on cardboard."""

import re

from questbox.engine.errors import UsageError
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
            _check_possible(config, rubies["small"], rubies["large"])
            return rubies


def _check_possible(config: RubyConfig, small: int, large: int) -> None:
    """The box's rubies are not counted in the rulebook. Only level IV's jackpot can fill a castle twice at once."""
    if not config.has_jackpot and small >= 2 * config.small_spaces and large >= 2 * config.large_spaces:
        raise UsageError("The game ends with the first full castle, so nobody can fill one twice.")
