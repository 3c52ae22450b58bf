"""What the board shows, and what can be picked on it."""

import subprocess
import sys
from itertools import islice
from unittest.mock import patch

import pytest

from questbox.engine.look import Look
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.kit.terminal import reuse
from questbox.testing.sandbox import Sandbox
from tests.boards import ASCII, LARGE, board_of, check_fit, check_pointing, drawn, parts_of
from tests.gold.positions import NAMES, advised, dragon, gold, market, sharing

WIDE_NAMES = ["花子花子花子花子花子", "Wolfeschlegelsteinhausenbergerdorff", "cy", "Dörte", "eve", "fay"]
CROWDED = {"places": 6, "adventurers": {"knights": [12, 3], "thief": 2, "wizard": 1}}


def with_components(changes, **table):
    return gold(components={**gold().spec.components("1"), **changes}, **table)


@pytest.mark.parametrize(
    ("names", "options", "changes", "look"),
    [
        (NAMES[:3], {}, {}, ASCII),
        (NAMES, {"rules": "advanced", "sharing": "divide"}, {}, Look(ascii=True, fullscreen=True)),
        (WIDE_NAMES, {"rules": "advanced"}, {}, Look(fullscreen=True)),
        (WIDE_NAMES, {"rules": "advanced"}, {}, LARGE),
        (NAMES[:4], {"rules": "advanced"}, CROWDED, Look()),
    ],
)
def test_it_fits_and_every_choice_is_drawn(names, options, changes, look):
    box = with_components(changes, names=names, **options)
    height = len(board_of(box).draw(look))
    for turn, seat in enumerate(box.play_on(advised(box, careless=[0]))):
        if turn % 7 == 0:
            board = board_of(box, (seat, PUBLIC, seat, REFEREE)[turn // 7 % 4])
            lines = board.draw(look)
            check_fit(lines, look)
            assert not look.fullscreen or len(lines) == height
            assert all(sentence.endswith(".") for sentence in board.sentences())
            check_pointing(box, seat, look)
    check_fit(board_of(box).draw(look), look)


def table():
    players = {"ann": {"tokens": {"gold": 3, "blue": 1}, "cards": ["sword"], "resting": ["thief"]}}
    return gold(
        {"dragons": [dragon(5, "ann knight4", hidden=2, red=1)], "players": players}, rules="advanced"
    )


def test_a_dragon_is_a_card_with_its_tokens_attackers_and_hits():
    card = [line.plain[:20] for line in board_of(table()).draw(Look())[1:8]]
    assert card == [
        "╭ 1 Cinderling ────╮",
        "│ ● red  +? hidden │",
        "│                  │",
        "│                  │",
        "│                  │",
        "│ ann knight4      │",
        "╰ ■■■■□ 4/5 ───────╯",
    ]
    assert "+2 hidden" in "".join(drawn(table(), REFEREE))


def test_own_party_cards_and_points():
    lines = drawn(table())
    assert lines[0].endswith("You have 9 points, +12 if your leads hold")
    assert "Your party knight4 at 1 [knight3] thief zz [wizard 1]" in lines
    assert "Your cards [sword] Attack for 3 more this turn" in lines
    assert "> ann - 3 - 1 1 . 3 . . *1 . . . ." in lines


def test_others_see_no_secret():
    assert "> ann - 3 - 1 1 . . . . . . . . . +4" in drawn(table(), 1)
    for board in (board_of(table(), PUBLIC), board_of(table(), PUBLIC, speaker=0)):
        text = " ".join([*[line.plain for line in board.draw(LARGE)], *board.sentences()])
        assert "sword" not in text and "9 points" not in text


def test_the_doubt_shows_where_unseen_gains_and_losses_cancel():
    box = gold({"dragons": [dragon(4, "bob thief", gold=2, blue=2)]})
    box.run("ann: attack 1 thief", "ann: offer me=2gold bob=2blue", "bob: accept")
    assert not any(line.endswith("?") for line in drawn(box, 2))
    box.run("bob: steal ann", "ann: steal bob")
    for viewer in (2, PUBLIC):
        assert sum(line.endswith(" ?") for line in drawn(box, viewer)) == 3  # the head, ann and bob
    assert board_of(box, 2).describe("player ann").endswith("but has won or lost some unseen.")
    assert not any(line.endswith("?") for line in drawn(box, 0))


def test_an_attack_is_picked_in_either_order_and_says_what_it_does():
    box = table()
    choices = [
        choice for choice in board_of(box).choices(box.legal("ann")) if choice.move == "attack 1 wizard"
    ]
    assert {choice.parts for choice in choices} == {
        ("dragon 1", "party wizard"),
        ("party wizard", "dragon 1"),
    }
    assert choices[0].meaning == "slays Cinderling; the hoard is all yours"


def test_the_standing_offer_who_agrees_and_the_offers_left():
    box = sharing(gold=2, red=1).run("ann: offer me=2gold bob=rest")
    lines = drawn(box, 1)
    assert lines.index("bob ? 5 offers left . 1") + 1 == lines.index("ann yes 4 offers left 2 .")
    assert any(line.startswith("- Your share: 1 point ") for line in lines)
    assert board_of(box, 1).sentences()[0] == (
        "Offer 1, by ann: ann gets 2 gold; bob gets 1 red. Agreed: ann. Offers left: bob 5 and ann 4."
    )


def test_no_dragon_vanishes_in_a_crowded_talk():
    dragons = [dragon(8, "bob thief", "cat thief", "dan thief", gold=4), dragon(5), dragon(5), dragon(11)]
    box = gold({"dragons": dragons}, NAMES[:4], rules="advanced")
    box.run("ann: attack 1 thief", "ann: offer even")
    assert {f"dragon {place}" for place in range(1, 5)} <= parts_of(board_of(box).draw(ASCII))


def test_six_slayers_and_their_offer_fit():
    attackers = [f"{name} thief" for name in NAMES[1:]]
    box = gold({"dragons": [dragon(11, *attackers, gold=6)]}, NAMES, rules="advanced")
    lines = drawn(box.run("ann: attack 1 thief", "ann: offer even"), 5)
    assert len(lines) == 16 and sum(" ? 5 offers" in line for line in lines) == 5


def test_a_trade_shows_its_terms_to_the_two_traders():
    box = market(ann={"silver": 2}).run("ann: trade bob 2silver for 1blue")
    assert "Trade 1: ann offers you 2 silver for 1 blue" in drawn(box, 1)
    assert "Trade 1: ann offers bob something" in drawn(box, 2)
    assert any(line.startswith("cat done") for line in drawn(box.run("cat: done"), PUBLIC))


@pytest.mark.parametrize("width", [44, 60, 80])
def test_strength_and_cards_are_not_cut(width):
    cards = ["carpet", "carpet", "scales", "sword"]
    box = gold({"dragons": [dragon(11)], "players": {"ann": {"cards": cards}}}, rules="advanced")
    text = " ".join(drawn(box, 0, Look(width)))
    assert "0/11" in text and all(card in text for card in cards)
    assert board_of(box).detail("cards", ASCII)[0].startswith("Flaming Sword (play sword): ")


def test_warnings():
    box = sharing(players={"bob": {"tokens": {"blue": 2}}}, options={"rules": "advanced"}, gold=2, black=1)
    assert board_of(box).warning("walk") == "Nobody gets the hoard: 2 gold and 1 black."
    assert board_of(box.run("ann: offer me=all"), 1).warning("accept 1") == "This offer gives you nothing."
    assert "your 2 gems would score nothing" in board_of(box.run("ann: offer bob=all"), 1).warning("accept 2")
    assert board_of(box.run("ann: offer me=black bob=rest"), 1).warning("accept 3") == ""


def test_the_score_says_why_a_lead_scored_nothing():
    screens = {
        "ann": {"black": 1, "green": 3, "blue": 1},
        "bob": {"green": 2, "blue": 1, "white": 1},
        "cat": {"blue": 1, "white": 1},
    }
    setup = {"over": True, "players": {name: {"tokens": tokens} for name, tokens in screens.items()}}
    assert board_of(gold(setup, rules="advanced")).score_notes() == [
        "The black diamond's curse: ann scores nothing for having most green and blue.",
        "ann, bob and cat tie for most blue: a tie of three or more scores nothing.",
        "bob and cat tie for most white: a tie halves the bonus.",
    ]
    assert board_of(gold(setup)).score_notes() == []


def test_pieces_that_are_reused_look_as_if_they_were_drawn_afresh():
    box = Sandbox("gold", 4, seed=3)
    for _ in islice(box.play_on(box.roster.advisor.choose), 0, None, 6):
        boards = [board_of(box, viewer) for viewer in (0, 1)]
        kept = [board.draw(LARGE) for board in boards]
        with patch.object(reuse, "_place_for", lambda facts: []):
            assert kept == [board.draw(LARGE) for board in boards]


def test_the_board_loads_rich_only_to_draw():
    code = "import sys, questbox.games.gold.board; sys.exit('rich' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
