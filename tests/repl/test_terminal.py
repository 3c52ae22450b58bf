"""The prompt through a real pseudo-terminal: what holds both line by line and on the full screen."""

import os
import re
from functools import partial
from pathlib import Path

import pytest

from questbox.games.ruby.board import RubyBoard
from tests import positions
from tests.positions import log_of
from tools.pseudo_terminal import LEFT, RIGHT, UP


@pytest.fixture(params=["plain", "full screen"])
def start(sit, request):
    return partial(sit, plain=request.param == "plain")


@pytest.fixture
def start_exposed(start):
    """At a size that would show a leak: line by line all soon scrolls back, and the full screen has a long story."""
    return partial(start, size=(12, 80) if start.keywords["plain"] else (90, 120))


def history():
    path = Path(os.environ["QUESTBOX_DATA"], "history")
    return path.read_text() if path.exists() else ""


def test_enter_tab_history_toolbar_and_control_keys(command):
    positions.pair()
    ann = (
        command("play", "g.toml", "--plain")
        .at_prompt("ann> Enter = roll")
        .until("Waiting for ann | ann 0, bob 0")
    )
    ann.type("\r").until("such as a2").at_prompt("ann>")
    assert "The Ruby of the Dragon" in ann.text and "ann rolls a 1" in ann.text, (
        "board and story fit together"
    )
    ann.type("tu\t").at_prompt("ann> turn").type("b\t").until(
        lambda: re.search("b4 +a face-down card", ann.text)
    )
    ann.type("\x03").until(lambda: ann.cursor_line == "ann>").type("turn b3\r").until("ann 1, bob 0")
    ann.type(UP).at_prompt("ann> turn b3").type("\x03").at_prompt("ann> Enter").type("\x03")
    assert ann.exit_code() == 0 and "To go on: questbox play g.toml" in ann.text
    assert log_of() == ["ann: roll", "ann: turn b3"] and "turn b3" in history()


def test_a_shared_screen_is_handed_over_and_wiped(start_exposed):
    positions.alarm()
    terminal = start_exposed().at_prompt("ann>").type("\r").at_prompt("bob, press Enter")
    assert "call witch" not in terminal.text + terminal.scrollback
    terminal.type("\r").until("call witch").at_prompt("bob>").type("call witch\x15call witch\r").at_prompt(
        "cy, press Enter"
    )
    assert not re.search(
        "call witch|b2.{1,4}witch|witch at b2", terminal.text + terminal.scrollback, re.IGNORECASE
    )
    terminal.type("\r").until("rose").at_prompt("cy>").type(UP + "\x19pass\r").at_prompt("bob>")
    assert "rose" not in terminal.text + terminal.scrollback
    assert terminal.type("\x04").exit_code() == 0
    assert log_of()[1:] == ["bob: call witch", "cy: pass"] and "call" not in history()


@pytest.mark.parametrize("line", ["1", "no"])
def test_no_short_form_picks_from_a_list_that_is_still_behind_the_screen(start, line):
    positions.alarm()
    terminal = start().at_prompt("ann>").type("\r").at_prompt("bob, press Enter")
    terminal.type(f"{line}\r").until("Look first").at_prompt("bob, press Enter")
    assert log_of() == ["ann: roll"]


@pytest.mark.parametrize("seated_here", [True, False])
def test_a_newcomer_finds_nothing_of_what_one_person_typed_alone(start, cli, seated_here):
    positions.pair(players="ann,bob:random")
    terminal = start().at_prompt("ann>").type("score\r").until("total").at_prompt("ann>")
    terminal.type("call witch\r").until("[ruby.").at_prompt("ann>")
    if seated_here:
        terminal.type("seat bob person\r")
    else:
        assert cli("seat", "g.toml", "bob", "person").code == 0
    terminal.until(lambda: not re.search(r"call witch|\[ruby\.", terminal.text + terminal.scrollback))
    terminal.at_prompt("ann> Enter")
    terminal.type(UP * (1 + seated_here)).at_prompt("ann> score")


def test_a_peek_stops_the_sand_until_it_is_hidden(start):
    positions.talk()
    terminal = start().at_prompt("ann [").type("peek\r").at_prompt("ann, press Enter")
    terminal.type("\r").until("Enter to hide").at_prompt("ann [").until("left, stopped")
    assert "held" in Path("g.toml").read_text()
    terminal.type("\r").until("Anyone may speak").at_prompt("ann [").until("left | Waiting")
    assert "deadline" in Path("g.toml").read_text() and len(log_of()) == 2


