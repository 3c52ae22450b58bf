"""A game as numbers, for learning: what a policy sees, and what each of its actions means."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from questbox.engine.features import Features
from questbox.engine.game import Game


class Known(NamedTuple):
    """All that an observation is made from: what a bot's request holds."""

    player: str
    view: Any
    moves: Sequence[str]
    forms: Sequence[str]


class Encoding:
    """One game's observations and numbered actions. A subclass writes `action_names` and `describe`.

    In an action's name, {0} is the player, {1} the next one clockwise, and so on: `others` holds all but the first.
    An action is a whole move, or else a step in drafting one: `steps` are those taken since the last move.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.config = game.config
        self.others = [f"{{{place}}}" for place in range(1, len(game.names))]

    def action_names(self) -> list[str]:
        """The words of every action that can ever be open. An action's number is its place in this list."""
        raise NotImplementedError

    def describe(self, view: Any, features: Features, steps: Sequence[str]) -> None:
        """Add a view's features: always as many, whatever the position."""
        raise NotImplementedError

    def choices(self, known: Known, steps: Sequence[str]) -> dict[str, str | None]:
        """The words of each open action, with the move that it makes, or None for a step."""
        return {move: move for move in known.moves}

    def around(self, player: str) -> list[str]:
        """The players' names clockwise, beginning with this one."""
        names = self.game.names
        seat = names.index(player)
        return names[seat:] + names[:seat]
