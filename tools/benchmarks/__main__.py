"""Measure questbox beside its yardsticks, and print a Markdown table."""

import argparse
import os
import platform
import sys
import tempfile
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from tools.benchmarks import report
from tools.benchmarks.bench import QUESTBOX, Bench
from tools.benchmarks.rows import BUILDS, ROWS

PEERS = ("open_spiel", "catanatron")
MISSING = {
    "plain": "--plain PYTHON",
    "compiled": "--compiled PYTHON",
    "first-plain": "--first-plain PYTHON",
    "first-compiled": "--first-compiled PYTHON",
    "peers": "the peers in this Python: pip install '.[bench]'",
}


def read_arguments(words):
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help="only rows whose names hold one of these")
    for build in BUILDS:
        for flag, whose in ((f"--{build}", "the"), (f"--first-{build}", "the first release's")):
            parser.add_argument(
                flag, metavar="PYTHON", type=os.path.abspath, help=f"has {whose} {build} build"
            )
    parser.add_argument("--quick", action="store_true", help="short rounds, for a rough look")
    parser.add_argument("--list", action="store_true", help="print the rows' names")
    given = parser.parse_args(words)
    for word in given.rows:
        if not any(word in row.name for row in ROWS):
            parser.error(f"no row has {word!r} in its name; see --list")
    return given


def peers_installed():
    try:
        return [f"{peer} {version(peer)}" for peer in PEERS]
    except PackageNotFoundError:
        return []


def machine():
    info = Path("/proc/cpuinfo")
    models = [line for line in info.read_text().splitlines() if "model name" in line] if info.exists() else []
    processor = models[0].partition(":")[2].strip() if models else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start"


def check_builds(bench):
    for python in bench.pythons.keys() - {"peers"}:
        if python.removeprefix("first-") not in (found := bench.run(python, *QUESTBOX, "--version")):
            sys.exit(f"--{python} names a Python with {found.strip()}.")


def main(words=None):
    given = read_arguments(words)
    rows = [row for row in ROWS if not given.rows or any(word in row.name for word in given.rows)]
    if given.list:
        print(*(row.name for row in rows), sep="\n")
        return
    peers = peers_installed()
    pythons = {"plain": given.plain, "compiled": given.compiled, "peers": peers and sys.executable}
    pythons |= {"first-plain": given.first_plain, "first-compiled": given.first_compiled}
    core = max(os.sched_getaffinity(0)) if hasattr(os, "sched_setaffinity") else None
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench({name: path for name, path in pythons.items() if path}, folder, given.quick, core)
        check_builds(bench)
        facts = [machine(), f"Python {platform.python_version()}", *peers]
        if core is None:
            facts.append("not pinned to a core")
        if given.quick:
            facts.append("a quick run")
        print("; ".join(facts) + ".", report.HEADER, sep="\n\n", flush=True)
        for row in rows:
            if missing := [MISSING[python] for python in row.pythons if python not in bench.pythons]:
                print(f"Skipped {row.name}, which needs {' and '.join(missing)}.", file=sys.stderr)
            else:
                print(report.line(row, report.measure(bench, row)), flush=True)


if __name__ == "__main__":
    main()
