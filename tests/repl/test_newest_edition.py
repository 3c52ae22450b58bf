"""What only a real terminal gets: the newest edition, and the questions that came after the release."""

import tomli

from tests import positions


def saved(folder):
    return tomli.loads((folder / "g.toml").read_text(encoding="utf-8"))


def test_the_lobby_offers_a_fair_start_and_deals_the_newest_edition(command, tmp_path):
    window = command("play", "--save", "g.toml", "--plain").at_prompt("Which game?").type("rue\r\r")
    window.at_prompt("Start: printed or fair? [printed]").type("fair\rann bob\r0\r\r")
    window.until(lambda: (tmp_path / "g.toml").exists())
    assert (saved(tmp_path)["edition"], saved(tmp_path)["options"]["start"]) == ("2", "fair")


def test_the_first_edition_can_still_be_chosen(command, tmp_path):
    window = command("play", "rue", "--save", "g.toml", "--edition", "1", "--plain")
    window.until(lambda: (tmp_path / "g.toml").exists())
    assert saved(tmp_path)["edition"] == "1"


def test_at_a_terminal_easy_is_a_rung_of_the_ladder(sit, tmp_path):
    positions.pair()
    sit().at_prompt("ann>").type("seat bob easy\r").until("the easy bot")
    assert saved(tmp_path)["players"] == ["ann", "bob:easy"]