@pytest.mark.parametrize(
    ("move", "secret"),
    [("play orb", "ann draws the"), ("play horn", "Rallying Horn")],
    ids=["event", "refusal"],
)
def test_why_keeps_what_was_behind_the_screen(start, move, secret):
    text = 'game = "gold"\nplayers = "ann,bob,cy"\noptions.rules = "advanced"\n'
    text += '[setup]\nfirst = "ann"\nplayers.ann.cards = ["orb"]\n'
    positions.write("g.toml", text)
    terminal = start().at_prompt("ann>").type("peek\r").at_prompt("ann, press Enter")
    terminal.type("\r").until("Enter to hide").at_prompt("ann>").type(f"{move}\r").until(secret)
    terminal.type("\r").until(lambda: secret not in terminal.text + terminal.scrollback).at_prompt("ann>")
    terminal.type("why\r").until("For a rule in full").at_prompt("ann>")
    assert secret not in terminal.text + terminal.scrollback


def test_on_a_small_screen_tips_give_way_to_the_story(sit):
    text = 'game = "ruby"\nplayers = "ann,bob"\noptions.level = 4\n[setup]\nfirst = "ann"\ndice = [6]\n'
    positions.write("g.toml", text + 'cards = { b1 = "witch" }\n')
    ann = sit(plain=True).at_prompt("ann> Enter").until("Tab, help").type("\r")
    ann.until("story: read it all | Tab, help")
    assert "ann rolls a 6" in ann.text and "Tip:" in ann.scrollback


def test_the_toolbar_names_people_rather_than_the_bots_that_wait_for_them(start):
    positions.talk(players="ann,bob:heuristic,cy", timer=600)
    ann = start("ann").until("left | Waiting for ann |")
    assert ann.type("quit\r").exit_code() == 0


def test_a_trade_reaches_only_the_other_trader(start_exposed):
    positions.market()
    terminal = start_exposed().at_prompt("ann, press Enter").type("\r").at_prompt("ann [")
    terminal.type("trade bob 3purple for 1white\rpeek cy\r").at_prompt("cy, press Enter").type(
        "\r"
    ).at_prompt("cy [")
    assert not re.search("3 ?purple", terminal.text + terminal.scrollback + history())
    terminal.type("peek bob\r").at_prompt("bob, press Enter").type("\r").at_prompt("bob [")
    assert re.search("3 ?purple", terminal.text + terminal.scrollback)


def test_two_terminals_share_moves_and_keep_a_half_typed_line(start):
    positions.talk(timer=600)
    ann, bob = (start(name) for name in ("ann", "bob"))
    ann.at_prompt("ann [").type("offer ann=2gold").until("> offer ann=2gold")
    bob.at_prompt("bob [").type("offer ann=1silver bob=rest\r")
    ann.until("Offer 1").until(lambda: ann.cursor_line.endswith("> offer ann=2gold")).type(" bob=rest\r")
    bob.until("Offer 2").at_prompt("bob [").type("accept").until("> accept")
    ann.at_prompt("ann [").type("offer ann=rest bob=1silver\r")
    bob.until("Offer 3").until(lambda: bob.cursor_line.endswith("> accept")).type("\r").until(
        "[gold.negotiate]"
    )
    assert [line.split()[1] for line in log_of()[2:]] == ["offer"] * 3, "accept meant offer 2, which is gone"


def test_accept_never_takes_an_offer_that_came_while_it_was_typed(start, cli):
    positions.talk(timer=600)
    bob = start("bob").at_prompt("bob [").type("acce").until("> acce")

    def offer(number):
        assert cli("move", "g.toml", "--as", "ann", f"offer ann={number}gold bob=rest").code == 0
        return bob.until(f"Offer {number}").until(lambda: bob.cursor_line.endswith("> acce"))

    offer(1).type("pt\r").until("while you were typing").at_prompt("bob [").type("acce").until("> acce")
    offer(2).type("\x15accept\r").until(lambda: len(log_of()) > 4)
    assert log_of()[4:] == ["bob: accept 2"], "a line typed afresh means the offer that is shown"


