"""The Ruby of the Dragon as a browser gets it."""

import re
from html import unescape
from itertools import islice

import pytest

from questbox.engine.seats import PUBLIC
from questbox.games.ruby.board import web
from questbox.games.ruby.edition import CHAPTERS
from tests.ruby.positions import ruby, singing, tied, tweaked
from tests.web.boards import Drawn, pictures_in, smallest_target

ART_IDS = pictures_in(web.FOLDER)
NAMES = ["ann", "bob", "cy", "di"]
HOUSE_RULES = {
    **{f"{chapter}.enabled": False for chapter in CHAPTERS},
    "course.corners": ["troll", "witch", "ogre", "dragon"],
    "course.cards_per_side": 5,
    "cards.symbols": ["apple", "apricot", "sun", "hippopotamus", "key", "egg"],
    "castle.large": 7,
    "die.sides": 12,
}


def drawn(box, viewer=0):
    return Drawn(box, viewer).html


def offered(html):
    return {unescape(move) for move in re.findall(r'data-move="([^"]+)"', html)}


def card_on(html, place):
    """The pictures that stay on a place once the animations are over."""
    card = re.search(rf'data-part="{place}".*?>{place}</text>', html, re.DOTALL)[0]
    return re.findall(
        r"#ruby-(back|card-\w+)",
        re.sub(r'<g class="ruby-glimpse">.*|<use class="ruby-flip-away".*?>', "", card, flags=re.DOTALL),
    )


def way_of(html, seat):
    """Where a knight is drawn, before each hop and after the last."""
    knight = re.search(rf'data-piece="knight {seat}".*?<ellipse', html, re.DOTALL)[0]
    way = []
    for shift in re.findall(r"translate\((-?\d+) (-?\d+)\)", knight):
        x, y = way[-1] if way else (0, 0)
        way.append((x + int(shift[0]), y + int(shift[1])))
    return way


def check(box, seat):
    html = drawn(box, seat)
    assert offered(html) == set(box.legal(box.names[seat]))
    assert set(re.findall(r'href="#([^"]+)"', html)) <= ART_IDS
    assert len(html) < 24_000


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("level", "alarm"), [(1, "ask"), (2, "ask"), (3, "ask"), (4, "ask"), (4, "race")])
def test_every_move_is_one_tap_on_the_board(level, alarm, players):
    box = tweaked({}, level, NAMES[:players], seed=players, alarm=alarm)
    for seat in islice(box.play_on(), 50):
        check(box, seat)
    assert offered(drawn(box, PUBLIC)) == set()


def test_so_it_is_under_house_rules_with_cards_that_have_no_picture():
    box = tweaked(HOUSE_RULES, 4, NAMES)
    for seat in islice(box.play_on(), 60):
        check(box, seat)
    assert ">troll</text>" in drawn(box)


def test_so_it_is_in_the_rare_decisions():
    check(tied(), 0)
    check(singing(), 0)
    check(singing().run("ann: sing I love your hat / and your cat"), 1)
    check(ruby(captive="witch", players={"ann": {"bought": ["witch"], "small": 2}}), 0)
    check(ruby(players={"ann": {"on_foot": True, "small": 3}}), 0)
    check(
        ruby(dice=[1, 6], cards={"a1": "sun", "a2": "sun"}).run("ann: roll", "ann: turn a2", "ann: roll"), 0
    )


def test_every_printed_card_has_its_picture():
    assert {name.removeprefix("ruby-card-") for name in ART_IDS if "-card-" in name} == web.PICTURES
    assert set(ruby().game.config.card_names) == web.PICTURES


def test_a_card_that_is_put_back_must_be_remembered():
    box = ruby(3, dice=[1], cards={"a1": "witch"}).run("ann: roll")
    assert card_on(drawn(box), "a1") == ["card-witch"]
    html = drawn(box.run("ann: pass"))
    assert card_on(html, "a1") == ["back"] and 'aria-label="a1: face down"' in html


def test_only_the_owner_peeks_and_only_in_the_alarm():
    box = ruby(3, dice=[5], cards={"c2": "monster"}).run("ann: roll")
    seen = [card_on(drawn(box, viewer), "c2") for viewer in (1, 0, PUBLIC)]
    assert seen == [["card-monster"], ["back"], ["back"]]
    assert card_on(drawn(box.run("bob: pass"), 1), "c2") == ["back"]


def test_a_knight_hops_round_the_corner_square_by_square():
    squares = ["d3", "d4", "monster", "a1"]
    stones = [way_of(drawn(ruby(players={"ann": {"square": square}})), 0)[0] for square in squares]
    box = ruby(dice=[3], players={"ann": {"square": "d3"}}).run("ann: roll")
    assert way_of(drawn(box), 0) == stones


def test_after_a_crash_both_knights_end_at_their_starts():
    html = drawn(ruby(dice=[2], players={"bob": {"square": "a2"}}).run("ann: roll"))
    for seat in (0, 1):
        assert way_of(html, seat)[-1:] == way_of(drawn(ruby()), seat)
    assert way_of(html, 0)[-2] == way_of(html, 1)[0]


def test_a_castle_holds_its_rubies_and_counts_the_spare_ones():
    html = drawn(ruby(players={"bob": {"small": 3, "large": 7}}))
    assert [html.count(f'data-piece="{size} 1 ') for size in ("small", "large")] == [3, 5]
    assert ">+2</text>" in html and "13/20" in html


@pytest.mark.parametrize(
    ("owned", "words"),
    [({}, "You need a small ruby to buy the witch."), ({"large": 1}, "Buy the witch for a small ruby?")],
)
def test_a_card_for_sale_says_its_price(owned, words):
    assert words in drawn(ruby(3, dice=[1], cards={"a1": "witch"}, players={"ann": owned}).run("ann: roll"))


def test_a_song_stays_text():
    html = drawn(singing().run("ann: sing <b>my hat / your cat"), 1)
    assert "&lt;b&gt;my hat" in html


SAVE = """
game = "ruby"
players = ["ann", "bob"]
options = { level = 4, alarm = "race" }
[setup]
first = "ann"
dice = [1, 4]
cards = { a1 = "sun", b2 = "sun", c3 = "witch" }
players.bob = { small = 10, large = 4 }
"""


def test_a_pair_a_race_and_a_win_on_two_phones(cli, tmp_path, serve, look, axe):
    (tmp_path / "g.toml").write_text(SAVE)
    served = serve("g.toml")
    ann, bob = look(served.url("ann")), look(served.url("bob"), dark=True)
    ann.tap("#board [data-move=roll]")
    assert smallest_target(ann) >= 44 and not ann.scrolls_sideways()
    ann.page.press('[data-part="b2"]', "Enter")
    ann.page.wait_for_selector("#board [data-move=stop]")
    assert smallest_target(ann) >= 44
    ann.tap("#board [data-move=roll]")
    bob.page.wait_for_selector(".ruby-call")
    assert bob.axe() == []
    bob.tap(".ruby-call")
    assert "bob has filled the castle!" in bob.text("#board")
