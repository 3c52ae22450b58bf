"""The network of `questbox.engine.estimate` in NumPy, for training."""

import numpy as np

BATCH = 512
RATE = 0.01
DECAY = 1e-5


def softmax(strengths):
    odds = np.exp(strengths - strengths.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


class Network:
    """A network and its examples, trained by Adam.

    An example is several rows of features. `groups` holds an array of examples for each number of rows.
    """

    def __init__(self, names, groups, units):
        self.names = list(names)
        self.random = np.random.default_rng(0)
        width = len(names)
        some = np.concatenate([group[:: 1 + len(group) // 50_000].reshape(-1, width) for group in groups])
        self.low, self.high = some.min(0), some.max(0)
        self.mean, self.spread = some.mean(0), np.where(self.low < self.high, some.std(0), 1)
        self.groups = [(group.clip(self.low, self.high) - self.mean) / self.spread for group in groups]
        hidden = self.random.normal(0, width**-0.5, (width, units))
        parts = [np.zeros(width), hidden, np.zeros(units), self.random.normal(0, 0.1, units)]
        self.parts = [part.astype(np.float32) for part in parts]
        self.moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.parts]
        self.steps = 0

    def chances(self):
        """For each group, the softmax of every example's strengths."""
        return [softmax(self._forward(group)[0]) for group in self.groups]

    def train(self, slope, targets, epoch, epochs):
        """One pass over the examples. `slope(strengths, targets)` is that of the loss, by each strength."""
        batches = [
            (size, batch)
            for size, group in enumerate(self.groups)
            for batch in np.array_split(self.random.permutation(len(group)), 1 + len(group) // BATCH)
        ]
        for done, index in enumerate(self.random.permutation(len(batches))):
            size, batch = batches[index]
            strengths, flat, levels = self._forward(self.groups[size][batch])
            errors = slope(strengths, targets[size][batch]).ravel() / BATCH
            self._step(flat, levels, errors, RATE * (1 - (epoch + done / len(batches)) / epochs))

    def weights(self):
        """The `Weights`, which apply to features as they come."""
        linear, hidden, bias, gain = self.parts
        hidden = hidden.T / self.spread
        units = zip(_short(bias - hidden @ self.mean), _short(gain), hidden, strict=True)
        return {
            "features": self.names,
            "low": _short(self.low),
            "high": _short(self.high),
            "linear": _short(linear / self.spread),
            "units": [{"bias": bias, "gain": gain, "weights": _short(row)} for bias, gain, row in units],
        }

    def _forward(self, examples):
        linear, hidden, bias, gain = self.parts
        flat = examples.reshape(-1, len(linear))
        levels = np.maximum(flat @ hidden + bias, 0)
        return (flat @ linear + levels @ gain).reshape(examples.shape[:2]), flat, levels

    def _step(self, flat, levels, errors, rate):
        back = np.where(levels > 0, np.outer(errors, self.parts[3]), 0)
        slopes = [errors @ flat, flat.T @ back, back.sum(0), errors @ levels]
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, slope, (mean, square) in zip(self.parts, slopes, self.moments, strict=True):
            slope += DECAY * part
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)


def _short(numbers):
    return [round(float(f"{number:.4g}"), 6) for number in numbers]
