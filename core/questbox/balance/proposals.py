"""Which values to try next. Only this module needs the extra `balance`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

import optuna

from questbox.balance.ranges import Point, Range, moved

WORST_LOSS = 1e9  # stands in for infinity, which Optuna refuses
WALK_STEPS = 200


def opening(ranges: Sequence[Range]) -> Iterator[Point]:
    """The first values to try: the original, then each component alone at its range's ends and half-way there."""
    start = tuple(each.clamped(each.original) for each in ranges)
    yield start
    for place, each in enumerate(ranges):
        for end in (each.low, each.high):
            yield moved(start, place, (start[place] + end) // 2)
            yield moved(start, place, end)


def propose(
    ranges: Sequence[Range], losses: Mapping[Point, float], is_wanted: Callable[[Point], bool], seed: int
) -> Point | None:
    """Optuna's choice, given the losses so far, or else a wanted point near it. None if there seems to be none.

    The study is made anew each time, since a candidate's loss changes as it plays more games.
    """
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    space = {each.path: optuna.distributions.IntDistribution(each.low, each.high) for each in ranges}
    chance = Random(f"{seed} {len(losses)}")
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=chance.getrandbits(32)))
    study.add_trials(
        optuna.trial.create_trial(
            params=dict(zip(space, point, strict=True)), distributions=space, value=min(loss, WORST_LOSS)
        )
        for point, loss in losses.items()
    )
    values = study.ask(space).params
    point = tuple(int(values[each.path]) for each in ranges)
    for _ in range(WALK_STEPS):
        if point not in losses and is_wanted(point):
            return point
        place = chance.randrange(len(ranges))
        each = ranges[place]
        if point in losses:
            value = point[place] + chance.choice((-1, 1))
        else:  # it is too large a change, so go half-way back
            value = each.original + int((point[place] - each.original) / 2)
        point = moved(point, place, each.clamped(value))
    return None
