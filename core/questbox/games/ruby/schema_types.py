"""The keys of `[setup]`, for `questbox schema`. `setup.py` reads them."""

from typing import TypedDict

from questbox.engine.spec import SchemaTypes
from questbox.games.ruby.view import RubyView


class Rubies(TypedDict, total=False):
    """A number of rubies of each size."""

    small: int
    large: int


class KnightSetup(Rubies, total=False):
    """What one player starts with."""

    square: str  # a place, a corner or start
    on_foot: bool  # whether the horse is lost
    saves: int  # saves towards the jackpot
    bought: list[str]  # bought danger cards


class RubySetup(TypedDict, total=False):
    """A chosen starting position."""

    dice: list[int]  # the next rolls, in order
    round: int
    cards: dict[str, str]  # the card at each place, as in a1 = "sun"
    face_up: list[str]  # places whose cards lie face up
    draws: list[str]  # the top of the New pile
    used: int  # how many cards the Used pile holds
    princess: str  # her protector
    captive: str  # the danger that has caught her
    jackpot: Rubies
    players: dict[str, KnightSetup]  # by name


SCHEMA_TYPES = SchemaTypes(setup=RubySetup, view=RubyView)
