"""A revision that a script kept from the release still names the same position."""

from pathlib import Path

SCENARIOS = Path(__file__).parents[2] / "scenarios"


def test_a_key_that_the_view_has_gained_is_no_part_of_it(cli):
    shown = cli("show", SCENARIOS / "gold" / "thefts-cancel.toml", "--as", "cat", "--json").json
    assert shown["view"]["players"]["ann"]["in_doubt"]
    assert shown["revision"] == "482298678ed2417a"  # as the release answered
