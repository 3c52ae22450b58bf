"""All that a package imports, beside `questbox.kit`, to add or change a verb.

A new verb is a subclass of `RubyAction`, and a changed one of that verb's class. Either goes in the `actions` of a
`kit.Edition`. A knight's rubies are `state.knights[seat].small` and `.large`; after each move a full castle wins.
"""

from questbox.games.ruby.actions.base import RubyAction
from questbox.games.ruby.actions.dangers import Buy, Free
from questbox.games.ruby.actions.flow import end_turn
from questbox.games.ruby.actions.pairs import Exchange, Stop, Turn
from questbox.games.ruby.actions.riding import Crusade, Roll
from questbox.games.ruby.state import AGAIN, ROLL, RubyState

__all__ = [
    "AGAIN",
    "ROLL",
    "Buy",
    "Crusade",
    "Exchange",
    "Free",
    "Roll",
    "RubyAction",
    "RubyState",
    "Stop",
    "Turn",
    "end_turn",
]
