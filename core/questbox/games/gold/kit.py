"""All that a package imports, beside `questbox.kit`, to add a card or a verb. Gold's page in the manual has more.

A card is a subclass of `MagicObject` or `SharingObject`, given in the `pieces` of a `kit.Edition`.
A verb is a subclass of `GoldAction`, given in its `actions`.
A `Heap` is some tokens: `dragon.treasure[COLOURS["gold"]]` counts a colour, and `only` makes one.
"""

from questbox.games.gold.actions.base import GoldAction
from questbox.games.gold.actions.cards.base import MagicObject, SharingObject, Target
from questbox.games.gold.actions.cards.outlook import HoardOutlook, TurnOutlook
from questbox.games.gold.heaps import Heap, only
from questbox.games.gold.parts import Dragon
from questbox.games.gold.pieces import COLOUR_NAMED as COLOURS
from questbox.games.gold.state import GoldState

__all__ = [
    "COLOURS",
    "Dragon",
    "GoldAction",
    "GoldState",
    "Heap",
    "HoardOutlook",
    "MagicObject",
    "SharingObject",
    "Target",
    "TurnOutlook",
    "only",
]
