"""Small networks that were fitted to self-play: who will win, and which of a seat's options is best."""

import json
from math import exp, fsum
from typing import Final, TypedDict

from questbox.engine.game import Game

# In an edition's folder.
WEIGHTS_FILE: Final = "estimate-{}.json"
POLICY_FILE: Final = "policy-{}.json"


class Unit(TypedDict):
    """A hidden unit. It adds `gain * max(0, bias + weights . features)` to a row's strength."""

    bias: float
    gain: float
    weights: list[float]


class Weights(TypedDict):
    """The weights file. Its lists of numbers are in the order of `features`."""

    features: list[str]
    low: list[float]  # with `high`, the range that was seen in fitting
    high: list[float]
    linear: list[float]
    units: list[Unit]


class Estimate:
    """Turns a row of features into a strength. A row describes a seat or, for a policy, one of a seat's options.

    A feature is held to the range that the fit saw, so that an odd set-up or edition gives no wild answer.
    """

    def __init__(self, weights: Weights) -> None:
        self.features = weights["features"]
        self._ranges = list(zip(weights["low"], weights["high"], strict=True))
        self._linear = weights["linear"]
        self._biases = [unit["bias"] for unit in weights["units"]]
        self._units = [(unit["gain"], unit["weights"]) for unit in weights["units"]]

    def chances(self, rows: list[list[float]]) -> list[float]:
        """Each seat's chance of winning, given a row of features for each."""
        strengths = self._strengths(rows)
        best = max(strengths)
        odds = [exp(strength - best) for strength in strengths]
        total = fsum(odds)
        return [own / total for own in odds]

    def strongest(self, rows: list[list[float]]) -> int:
        """The index of the strongest row; of equals, the first."""
        strengths = self._strengths(rows)
        return strengths.index(max(strengths))

    def _strengths(self, rows: list[list[float]]) -> list[float]:
        """Rows are much alike, so each is worked out from the first, by the features in which it differs."""
        base, base_levels, base_linear = [0.0] * len(self._ranges), self._biases, 0.0
        strengths: list[float] = []
        for row in rows:
            changes = self._changes(row, base)
            # Plain loops add in one order on every Python, as `sum` does not, and compiled they are far quicker.
            linear = base_linear
            for index, change in changes:
                linear += self._linear[index] * change
            strength, levels = linear, base_levels.copy()
            for unit, (gain, weights) in enumerate(self._units):
                level = levels[unit]
                for index, change in changes:
                    level += weights[index] * change
                if level > 0.0:
                    strength += gain * level
                if not strengths:
                    levels[unit] = level
            if not strengths:
                base_levels, base_linear = levels, linear
                for index, change in changes:
                    base[index] = change
            strengths.append(strength)
        return strengths

    def _changes(self, row: list[float], base: list[float]) -> list[tuple[int, float]]:
        if len(row) != len(base):
            raise ValueError(f"The weights are for {len(base)} features, not {len(row)}.")
        changes = []
        for index, (low, high) in enumerate(self._ranges):
            value = row[index]
            if not low <= value <= high:
                value = low if value < low else high
            if value != base[index]:
                changes.append((index, value - base[index]))
        return changes


_LOADED: Final[dict[str, Estimate]] = {}


def fitted(game: Game, file_name: str = WEIGHTS_FILE) -> Estimate:
    """The network of a game's edition, or else of the nearest one that it inherits from. It looks for files."""
    path = list(game.lineage.files(file_name).values())[-1]
    if path not in _LOADED:
        with open(path, "rb") as file:
            _LOADED[path] = Estimate(json.load(file))
    return _LOADED[path]
