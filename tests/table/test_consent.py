"""What one client changes for people at other screens, they are asked about."""

import pytest

from questbox.engine.errors import ConflictError, MoveError, UsageError
from questbox.table.consent import which_moves
from questbox.table.errors import ConfirmationError
from tests import positions

EVEN = "ann: offer ann=1silver+1gold bob=1silver+1gold"


@pytest.fixture(autouse=True)
def offer(tmp_path):
    positions.talk(tmp_path / "g.toml", timer=0, moves=["ann: offer even"])


def answer(place, agreed):
    place.update()
    place.answer(agreed)


def test_an_undo_waits_for_everybody_else(guest):
    ann, bob, cy = map(guest, ("ann", "bob", "cy"))
    assert not ann.undo()
    assert bob.update()["question"]["asked"] == ["bob", "cy"]
    with pytest.raises(UsageError):
        answer(ann, True)
    answer(bob, True)
    assert cy.move("say why?").at == 4
    answer(cy, True)
    update = ann.update()
    assert (update["at"], update["kept"], update["undone"]) == (2, 2, f"1 move ({EVEN}) taken back.")
    assert update["notices"] == []


def test_a_question_that_was_never_shown_cannot_be_answered(guest):
    ann, bob, _ = map(guest, ("ann", "bob", "cy"))
    ann.undo()
    with pytest.raises(UsageError):
        bob.answer(True)


def test_a_denied_undo_is_not_asked_again(terminal):
    ann, bob = terminal("ann"), terminal("bob")
    ann.update()
    ann.undo()
    answer(bob, False)
    assert ann.update()["notices"] == [f"bob does not agree to take back 1 move ({EVEN})."]
    with pytest.raises(ConflictError):
        ann.undo()
    assert ann.seat().at == 3


def test_a_question_lapses_with_the_next_move_and_the_asker_is_told(terminal):
    ann, bob = terminal("ann"), terminal("bob")
    ann.update()
    ann.undo()
    ann.update()
    bob.move("refuse")
    assert ann.update()["notices"] == [
        f"ann's request to take back 1 move ({EVEN}) has lapsed: the game has moved on."
    ]
    with pytest.raises(UsageError):
        answer(bob, True)


def test_only_the_owner_decides_for_those_who_have_left(guest, terminal):
    with pytest.raises(UsageError, match="bob and cy"):
        guest("ann").undo()
    with pytest.raises(UsageError):
        guest("ann").reseat("bob", "random")
    owner = terminal("ann")
    assert owner.reseat("bob", "random") and owner.undo()
    assert (owner.seat().at, owner.update()["bots"]) == (2, {"bob": "random"})
    owner.redo()
    assert positions.log_of()[2:] == [EVEN]


def test_an_undo_past_a_roll_must_be_confirmed(terminal):
    positions.pair(moves=["ann: roll"])
    both = terminal()
    with pytest.raises(ConfirmationError, match="The same will come again"):
        both.undo()
    assert both.seat().at == 1 and both.undo(confirmed=True) and both.seat().at == 0


def test_a_person_is_asked_for_their_seat_and_all_are_told(guest):
    ann, bob, cy = map(guest, ("ann", "bob", "cy"))
    assert not ann.reseat("bob", "random")
    assert cy.update()["question"] == {
        "text": "ann asks to let the random bot play for bob.",
        "asked": ["bob"],
    }
    answer(bob, True)
    assert cy.update()["notices"] == ["bob is now played by the random bot."]


def test_comings_and_goings_are_told_across_processes(terminal, guest):
    ann, bob = terminal("ann"), guest("bob")
    update = ann.update()
    assert (update["notices"], update["present"]) == (["bob has joined."], ["ann", "bob"])
    bob.go()
    assert ann.update()["notices"] == ["bob has left."]


def test_a_guest_can_do_nothing_else(guest):
    ann, onlooker = guest("ann"), guest("-")
    assert ann.update()["path"] is None
    for attempt in (
        lambda: ann.seat("bob"),
        lambda: ann.peek("bob"),
        lambda: ann.hint(player="bob"),
        lambda: ann.read("accept", "bob"),
        lambda: ann.move("bob: accept"),
        lambda: ann.move("timeout", "clock"),
        lambda: ann.take_back(1, True),
        lambda: ann.reseat("ann", "search:1000000"),
        lambda: ann.reseat("ann", "outside:mine"),
        lambda: ann.save_as("mine.toml", confirmed=True),
        lambda: onlooker.seat("ann"),
        lambda: onlooker.move("say hello"),
        lambda: onlooker.reseat("ann", "random"),
        lambda: onlooker.undo(),
    ):
        with pytest.raises((UsageError, MoveError)):
            attempt()
    assert positions.log_of()[2:] == ["ann: offer even"]


def test_an_undo_names_the_moves_as_an_onlooker_may_read_them(terminal):
    positions.market()
    cy, ann = terminal("cy"), terminal("ann")
    ann.move("trade bob 1purple for 1white")
    ann.undo()
    asked = cy.update()["question"]["text"]
    assert "1 move (ann: trade" in asked and "purple" not in asked


def test_a_long_undo_names_its_first_moves_and_whose_the_others_are():
    lines = ["ann: roll", "ann: turn a2", "bob: roll", "bob: turn a3", "cy: roll", "cy: turn b1"]
    assert which_moves(lines) == "6 moves (ann: roll; ann: turn a2; bob: roll; and 3 more by bob and cy)"
