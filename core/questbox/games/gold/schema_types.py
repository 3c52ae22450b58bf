"""The keys of `[setup]`, for `questbox schema`. `setup.py` reads them."""

from typing import Required, TypedDict

from questbox.engine.spec import SchemaTypes
from questbox.games.gold.pieces import ColourWord
from questbox.games.gold.view import GoldView


class DragonSetup(TypedDict, total=False):
    """A dragon on the table. It replaces the card nearest in strength."""

    strength: Required[int]
    treasure: dict[ColourWord, int]
    hidden: int  # how many tokens are drawn when it dies
    attackers: list[str]  # such as "bob knight3"


class PlayerSetup(TypedDict, total=False):
    """What one player starts with."""

    tokens: dict[ColourWord, int]  # what is behind the screen
    cards: list[str]  # the hand
    resting: list[str]  # the adventurers who are face down


class GoldSetup(TypedDict, total=False):
    """A chosen starting position. Whatever it names is taken from the supply."""

    dragons: list[DragonSetup]  # from place 1
    pile: int  # how many other dragons there are
    bag: list[ColourWord]  # the next draws, in order
    bag_size: int  # how many tokens are left in the bag
    market_in: int  # how many dragons are replaced before the market opens; 0 for no market
    deck: list[str]  # the next Magic Object cards to be drawn
    discards: list[str]  # the used Magic Object cards
    players: dict[str, PlayerSetup]  # by name


SCHEMA_TYPES = SchemaTypes(setup=GoldSetup, view=GoldView)
