"""What one terminal changes for people at others, they are asked about."""

import pytest

from questbox.engine.errors import ConflictError, MoveError, UsageError
from questbox.engine.seats import CLOCK, PUBLIC
from questbox.storage.connection import Connection
from questbox.storage.consent import which_moves
from questbox.storage.save import Save
from questbox_cli.repl.company import Company
from tests import positions

ANN, BOB, CY = range(3)
EVEN = "ann: offer ann=1silver+1gold bob=1silver+1gold"


@pytest.fixture
def join(tmp_path):
    path = positions.talk(tmp_path / "g.toml", timer=0, moves=["ann: offer even"])
    joined = []

    def join(seat, guest=False):
        save = Save(path)
        joined.append(Connection(save, save.open(), seat, guest))
        joined[-1].join()
        joined[-1].tick()
        return joined[-1]

    yield join
    for connection in joined:
        connection.leave()


def never(question):
    raise AssertionError(question)


def answer(connection, agreed):
    connection.tick()
    connection.consent.answer(agreed)


def test_an_undo_waits_for_everybody_else(join):
    ann, bob, cy = (join(seat, guest=True) for seat in (ANN, BOB, CY))
    assert ann.consent.undo(1, never) == [BOB, CY]
    with pytest.raises(UsageError):
        answer(ann, True)
    answer(bob, True)
    cy.seat(CY).play("say why?")
    assert cy.onlooker.at == 4
    answer(cy, True)
    assert cy.onlooker.at == 2


def test_a_denied_undo_is_not_asked_again(join):
    ann, bob = join(ANN), join(BOB)
    ann.consent.undo(1, never)
    answer(bob, False)
    ann.tick()
    assert ann.consent.question.text == f"bob does not agree to take back 1 move ({EVEN})."
    with pytest.raises(ConflictError):
        ann.consent.undo(1, never)
    assert ann.onlooker.at == 3


def test_a_question_lapses_with_the_next_move(join):
    ann, bob = join(ANN), join(BOB)
    ann.consent.undo(1, never)
    bob.seat(BOB).play("refuse")
    with pytest.raises(UsageError):
        answer(bob, True)


def test_only_the_owner_decides_for_those_who_have_left(join):
    with pytest.raises(UsageError, match="bob and cy"):
        join(ANN, guest=True).consent.undo(1, never)
    with pytest.raises(UsageError):
        join(ANN, guest=True).reseat(BOB, "random")
    owner = join(ANN)
    assert owner.reseat(BOB, "random") == []
    assert owner.consent.undo(1, never) == []
    assert (owner.onlooker.at, owner.onlooker.players[BOB].bot) == (2, "random")


def test_a_person_is_asked_for_their_seat_and_all_are_told(join):
    ann, bob, cy = join(ANN), join(BOB), join(CY)
    news = Company(cy)
    assert ann.reseat(BOB, "random") == [BOB]
    cy.tick()
    assert news.news() == ["ann asks to let the random bot play for bob. Waiting for bob."]
    assert not cy.onlooker.players[BOB].bot
    answer(bob, True)
    cy.tick()
    assert news.news() == ["bob is now played by the random bot."]


def test_comings_and_goings_are_told(join):
    news = Company(join(ANN))
    bob = join(BOB)
    assert (news.news(), news.attendance()) == (["bob has joined."], "Connected: ann and bob. Away: cy.")
    bob.leave()
    assert news.news() == ["bob has left."]


def test_a_guests_connection_gives_nothing_else(join, tmp_path):
    ann, onlooker = join(ANN, guest=True), join(PUBLIC, guest=True)
    assert ann.path is None
    for attempt in (
        lambda: ann.seat(BOB),
        lambda: ann.seat(-2),
        lambda: ann.seat(CLOCK),
        lambda: ann.reseat(ANN, "search:1000000"),
        lambda: ann.reseat(ANN, "outside:mine"),
        lambda: ann.save_as(str(tmp_path / "mine.toml"), lambda: True),
        lambda: onlooker.seat(ANN),
        lambda: onlooker.onlooker.play("say hello"),
        lambda: onlooker.reseat(ANN, "random"),
        lambda: onlooker.consent.undo(1, never),
    ):
        with pytest.raises((UsageError, MoveError)):
            attempt()


def test_an_undo_names_the_moves_as_an_onlooker_may_read_them(join, tmp_path):
    positions.market(tmp_path / "g.toml")
    ann, cy = join(ANN), join(CY)
    ann.seat(ANN).play("trade bob 1purple for 1white")
    ann.consent.undo(1, never)
    cy.tick()
    assert "1 move (ann: trade" in cy.consent.question.text and "purple" not in cy.consent.question.text


def test_a_long_undo_names_its_first_moves_and_whose_the_others_are():
    lines = ["ann: roll", "ann: turn a2", "bob: roll", "bob: turn a3", "cy: roll", "cy: turn b1"]
    assert which_moves(lines) == "6 moves (ann: roll; ann: turn a2; bob: roll; and 3 more by bob and cy)"
