"""A game that the engine has never heard of gets everything, by being put on the shelf."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.conformance import suite

pytestmark = pytest.mark.usefixtures("coin")


def audit(game, state):
    assert state.purse >= 0 and state.purse + sum(state.taken) <= game.coins


HOOKS = SimpleNamespace(
    VARIANTS=[{}, {"grab": 3}], audit=audit, open_moves=lambda game, state, seat, random: ["take 9", "take 1"]
)


def test_conformance():
    for options, count in suite.tables_of("coin", HOOKS):
        for seed in range(5):
            table = suite.deal("coin", options, count, seed)
            suite.check_random_game(table, HOOKS)
            assert table.over


@pytest.mark.parametrize(
    ("method", "fault", "complaint"),
    [
        ("forms", lambda self, state, seat: ["take N"] * (state.purse % 2), "differs in a sample"),
        ("legal", lambda self, state, seat: [], "has no move"),
        ("spell", lambda self, state, seat, move: "take 1", "twice|read back"),
        ("explain", lambda self, state, seat, move: str(state.purse), "differs in a sample"),
    ],
)
def test_conformance_catches_a_faulty_game(monkeypatch, method, fault, complaint):
    monkeypatch.setattr(f"tests.tiny.game.CoinGame.{method}", fault)
    monkeypatch.setattr(suite, "_length_of_a_game", lambda table: 1)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(5):
            suite.check_random_game(suite.deal("coin", {}, 2, seed), HOOKS)


def test_saves_replay_and_every_bot(cli):
    made = cli(
        "new", "coin", "c.toml", "--players", "a:random,b:heuristic,c:search:20", "--seed", 3, "--json"
    )
    assert made.json["over"]
    assert cli("replay", "c.toml", "--verify").code == 0
    assert "takes" in cli("replay", "c.toml").out
    assert "taken" in cli("show", "c.toml").out


def test_a_scenario(cli):
    Path("s.toml").write_text("""
game = "coin"
players = ["ann", "bob"]
covers = ["coin.take", "coin.empty"]
setup.purse = 3

[[step]]
move = "ann: take 2"
as = "bob"
secret = ["view.purse"]

[[step]]
move = "bob: take 2"
expect = { winners = ["ann"], scores.bob.total = -2 }
""")
    assert cli("batch", "s.toml", "--coverage").out == "Every rule is covered.\n1 passed, 0 failed\n"


def test_the_repl_and_the_lab(cli):
    played = cli("play", "coin", "--seed", 1, stdin="1\n" * 12)
    assert "Game over" in played.out
    run = cli("simulate", "coin", "--players", "random,heuristic", "--games", 20, "--seed", 1, "--json")
    assert run.json["endings"] == {"finished": 20}
