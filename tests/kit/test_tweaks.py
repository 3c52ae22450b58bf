"""Tweaks and edition files, from Python."""

from pathlib import Path

import pytest

import questbox

pytestmark = pytest.mark.usefixtures("example_game")
SETUP = {"first": "p0", "flight": [3], "players": {"p0": {"favourite": 3}}}


def points_in_a_match(**changes):
    match = questbox.new("bees", "p0,p1", seed=1, setup=SETUP, **changes)
    match.play("p0", "plant 3")
    return match.score(referee=True)["scores"]["p0"]["total"]


def points_in_a_position(**changes):
    position = questbox.start("bees", 2, seed=1, setup=SETUP, **changes)
    position.apply(0, position.parse(0, "plant 3"))
    return position.scores[0]


@pytest.mark.parametrize("points", [points_in_a_match, points_in_a_position])
def test_a_favourite_pays_what_the_components_say(points, tmp_path):
    assert [points(tweaks=tweaks) for tweaks in (None, {"bonus": 10}, {"BONUS": "20"}, {})] == [7, 13, 23, 7]
    file = tmp_path / "mine.toml"
    for bonus in (1, 2):
        file.write_text(f"bonus = {bonus}")
        assert points(edition=file) == points(edition=str(file)) == 3 + bonus
    assert points(edition=file, tweaks={"bonus": 0}) == 3


@pytest.mark.parametrize("points", [points_in_a_match, points_in_a_position])
@pytest.mark.parametrize(
    "tweaks", ["bonus=1", {1: 1}, {"bonos": 1}, {"bonus": None}, {"bonus": {1}}, {"rounds": 2}]
)
def test_a_bad_tweak_is_refused(points, tweaks):
    with pytest.raises(questbox.UsageError):
        points(tweaks=tweaks)


def test_an_environment_takes_both(tmp_path):
    numpy = pytest.importorskip("numpy")
    (tmp_path / "mine.toml").write_text("bonus = 8")
    for changes in ({"tweaks": {"bonus": numpy.int64(8)}}, {"edition": tmp_path / "mine.toml"}):
        env = questbox.rl.env("bees", **changes)
        env.reset(seed=1)
        env.save(tmp_path / "b.toml", force=True)
        assert "bonus = 8" in (tmp_path / "b.toml").read_text()


HEAD = 'game = "bees"\nplayers = "p0,p1"\nsetup = { first = "p0", flight = [3], players.p0.favourite = 3 }\n'
STEP = '[[step]]\nmove = "p0: plant 3"\nexpect.scores.p0.total = 13\n'


def test_a_scenario_takes_tweaks_and_a_save_says_that_it_does_not(cli):
    Path("s.toml").write_text(HEAD + "[tweaks]\nbonus = 10\n" + STEP)
    assert cli("batch", "s.toml").out == "1 passed, 0 failed\n"
    assert cli("score", "s.toml", "--referee", "--json").json["scores"]["p0"]["total"] == 13
    assert "tweaks" in cli("schema", "scenario", "bees").json["properties"]
    Path("s.toml").write_text(HEAD + "[tweaks]\nbonos = 10\n" + STEP)
    assert "Did you mean 'bonus'" in cli("batch", "s.toml").out
    Path("g.toml").write_text(HEAD + "[tweaks]\nbonus = 10\n")
    assert "only a scenario has this table" in cli("show", "g.toml").err


@pytest.mark.parametrize(
    "tweak", ["level.1.income = 77", '"level[1].income" = 77', "level = { 1.income = 77 }"]
)
def test_a_scenario_may_spell_a_path_in_any_way(cli, tweak):
    Path("s.toml").write_text(f'name = "Rich"\ngame = "rue"\nplayers = "a,b"\n[tweaks]\n{tweak}\n')
    assert cli("rules", "s.toml", "--components", "--json").json["components"]["level"][0]["income"] == 77


def test_a_file_whose_base_is_not_installed_says_so(cli):
    Path("mine.toml").write_text('base = "lazy"\nbonus = 7\n')
    for line in (("rules", "mine.toml"), ("rules", "bees", "--edition", "mine.toml")):
        assert "base: Unknown edition of bees 'lazy'" in (said := cli(*line).err) and "install it" in said
