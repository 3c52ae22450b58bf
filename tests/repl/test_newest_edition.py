"""What only a real terminal gets: the newest edition, and the ladder's `easy`."""

import tomli

from tests import positions


def saved(folder):
    return tomli.loads((folder / "g.toml").read_text(encoding="utf-8"))


def test_the_first_edition_can_still_be_chosen(command, tmp_path):
    window = command("play", "rue", "--save", "g.toml", "--edition", "1", "--plain")
    window.until(lambda: (tmp_path / "g.toml").exists())
    assert saved(tmp_path)["edition"] == "1"


def test_at_a_terminal_easy_is_a_rung_of_the_ladder(sit, tmp_path):
    positions.pair()
    sit().at_prompt("ann>").type("seat bob easy\r").until("the easy bot")
    assert saved(tmp_path)["players"] == ["ann", "bob:easy"]
