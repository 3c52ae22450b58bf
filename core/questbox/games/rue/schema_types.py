"""The keys of `[setup]`, for `questbox schema`. `setup.py` reads them."""

from typing import Literal, TypedDict

from questbox.engine.spec import SchemaTypes
from questbox.games.rue.view import RueView

Hourglasses = dict[Literal["1hr", "2hr"], int]
Tile = Literal["map", "guidebook", "compass", "clock", "day-clock", "night-clock"]


class StockSetup(TypedDict, total=False):
    """Bread or lamps."""

    day: int  # in play on the day side
    night: int  # in play on the night side
    reserve: int
    spent: int


class PlayerSetup(TypedDict, total=False):
    """What one player starts with."""

    level: int  # 0 is outside the city
    space: str
    gates: list[str]
    copper: int
    silver: int
    gold: int
    alms: int
    bread: StockSetup
    lamps: StockSetup
    hourglasses: Hourglasses  # in reserve
    spent_hourglasses: Hourglasses
    tiles: list[Tile]
    cards: list[str]  # in play; the name of a suit stands for any card of it
    spent_cards: list[str]
    deck: list[str]  # the next draws


class RueSetup(TypedDict, total=False):
    """A chosen starting position."""

    round: int
    players: dict[str, PlayerSetup]  # by name


SCHEMA_TYPES = SchemaTypes(setup=RueSetup, view=RueView)
