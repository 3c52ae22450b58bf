"""What only the full screen does, through a real pseudo-terminal."""

import re

import pytest
from rich.text import Text

from questbox.engine.board import Board, Choice
from questbox.engine.spec import GameSpec
from questbox.games.ruby.board import RubyBoard
from questbox.kit.terminal import part
from tests import positions
from tests.positions import log_of
from tools.pseudo_terminal import DOWN, ESCAPE, LEFT, PAGE_UP, RIGHT, UP


def test_arrows_and_enter_pick_a_card_and_what_changed_is_marked(sit):
    positions.pair()
    ann = sit().at_prompt("ann> Enter = roll").type("\r").until("Pick on the board")
    assert ann.text.splitlines()[0].count("The Ruby of the Dragon") == 1 and not ann.scrollback
    assert "SUN" in ann.styled("underscore") and "b3" not in ann.styled("underscore")
    ann.type(RIGHT * 3 + DOWN * 3).at_prompt("ann> Enter = turn b3")
    assert "turn b3: a face-down card" in ann.text and ann.styled("reverse").startswith("b3")
    ann.type(ESCAPE).until(lambda: not ann.styled("reverse")).type(LEFT + UP * 2 + "\r").until("ann 1, bob 0")
    assert log_of() == ["ann: roll", "ann: turn b3"] and "1/15" in ann.styled("underscore")


@pytest.mark.parametrize("size", [(24, 80), (40, 120)])
def test_clicks_play_to_the_end_and_leaving_prints_the_result(sit, size):
    positions.nearly_won()
    ann = sit(size=size).at_prompt("ann>").click("[1] roll").until("Pick on").click("b3").until("`again`")
    assert ann.type("quit\r").exit_code() == 0 and log_of() == list(positions.WINNING)
    left_behind = ann.raw.rpartition(b"\x1b[?1049l")[2].decode()
    assert "ann wins" in left_behind and "total" in left_behind and "questbox replay" in left_behind


def test_it_follows_a_resize_down_to_a_tiny_window(sit):
    positions.pair()
    ann = sit().at_prompt("ann>").type("ro").resize(40, 120).until("╭─ a1 ─").resize(5, 18)
    ann.until(lambda: ann.screen.cursor.y == 3).resize(24, 80).until("│ a1 ░").at_prompt("ann> ro")
    assert ann.screen.cursor.y == 22


def test_a_long_answer_is_read_from_its_top_and_the_story_scrolls(sit):
    positions.pair(moves=[f"bob: say line {n}." for n in range(30)])
    ann = sit("ann").until("line 29.").type("rules all\r").until("more lines")
    top = ann.text.splitlines()[1]
    ann.type(DOWN).until(lambda: ann.text.splitlines()[1] != top).type("\r").until("MONSTER")
    assert len(log_of()) == 30, "Enter only closed it"
    ann.type(PAGE_UP * 3).until("line 0.").type(ESCAPE).until("MONSTER").resize(40, 120).until("line 22.")
    ann.type(PAGE_UP).until("later lines")
    assert "MONSTER" in ann.text, "a story that has the room scrolls in its own pane"


def test_a_guest_sees_chat_as_text_who_is_there_and_what_is_asked(sit):
    positions.pair(moves=["ann: roll"])
    ann = sit("ann").until("Away: bob")
    bob = sit("bob", guest=True).until("Connected: ann and bob")
    ann.until("Connected: ann and bob").type("say [red]<b>{0}%s\rundo\r").until("Waiting for bob.")
    bob.device.wake()
    bob.until('ann says: "[red]<b>{0}%s"').until("Type `allow` or `deny`")
    bob.type("\x1a" + "score\r").until("total")  # Ctrl-Z must not stop the host
    assert "`allow` or `deny`" in "".join(bob.text.splitlines()[-5:]), "the question stays in sight"


def test_leaving_a_private_screen_leaves_no_secret(sit):
    positions.alarm()
    shared = sit().at_prompt("ann>").type("\r").at_prompt("bob, press Enter").type("\r").until("(witch)")
    assert shared.type("\x04").exit_code() == 0
    assert "witch" not in shared.text + shared.scrollback + shared.screen.title


