"""A faulty package gets a clear message, and harms no other game."""

import re
from pathlib import Path

import pytest

from questbox import kit
from tests import plugins

BORROWED = "from bee_garden import SPEC\n"
BROKEN = {
    "raise RuntimeError('no honey')": "RuntimeError: no honey",
    "import nothing_of_the_kind": "No module named 'nothing_of_the_kind'",
    "def (": "SyntaxError",
    "raise SystemExit(9)": "SystemExit",
    "print('hello')": "has no attribute 'SPEC'",
    "SPEC = 3": "must name a GameSpec, but its type is int",
    BORROWED: "must have that name too, not 'bees'",
    BORROWED + "SPEC = SPEC._replace(name='odd', data='nowhere')": "edition-1.toml",
    BORROWED + "SPEC = SPEC._replace(name='odd', logic=lambda: 1 / 0)": "ZeroDivisionError",
    BORROWED + "SPEC = SPEC._replace(name='odd', logic=SPEC.logic())": "logic=lambda: LOGIC",
    BORROWED + "SPEC = SPEC._replace(name='odd', max_players=99)": "1 to 16 players",
}


@pytest.fixture
def install(example_game, monkeypatch, tmp_path):
    def install(code, name="odd"):
        plugins.install(monkeypatch, tmp_path / "site", {name: "odd_game:SPEC"}, "odd-game")
        (tmp_path / "site" / "odd_game.py").write_text(code)

    return install


@pytest.mark.parametrize(("code", "cause"), BROKEN.items())
def test_a_package_that_cannot_be_loaded(cli, install, code, cause):
    install(code)
    tried = cli("new", "odd", "o.toml", "--players", "ann,bob", "--json")
    assert tried.code == 2
    assert "'odd' from odd-game cannot be loaded" in tried.json["error"]["message"]
    assert cause in tried.json["error"]["message"]
    listed = cli("games", "--json")
    assert [game["name"] for game in listed.json["games"]] == ["ruby", "gold", "rue", "bees"]
    assert listed.err.count("cannot be loaded") == 1
    assert cli("new", "bees", "b.toml", "--players", "ann,bob").err == ""


@pytest.mark.parametrize("name", ["ruby", "bees"])
def test_a_name_that_is_taken(cli, install, name):
    install(BORROWED, name)
    assert "another game has that name" in cli("games").err
    assert cli("games", "ruby", "--json").json["games"][0]["title"] == "The Ruby of the Dragon"


@pytest.mark.parametrize(
    ("target", "fault", "cause"),
    [
        ("Plant.__init__", lambda self, flower: None, "Plant.__init__ needs a default"),
        ("Fly.phases", ("turn",), "Fly.phases must be a tuple of Phase"),
        ("Fly.usage", "", "Fly needs a usage"),
    ],
)
def test_a_slip_in_an_action_is_named(cli, example_game, monkeypatch, target, fault, cause):
    monkeypatch.setattr(f"bee_garden.{target}", fault)
    assert cause in cli("rules", "bees").err


def test_a_save_of_a_game_that_is_not_installed(cli):
    Path("b.toml").write_text('game = "bees"\nplayers = "ann,bob"\n')
    shown = cli("show", "b.toml")
    assert shown.code == 4
    assert "is not installed" in shown.err and "'bees'" in shown.err


def test_a_crash_in_play_names_the_game(cli, example_game, monkeypatch):
    monkeypatch.setattr("bee_garden.BeeState.hides", None)
    crashed = cli("new", "bees", "b.toml", "--players", "ann,bob")
    assert (crashed.code, "a bug in the game 'bees'" in crashed.err) == (70, True)


@pytest.mark.parametrize(
    ("target", "fault", "complaint"),
    [
        ("Fly.listed", lambda self, state, seat: [], "has no move"),
        ("Fly.explain", lambda self, state, seat: str(state.favourites), "differs in a sample"),
        ("Fly.rule", "bees.buzz", "not in rules.toml"),
        ("Fly.apply", lambda self, state, seat: None, "does not end"),
        ("Plant.spell", lambda self, state, seat: "fly", "twice|read back"),
        ("Plant.apply", lambda self, state, seat: state.end_turn(), "tells no event"),
        ("Plant.apply", lambda self, state, seat: [][1], "IndexError"),
        ("Plant.secret", lambda self, state, seat: kit.Secret([seat], "..."), "all its events are public"),
        ("Plant.apply", kit.Action.apply, "Plant has no method apply"),
        ("BeeScoring.metrics", ["stings"], "must be a method"),
        ("kit.FINISHED", "done", "must be FINISHED"),
        ("BeeState.clone", lambda self: self, "a clone shares"),
    ],
)
def test_check_catches_a_faulty_game(cli, example_game, monkeypatch, target, fault, complaint):
    monkeypatch.setattr(f"bee_garden.{target}", fault)
    monkeypatch.setattr("questbox.testing.conformance.MAX_LINES", 500)
    checked = cli("check", "bees", "--games", 2)
    assert checked.code == 1
    assert re.search(complaint, checked.out), checked.out
