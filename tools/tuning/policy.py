"""Fitting a policy to what search finds."""

from collections import defaultdict

import numpy as np

from questbox.bots.edition_advisor import for_edition
from questbox.bots.search import chance_of
from tools.tuning.network import Network

UNIT = 0.05  # the gain in chance that a strength of 1 stands for
EPOCHS = 60


def lesson(advisor, state, options, worlds, rng):
    """The options' rows, and the chance that each gives the seat, played out in the same guessed worlds."""
    game, seat = advisor.game, state.waiting_for()[0]
    view = game.view(state, seat)
    chances = [0.0] * len(options)
    for _ in range(worlds):
        world, whims = game.sample(view, seat, rng), rng.fork()
        for index, option in enumerate(options):
            chances[index] += _play_out(advisor, world, seat, option, whims.clone()) / worlds
    return [option.row for option in options], chances


def _play_out(advisor, world, seat, option, rng):
    state, decisions = world.clone(), 0
    player = for_edition(option.player()) if option.player else advisor.for_playout(world, option.move)
    if option.move is not None:
        option.move.play(state, seat)
        decisions += 1
    while state.ending is None and not (decisions and advisor.far_enough(world, state, seat, decisions)):
        mover = state.waiting_for()[0]
        (player.choose if mover == seat else player.expect)(state, mover, rng).play(state, mover)
        decisions += 1
    return chance_of(advisor, state, seat)


def fit_policy(names, lessons, units):
    """The Weights that best predict how much better one option does than another."""
    by_size = defaultdict(list)
    for rows, chances in lessons:
        by_size[len(rows)].append((rows, chances))
    groups = [np.array([rows for rows, _ in alike], np.float32) for alike in by_size.values()]
    targets = [np.array([chances for _, chances in alike], np.float32) for alike in by_size.values()]
    network = Network(names, groups, units)
    for epoch in range(EPOCHS):
        network.train(_slope, targets, epoch, EPOCHS)
    return network.weights()


def _slope(strengths, chances):
    """Of the squared error. Only the gaps between a decision's options count, since its luck is common to them."""
    errors = strengths - chances / UNIT
    return errors - errors.mean(1, keepdims=True)
