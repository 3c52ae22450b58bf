"""A seat has what the prompt has. These guests speak the page's protocol without a browser."""

import pytest

from tests import positions
from tests.host.harness import until
from tests.web.harness import Html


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
