"""A seed gives the same game anywhere, and the soak run can tell when a game goes wrong."""

import os
import subprocess
import sys

from questbox.registry import BUILT_IN_GAMES
from tools import soak
from tools.samples import ROOT

SURROUNDINGS = [
    {"PYTHONHASHSEED": "1", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    # Turkish has its own capital I. Where it is not installed, this still sets UTF-8 against ASCII.
    {"PYTHONHASHSEED": "2", "LC_ALL": "tr_TR.UTF-8", "PYTHONUTF8": "1"},
]


def test_a_seed_gives_the_same_game_under_any_hash_seed_and_locale():
    command = [sys.executable, "-m", "tools.fingerprint", "--games", "1", "--bots", "heuristic,random,random"]
    first, second = (
        subprocess.run(command, cwd=ROOT, env=os.environ | setting, capture_output=True, check=True).stdout
        for setting in SURROUNDINGS
    )
    assert first == second and all(f" {game} ".encode() in first for game in BUILT_IN_GAMES)


def test_the_soak_run_plays_each_game_and_names_the_seed_of_a_failure(monkeypatch):
    tally, failures = soak.play_games(range(3))
    assert not failures and {key.split()[0] for key in tally} == {"moves", *BUILT_IN_GAMES}

    hooks = {game: soak.hooks_of(game) for game in BUILT_IN_GAMES}
    hooks["ruby"] = hooks["ruby"]._replace(audit=lambda state: 1 / 0)
    monkeypatch.setattr(soak, "hooks_of", hooks.get)
    monkeypatch.setattr(soak, "MAX_LINES", 20)
    lost_piece, stall = soak.play_games(range(2))[1]
    assert lost_piece.startswith("seed 0: ruby") and "ZeroDivisionError" in lost_piece
    assert stall.startswith("seed 1: gold") and "does not end" in stall
