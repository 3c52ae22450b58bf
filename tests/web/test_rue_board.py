"""The Rue in a browser: its HTML over whole games, its forms, and one turn by touch."""

import re
from collections import Counter
from itertools import combinations, islice

import pytest

from questbox.engine.seats import PUBLIC
from questbox.games.rue.board.board import RueBoard
from questbox.games.rue.board.web.city_map import rings
from questbox.testing.sandbox import Sandbox
from tests.boards import board_of
from tests.rue.positions import advised, position, second_edition
from tests.web.boards import Drawn, crowned, pictures_in, smallest_target, tapped

PICTURES = pictures_in(RueBoard.web_folder)
IN_FORMS = ("buy", "change", "give", "gate")


def check(box, seat):
    drawn = Drawn(box, seat)
    assert drawn.pictures <= PICTURES
    assert {part for choice in drawn.picking.choices for part in choice.parts} <= set(
        drawn.values("data-part")
    )
    assert not [move for move in drawn.values("data-move") if move.startswith("go ")]
    assert max(Counter(drawn.values("data-piece")).values()) == 1
    assert {f"pilgrim {name}" for name in box.names} <= set(drawn.values("data-piece"))
    assert len(drawn.html) < 32_000
    played = {move.split()[0] for move in drawn.values("data-move")}
    forms = {name: tapped(box, name, seat=seat) for name in drawn.values("data-value") if name != "open give"}
    in_forms = {box.canonical(f"{box.names[seat]}: {draft.move()}").split()[0] for draft in forms.values()}
    assert {move.split()[0] for move in drawn.moves} & set(IN_FORMS) <= in_forms | played
    assert {move.split()[0] for move in set(drawn.moves) - drawn.drawing.moves_drawn()} <= {"end", "rest"}
    return drawn


@pytest.mark.parametrize("edition", Sandbox("rue").spec.editions)
@pytest.mark.parametrize(("gates", "players"), [("twelve", 2), ("printed", 3), ("twelve", 4)])
def test_all_through_a_game_every_move_can_be_made_by_touch(edition, gates, players):
    box = Sandbox("rue", players, seed=players, options={"gates": gates}, edition=edition)
    for _ in islice(advised(box), 0, None, 11 * players):
        check(box, box.state.turn)
    assert crowned(check(box, PUBLIC)) == box.game.scoring.winners(box.state)


def test_a_gates_demand_stays_in_sight_on_ones_own_turn():
    drawn = Drawn(position())
    assert "draw" in drawn.values("data-move") and "At the Seeker's Gate:" in drawn.text


def test_a_designers_city_without_any_chapter_is_drawn():
    components = position().spec.components("1")
    streets = [letter * 12 for letter in "abcdef"]
    ring = [*streets, "market", "up", "stewards", "scribes", "millers", "inn", "bench", "library"]
    gates = dict(components["gates"])
    gates["millers"] = gates.pop("sowers")
    levels = [{**components["level"][0], "streets": streets, "ring": ring}, *components["level"][1:]]
    off = {
        chapter: {**components[chapter], "enabled": False} for chapter in ("camel_gate", "clocks", "gifts")
    }
    box = position(components={**components, **off, "level": levels, "gates": gates}, space="up")
    parts = check(box, 0).values("data-part")
    assert {f"space 1 {name}" for name in ring} | {"space 2 stable"} <= set(parts)
    assert "open give" not in parts
    for each in rings(box.game.config):
        places = [[int(number) for number in re.findall(r"(\d+)%", site.at)] for site in each.sites]
        # On a phone a street is about 290 by 175 pixels, and a finger needs 44.
        assert all(
            max(abs(a[0] - b[0]) * 2.9, abs(a[1] - b[1]) * 1.75) >= 44 for a, b in combinations(places, 2)
        )


def test_every_part_says_what_it_is():
    box = position(level=2, cards=["highway", "highway", "oil"])
    parts = check(box, PUBLIC).values("data-part")
    assert len(parts) > 50 and all(board_of(box, PUBLIC).describe(part) for part in parts)


def test_a_picked_space_walks_at_the_next_tap_on_either_side():
    drawn = Drawn(position(space="market"), picked=("space 1 library",))
    walks = [move for move in drawn.values("data-move") if move.startswith("go ")]
    assert walks == ["go library", "go library day", "go library night"]


@pytest.mark.parametrize(
    ("ann", "taps", "move"),
    [
        ({"space": "market", "copper": 30}, ["open buy", "count 0 5", "count 0 1"], "buy 7 bread"),
        ({"space": "bench", "silver": 3}, ["open change", "tab 1", "count 0 1"], "change 2 silver to copper"),
        ({"space": "market", "bread": {"reserve": 3}}, ["open go square"], "go square"),
        ({"level": 1}, ["open give", "tab 1", "count 0 5", "count 1 1"], "give cy 5 copper bread"),
        (
            {"level": 2, "space": "camel"},
            ["open share", "tab 1", "count 0 5"],
            "gate camel bob 5 copper, cy rest",
        ),
    ],
)
def test_amounts_are_counted_by_taps(ann, taps, move):
    box = position(3, **ann)
    draft = tapped(box, *taps)
    assert move in Drawn(box, draft=draft).values("data-move")
    box.run(f"ann: {move}")
    assert board_of(box).web_draft(draft).move() == ""


def test_a_counter_stops_at_what_the_rules_allow():
    draft = board_of(position(level=1, lamps={"reserve": 9})).web_draft(None)
    for name in ["open put lamp night", "tab 1", *["count 0 1"] * 9, "count 7 1", "tab 9", "count 0 99"]:
        draft.click(name)
    assert draft.move() == "put 3 lamps night 1hr"


def test_a_guest_pays_in_a_coin_that_they_have():
    box = second_edition(ann={"level": 1, "copper": 0, "silver": 1, "spent_hourglasses": {"1hr": 2}}, bob={})
    box.run("ann: buy 2 bread")  # with the ten copper of her turn
    assert tapped(box, "open guest").move() == "give bob 1 silver"


def test_a_gift_outlasts_the_moves_of_others():
    box = position(level=1)
    draft = tapped(box, "open give", "count 0 5", seat=1)
    box.run("ann: draw")
    assert board_of(box, 1).web_draft(draft).move() == "give ann 5 copper"


def test_the_terminal_has_no_draft():
    assert board_of(position(level=1)).draft(None) is None


def test_a_turn_by_touch_and_keys(tmp_path, serve, look, axe):
    save = tmp_path / "g.toml"
    save.write_text(
        'game = "rue"\nplayers = ["ann", "bob"]\nseed = 1\n'
        'setup = { first = "ann", players.ann = { space = "market", bread = { reserve = 4 } } }\n'
    )
    served = serve(save)
    screen = look(served.url("ann"))
    screen.tap_part("open buy")
    screen.tap_part("count 0 1")
    screen.tap('#board [data-move="buy 2 bread"]')
    screen.tap_part("space 1 sowers")
    assert "2 steps for 2 bread and 1 hourglass; the gate then lacks 1 bread" in screen.text("#note")
    assert len(served.table.now.referee.lines) == 1
    assert screen.axe() == [] and smallest_target(screen) >= 44 and not screen.scrolls_sideways()
    screen.tap_part("space 1 sowers")
    for _ in range(2):
        screen.page.locator('[data-part="space 1 scribes"]').press("Enter")
        screen.settle()
    assert list(served.table.now.referee.lines) == ["ann: buy 2 bread", "ann: go sowers", "ann: go scribes"]
