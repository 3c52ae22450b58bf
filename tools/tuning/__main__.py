"""Train a game's networks, check its chances on other games, or play a bot against the release's."""

import argparse
import sys

from tools.release.checkouts import RELEASE
from tools.tuning import calibration
from tools.tuning.duel import Duel, ReleaseBot
from tools.tuning.selfplay import CHECK_SEEDS, SEEDS_A_VARIANT, TuningVariant, plan_of, roster_for


def fit(given):
    """Train the edition's estimate and policy by rounds of self-play, and write them into its data folder."""
    from tools.tuning.training import Training

    plan = plan_of(given.game)
    training = Training(given.game, plan, given.edition)
    for _ in range(given.rounds or plan.rounds):
        training.play_round(given.games or plan.games)
        training.write(given.out)


def check(given):
    """Compare each tenth of the predicted chances with what happened. Exit 1 if one is over 5 points off."""
    plan = plan_of(given.game)
    off = 0
    for index, variant in enumerate(plan.unseen if given.unseen else plan.variants):
        first = CHECK_SEEDS + index * SEEDS_A_VARIANT + given.seed
        seeds = range(first, first + given.games)
        roster = roster_for(given.game, variant, edition=given.edition)
        said = calibration.predictions(roster, seeds, plan.share, plan.samples)
        tenths = calibration.tenths(said)
        print(variant, *tenths, sep="\n", flush=True)
        off += sum(tenth.is_off for tenth in tenths)
    sys.exit(f"Tenths that are off: {off}." if off else 0)


def duel(given):
    """Play one of our bots against the release's, which has all the other seats."""
    rival = ReleaseBot(given.against, given.release, given.python)
    variant = TuningVariant(given.players, dict(option.split("=") for option in given.set))
    with rival.process:
        games = Duel(given.game, variant, given.edition, given.bot, rival)
        for seed in range(given.seed, given.seed + -(-given.games // given.players)):
            games.play(seed)
            print(games.standing(), end="\r", file=sys.stderr, flush=True)
    print(games.standing(), *games.times(), sep="\n")


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.tuning", description=__doc__)
    commands = parser.add_subparsers(required=True)

    def command(run, games, meaning):
        sub = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        sub.set_defaults(run=run)
        sub.add_argument("game")
        sub.add_argument("--edition", default="1")
        sub.add_argument("--games", type=int, default=games, help=meaning)
        return sub

    sub = command(fit, 0, "of each variant in a round; by default as the plan says")
    sub.add_argument("--rounds", type=int, default=0, help="by default as the plan says")
    sub.add_argument("--out", metavar="FOLDER", help="for the weights, as when the build is a compiled copy")
    sub = command(check, 2000, "of each variant")
    sub.add_argument("--seed", type=int, default=0, help="skip so many games, for a fresh check")
    sub.add_argument("--unseen", action="store_true", help="check editions that the fit never saw")
    sub = command(duel, 100, "in all; each seed is played once from each seat")
    sub.add_argument("--seed", type=int, default=1, help="the first one")
    sub.add_argument("--players", type=int, default=2)
    sub.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
    sub.add_argument("--bot", default="search", help="ours")
    sub.add_argument("--against", default="search", help="the release's")
    sub.add_argument("--release", default=RELEASE, help="a commit or a folder")
    sub.add_argument("--python", help="instead, a Python that has the release installed, perhaps compiled")
    given = parser.parse_args()
    given.run(given)


if __name__ == "__main__":
    main()
