"""The mutation runner tells a caught mutant from a missed one, and a change of play from one of wording."""

import os

import pytest

from questbox.games.ruby.actions import treasury

if not hasattr(os, "fork") or not treasury.__file__.endswith(".py"):
    pytest.skip("it needs fork, and rules that are not compiled", allow_module_level=True)

from tools.mutation import trials
from tools.mutation.judge import MutantJudge

SCENARIO = """
game = "ruby"
players = ["ann", "bob"]
setup = { first = "ann", players.ann.small = 2 }
step = [{ move = "ann: exchange", expect.view.players.ann.large = 1 }]
"""


def slip_in(judge, function, wrong):
    return next(
        mutant for mutant in judge.mutants if mutant.function == function and f"->  {wrong}" in mutant.name
    )


def test_each_mutant_gets_its_own_verdicts(tmp_path, monkeypatch):
    (tmp_path / "exchange.toml").write_text(SCENARIO)
    monkeypatch.setattr(trials, "SAVES", tmp_path)  # the scenario's own positions are enough
    judge = MutantJudge("ruby", tmp_path)
    checked = slip_in(judge, "exchange", "knight.large -=")
    unchecked = slip_in(judge, "exchange", "knight.small +=")
    wording = slip_in(judge, "rubies", "")
    verdicts = [
        (judge.catches(mutant), judge.changes_play(mutant, 2)) for mutant in (checked, unchecked, wording)
    ]
    assert verdicts == [(True, True), (False, True), (False, False)]
