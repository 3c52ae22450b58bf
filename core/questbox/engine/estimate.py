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
        self._terms = list(zip(weights["low"], weights["high"], weights["linear"], strict=True))
        self._units = [(unit["bias"], unit["gain"], unit["weights"]) for unit in weights["units"]]

    def chances(self, rows: list[list[float]]) -> list[float]:
        """Each seat's chance of winning, given a row of features for each."""
        strengths = [self._strength(row) for row in rows]
        best = max(strengths)
        odds = [exp(strength - best) for strength in strengths]
        total = fsum(odds)
        return [own / total for own in odds]

    def strongest(self, rows: list[list[float]]) -> int:
        """The index of the strongest row; of equals, the first."""
        strengths = [self._strength(row) for row in rows]
        return strengths.index(max(strengths))

    def _strength(self, row: list[float]) -> float:
        if len(row) != len(self._terms):
            raise ValueError(f"The weights are for {len(self._terms)} features, not {len(row)}.")
        held = row.copy()
        strength = 0.0
        # Plain loops add in one order on every Python, as `sum` does not, and compiled they are far quicker.
        for index, (low, high, weight) in enumerate(self._terms):
            value = row[index]
            if not low <= value <= high:
                value = held[index] = low if value < low else high
            strength += weight * value
        for level, gain, weights in self._units:
            for weight, value in zip(weights, held):  # noqa: B905  (with `strict`, mypyc makes no native loop)
                level += weight * value
            if level > 0.0:
                strength += gain * level
        return strength


_LOADED: Final[dict[str, Estimate]] = {}


def fitted(game: Game, file_name: str = WEIGHTS_FILE) -> Estimate:
    """The network of a game's edition, or else of the nearest one that it inherits from. It looks for files."""
    path = list(game.lineage.files(file_name).values())[-1]
    if path not in _LOADED:
        with open(path, "rb") as file:
            _LOADED[path] = Estimate(json.load(file))
    return _LOADED[path]
