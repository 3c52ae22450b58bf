import pytest

from questbox.engine.events import PUBLIC, REFEREE
from questbox_cli.render.look import Look
from questbox_cli.render.ruby import draw
from tests.ruby.sitting import NAMES, Sitting, edition_with, singing

LOOK = Look()


def picture(sitting, viewer=PUBLIC, look=LOOK):
    lines = draw(sitting.game, sitting.view(viewer), viewer, look)
    assert len({line.cell_len for line in lines}) == 1, "the frame is straight"
    assert lines[0].cell_len <= look.width
    return "\n".join(line.plain for line in lines)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("names", [NAMES[:2], ["美咲さん美咲さん", "B" * 40, "cy", "di"]])
def test_it_fits_a_small_terminal_all_game_long(level, names):
    sitting = Sitting(level, names)
    for n, seat in enumerate(sitting.wander()):
        if n % 40 == 0:
            board = picture(sitting, seat)
            assert board.count("\n") == 15
            assert board.count("/20" if level == 4 else "/15") == len(names)
    assert sitting.view()["winner"] is None or "has filled the castle" in picture(sitting)


@pytest.mark.parametrize("look", [Look(ascii=True), Look(40, 10, True), Look(200, 60, True)])
@pytest.mark.parametrize("per_side", [3, 4, 5])
def test_ascii_at_any_size(look, per_side):
    sitting = Sitting(4, NAMES, edition=edition_with("course", cards_per_side=per_side))
    for n, _ in enumerate(sitting.wander(200)):
        if n % 40 == 0:
            assert picture(sitting, REFEREE, look).isascii()


def test_only_the_owner_sees_a_searched_side():
    sitting = Sitting(3, dice=[5], cards={"c2": "monster"}).play("ann: roll")
    assert "(monster)" in picture(sitting, 1)
    assert "monster" not in picture(sitting, 0) + picture(sitting)
    assert "Rubylight ON! Who has the witch card?" in picture(sitting)


def test_the_courtyard_shows_what_matters():
    knights = {
        "ann": {"small": 3, "large": 7, "on_foot": True, "square": "b2", "saves": 2},
        "bob": {"bought": ["witch"]},
    }
    board = picture(Sitting(captive="dragon", jackpot={"small": 3}, players=knights))
    for fact in (
        "◆◆◆◆◆+2•••·······",
        "13/20 on foot",
        "♙ ann",
        "♛ Help!",
        "The dragon has caught the princess",
    ):
        assert fact in board
    assert "Jackpot: 3•  Saves: ann 2 of 3" in board and "Bought: bob witch" in board


def test_voters_see_the_song():
    assert "♪ and your cat" in picture(singing(NAMES).play("ann: sing I love your hat / and your cat"))
