"""Chosen positions and designers' editions."""

import pytest

from questbox.engine.errors import UsageError
from tests.ruby.positions import edition_with, ruby


@pytest.mark.parametrize(
    ("level", "setup", "message"),
    [
        (1, {"princess": "ann"}, "level 2"),
        (2, {"cards": {"a1": "dragon"}}, "level 3"),
        (2, {"captive": "dragon"}, "level 3"),
        (3, {"players": {"ann": {"on_foot": True}}}, "level 4"),
        (3, {"jackpot": {"small": 1}}, "level 4"),
        (4, {"dice": [7]}, "1 to 6"),
        (4, {"cards": {"e1": "sun"}}, "Unknown place"),
        (4, {"cards": {"a1": "sunn"}}, "Did you mean 'sun'"),
        (4, {"cards": {"a1": "witch"}, "players": {"bob": {"bought": ["witch"] * 2}}}, "only 2 witch"),
        (4, {"cards": {"a1": "witch"}, "face_up": ["a1"]}, "symbol card at a1"),
        (4, {"players": {"ann": {"square": "b1"}, "bob": {"square": "b1"}}}, "ann is already there"),
        (4, {"players": {"ann": {"saves": 3}}}, "0 to 2"),
        (1, {"used": 33}, "0 to 32"),
    ],
)
def test_an_impossible_position_is_refused(level, setup, message):
    with pytest.raises(UsageError, match=message):
        ruby(level, **setup)


def test_draws_may_not_take_the_cards_that_the_course_needs():
    with pytest.raises(UsageError, match="too few cards"):
        ruby(1, edition=edition_with("cards", symbols=["sun"], symbol_copies=16), draws=["sun"])


def test_a_full_castle_has_already_won():
    view = ruby(1, players={"bob": {"small": 15}}).view()
    assert (view["phase"], view["winner"], view["players"]["bob"]["large"]) == ("over", "bob", 5)


@pytest.mark.parametrize(
    ("section", "changes", "message"),
    [
        ("course", {"corners": ["troll"]}, "4 corners"),
        ("cards", {"symbols": ["sun", "moon"]}, "16 to 1,000 symbol cards"),
        ("cards", {"symbols": ["witch"]}, "already in use"),
        ("cards", {"symbols": ["a1"]}, "letters from a to z"),
        ("cards", {"danger_copies": 4}, "0 to 3"),
        ("prices", {"large_ruby": 0}, "1 to 50"),
        ("manners", {"rude_words": ["oh bother"]}, "not a single word"),
        ("songs", {"rhymes": []}, "at least one group"),
        ("songs", {"rhymes": [{"lines": ["la"]}]}, "2 to 50 lines"),
        ("songs", {"rhymes": [{"lines": ["la", "la / la"]}]}, "no /"),
        ("songs", {"rhymes": [{"lines": ["la", "La!"]}]}, "there twice"),
    ],
)
def test_a_broken_edition_is_refused(section, changes, message):
    with pytest.raises(UsageError, match=message):
        ruby(edition=edition_with(section, **changes))


@pytest.mark.parametrize("per_side", [2, 5])
def test_an_edition_with_no_card_to_spare_plays_to_its_end(per_side):
    edition = edition_with("cards", symbols=["sun", "moon"], symbol_copies=2 * per_side, danger_copies=1)
    edition["course"]["cards_per_side"] = per_side
    box = ruby(4, 4, edition=edition)
    for _ in box.play_on():
        state = box.state
        bought = sum(len(knight.bought) for knight in state.knights)
        assert len(state.course + state.new + state.used) + bought == 4 * per_side + 4
    assert box.view()["winner"]
