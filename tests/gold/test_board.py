import pytest

from questbox.engine.seats import PUBLIC, REFEREE
from questbox_cli.render.gold import draw
from questbox_cli.render.look import Look
from tests.gold.positions import NAMES, advised, dragon, gold, market, sharing

WIDE_NAMES = ["花子花子花子花子花子", "Wolfeschlegelsteinhausenbergerdorff", "cy", "Dörte", "eve", "fay"]


def board(box, viewer, look=None):
    lines = draw(box.game.config, box.view(viewer), viewer, look or Look(ascii=True))
    return [" ".join(line.plain.split()) for line in lines]


@pytest.mark.parametrize(
    ("names", "options", "look"),
    [
        (NAMES[:3], {}, Look(ascii=True)),
        (NAMES, {"rules": "advanced", "sharing": "divide"}, Look(ascii=True)),
        (WIDE_NAMES, {"rules": "advanced"}, Look()),
        (NAMES[:4], {"rules": "advanced"}, Look(140, 50)),
    ],
)
def test_it_fits_the_screen(names, options, look):
    box = gold(names=names, **options)
    views = [(box.view(seat), seat) for seat in box.play_on(advised(box, careless=[0]))][::4]
    for view, viewer in [*views, (box.view(REFEREE), REFEREE)]:
        lines = draw(box.game.config, view, viewer, look)
        assert len(lines) <= look.height - 8
        assert max(line.cell_len for line in lines) <= look.width
        assert not look.ascii or all(line.plain.isascii() for line in lines)


def test_dragons_screens_and_cards():
    players = {"ann": {"tokens": {"gold": 3}, "cards": ["sword"], "resting": ["thief"]}}
    box = gold({"dragons": [dragon(5, "ann knight4", hidden=2, red=1)], "players": players}, rules="advanced")
    assert "1 Cinderling 4/5 ann k4 . . 1 . . . . . . +?" in board(box, 0)
    assert "1 Cinderling 4/5 ann k4 . . 1 . . . . . . +2" in board(box, REFEREE)
    assert "> ann @1 k3 zz wi 3 1 . 3 . . . . . . . you" in board(box, 0)
    assert "> ann @1 k3 zz wi 3 1 . . . . . . . . . ~+3" in board(box, 1)
    assert "sword: Attack for 3 more this turn" in board(box, 0)
    assert "sword" not in "".join(board(box, PUBLIC))


def test_the_standing_offer_and_who_agrees():
    lines = board(sharing(gold=2, red=1).run("ann: offer me=2gold bob=rest"), PUBLIC)
    assert "+ ann agrees 4 offers left . 2 . . . . . . ." in lines
    assert "? bob to reply 5 offers left . . 1 . . . . . ." in lines


def test_no_dragon_vanishes_in_a_crowded_talk():
    dragons = [dragon(8, "bob thief", "cat thief", "dan thief", gold=4), dragon(5), dragon(5), dragon(11)]
    box = gold({"dragons": dragons}, NAMES[:4], rules="advanced").run(
        "ann: attack 1 thief", "ann: offer even"
    )
    assert "2 Cinderling 0/5, 3 Mossback 0/5, 4 Old Karrak 0/11" in board(box, 0)


def test_a_trade_shows_its_terms_to_the_two_traders():
    box = market(ann={"silver": 2}).run("ann: trade bob 2silver for 1blue")
    assert "Trade 1: ann offers bob 2 silver for 1 blue" in board(box, 1)
    assert "Trade 1: ann offers bob something" in board(box, 2)
    assert "done: cat; asked to trade: bob" in "".join(board(box.run("bob: done", "cat: done"), PUBLIC))


def test_six_slayers_and_their_offer_fit():
    attackers = [f"{name} thief" for name in NAMES[1:]]
    box = gold({"dragons": [dragon(11, *attackers, gold=6)]}, NAMES, rules="advanced")
    lines = board(box.run("ann: attack 1 thief", "ann: offer even"), 5)
    assert len(lines) == 16 and sum("to reply" in line for line in lines) == 5
    assert any(line.endswith("you") for line in lines)


@pytest.mark.parametrize("width", [44, 60, 80])
def test_strength_and_card_help_are_not_cut(width):
    cards = ["carpet", "carpet", "scales", "sword"]
    box = gold({"dragons": [dragon(11)], "players": {"ann": {"cards": cards}}}, rules="advanced")
    text = " ".join(board(box, 0, Look(width)))
    assert "0/11" in text and "carpet: An attacker flees with 3 tokens" in text
