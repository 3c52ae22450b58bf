"""A probe that works in slices, on request. It runs in a checkout, whose own probes it uses.

Each line read is "SECONDS ITEMS", of which one is 0. The answer is the items done and their rate.
"""

import sys
from importlib import import_module
from pathlib import Path


def serve(probe, seed, *words):
    package = "tools" if Path("tools/benchmarks").is_dir() else "tests"  # as up to version 1.1
    probes = import_module(f"{package}.benchmarks.probes")
    watch = probes.Stopwatch()
    work = probes.PROBES[probe](watch, int(seed), *words)
    next(work)  # pays for imports and caches
    for line in sys.stdin:
        seconds, wanted = map(float, line.split())
        start, units, items = watch.now(), 0, 0
        while not units or items < wanted or watch.now() - start < seconds:
            units, items = units + next(work), items + 1
        print(items, units / (watch.now() - start), flush=True)


if __name__ == "__main__":
    serve(*sys.argv[1:])
