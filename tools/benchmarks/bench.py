"""Running the processes that are measured."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import questbox

CHECKOUT = Path(__file__).parents[2]
FULL_TABLE = {"ruby": 4, "gold": 6, "rue": 4}
# As the installed command starts. In a release, the import alone runs it.
QUESTBOX = ["-c", "from questbox_cli.__main__ import start; start()"]
EMPTY_TYPER = [
    "-c",
    "import typer; app = typer.Typer(add_completion=False); app.command('nothing')(lambda: None); app()",
]
# A child's peak starts from its parent's size, so the parent must be small.
PEAK_OF = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawn(sys.executable, sys.argv[1:], os.environ, file_actions=quiet), 0)
print(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(bool(status))
"""


class Bench:
    """The interpreters, by name, and a folder for the files that they work on."""

    def __init__(self, pythons, folder, quick=False, core=None):
        self.pythons = pythons
        self.folder = Path(folder)
        self.quick = quick
        self.core = core

    def surroundings(self, python, pinned=True):
        """The keywords with which a process is started."""
        pin = (lambda: os.sched_setaffinity(0, {self.core})) if pinned and self.core is not None else None
        return {"cwd": CHECKOUT, "text": True, "preexec_fn": pin}

    def run(self, python, *words, pinned=True):
        command = [self.pythons[python], *map(str, words)]
        done = subprocess.run(command, capture_output=True, **self.surroundings(python, pinned))
        if done.returncode:
            sys.exit(f"{' '.join(command)}\nfailed:\n{done.stderr}")
        return done.stdout

    def rate(self, python, probe, seed, *words):
        seconds = 0.05 if self.quick else 0.3
        return float(self.run(python, "-m", "tools.benchmarks.probes", probe, seconds, seed, *words))

    def seconds(self, python, *words, pinned=True, printing=""):
        """The wall time of a whole process, whose output must contain `printing`."""
        start = time.perf_counter()
        printed = self.run(python, *words, pinned=pinned)
        elapsed = time.perf_counter() - start
        if printing not in printed:
            sys.exit(f"Expected {printing!r} from {words}, but got {printed!r}.")
        return elapsed

    def megabytes(self, python, *words):
        """The peak resident size of the largest among a process and its workers."""
        return int(self.run(python, "-S", "-c", PEAK_OF, self.pythons[python], *words)) / 1e6

    def position(self, game, options, length, shunned):
        """A fresh save of so many random moves, and a player and a move with which it goes on."""
        match = _played(game, json.dumps(options), length, shunned)
        path = self.folder / f"{game}-{length}.toml"
        match.save(path, force=True)
        name = match.waiting_for[0]
        return path, name, match.legal(name)[0]

    def scenarios(self, copies):
        folder = self.folder / f"scenarios-{copies}"
        if not folder.exists():
            for copy in range(copies):
                shutil.copytree(CHECKOUT / "scenarios", folder / str(copy))
        return folder


@cache
def _played(game, options, length, shunned):
    """The first random game, at a full table, that lasts so many moves if its players shun one verb."""
    players = [f"p{seat}" for seat in range(FULL_TABLE[game])]
    for seed in range(200):
        match = questbox.new(game, players, seed=seed, options=json.loads(options))
        chance = random.Random(seed)
        for _ in range(length):
            name = match.waiting_for[0]
            moves = match.legal(name)
            match.play(name, chance.choice([move for move in moves if move.split()[0] != shunned] or moves))
            if match.over:
                break
        else:
            return match
    sys.exit(f"No random game of {game} lasts {length:,} moves.")