def test_a_move_of_two_picks_and_then_a_way_to_pay(sit, monkeypatch):
    choices = [Choice(f"turn {to}", ("a2", "a3"), f"costs {to}") for to in ("b2", "b3")]
    monkeypatch.setattr(RubyBoard, "choices", lambda *asked: [*choices, Choice("turn b4", ("a2", "a4"))])
    positions.pair(moves=["ann: roll"])
    ann = sit().at_prompt("ann>").type(RIGHT).until("a2: a face-down card.")
    assert "b2" not in ann.text.splitlines()[-5], "a move on the board is not listed"
    ann.type("\r\r").until("turn b2: costs b2").type(RIGHT + "\r").until("ann 1, bob 0")
    assert log_of()[1:] == ["ann: turn b3"]


class Dial:
    """An editor that counts from b1 to b4."""

    number = 1

    def draw(self, look):
        return [Text.assemble(f"dial at {self.number} ", part("more", "more"))]

    def press(self, key):
        self.number += key in ("right", "+")
        return key in ("right", "+")

    def click(self, name):
        self.number += 1

    def help(self):
        return "Right turns the dial."

    def move(self):
        return f"turn b{self.number}"


def test_a_typed_amendment_gives_to_the_partner_whom_space_picked(sit):
    positions.talk_of_three("{ gold = 3 }")
    sit("ann").until("Space partner").type(" ").until("▸ cy").type("-gold\r").until("Offer 2")
    assert log_of()[-1] == "ann: offer ann=2gold bob=nothing cy=1gold"


def test_a_listed_move_that_is_too_long_for_the_screen_shows_that_it_goes_on(sit):
    positions.talk_of_three("{ silver = 3, gold = 3, purple = 3, yellow = 3 }")
    ann = sit("ann").until("] offer ann=")
    offers = [line for line in ann.text.splitlines() if "] offer ann=" in line]
    assert all(line.endswith("…") for line in offers)


def test_a_games_editor_gets_keys_and_clicks_and_outlasts_chat(sit, cli, monkeypatch):
    def draw(board, look, draft=None, table=RubyBoard.draw):
        return [*(draft.draw(look) if draft else []), *table(board, look)]

    monkeypatch.setattr(RubyBoard, "draw", draw)
    monkeypatch.setattr(
        RubyBoard, "draft", lambda board, _: Dial() if board.view["phase"] == "turn" else None
    )
    positions.pair(moves=["ann: roll"])
    ann = sit("ann").until("Right turns").type(RIGHT).until("dial at 2").type(ESCAPE).until("dial at 1")
    ann.type("+").until("dial at 2").click("more").at_prompt("ann> Enter = turn b3")
    cli("move", "g.toml", "--as", "bob", "say hurry")
    ann.until("hurry").type("\r").until(lambda: "dial at" not in ann.text)
    assert log_of()[2:] == ["ann: turn b3"]


@pytest.mark.parametrize("drawn", [True, False])
def test_a_game_from_another_package_needs_no_more_than_its_rules(sit, example_game, monkeypatch, drawn):
    if not drawn:
        monkeypatch.setattr(GameSpec, "board_for", lambda spec, *shown: Board(*shown))
    positions.write("g.toml", 'game = "bees"\nplayers = "ann,bob"\nseed = 1\n')
    shared = sit().until("Pick on the board" if drawn else "[1]").type(RIGHT + "\r").until(lambda: log_of())
    assert len(log_of()) == 1 and shared.type("quit\r").exit_code() == 0


def test_words_draw_no_picture(sit):
    positions.pair(large=7, moves=["ann: roll"])
    ann = sit(words=True).at_prompt("ann>")
    told = " ".join(ann.text.split())
    assert "The first card is the sun, on a1." in told and "2 spare large rubies do not count." in told
    assert ann.raw.isascii() and b"\x1b[?1049h" not in ann.raw