def test_only_a_bare_enter_opens_a_private_screen_and_only_its_player_moves_there(start):
    positions.market()
    terminal = start().at_prompt("ann, press Enter").type("done\r").at_prompt("bob, press Enter")
    terminal.type("\r").at_prompt("bob [").type("cy: done\r").until("This screen is private")
    assert log_of()[1:] == ["ann: done"]


def test_the_sand_runs_out_on_both_while_one_types(start):
    positions.talk(timer=600)
    ann, bob = (start(name).at_prompt(f"{name} [") for name in ("ann", "bob"))
    ann.type("offer ann=2g").until("> offer ann=2g")
    Path("next").write_text(re.sub(r"left = .*", "left = 1.0", Path("g.toml").read_text()))
    Path("next").write_text(re.sub(r"deadline = .*\n", "", Path("next").read_text()))
    os.replace("next", "g.toml")
    bob.until(lambda: bob.cursor_line == "bob>").until("Waiting for cy")
    ann.at_prompt("ann> offer ann=2g").type("old bob=rest\r").until("[gold.")
    assert log_of()[2:] == ["clock: timeout"]


def test_bots_are_told_at_a_pace_that_a_key_hurries(start):
    positions.pair(players="ann,bob:heuristic", moves=["ann: roll"])
    ann = start(pace=10).at_prompt("ann>").type("a2\r").until("bob rolls")
    assert ann.type("\x03").exit_code() == 0 and log_of()[2] == "bob: roll"


def test_a_dumb_terminal_gets_no_escape_codes(command):
    positions.pair()
    ann = (
        command("play", "g.toml", TERM="dumb").at_prompt("ann>").type("\r").until("such as a2").type("quit\r")
    )
    assert ann.exit_code() == 0 and ann.raw.isascii() and b"\x1b" not in ann.raw


def test_stepping_by_arrow_keys_without_colour(command):
    positions.pair(moves=positions.WINNING)
    replay = command("replay", "g.toml", "--step", NO_COLOR="1").until("Line 0 of 2")
    replay.type(RIGHT + RIGHT).until("Line 2 of 2").type(LEFT).until("Line 1 of 2").type("q")
    assert replay.exit_code() == 0 and not re.search(rb"\x1b\[[0-9;]*\b3[0-7]\b[0-9;]*m", replay.raw)


def test_pasted_lines_are_moves_of_their_own(start):
    positions.pair()
    start().at_prompt("ann>").type("\x1b[200~roll\r\nturn b3\nsco\x1b[201~").at_prompt("ann> sco")
    assert log_of() == ["ann: roll", "ann: turn b3"]


def test_enter_leaves_the_pair_to_the_child_unless_asked(start):
    text = 'game = "ruby"\nplayers = "ann,bob"\n[setup]\nfirst = "ann"\ndice = [1, 5, 1]\n'
    text += 'cards = { a1 = "sun", b3 = "moon", a2 = "moon" }\n'
    positions.write("g.toml", text, ["ann: roll", "ann: turn b3", "bob: roll", "ann: roll"])
    ann = start().at_prompt("ann>").type("\r").until("Type a move").type("3\r").until("No move has a number")
    assert len(log_of()) == 4 and "a pair!" not in ann.text and "[1]" not in ann.text
    ann.type("easy on\r").at_prompt("ann> Enter = turn b3").type("\r").until("ann 1, bob 0")
    assert log_of()[4:] == ["ann: turn b3"]


def test_the_bell_and_the_title_tell_that_a_wait_is_over(start, cli):
    positions.pair(moves=["ann: roll"])
    bob = start("bob").at_prompt("bob>")
    bob.until(lambda: bob.screen.title == "Waiting for ann - The Ruby of the Dragon")
    before = len(bob.raw)
    cli("move", "g.toml", "turn a2")
    bob.at_prompt("bob> Enter = roll").type("\r").until("bob rolls")
    assert bob.screen.title.startswith("Your turn, bob")
    assert re.sub(rb"\x1b\].*?\x07", b"", bob.raw[before:]).count(b"\x07") == 1


def test_a_move_that_gives_much_away_asks_first(start, monkeypatch):
    monkeypatch.setattr(RubyBoard, "warning", lambda board, move: "All goes." if move == "roll" else "")
    positions.pair()
    ann = start().at_prompt("ann>").type("rol\r").until("All goes. Go ahead?").type("\r").at_prompt("ann>")
    assert log_of() == []
    ann.type("\r").at_prompt("Yes or no?").type("y\r").until("ann rolls")
