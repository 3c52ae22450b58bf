"""The option `start` came after the release. It changes nothing for those who do not use it."""

import json
import shutil
from pathlib import Path

import pytest

from questbox.testing.sandbox import Sandbox

PLAYTESTS = Path(__file__).with_name("playtests")  # written by the release: two games each
NEW = ("g.toml", "--players", "ann,bob,cy", "--seed", 7)
# As the release answered `new GAME` with those words.
RELEASED = {
    "rue": ("c726f8aa22d44a5a", {"gates": "twelve", "decks": [], "max_rounds": 100}),
    "gold": ("73e728ff8cb264a4", {"rules": "basic", "sharing": "negotiate", "timer": 60, "offers": 5}),
}
pytestmark = pytest.mark.parametrize("game", RELEASED)


@pytest.mark.parametrize("settings", [(), ("--set", "start=printed")])
def test_the_released_options_and_revision_hold(cli, game, settings):
    revision, options = RELEASED[game]
    shown = cli("new", game, *NEW, *settings, "--json").json
    assert shown["options"] == options
    assert "start" not in Path("g.toml").read_text()
    line = f"{shown['waiting_for'][0]}: resign"
    assert cli("move", "g.toml", line, "--if-revision", revision).code == 0


def test_a_fair_start_is_saved_and_is_another_revision(cli, game):
    revision, options = RELEASED[game]
    cli("new", game, *NEW, "--set", "start=fair")
    assert cli("show", "g.toml", "--json").json["options"] == options | {"start": "fair"}
    assert "revision" in cli("move", "g.toml", "ann: resign", "--if-revision", revision).err


def test_a_released_playtest_goes_on_but_not_with_a_fair_start(cli, game):
    shutil.copytree(PLAYTESTS / game, "run")
    before = Path("run/games.csv").read_text().splitlines()
    words = ("simulate", game, "--players", "random,random,random", "--games", 3, "--jobs", 1, "--out", "run")
    assert "differs in options" in cli(*words, "--set", "start=fair").err
    assert cli(*words).code == 0
    assert Path("run/games.csv").read_text().splitlines()[:-1] == before
    assert json.loads(Path("run/run.json").read_text())["options"] == RELEASED[game][1]


@pytest.mark.parametrize("seed", range(3))
def test_a_seed_deals_the_same_under_a_fair_start(game, seed):
    printed, fair = (Sandbox(game, 4, seed=seed, options={"start": word}) for word in ("printed", "fair"))
    views = printed.view(), fair.view()
    for view in views:
        for player in view["players"].values():
            player.pop("copper", None)
    assert views[0] == views[1]
    assert printed.state.rng.word() == fair.state.rng.word()
