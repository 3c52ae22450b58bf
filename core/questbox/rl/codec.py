"""A game's Encoding, as NumPy's arrays and as the numbers of actions."""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from questbox.engine.encoding import Known
from questbox.engine.errors import MoveError, UsageError
from questbox.engine.features import Features
from questbox.engine.game import Game
from questbox.engine.spec import GameSpec
from questbox.engine.words import quoted


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class Codec:
    """Makes observations, and reads a policy's actions."""

    def __init__(self, spec: GameSpec, game: Game) -> None:
        if spec.encoding is None:
            raise UsageError(
                f"There is no environment for {quoted(spec.name)}: its GameSpec has no encoding."
            )
        self._encoding = spec.encoding(game)
        self.actions = list(dict.fromkeys(self._encoding.action_names()))
        self._numbers: dict[str, dict[str, int]] = {}  # by player, then by an action's words

    def observe(self, known: Known, steps: Sequence[str]) -> Observation:
        features = Features(self._encoding.around(known.player))
        self._encoding.describe(known.view, features, steps)
        mask = np.zeros(len(self.actions), np.int8)
        numbers = self._numbers_for(known.player)
        mask[[numbers[words] for words in self._encoding.choices(known, steps)]] = 1
        return {"observation": np.array(features.row, np.float32), "action_mask": mask}

    def decode(self, known: Known, steps: Sequence[str], action: object) -> tuple[str, str | None]:
        """An action's words, and the move that it makes, if it is no mere step. A masked one is a MoveError."""
        number = action.__index__() if hasattr(action, "__index__") and np.ndim(action) == 0 else -1  # type: ignore[arg-type]
        if not 0 <= number < len(self.actions):
            raise MoveError(f"An action is a number from 0 to {len(self.actions) - 1}, not {quoted(action)}.")
        words = self.actions[number].format(*self._encoding.around(known.player))
        choices = self._encoding.choices(known, steps)
        if words not in choices:
            raise MoveError(f"Action {number} ({words}) is masked now.")
        return words, choices[words]

    def _numbers_for(self, player: str) -> dict[str, int]:
        if player not in self._numbers:
            names = self._encoding.around(player)
            self._numbers[player] = {
                action.format(*names): number for number, action in enumerate(self.actions)
            }
        return self._numbers[player]
