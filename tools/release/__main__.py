"""Play the release and the working tree side by side, and report whatever a user could tell apart."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor

from tools.release import differences, sides
from tools.release.checkouts import GAMES, RELEASE, TREE, find_release

PARTS = ("api", "cli")


def read_arguments(words):
    parser = argparse.ArgumentParser(prog="python -m tools.release", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help="all by default")
    parser.add_argument("--games", type=int, default=1, metavar="N", help="seeds for each case (1)")
    parser.add_argument("--release", default=RELEASE, metavar="COMMIT_OR_FOLDER")
    parser.add_argument("--only", choices=PARTS, help="the Python API or the commands alone")
    parser.add_argument("--case", default="", metavar="TEXT", help="only cases whose names hold this")
    parser.add_argument("--most", type=int, default=3, metavar="N", help="stop at N differences (3)")
    given = parser.parse_args(words)
    for name in set(given.names) - set(GAMES):
        parser.error(f"no game {name!r}; choose from {', '.join(GAMES)}")
    return given


def differing_cases(job, most):
    """Cases are compared by their digests, which are small enough to keep."""
    expected = sides.release_digests(job)
    differing, cases, facts = [], 0, 0
    for name, count, digest in sides.record(TREE, job):
        cases, facts = cases + 1, facts + count
        if expected.get(name) != digest:
            differing.append(name)
            if len(differing) == most:
                break
    if not differing and cases != len(expected):
        sys.exit(f"The release has {len(expected)} cases, but the tree {cases}.")
    return differing, cases, facts


def explain(job, names):
    """Play those cases again, this time keeping every word."""
    job = {**job, "in_full": names}
    with ThreadPoolExecutor() as pool:
        old, new = pool.map(lambda side: dict(sides.record(side, job)), [job["release"], TREE])
    for name in names:
        print(differences.first(name, old.get(name, []), new.get(name, [])), end="\n\n")


def main(words=None):
    given = read_arguments(words)
    release = find_release(given.release)
    found = played = 0
    for game in given.names or GAMES:
        for part in [given.only] if given.only else PARTS:
            job = {
                "release": str(release),
                "game": game,
                "part": part,
                "seeds": given.games,
                "case": given.case,
                "every_game": not given.names,
            }
            differing, cases, facts = differing_cases(job, given.most - found)
            if differing:
                explain(job, differing)
            verdict = f"{len(differing)} DIFFER" if differing else "all the same"
            print(f"{game} {part}: {cases} cases, {facts:,} comparisons, {verdict}", flush=True)
            found, played = found + len(differing), played + cases
            if found >= given.most:
                return 1
    if not played:
        sys.exit(f"No case has {given.case!r} in its name.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
