"""A seat has what the prompt has. These guests speak the page's protocol without a browser."""

import re

import pytest

from questbox.registry import all_games
from questbox.testing.sandbox import Sandbox
from questbox_cli.output import who_won
from tests import positions
from tests.coach.games import saved
from tests.host.harness import until
from tests.web.harness import Html, Socket
from tools.web_browser import serving


def seats(party, path, *names):
    party.host(path)
    return [party.socket(party.url(name)) for name in names]


def test_the_turn_the_story_its_tips_and_why(party):
    ann, bob = seats(party, positions.pair(), "ann", "bob")
    assert (ann.shown["turn"], bob.shown["turn"]) == (True, False)
    assert ann.shown["title"].startswith("Your turn, ann")
    ann.send("play", "roll").send("play", "turn b3")
    tip = "Two cards with the same symbol win you a small ruby."
    assert f"Tip {tip}" in bob.until("news", "A pair!").text("news")
    assert tip in bob.send("open", "why").text("sheet")
    assert "small rubies 1 0" in " ".join(Html(bob.send("open", "scores").regions["sheet"]).texts)


def test_a_hint_can_be_played(party):
    [ann] = seats(party, positions.pair(moves=["ann: roll"]), "ann")
    ann.send("hint").until("sheet", "turn")
    move = Html(ann.regions["sheet"]).values("data-move")[0]
    assert ann.send("play", move).text("sheet") == "" and positions.log_of()[-1] == f"ann: {move}"


def test_a_costly_move_is_asked_about_first(party):
    [cy] = seats(party, positions.talk_of_three("{ gold = 3 }"), "cy")
    assert "Are you sure?" in cy.send("play", "accept bob").text("sheet")
    cy.send("close").send("confirm")
    assert positions.log_of()[-1].startswith("bob: offer")
    cy.send("play", "accept bob").send("confirm")
    assert positions.log_of()[-1] == "cy: accept 1"


@pytest.mark.parametrize(("answer", "log"), [("no", ["ann: roll"]), ("yes", [])])
def test_an_undo_needs_consent(party, answer, log):
    ann, bob = seats(party, positions.pair(moves=["ann: roll"]), "ann", "bob")
    assert "Allow" not in ann.send("undo").until("dock", "Waiting for bob").text("dock")
    bob.until("dock", "Allow").send("answer", answer)
    assert positions.log_of() == log


def test_the_timer_can_be_paused_and_waits_for_a_lost_phone(party):
    ann, bob = seats(party, positions.talk(), "ann", "bob")
    until(lambda: ann.shown["timer"]["running"])
    bob.send("pause", "yes")
    until(lambda: ann.shown["timer"]["paused_by"] == "bob" and not ann.shown["timer"]["running"])
    ann.send("pause", "no")
    until(lambda: ann.shown["timer"]["running"])
    bob.drop()
    until(lambda: ann.shown["timer"]["waiting_for"] == ["bob"] and not ann.shown["timer"]["running"])


def test_the_end_has_a_review_and_a_next_game_for_everybody(party):
    ann, bob = seats(party, positions.nearly_won(moves=positions.WINNING), "ann", "bob")
    bob.send("review").until("sheet", "Your chance of winning")
    ann.send("next").send("start", game="rue")
    until(lambda: bob.shown["shell"] == "rue")


def test_a_second_tap_is_no_second_move(party):
    ann, again = seats(party, positions.pair(), "ann", "ann")
    opening = ann.shown["position"]
    ann.send("play", "roll").send("play", "turn b3")
    for position in (opening, "", "unheard of"):  # after a pair she may roll again
        assert "moved on" in again.send("play", "roll", position).text("note")
    assert "moved on" in again.send("undo", position=opening).text("note")
    assert positions.log_of() == ["ann: roll", "ann: turn b3"]


def test_an_offer_that_was_changed_meanwhile_is_not_accepted(party):
    ann, bob = seats(party, positions.talk(timer=0, moves=["bob: offer ann=2gold me=rest"]), "ann", "bob")
    generous = ann.shown["position"]
    bob.send("play", "offer ann=1gold+1silver me=rest")
    assert "does not stand" in ann.send("play", "accept bob", generous).text("note")
    assert positions.log_of()[-1].startswith("bob: offer")


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.name)
def test_a_forfeit_names_and_crowns_its_winners(party, spec):
    box = Sandbox(spec.name, ["ann", "bob", "cy"]).run("bob: resign")
    [ann] = seats(party, saved(box), "ann")
    winners = box.game.scoring.winners(box.state)
    assert winners and 1 not in winners
    assert f"Game over by forfeit {who_won(box.players.named(winners))}" in ann.text("head")
    crowned = re.findall(r'qb-seat-(\d) (?:ruby-)?winner"', ann.regions["board"])
    assert sorted(map(int, crowned)) == winners


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.name)
def test_a_tip_comes_while_its_decision_is_open_and_teaches_no_typing(party, spec):
    box = Sandbox(spec.name, ["ann", "bob", "cy"])
    [first] = box.waiting
    mover, other = seats(party, saved(box), box.names[first], box.names[first - 1])
    rules = spec.rules_of(box.game)
    cited = {move.rule for move in box.game.actions.legal(box.state, first)}
    [tip] = [rule.brief for rule in rules if rule.id in cited and rule.brief in mover.text("news")]
    assert tip not in other.text("news")
    assert [rule.brief for rule in rules if re.search(r"(^|\W)['`]\w|=|NAME", rule.brief)] == []


def test_a_guest_is_offered_no_head_start(party):
    [ann] = seats(party, positions.nearly_won(moves=positions.WINNING), "ann")
    assert "Who plays" in ann.send("next").text("sheet") and "head start" not in ann.text("sheet")


RACE = """
game = "ruby"
players = "ann,bob,cy:heuristic"
options = { level = 3, alarm = "race" }
[setup]
first = "ann"
dice = [5]
cards = { b2 = "witch", c2 = "witch" }
"""


def test_a_person_wins_a_race_against_a_bot_that_has_the_card_too(party):
    ann, bob = seats(party, positions.write("g.toml", RACE), "ann", "bob")
    assert "Will bob or cy call the witch?" in ann.send("play", "roll").text("board")
    bob.until("board", "Be first to call the witch!").send("play", "call witch")
    assert positions.log_of() == ["ann: roll", "bob: call witch"]
    assert "bob protects the princess" in bob.send("open", "words").text("sheet")


def test_the_protector_wins_a_near_tie_from_the_page_that_she_had_before_it(party):
    race = RACE.replace("cy:heuristic", "cy") + 'princess = "cy"\n'
    session = party.run(party.session())

    async def connect(url):
        return await session.ws_connect(url)

    with serving(positions.write("g.toml", race, ["ann: roll"])) as served:  # its timer stands still
        bob, cy = (Socket(party, party.run(connect(served.url(name) + "/socket"))) for name in ("bob", "cy"))
        before = cy.shown["position"]
        bob.send("play", "call witch")
        assert cy.send("play", "call witch", before).text("note") == ""
        assert "a near tie goes to her protector" in cy.text("news")
