"""Fitting the weights of `questbox.engine.estimate` to self-play."""

import json
from array import array
from pathlib import Path

import numpy as np

from questbox.engine.chance import Rng
from questbox.engine.estimate import WEIGHTS_FILE
from tools.release.checkouts import TREE
from tools.tuning.selfplay import FIT_SEEDS, SEEDS_A_VARIANT, outcome, positions, roster_for

BATCH = 512
RATE = 0.01
DECAY = 1e-5


class Records:
    """The positions of all the games of one size, in the order of play."""

    def __init__(self, players, width):
        self.shape = (-1, players, width)
        self.numbers = array("f")
        self.outcomes = array("f")
        self.to_come = array("i")  # how many more positions of the same game follow

    def add_game(self, seen, result):
        for index, rows in enumerate(seen):
            for row in rows:
                self.numbers.extend(row)
            self.outcomes.extend(result)
            self.to_come.append(len(seen) - 1 - index)

    def features(self):
        return np.frombuffer(self.numbers, np.float32).reshape(self.shape)

    def targets(self, estimates=None, hindsight=1.0):
        """By TD(lambda): a target is `hindsight` parts the next position's target, and the rest its estimate."""
        targets = np.array(self.outcomes, np.float32).reshape(self.shape[:2])
        if estimates is not None:
            to_come = np.array(self.to_come)
            for distance in range(1, to_come.max() + 1):
                after = np.flatnonzero(to_come == distance) + 1
                targets[after - 1] = hindsight * targets[after] + (1 - hindsight) * estimates[after]
        return targets


def gather(name, plan, games, edition="1"):
    """Play the plan's games, and return their Records."""
    by_size = {}
    for index, variant in enumerate([*plan.variants, *plan.extras]):
        roster = roster_for(name, variant, edition=edition)
        game, advisor = roster.game, roster.advisor
        records = by_size.setdefault(variant.players, Records(variant.players, len(plan.names)))
        first = FIT_SEEDS + index * SEEDS_A_VARIANT
        for seed in range(first, first + (games if index < len(plan.variants) else games // 4)):
            state, rng = game.start(seed, {}), Rng.seeded(-seed)
            stray = rng.below(plan.stray * variant.players // 2 + 1) if seed % 2 else 0
            seen = []
            for _ in positions(advisor, state, rng, plan.share, stray):
                seat = rng.choice(game.seats)
                world = game.sample(game.view(state, seat), seat, rng) if plan.guessed else state
                seen.append(plan.features(advisor, world))
            records.add_game(seen, outcome(game, state))
    return list(by_size.values())


class Network:
    """The sum that `Estimate` works out, on standardised features, trained by Adam."""

    def __init__(self, width, units, random):
        hidden = random.normal(0, width**-0.5, (width, units))
        parts = [np.zeros(width), hidden, np.zeros(units), random.normal(0, 0.1, units)]
        self.parts = [part.astype(np.float32) for part in parts]
        self.moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.parts]
        self.steps = 0

    def forward(self, features):
        linear, hidden, bias, gain = self.parts
        flat = features.reshape(-1, len(linear))
        levels = np.maximum(flat @ hidden + bias, 0)
        strengths = (flat @ linear + levels @ gain).reshape(features.shape[:2])
        odds = np.exp(strengths - strengths.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True), flat, levels

    def learn(self, features, targets, rate):
        chances, flat, levels = self.forward(features)
        errors = (chances - targets).ravel() / len(targets)
        back = np.where(levels > 0, np.outer(errors, self.parts[3]), 0)
        slopes = [errors @ flat, flat.T @ back, back.sum(0), errors @ levels]
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, slope, (mean, square) in zip(self.parts, slopes, self.moments, strict=True):
            slope += DECAY * part
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)


def fit(names, all_records, units, epochs=12, hindsight=0.7):
    """The Weights that best predict the records."""
    random = np.random.default_rng(0)
    raw = [records.features() for records in all_records]
    some = np.concatenate(
        [features[:: 1 + len(features) // 50_000].reshape(-1, len(names)) for features in raw]
    )
    low, high = some.min(0), some.max(0)
    mean, spread = some.mean(0), np.where(low < high, some.std(0), 1)
    inputs = [(features.clip(low, high) - mean) / spread for features in raw]
    network = Network(len(names), units, random)
    targets = outcomes = [records.targets() for records in all_records]
    for epoch in range(epochs):
        batches = [
            (size, batch)
            for size, features in enumerate(inputs)
            for batch in np.array_split(random.permutation(len(features)), 1 + len(features) // BATCH)
        ]
        for done, index in enumerate(random.permutation(len(batches))):
            size, batch = batches[index]
            rate = RATE * (1 - (epoch + done / len(batches)) / epochs)
            network.learn(inputs[size][batch], targets[size][batch], rate)
        estimates = [network.forward(features)[0] for features in inputs]
        targets = [
            records.targets(own, hindsight) for records, own in zip(all_records, estimates, strict=True)
        ]
    for own, won in zip(estimates, outcomes, strict=True):
        loss = -(won * np.log(own + 1e-9)).sum(1).mean()
        print(f"{own.shape[1]} players: {len(own):,} positions, log loss {loss:.4f}")

    linear, hidden, bias, gain = network.parts
    hidden = hidden.T / spread
    return {
        "features": list(names),
        "low": _short(low),
        "high": _short(high),
        "linear": _short(linear / spread),
        "units": [
            {"bias": own_bias, "gain": own_gain, "weights": _short(weights)}
            for own_bias, own_gain, weights in zip(
                _short(bias - hidden @ mean), _short(gain), hidden, strict=True
            )
        ],
    }


def _short(numbers):
    return [round(float(f"{number:.4g}"), 6) for number in numbers]


def write(name, weights, edition="1"):
    """Put the weights in the game's data folder, a list or a unit to a line."""
    lines = [f' "{key}": {json.dumps(value)},' for key, value in weights.items() if key != "units"]
    units = ",".join(f"\n  {json.dumps(unit)}" for unit in weights["units"])
    path = Path(TREE, "core/questbox/games", name, "data", WEIGHTS_FILE.format(edition))
    path.write_text("\n".join(["{", *lines, f' "units": [{units}\n ]', "}\n"]))
    return path
