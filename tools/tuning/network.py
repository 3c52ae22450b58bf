"""Training the network of `questbox.engine.estimate`, with scikit-learn."""

import warnings

import numpy as np
import sklearn
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor

BATCH = 512
RATE = 0.02
DECAY = 0.002


def softmax(strengths):
    odds = np.exp(strengths - strengths.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


class Network:
    """A network and its examples.

    An example is several rows of features. `groups` holds an array of examples for each number of rows.
    """

    def __init__(self, names, groups, units):
        self.names = list(names)
        self.random = np.random.default_rng(0)
        some = np.concatenate([_rows(group[:: 1 + len(group) // 50_000]) for group in groups])
        self.low, self.high = some.min(0), some.max(0)
        self.mean, self.spread = some.mean(0), np.where(self.low < self.high, some.std(0), 1)
        self.groups = [(group.clip(self.low, self.high) - self.mean) / self.spread for group in groups]
        self.model = MLPRegressor(
            hidden_layer_sizes=(units,) if units else (),
            alpha=DECAY,
            max_iter=1,
            shuffle=False,
            random_state=0,
            warm_start=True,
        )
        self._restart(RATE, np.zeros((1, len(names)), np.float32), np.zeros(1, np.float32))
        self.model.intercepts_[0][:] = 0  # so that every unit starts with its bend among the examples

    def chances(self):
        """For each group, the softmax of every example's strengths."""
        return [softmax(self._strengths(group)) for group in self.groups]

    def train(self, slope, targets, epoch, epochs):
        """One pass over the examples. `slope(strengths, targets)` is that of the loss, by each strength.

        Our losses compare an example's rows, and scikit-learn's treat each row alone. But the squared error
        from `strengths - slope` has that same slope, so each step is the one that our loss asks for.
        """
        batches = [
            (size, batch)
            for size, group in enumerate(self.groups)
            for batch in np.array_split(self.random.permutation(len(group)), -(-len(group) // BATCH))
        ]
        with sklearn.config_context(assume_finite=True, skip_parameter_validation=True):
            for done, index in enumerate(self.random.permutation(len(batches))):
                size, batch = batches[index]
                examples = self.groups[size][batch]
                strengths = self._strengths(examples)
                weight = strengths.size / (2 * BATCH)  # scikit-learn takes the mean over the rows
                wanted = (strengths - weight * slope(strengths, targets[size][batch])).ravel()
                self.model.batch_size = strengths.size
                if done:
                    self.model.partial_fit(_rows(examples), wanted)
                else:
                    self._restart(RATE * (1 - epoch / epochs), _rows(examples), wanted)

    def weights(self):
        """The `Weights`, which apply to features as they come."""
        first = self.model.coefs_[0].T / self.spread
        weights = {"features": self.names, "low": _short(self.low), "high": _short(self.high)}
        if not self.model.hidden_layer_sizes:
            return weights | {"linear": _short(first[0]), "units": []}
        biases, gains = self.model.intercepts_[0] - first @ self.mean, self.model.coefs_[1].ravel()
        units = [
            {"bias": bias, "gain": gain, "weights": _short(row)}
            for bias, gain, row in zip(_short(biases), _short(gains), first, strict=True)
        ]
        return weights | {"linear": [0.0] * len(self.names), "units": units}

    def _restart(self, rate, rows, wanted):
        """A step by `fit`, since `partial_fit` would keep the old rate."""
        self.model.learning_rate_init = rate
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            self.model.fit(rows, wanted)

    def _strengths(self, examples):
        return self.model.predict(_rows(examples)).reshape(examples.shape[:2])


def _rows(examples):
    return examples.reshape(-1, examples.shape[-1])


def _short(numbers):
    return [round(float(f"{number:.4g}"), 6) for number in numbers]
