"""For tests that run questbox, or bots, as processes."""

import csv
import shlex
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]


def bot(script, *words):
    return "mine=" + shlex.join([sys.executable, "-S", str(ROOT / script), *words])


def unruly(*words):
    return bot("tests/simulation/unruly.py", *words)


@contextmanager
def started(*words, **how):
    """`python -m WORDS`, killed at the end if it is still there."""
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | how
    with subprocess.Popen(
        [sys.executable, "-m", *words], text=True, start_new_session=True, **how
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def until(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)


def alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def lines_in(path):
    return Path(path).read_bytes().count(b"\n") if Path(path).exists() else 0


def rows(folder):
    with open(Path(folder) / "games.csv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
