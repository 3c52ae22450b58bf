"""Train a game's networks, check its chances, and measure its bots' strength and speed."""

import argparse
import sys
from itertools import pairwise

from questbox.bots.roster import RUNGS
from questbox.registry import BUILT_IN_GAMES, find_game
from tools.release.checkouts import RELEASE
from tools.tuning import calibration
from tools.tuning.duel import ReleaseSide, Side, duel_games, standing, time_same_turns
from tools.tuning.selfplay import CHECK_SEEDS, SEEDS_A_VARIANT, TuningVariant, plan_of, roster_for


def fit(given):
    """Train the edition's estimate and policy by rounds of self-play, and write them into its data folder."""
    from tools.tuning.training import Training

    plan = plan_of(given.game)
    training = Training(given.game, plan, given.edition)
    for _ in range(given.rounds or plan.rounds):
        training.play_round(given.games or plan.games, given.keep_estimate)
        training.write(given.out)


def check(given):
    """Compare each tenth of the predicted chances with what happened. Exit 1 if one is over 5 points off."""
    plan = plan_of(given.game)
    off, everything = 0, []
    for index, variant in enumerate(plan.unseen if given.unseen else plan.variants):
        first = CHECK_SEEDS + index * SEEDS_A_VARIANT + given.seed
        seeds = range(first, first + given.games)
        roster = roster_for(given.game, variant, edition=given.edition)
        said = list(calibration.predictions(roster, seeds, plan.share, plan.samples))
        everything += said
        tenths = calibration.tenths(said)
        print(variant, *tenths, sep="\n", flush=True)
        off += sum(tenth.is_off for tenth in tenths)
    print("All together", *calibration.tenths(everything), sep="\n")
    sys.exit(f"Tenths that are off: {off}." if off else 0)


def ladder(given):
    """Play each rung against the one below, which has all the other seats."""
    roster = _roster(given)
    for lower, upper in pairwise(given.rungs):
        side = Side(roster, upper)
        wins = _duel(side, Side(roster, lower), given)
        print(f"{upper} against {lower}: {standing(wins)}; a turn: {side.times()}", flush=True)


def duel(given):
    """Play one of our bots against the release's, which has all the other seats."""
    roster = _roster(given)
    ours, theirs = Side(roster, given.bot), ReleaseSide(roster, given.against, given.release, given.python)
    with theirs.process:
        wins = _duel(ours, theirs, given)
    print(
        f"{given.bot} wins {standing(wins)}", f"ours: {ours.times()}", f"release: {theirs.times()}", sep="\n"
    )


def speed(given):
    """Time our `search` and the release's on the same turns. Exit 1 if its slow turns take over a third as long."""
    too_slow = 0
    for name in given.game or BUILT_IN_GAMES:
        variant = plan_of(name).variants[0]
        for edition in find_game(name).editions:
            roster = roster_for(name, variant, edition)
            ours, theirs = Side(roster, "search"), ReleaseSide(roster, "search", given.release)
            with theirs.process:
                released = edition in theirs.editions()
                time_same_turns([ours, theirs] if released else [ours], given.seed, given.turns)
            if released:  # a newer edition is compared with the last one that the release has
                before = theirs
            ratio = ours.slow_turn() / before.slow_turn()
            print(
                f"{name} {edition}: {ratio:.2f}; ours: {ours.times()}; release: {before.times()}", flush=True
            )
            too_slow += ratio > 1 / 3
    sys.exit(f"Editions that are too slow: {too_slow}." if too_slow else 0)


def _roster(given):
    variant = TuningVariant(given.players, dict(option.split("=") for option in given.set))
    return roster_for(given.game, variant, given.edition)


def _duel(side, rival, given):
    wins = []
    for won in duel_games(side, rival, given.seed, given.games):
        wins.append(won)
        print(standing(wins), end="\r", file=sys.stderr, flush=True)
    return wins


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
    sub.add_argument(
        "--keep-estimate", action="store_true", help="train only the policy, which needs fewer games"
    )
    sub.add_argument("--out", metavar="FOLDER", help="for the weights, as when the build is a compiled copy")
    sub = command(check, 2000, "of each variant")
    sub.add_argument("--seed", type=int, default=0, help="skip so many games, for a fresh check")
    sub.add_argument("--unseen", action="store_true", help="check editions that the fit never saw")

    def contest(run):
        sub = command(run, 100, "of a pair of bots; each seed is played once from each seat")
        sub.add_argument("--seed", type=int, default=1, help="the first one")
        sub.add_argument("--players", type=int, default=2)
        sub.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
        return sub

    sub = contest(ladder)
    sub.add_argument("--rungs", nargs="+", default=list(RUNGS), metavar="BOT", help="weakest first")
    sub = contest(duel)
    sub.add_argument("--bot", default="search", help="ours")
    sub.add_argument("--against", default="search", help="the release's")
    sub.add_argument("--release", default=RELEASE, help="a commit or a folder")
    sub.add_argument("--python", help="instead, a Python that has the release installed, perhaps compiled")
    sub = commands.add_parser("speed", help=speed.__doc__, description=speed.__doc__)
    sub.set_defaults(run=speed)
    sub.add_argument("game", nargs="*", help="by default all")
    sub.add_argument("--turns", type=int, default=100, help="of each edition")
    sub.add_argument("--seed", type=int, default=1, help="the first one")
    sub.add_argument("--release", default=RELEASE, help="a commit or a folder")
    given = parser.parse_args()
    given.run(given)


if __name__ == "__main__":
    main()
