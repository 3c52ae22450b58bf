"""A game from another package gets every command, by being installed."""

import ast
import copy
import pickle
from pathlib import Path

import pytest

import questbox
from tests.plugins import EXAMPLE

pytestmark = pytest.mark.usefixtures("example_game")


def test_it_imports_only_the_kit():
    tree = ast.parse((EXAMPLE / "bee_garden" / "__init__.py").read_text(encoding="utf-8"))
    imports = [ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert [line for line in imports if "questbox" in line] == [
        "from questbox import kit",
        "from questbox.kit.terminal import part",
    ]


def test_it_is_listed_and_explained(cli):
    assert [game["name"] for game in cli("games", "--json").json["games"]] == ["ruby", "gold", "rue", "bees"]
    rules = cli("rules", "BEES").out
    assert "Flying out" in rules and "plant FLOWER" in rules
    assert "has no tutorial" in cli("tutorial", "bees").err


def test_it_passes_the_conformance_suite(cli):
    checked = cli("check", "bees", "--games", 2, "--json")
    # Two editions, each for two, three and four players.
    assert (checked.code, checked.json) == (
        0,
        {"game": "bees", "variants": 6, "games": 12, "fault": None, "warnings": []},
    )


def test_saves_replay_and_every_bot(cli):
    made = cli("new", "bees", "b.toml", "--players", "a:random,b:heuristic,c:search:8", "--seed", 3, "--json")
    assert made.json["over"]
    assert cli("replay", "b.toml", "--verify").code == 0
    assert "Night falls" in cli("replay", "b.toml").out


def test_its_board_keeps_its_secret(cli):
    Path("b.toml").write_text('game = "bees"\nplayers = "ann,bob"\nsetup.players.ann.favourite = 4\n')
    assert "ann: 0 honey, loves 4" in cli("show", "b.toml", "--as", "ann").out
    assert "ann: 0 honey, loves ?" in cli("show", "b.toml", "--as", "bob").out


def test_its_scenario(cli):
    assert cli("batch", EXAMPLE / "scenarios").out == "1 passed, 0 failed\n"


def test_the_repl_and_a_playtest(cli):
    assert "Game over" in cli("play", "bees", "--seed", 1, "--set", "rounds=1", stdin="1\n2\n" * 5).out
    run = cli(
        "simulate", "bees", "--players", "random,random", "--games", 8, "--jobs", 2, "--seed", 1, "--json"
    )
    assert run.json["endings"] == {"finished": 8}


def test_completion(cli):
    Path("b.toml").write_text('game = "bees"\nplayers = "ann,bob"\nsetup.flight = [3, 6]\n')
    assert "bees" in cli("__complete", "zsh", "play", "b").out
    offered = cli("__complete", "zsh", "move", "b.toml", "plant", "").out
    assert "3" in offered and "6" in offered and "4" not in offered


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_copied_match_plays_on(duplicate):
    match = questbox.new("bees", "ann,bob", seed=1, setup={"first": "ann", "flight": [3]})
    twin = duplicate(match)
    twin.play("ann", "plant 3")
    assert (twin.waiting_for, match.waiting_for) == (["bob"], ["ann"])
