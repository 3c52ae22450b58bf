"""A game's Encoding, as NumPy's arrays and as the numbers of actions."""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from questbox.engine.encoding import Known, Numbering
from questbox.engine.errors import MoveError, UsageError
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
        self._numbering = Numbering(spec.encoding(game))
        self.actions = self._numbering.actions

    def observe(self, known: Known, steps: Sequence[str]) -> Observation:
        mask = np.zeros(len(self.actions), np.int8)
        mask[self._numbering.open_actions(known, steps)] = 1
        return {"observation": np.array(self._numbering.row(known, steps), np.float32), "action_mask": mask}

    def decode(self, known: Known, steps: Sequence[str], action: object) -> tuple[str, str | None]:
        """An action's words, and the move that it makes, if it is no mere step. A masked one is a MoveError."""
        number = action.__index__() if hasattr(action, "__index__") and np.ndim(action) == 0 else -1  # type: ignore[arg-type]
        if not 0 <= number < len(self.actions):
            raise MoveError(f"An action is a number from 0 to {len(self.actions) - 1}, not {quoted(action)}.")
        words = self._numbering.words(number, known.player)
        choices = self._numbering.encoding.choices(known, steps)
        if words not in choices:
            raise MoveError(f"Action {number} ({words}) is masked now.")
        return words, choices[words]
