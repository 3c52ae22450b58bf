"""Measure our side of each benchmark row for the release and the working tree, in turns, in one run."""

import argparse
import math
import os
import sys
import tempfile
import time
from statistics import median

from tools.release.checkouts import RELEASE, TREE, find_release

LIMIT = 1.1  # the tree may cost this many times what the release does
BY_THE_WALL_CLOCK = ("simulate.", "jobs.")
# Not `questbox --version`, so that playouts can be measured while the commands are broken.
COMPILED_MODULES = "import pathlib, questbox; print(*pathlib.Path(questbox.__file__).parent.rglob('*.so'))"
HEADER = (
    "| Row | Release | Tree | Tree/release | Cost | Cost, 95% | Rounds | Verdict |\n"
    "|---|--:|--:|--:|--:|--:|--:|---|"
)


def read_arguments(words):
    parser = argparse.ArgumentParser(prog="python -m tools.release.speed", description=__doc__)
    parser.add_argument(
        "rows", nargs="*", metavar="ROW", help="only rows whose names hold one, such as a game"
    )
    parser.add_argument("--release", default=RELEASE, metavar="COMMIT_OR_FOLDER")
    parser.add_argument(
        "--compiled",
        nargs=2,
        type=os.path.abspath,
        metavar=("RELEASE_PYTHON", "TREE_PYTHON"),
        help="have the compiled builds",
    )
    parser.add_argument("--seconds", type=float, default=8, help="to spend on a row, at least (8)")
    parser.add_argument("--quick", action="store_true", help="small playtests, for a rough look")
    parser.add_argument("--list", action="store_true", help="print the rows' names")
    return parser.parse_args(words)


def measure(row, benches, seconds):
    """Pairs of (release, tree). The sides take turns to go first."""
    pairs, end = [], time.monotonic() + seconds
    while len(pairs) < row.rounds or (row.rounds > 1 and time.monotonic() < end):
        number = len(pairs)
        figures = {bench: row.ours(bench, number) for bench in (reversed(benches) if number % 2 else benches)}
        pairs.append([figures[bench] for bench in benches])
    for bench in benches:
        bench.close()
    return pairs


def judge(row, pairs):
    """A line of the table, and whether the row is within the limit. A cost above 1 is worse, whatever the unit."""
    costs = sorted(old / new if row.unit == "/s" else new / old for old, new in pairs)
    # The ranks between which the true median lies, nineteen times in twenty.
    rank = max(0, math.floor(len(costs) / 2 - math.sqrt(len(costs))))
    low, cost, high = costs[rank], median(costs), costs[-1 - rank]
    verdict = "ok" if cost <= LIMIT else "**worse**"
    if low <= LIMIT < high:
        verdict += ", but unsure"
    if row.name.startswith(BY_THE_WALL_CLOCK):
        verdict += " (wall clock)"
    figures = [f"{median(side):,.0f}{row.unit}" for side in zip(*pairs, strict=True)]
    ratio = median(new / old for old, new in pairs)
    cells = [
        row.name,
        *figures,
        f"{ratio:.2f}",
        f"{cost:.2f}",
        f"{low:.2f}–{high:.2f}",
        str(len(pairs)),
        verdict,
    ]
    return f"| {' | '.join(cells)} |", cost <= LIMIT


def main(words=None):
    given = read_arguments(words)
    release = find_release(given.release)
    # The release makes the saves that both sides work on, so a half-finished tree can be measured in part.
    sys.path.insert(0, str(release / "core"))
    from tools.release.rows import ROWS
    from tools.release.side_bench import SideBench

    for word in given.rows:
        if not any(word in row.name for row in ROWS):
            sys.exit(f"No row has {word!r} in its name; see --list.")
    rows = [row for row in ROWS if not given.rows or any(word in row.name for word in given.rows)]
    if given.list:
        print(*(row.name for row in rows), sep="\n")
        return 0
    if not given.compiled and (skipped := [row for row in rows if "compiled" in row.pythons]):
        print(f"Skipped for want of --compiled: {', '.join(row.name for row in skipped)}.", file=sys.stderr)
        rows = [row for row in rows if row not in skipped]
    core = max(os.sched_getaffinity(0)) if hasattr(os, "sched_setaffinity") else None
    with tempfile.TemporaryDirectory() as folder:
        benches, items, good = [], {}, bool(rows)
        for checkout, compiled in zip((release, TREE), given.compiled or (None, None), strict=True):
            pythons = {"plain": sys.executable, "compiled": compiled}
            bench = SideBench(checkout, items, pythons, folder, given.quick, core)
            if compiled and not bench.run("compiled", "-c", COMPILED_MODULES).strip():
                sys.exit(f"{compiled} has no compiled build.")
            benches.append(bench)
        print(HEADER, flush=True)
        for row in rows:
            line, within = judge(row, measure(row, benches, given.seconds))
            print(line, flush=True)
            good &= within
    return 0 if good else 1


if __name__ == "__main__":
    sys.exit(main())
