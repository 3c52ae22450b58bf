"""Ruby in `rl`: the released numbers stay, whatever edition or house rule comes later."""

import json
from pathlib import Path

import pytest

import questbox.rl
from questbox import kit
from questbox.games.ruby import SPEC
from questbox.games.ruby.kit import RubyAction
from tests.plugins import install
from tests.ruby.positions import ruby, tweaked
from tools.ruby.golden import CASES, measure

RELEASED = json.loads((Path(__file__).parents[1] / "golden" / "encodings" / "ruby.json").read_text())
PEEKING = kit.Phase("peek", "peek")


class Peek(RubyAction):
    usage = "peek PLACE"
    phases = (PEEKING,)


LATER = kit.Edition(Path(__file__).parent, actions=[Peek], pieces=[PEEKING])


@pytest.mark.parametrize("case", CASES)
def test_observations_and_action_numbers_are_the_releases(case):
    assert measure(*CASES[case]) == RELEASED[case]


def test_a_later_editions_verb_and_phase_are_numbered_and_leave_the_first_alone(monkeypatch, tmp_path):
    install(monkeypatch, tmp_path, editions={"ruby.later": f"{__name__}:LATER"})
    case = "level 1, 2 players"
    later = questbox.rl.env("ruby", 2, edition="later")
    assert later.action_names[:-16] == RELEASED[case]["action names"].split(", ")
    assert (later.action_names[-16], later.action_names[-1]) == ("peek a1", "peek d4")
    assert later.observation_space("player_0")["observation"].shape == (RELEASED[case]["values"] + 1,)
    assert measure(*CASES[case]) == RELEASED[case]


def test_house_rules_and_the_race_keep_the_action_numbers():
    house = tweaked({"crusade.enabled": False, "songs.enabled": False}, alarm="race")
    assert SPEC.encoding(house.game).action_names() == SPEC.encoding(ruby().game).action_names()
