"""Edition 2 beside edition 1: who gets which, and what its bots and boards make of it."""

from itertools import islice
from pathlib import Path

import pytest

from questbox.engine.errors import UsageError
from questbox.games.rue import SPEC
from questbox.games.rue.bot.aims import Style, choose_aim
from tests.boards import ASCII, LARGE, board_of, check_fit, check_pointing, drawn
from tests.rue.positions import advised, position, second_edition


@pytest.mark.parametrize("edition", SPEC.editions[1:])
def test_it_changes_nothing_that_is_printed(edition):
    old, new = SPEC.components("1"), SPEC.components(edition)
    for table in ("start", "treasury", "points", "outside"):
        assert new[table] == old[table]
    for before, after in zip(old["level"], new["level"], strict=True):
        assert (after["income"], after["hours"]) == (before["income"], before["hours"])
        assert sorted(after["ring"]) == sorted(before["ring"])
    assert new["gates"]["seekers"] == old["gates"]["seekers"]
    printed = [
        {rule.id: rule.printed for rule in SPEC.rules(each) if rule.printed} for each in ("1", edition)
    ]
    assert printed[0] == printed[1]


def test_a_gift_earns_no_bed_in_edition_1():
    box = position(space="market").run("ann: go library", "ann: give bob 20 copper")
    assert box.view()["players"]["ann"]["bread"]["spent"] == 1
    assert not [move for move in box.legal("ann") if move.startswith("give")]


@pytest.mark.parametrize("row", [[0], [0, 1, 2], [0, -1]])
def test_a_designers_fair_start_needs_an_amount_for_each_place(row):
    components = SPEC.components("2") | {"fair_start": {"twelve": {"2": row}}}
    with pytest.raises(UsageError, match=r"fair_start\.twelve\.2"):
        position(components=components)


def test_the_bot_gives_to_the_weakest_in_place_of_a_rest():
    ann = {"space": "square", "bread": {"spent": 4, "reserve": 0}, "silver": 9}
    box = second_edition(ann=ann, bob={"level": 2}, cy={})
    assert box.advice("ann").startswith("give cy ")
    assert position(**ann).advice("ann") == "rest"


@pytest.mark.parametrize(("taken", "left"), [("samaritans", "pearl"), ("pearl", "samaritans")])
def test_the_bot_heads_for_the_purse_that_is_left(taken, left):
    ann = {"level": 2, "space": "homeless", "bread": {"reserve": 6}, "alms": 2, "gold": 1}
    state = second_edition(ann=ann, bob={"gates": ["seekers", taken]}).state
    assert choose_aim(state, state.mover, Style()).space.name == left


def test_the_board_marks_the_purses_that_are_left():
    box = second_edition(ann={"space": "alley"}, bob={"gates": ["seekers", "scribes"]})
    text = "\n".join(drawn(box))
    assert "SOWERS$" in text and "SCRIBES$" not in text
    assert "SOWERS (1 step) lacks 5 bread; purse 1 silver" in text  # the walk takes the one bread
    assert "purse 1 silver" in " ".join(board_of(box, 0).sentences())


def test_the_board_fits_all_through_a_game():
    box = second_edition(ann={}, bob={}, cy={}, di={})
    for _ in islice(advised(box), 0, None, 41):
        for look in (ASCII, LARGE):
            check_fit(board_of(box, 0).draw(look), look)
            check_pointing(box, box.state.turn, look)


def test_piped_play_keeps_edition_1_and_its_questions(cli):
    ran = cli("play", "--save", "g.toml", stdin="rue\nprinted\nann bob\n0\nquit\n")
    shown = cli("show", "g.toml", "--json").json
    assert (ran.code, shown["options"]["gates"]) == (0, "printed")
    assert 'edition = "1"' in Path("g.toml").read_text()
    assert "start" not in shown["options"] and shown["view"]["players"].keys() == {"ann", "bob"}