def test_earlier_lines_can_be_searched_and_words_completed(sit):
    positions.pair()
    ann = sit().at_prompt("ann>").type("tips off\rpace 0\r").until("told at once").type("\x12tip")
    ann.until("backward: tip").type("\r").at_prompt("ann> tips off").type("\x03rol\t").at_prompt("ann> roll")


def test_on_a_shared_screen_a_hint_is_read_from_its_top_and_enter_plays_it(sit):
    positions.talk(timer=0)
    shared = sit().at_prompt("ann>").type("hint\r").at_prompt("ann, press Enter").type("\r").until("Try: ")
    advice = re.search(r"Try: (.*?)(  |\n)", shared.text)[1]
    shared.at_prompt(f"ann> Enter = {advice}").type("\r").until(lambda: len(log_of()) == 3)
    assert log_of()[-1] == f"ann: {advice}"


def test_peek_hides_what_it_showed(sit):
    text = 'game = "gold"\nplayers = "ann,bob,cy"\noptions.rules = "advanced"\n'
    positions.write(
        "g.toml", text + '[setup]\nfirst = "ann"\nplayers.ann.cards = ["orb"]\n', ["ann: play orb"]
    )
    shared = sit(size=(60, 120)).at_prompt("ann>").type("peek\r").at_prompt("ann, press Enter")
    shared.type("\r").until("hide this").until("ann draws the").until("ann (you)")
    shared.type("peek\r").until(lambda: "hide this" not in shared.text).at_prompt("ann>")
    assert "ann draws the" not in shared.text and "(you)" not in shared.text


def test_a_draft_outlasts_a_peek(sit):
    positions.talk_of_three("{ gold = 3 }")
    shared = sit().until("Space partner").type(DOWN).until("Your draft")
    shared.type("peek\r").at_prompt("ann, press Enter").type("\r").until("hide this")
    assert "Your draft" in shared.text
    shared.type("peek\r").until(lambda: "hide this" not in shared.text and "Your draft" in shared.text)


def test_peek_also_hides_a_screen_that_the_game_handed_over(sit):
    positions.market()
    shared = sit().at_prompt("ann, press Enter").type("\r").until("Space partner")
    assert "ann (you)" in shared.text
    assert "ann (you)" not in shared.type("peek\r").at_prompt("ann, press Enter").text


def test_what_enter_would_play_is_cut_with_an_ellipsis(sit):
    positions.talk(timer=0)
    ann = sit("ann", size=(24, 50)).at_prompt("ann> Enter = offer")
    assert ann.cursor_line.endswith("…")


@pytest.mark.parametrize("players", ["ann,bob,cy", "ann,bob,cy,di,ed,flo"])
def test_the_score_leaves_the_final_table_whole_or_covers_it(sit, players):
    positions.talk(players=players, moves=["ann: resign"])
    ann = sit("ann").until("total")
    rows = [name for name in players.split(",") if f"\n  {name} " in ann.text]
    assert rows in ([], players.split(","))
    ann.type("\r").until(f"\n  {players.split(',')[-1]} ").until("The game is over")


def test_a_lesson_offers_no_enter_that_it_would_refuse(command):
    ann = command("tutorial", "gold").until("Press Enter to begin")
    ann.type("\rattack 1 knight4\r\rattack 2 knight3\r").until("Play: offer").at_prompt("ann> Enter = offer")
    ann.type("\r").until("makes offer 1")
    assert "needs another" not in ann.text


def test_a_hint_shows_its_advice_in_a_small_window_whatever_was_said(sit):
    positions.talk(timer=0, moves=["bob: say not without more silver"])
    ann = sit("ann").at_prompt("ann>").type("hint\r").until("Or: ").at_prompt("ann> Enter = ")
    assert "Try: " in ann.text and "Why: " in ann.text


def test_escape_closes_the_completions_and_what_they_covered_comes_back(sit):
    positions.pair()
    ann = sit().at_prompt("ann> Enter = roll")
    before = ann.text
    ann.type("\t").until(lambda: ann.text != before).type(ESCAPE).until(lambda: ann.text == before)
