"""A game as numbers: what a policy sees, and what each of its actions means."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray

from questbox.engine.errors import MoveError, UsageError
from questbox.engine.game import Game
from questbox.engine.words import listing, quoted
from questbox.registry import BUILT_IN_GAMES
from questbox.rl.features import Features


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class Known(NamedTuple):
    """All that an observation is made from: what a bot's request holds."""

    player: str
    view: Any
    moves: Sequence[str]
    forms: Sequence[str]


class Encoding:
    """One game's numbering. In an action's name, {0} is the player, {1} the next one clockwise, and so on.

    An action is a whole move, or else a step in drafting one: `steps` are those taken since the last move.
    """

    def __init__(self, game: Game) -> None:
        self.config = game.config
        self.names = game.names
        self.others = [f"{{{place}}}" for place in range(1, len(game.names))]
        self.actions = list(dict.fromkeys(self.action_names()))
        self._numbers: dict[str, dict[str, int]] = {}  # by player, then by an action's words

    def action_names(self) -> list[str]:
        raise NotImplementedError

    def describe(self, view: Any, features: Features, steps: Sequence[str]) -> None:
        """Add a view's features: always as many, whatever the position."""
        raise NotImplementedError

    def choices(self, known: Known, steps: Sequence[str]) -> dict[str, str | None]:
        """The words of each open action, with the move that it makes, or None for a step."""
        return {move: move for move in known.moves}

    def around(self, player: str) -> list[str]:
        seat = self.names.index(player)
        return self.names[seat:] + self.names[:seat]

    def observe(self, known: Known, steps: Sequence[str]) -> Observation:
        features = Features(self.around(known.player))
        self.describe(known.view, features, steps)
        mask = np.zeros(len(self.actions), np.int8)
        numbers = self._numbers_for(known.player)
        mask[[numbers[words] for words in self.choices(known, steps)]] = 1
        return {"observation": np.array(features.row, np.float32), "action_mask": mask}

    def decode(self, known: Known, steps: Sequence[str], action: object) -> tuple[str, str | None]:
        """An action's words, and the move that it makes, if it is no mere step. A masked one is a MoveError."""
        number = action.__index__() if hasattr(action, "__index__") and np.ndim(action) == 0 else -1  # type: ignore[arg-type]
        if not 0 <= number < len(self.actions):
            raise MoveError(f"An action is a number from 0 to {len(self.actions) - 1}, not {quoted(action)}.")
        words, choices = self.actions[number].format(*self.around(known.player)), self.choices(known, steps)
        if words not in choices:
            raise MoveError(f"Action {number} ({words}) is masked now.")
        return words, choices[words]

    def _numbers_for(self, player: str) -> dict[str, int]:
        if player not in self._numbers:
            names = self.around(player)
            self._numbers[player] = {
                action.format(*names): number for number, action in enumerate(self.actions)
            }
        return self._numbers[player]


def encoding_of(name: str, game: Game) -> Encoding:
    if name not in BUILT_IN_GAMES:
        raise UsageError(f"There are environments for {listing(BUILT_IN_GAMES)}, but not for {quoted(name)}.")
    encoding: Encoding = import_module(f"{__package__}.{name}").ENCODING(game)
    return encoding
