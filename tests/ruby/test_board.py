import re
import subprocess
import sys
from itertools import islice

import pytest

from questbox.engine.look import Look
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.games.ruby.board import RubyBoard
from tests.boards import LARGE, board_of, check_pointing, parts_of
from tests.ruby.positions import edition_with, ruby, singing

LOOK = Look()


def picture(box, viewer=PUBLIC, look=LOOK):
    lines = RubyBoard(box.game.config, box.view(viewer), viewer).draw(look)
    assert len({line.cell_len for line in lines}) == 1, "the frame is straight"
    assert lines[0].cell_len <= look.width
    return "\n".join(line.plain for line in lines)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("names", [["ann", "bob"], ["美咲さん美咲さん", "B" * 40, "cy", "di"]])
def test_it_fits_a_small_terminal_all_game_long(level, names):
    box = ruby(level, names)
    for n, seat in enumerate(box.play_on()):
        if n % 40 == 0:
            board = picture(box, seat)
            assert board.count("\n") == 15
            assert board.count("/20" if level == 4 else "/15") == len(names)
    assert box.view()["winner"] is None or "has filled the castle" in picture(box)


@pytest.mark.parametrize("look", [Look(ascii=True), Look(40, 10, True), Look(200, 60, True)])
@pytest.mark.parametrize("per_side", [3, 4, 5])
def test_ascii_at_any_size(look, per_side):
    box = ruby(4, 4, edition=edition_with("course", cards_per_side=per_side))
    for n, _ in enumerate(islice(box.play_on(), 200)):
        if n % 40 == 0:
            assert picture(box, REFEREE, look).isascii()


def test_only_the_owner_sees_a_searched_side():
    box = ruby(3, dice=[5], cards={"c2": "monster"}).run("ann: roll")
    assert "(monster)" in picture(box, 1)
    assert "monster" not in picture(box, 0) + picture(box)
    assert "Rubylight ON! Who has the witch card?" in picture(box)


def test_the_courtyard_shows_what_matters():
    knights = {
        "ann": {"small": 3, "large": 7, "on_foot": True, "square": "b2", "saves": 2},
        "bob": {"bought": ["witch"]},
    }
    board = picture(ruby(captive="dragon", jackpot={"small": 3}, players=knights))
    for fact in (
        "◆◆◆◆◆(2)•••·······",
        "(2) spare large rubies do not count",
        "13/20 on foot",
        "♙ ann",
        "♛ Help!",
        "The dragon has caught the princess",
    ):
        assert fact in board
    assert "Jackpot: 3•  Saves: ann 2 of 3" in board and "Bought: bob witch" in board


@pytest.mark.parametrize("look", [LOOK, LARGE])
def test_a_home_side_does_not_read_as_where_the_knight_is(look):
    box = ruby(players={"ann": {"square": "c3"}})
    for shown in (picture(box, look=look), " ".join(board_of(box).sentences())):
        assert "home side a" in shown.lower()
        assert not re.search("(?<!home )side [a-d]", shown.lower())


@pytest.mark.parametrize("look", [LOOK, LARGE])
def test_every_part_says_what_it_is(look):
    box = ruby(captive="witch", dice=[1], cards={"a1": "sun"}).run("ann: roll")
    board = board_of(box)
    assert len(board.choices(box.legal("ann"))) == 15
    check_pointing(box, 0, look)
    assert all(board.describe(part) for part in parts_of(board.draw(look)))


def test_only_drawing_loads_rich():
    code = "import sys, questbox.games.ruby.board; sys.exit('rich' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_voters_see_the_song():
    assert "♪ and your cat" in picture(singing(4).run("ann: sing I love your hat / and your cat"))


@pytest.mark.parametrize("ascii_only", [False, True])
def test_a_large_window_has_real_cards_and_castles(ascii_only):
    names, look = ["美咲さん美咲さん", "B" * 40, "cy", "di"], Look(120, 40, ascii_only)
    box = ruby(4, names)
    for n, seat in enumerate(islice(box.play_on(), 120)):
        if n % 30 == 0:
            board = picture(box, seat, look)
            assert 16 < board.count("\n") < look.rows and board.count("/20") == 4


def test_no_way_of_showing_the_table_tells_a_searched_side_to_others():
    box = ruby(3, dice=[5], cards={"c2": "monster"}).run("ann: roll")
    for viewer, knows in ((1, True), (0, False), (PUBLIC, False)):
        told = " ".join(RubyBoard(box.game.config, box.view(viewer), viewer).sentences())
        assert ("monster on c2" in told) == ("(monster)" in picture(box, viewer, Look(120, 40))) == knows
