"""A small save that the soak and the tests of saving start from, and ways to look at what they wrote."""

import sys
from pathlib import Path

import tomli

ROOT = Path(__file__).parents[1]
QUESTBOX = [sys.executable, "-m", "questbox_cli"]

# The set-up fixes the first player, the roll and the cards, so nothing here depends on the seed.
CLEAN = """\
game = "ruby"
seed = 7
players = ["ann", "Dörte"]
moves = [
    "ann: roll",
    "Dörte: say olé",
]

[options]
level = 4

[setup]
first = "ann"
dice = [1, 1]
cards = { a1 = "sun", b1 = "sun" }

[setup.players."Dörte"]
small = 3
"""
LOG = ["ann: roll", "Dörte: say olé"]


def log_of(path):
    return tomli.loads(Path(path).read_text("utf-8"))["moves"]


def files_in(folder="."):
    return sorted(path.name for path in Path(folder).iterdir())
