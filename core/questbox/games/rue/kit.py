"""All that a package imports, beside `questbox.kit`, to add or change a verb.

A new verb is a subclass of `RueAction`, and a changed one of that verb's class. Either goes in the `actions` of a
`kit.Edition`. The player on turn is `state.mover`, who can `receive(COPPER, 3)`, and `pay(3)` out of `wealth()`.
A verb for one place has `phases = (PLACES[NAME].phase,)`, which lists it there, and calls `check_at` in its `check`.
`PLACES` has the kinds of place by name, such as "chapel"; `BREAD` and `COPPER` are goods, for `receive`.
"""

from questbox.games.rue.actions.base import RueAction
from questbox.games.rue.actions.services import Alms, Pray
from questbox.games.rue.actions.trade import Buy
from questbox.games.rue.actions.travel import Cross
from questbox.games.rue.actions.turns import End, Rest
from questbox.games.rue.pieces import BREAD, COPPER
from questbox.games.rue.places import NAMED as PLACES
from questbox.games.rue.state import RueState

__all__ = [
    "BREAD",
    "COPPER",
    "PLACES",
    "Alms",
    "Buy",
    "Cross",
    "End",
    "Pray",
    "Rest",
    "RueAction",
    "RueState",
]
