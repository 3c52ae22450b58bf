"""Fitting the estimate of winning to the outcomes of self-play."""

from array import array

import numpy as np

from tools.tuning.network import Network, softmax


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


def fit(names, all_records, units, epochs=12, hindsight=0.7):
    """The Weights that best predict the records."""
    network = Network(names, [records.features() for records in all_records], units)
    targets = outcomes = [records.targets() for records in all_records]
    for epoch in range(epochs):
        network.train(lambda strengths, target: softmax(strengths) - target, targets, epoch, epochs)
        estimates = network.chances()
        targets = [
            records.targets(own, hindsight) for records, own in zip(all_records, estimates, strict=True)
        ]
    losses = [-(won * np.log(own + 1e-9)).sum(1) for own, won in zip(estimates, outcomes, strict=True)]
    losses = np.concatenate(losses)
    print(f"Estimate: {len(losses):,} positions, log loss {losses.mean():.4f}", flush=True)
    return network.weights()
