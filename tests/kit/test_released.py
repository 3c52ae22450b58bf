"""A plug-in that was written for version 1.1 works unchanged. `released/` must never be edited."""

from pathlib import Path

import pytest

import questbox
from tests import plugins, positions

SAVE = 'game = "bees"\nplayers = "ann,bob"\nseed = 1\nsetup = { first = "ann", flight = [3, 5] }\n'


@pytest.fixture
def install(monkeypatch, tmp_path_factory):
    def install(module):
        folder, sources = tmp_path_factory.mktemp("site"), [Path(__file__).with_name("released")]
        plugins.install(monkeypatch, folder, {"bees": f"{module}:SPEC"}, sources=sources)
        positions.write("g.toml", SAVE)

    return install


@pytest.mark.parametrize("module", ["bee_garden_1_1", "garden_board"])
def test_it_passes_check_and_its_scenario(cli, install, module):
    install(module)
    assert cli("check", "bees", "--games", 1).out == "Bee Garden passed: 6 games in 6 variants.\n"
    assert cli("batch", plugins.EXAMPLE / "scenarios").code == 0


def test_words_fall_back_on_the_drawing(cli, install):
    install("bee_garden_1_1")
    assert "ann carries 3 + 5" in cli("play", "g.toml", "--as", "ann", "--words", stdin="board\n").out


def test_it_has_no_environment(cli, install):
    pytest.importorskip("pettingzoo")
    install("bee_garden_1_1")
    with pytest.raises(questbox.UsageError, match="has no encoding"):
        questbox.rl.env("bees")


def test_its_board_functions_answer(cli, install):
    install("garden_board")
    assert "It is round 1." in cli("play", "g.toml", "--as", "ann", "--words", stdin="board\n").out
    said = cli("play", "g.toml", "--as", "ann", stdin="plant 5\nboard garden\nscore\n").out
    assert "plants 5" in said and "1 flowers grow." in said and "beloved" in said


def test_its_short_form_is_taken(sit, install):
    install("garden_board")
    sit("ann").at_prompt("ann>").type("best\r").until("plants 5")
    assert positions.log_of() == ["ann: plant 5"]


def test_its_parts_can_be_clicked(sit, install):
    install("garden_board")
    sit("ann").until("<5>").click("<5>").until("plants 5")
    assert positions.log_of() == ["ann: plant 5"]


def test_so_can_those_of_todays_example(sit, example_game):
    positions.write("g.toml", SAVE)
    sit("ann").until("3 + 5").click("3 + 5").until("plants 3")
    assert positions.log_of() == ["ann: plant 3"]
