"""What a game says about fitting its networks, and the games of self-play that they are fitted and checked on."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple

from questbox.bots.roster import Roster
from questbox.engine.options import read_options
from questbox.registry import find_game

# Fitting, checking and duels never share a seed.
FIT_SEEDS = 1_000_000_000
CHECK_SEEDS = 2_000_000_000
SEEDS_A_VARIANT = 1_000_000


class TuningVariant(NamedTuple):
    """One way to play a game. `tweaks` change its components, as {"points.finish": 0} does."""

    players: int
    options: dict
    tweaks: tuple = ()  # pairs of a dotted path and a value

    def __str__(self):
        changes = [f"{key}={value}" for key, value in [*self.options.items(), *self.tweaks]]
        return " ".join([f"{self.players} players", *changes])


class Option(NamedTuple):
    """One thing that a policy can pick: a move, or else a way to play on."""

    row: list  # its features
    move: object = None
    player: Callable | None = None  # () -> the Advisor of one playout; by default from `Advisor.for_playout`


class PolicyPlan(NamedTuple):
    """How a game's policy is fitted. Its Advisor keeps the network as `policy`, as it keeps `estimate`."""

    names: list[str]  # of an option's features
    options: Callable  # (advisor, state) -> the Options of the first seat that is waited for
    share: float  # of the positions that are looked at, those that are also searched
    worlds: int = 2  # in which each option is played out; many positions teach more than many worlds
    units: int = 16


class FittingPlan(NamedTuple):
    """How a game's networks are fitted. It is the `PLAN` of tools/tuning/GAME.py."""

    names: Sequence[str]  # of the features
    features: Callable  # (advisor, state) -> a row of numbers for each seat
    variants: Sequence[TuningVariant]  # fitted and checked; the first is also timed
    games: int  # of each variant, in a round
    share: float  # of a game's positions that are looked at
    extras: Sequence[TuningVariant] = ()  # only fitted, on a quarter as many games
    unseen: Sequence[TuningVariant] = ()  # only checked, and only for `check --unseen`
    units: int = 0  # hidden ones; with none, a seat's strength is linear in its features
    epochs: int = 12
    hindsight: float = 0.7  # 1 fits to outcomes alone; less takes out luck, but makes the estimate timid
    stray: int = 0  # in fitting, up to so many opening decisions are careless, to meet unusual positions
    guessed: bool = False  # fit to samples of a seat's view, rather than to the true positions
    samples: int = 1  # that a check averages over; more than one only if the features read secrets
    policy: PolicyPlan | None = None
    rounds: int = 1  # without a policy, each round would play as the last did


def plan_of(game):
    return import_module(f"tools.tuning.{game}").PLAN


def roster_for(name, variant, edition="1"):
    spec = find_game(name)
    components = spec.components(edition) if variant.tweaks else None
    for path, value in variant.tweaks:
        *tables, key = path.split(".")
        table = components
        for step in tables:
            table = table[int(step) if step.isdigit() else step]
        table[key] = value
    names = ["ann", "bob", "cy", "dee", "eve", "fay"][: variant.players]
    game = spec.open(names, read_options(spec.options, variant.options), edition, components)
    return Roster(spec, game, {})


def positions(advisor, state, rng, share, stray=0):
    """Play `state` to its end as search imagines it, and pause at a share of the positions after the first `stray`."""
    player = advisor.for_playout(state, None)
    while state.ending is None:
        seat = state.waiting_for()[0]
        if stray <= 0 and rng.chance(share):
            yield
        if stray > 0 and rng.below(5) == 0:
            listing = advisor.candidates if rng.below(3) else advisor.legal
            move = rng.choice(listing(state, seat))
        else:
            move = player.choose(state, seat, rng)
        move.play(state, seat)
        stray -= 1


def outcome(game, state):
    """Each seat's share of the win."""
    winners = game.scoring.winners(state)
    return [1 / len(winners) if seat in winners else 0.0 for seat in game.seats]
