"""Checks that could never fail are refused, and recording a scenario loses no game."""

from pathlib import Path

import pytest

from tests import positions

START = 'game = "gold"\nplayers = "ann,bob,cy"\nsetup.first = "ann"\n[[step]]\n'


@pytest.mark.parametrize(
    ("check", "code"),
    [
        ('absent = ["view.lost.silver"]', 0),
        ('absent = ["view.lost.sliver"]', 1),
        ('absent = ["view.players.anne"]', 1),
        ('absent = ["scores.ann.totl"]', 1),
        ('contains.players = ["ann", "bob"]', 0),
        ('contains.players = ["ann", "ann"]', 1),
        ("contains.at = 0", 1),
    ],
)
def test_a_check_that_proves_nothing_fails(cli, check, code):
    Path("s.toml").write_text(START + check)
    assert cli("batch", "s.toml").code == code


@pytest.mark.parametrize("name", ["other.toml", "no-suffix"])
def test_a_scenario_replaces_no_save_and_gets_a_name_that_batch_finds(cli, name):
    positions.pair(moves=["ann: roll"])
    other = Path(positions.talk("other.toml")).read_text()
    assert cli("replay", "g.toml", "--scenario", name, "--force").code in (2, 5)
    assert Path("other.toml").read_text() == other and not Path("no-suffix").exists()


def test_coverage_asks_for_a_later_options_rule_only_where_it_is_used(cli):
    for options, asked in (("", False), ('options.start = "fair"\n', True)):
        Path("s.toml").write_text(f"{options}{START}expect.over = false")
        uncovered = cli("batch", "s.toml", "--coverage", "--json").json["uncovered"]
        assert "gold.attack" in uncovered and ("gold.fair-start" in uncovered) == asked
