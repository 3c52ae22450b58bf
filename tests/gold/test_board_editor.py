"""Changing an offer, a division or a trade with the arrows, the mouse, or a typed amendment."""

from contextlib import suppress
from copy import deepcopy
from itertools import product

import pytest

from questbox.engine.errors import MalformedMoveError
from questbox.engine.seats import PUBLIC
from questbox.games.gold.pieces import COLOUR_WORDS, GOLD, SILVER
from tests.boards import ASCII, board_of, squeezed
from tests.gold.positions import dragon, gold, market, sharing


def offered():
    return sharing(silver=2, gold=2, green=1).run("bob: offer me=2gold+1green ann=rest")


def three_slayers(**options):
    box = gold({"dragons": [dragon(9, "bob knight3", "cat thief", silver=2, gold=3, blue=1)]}, **options)
    return box.run("ann: attack 1 knight4")


def edited(box, *keys, seat=0):
    editor = board_of(box, seat).draft(None)
    assert all(editor.press(key) for key in keys)
    return editor


def test_one_token_is_taken_or_given_with_the_arrows():
    assert edited(offered()).move() == ""
    assert edited(offered(), "up").move() == "offer ann=2silver+1gold bob=1gold+1green"
    assert edited(offered(), "right", "up").move() == "offer ann=2silver+1green bob=2gold"
    assert edited(offered(), "left", "down").move() == "offer ann=1silver bob=1silver+2gold+1green"
    assert edited(offered(), "down", "left", "up").move() == ""  # neither has such a token
    assert "ann 5 offers left 2 0>1 ." in squeezed(board_of(offered()).draw(ASCII, edited(offered(), "up")))


def test_other_keys_reach_the_prompt():
    assert not any(edited(offered()).press(key) for key in "a1+-")


def test_space_or_a_click_picks_the_other_side():
    box = three_slayers().run("bob: offer ann=2silver bob=2gold cat=rest")
    assert edited(box, " ", "up").move() == "offer ann=2silver+1gold bob=2gold cat=1blue"
    assert edited(box, "right", "up").move() == "offer ann=2silver+1blue bob=2gold cat=1gold"
    editor = edited(box)
    editor.click("share cat/gold")
    editor.click("share bob/silver")
    editor.click("player bob/gold")  # a screen, which is no share
    assert editor.move() == "offer ann=1silver+1gold bob=1silver+2gold cat=1blue"


def test_a_token_moves_from_any_share_to_any_other():
    draft = edited(three_slayers().run("bob: offer ann=2silver bob=2gold cat=rest"))
    assert draft.move_token("bob", "cat", GOLD) and draft.move_token("ann", "bob", SILVER)
    for giver, taker in [("ann", "bob"), ("bob", "bob"), ("bob", "dan"), ("dan", "bob")]:
        assert not draft.move_token(giver, taker, GOLD)
    assert draft.move() == "offer ann=1silver bob=1silver+1gold cat=2gold+1blue"


def test_a_trade_moves_tokens_only_between_oneself_and_one_partner():
    draft = edited(market(ann={"silver": 1}))
    assert not draft.move_token("bob", "cat", GOLD)
    assert draft.move_token("ann", "bob", SILVER) and not draft.move_token("ann", "bob", SILVER)
    assert draft.move_token("cat", "ann", GOLD)
    assert draft.move() == "trade cat 1silver for 1gold"


def test_a_draft_outlives_a_new_offer_and_an_untouched_one_follows_it():
    box = offered()
    touched, untouched = edited(box, "up"), edited(box)
    box.run("bob: offer me=all")
    assert board_of(box).draft(touched).move() == "offer ann=2silver+1gold bob=1gold+1green"
    following = board_of(box).draft(untouched)
    following.press("up")
    assert following.move() == "offer ann=1gold bob=2silver+1gold+1green"


def test_the_partner_stays_while_the_offer_does():
    box = three_slayers().run("bob: offer ann=2silver bob=2gold cat=rest")
    editor = board_of(box.run("cat: say hm")).draft(edited(box, " "))
    editor = board_of(box.run("cat: accept")).draft(editor)
    assert board_of(box).expand("-silver", editor) == "offer ann=1silver bob=2gold cat=1silver+1gold+1blue"


def test_a_draft_that_was_played_is_not_offered_again():
    box = offered()
    editor = edited(box, "up")
    box.run(f"ann: {editor.move()}", "bob: offer me=all")
    assert board_of(box).draft(editor).move() == ""


def test_with_no_offer_it_starts_from_the_last_or_from_an_even_split():
    assert edited(sharing(gold=2)).move() == "offer ann=1gold bob=1gold"
    refused = offered().run("ann: refuse")
    assert edited(refused).move() == ""
    assert edited(refused, "right", "up").move() == "offer ann=2silver+1green bob=2gold"


def test_a_card_that_takes_a_token_ends_the_draft():
    box = sharing(players={"ann": {"cards": ["hand"]}}, options={"rules": "advanced"}, gold=3)
    old = edited(box.run("bob: offer me=all"), "up")
    assert board_of(box.run("ann: play hand gold")).draft(old).move() == "offer ann=1gold bob=1gold"


def test_only_a_slayer_with_an_offer_left_has_an_editor():
    box = sharing(options={"offers": 1}, gold=2).run("ann: offer even")
    assert [board_of(box, seat).draft(None) is not None for seat in (0, 1, 2, PUBLIC)] == [
        False,
        True,
        False,
        False,
    ]


def test_dividing():
    box = sharing(options={"sharing": "divide"}, gold=4)
    assert edited(box).move() == "divide 2gold / 2gold"
    assert edited(box, "up").move() == board_of(box).expand("+g") == "divide 3gold / 1gold"
    assert board_of(box, 1).draft(None) is None


def test_trading():
    box = market(ann={"silver": 2})
    editor = edited(box, "left", "down", "down", "down", *["right"] * 4, "up", " ")
    assert editor.move() == board_of(box).expand("+blue -2silver cat") == "trade cat 2silver for 1blue"
    assert board_of(box.run("bob: done")).draft(editor).move() == editor.move()
    with pytest.raises(MalformedMoveError, match="Name one partner"):
        board_of(box).expand("+blue bob -silver cat")


def test_a_typed_change_to_a_trade_needs_no_name_where_the_board_marks_one():
    box = market(ann={"gold": 1})
    assert board_of(box).expand("+white", edited(box, "down")) == "trade bob 1gold for 1white"
    with pytest.raises(MalformedMoveError, match="Name one partner"):
        board_of(box).expand("+white")


def test_a_trade_that_was_drafted_in_private_stays_off_a_shared_screen():
    box = market(ann={"gold": 1})
    shared = board_of(box, PUBLIC, speaker=0)
    assert shared.draw(ASCII, shared.draft(edited(box, " ", "down", "left"))) == shared.draw(
        ASCII, shared.draft(None)
    )


def test_a_shared_screen_does_not_tell_what_the_trader_holds():
    rich, poor = (board_of(market(ann={colour: 2}), PUBLIC, speaker=0) for colour in ("silver", "gold"))
    assert rich.expand("-2silver bob") == poor.expand("-2silver bob") == "trade bob 2silver for nothing"


@pytest.mark.parametrize(
    ("typed", "shares"),
    [
        ("+g", "ann=2silver+1gold bob=1gold cat=1gold+1blue"),
        ("+g c", "ann=2silver+1gold bob=2gold cat=1blue"),
        ("+b", "ann=2silver+1blue bob=2gold cat=1gold"),
        ("-s", "ann=1silver bob=1silver+2gold cat=1gold+1blue"),
        ("+3 gold", "ann=2silver+3gold bob=nothing cat=1blue"),
        ("+blue, -2silver to cat", "ann=1blue bob=2gold cat=2silver+1gold"),
    ],
)
def test_amendments(typed, shares):
    box = three_slayers().run("bob: offer ann=2silver bob=2gold cat=rest")
    assert board_of(box).expand(typed) == f"offer {shares}"
    box.run(f"ann: offer {shares}")


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("+", "is no change"),
        ("+3gold", "bob's share has only 2 gold"),
        ("-gold", "Your share has no gold"),
        ("+g", "could be gold or green"),
        ("+gold me", "Name the other side"),
        ("+gold cat", "Unknown player"),
        ("+gold -gold", "changes nothing"),
        ("+1000gold", "There are not 1000 tokens"),
    ],
)
def test_a_bad_amendment_says_what_is_wrong(typed, problem):
    with pytest.raises(MalformedMoveError, match=problem):
        board_of(offered()).expand(typed)


def test_an_amendment_goes_on_from_the_draft_on_screen():
    box = three_slayers().run("bob: offer ann=2silver bob=2gold cat=rest")
    board, editor = board_of(box), edited(box, " ", "up")
    with pytest.raises(MalformedMoveError, match="only 2 silver"):
        board.expand("-3silver", editor)
    assert board.expand("-silver", editor) == "offer ann=1silver+1gold bob=2gold cat=1silver+1blue"


def test_other_lines_are_left_alone():
    assert board_of(offered()).expand("say that is -1 for me") == ""


def test_any_one_token_changes_hands_in_five_keys():
    """Enter is one of them. The hoard has every colour, and three slayers have one token of each."""
    attackers = [f"{name} thief" for name in ("bob", "cat")]
    hoard = {colour: 3 for colour in COLOUR_WORDS if colour != "black"}
    box = gold({"dragons": [dragon(8, *attackers, black=1, **hoard)]}, rules="advanced")
    each = "+".join(hoard)
    box.run("ann: attack 1 knight4", f"bob: offer ann={each} cat={each} bob=rest")
    presses = [keys for count in range(4) for keys in product(["left", "right", " "], repeat=count)]
    board = board_of(box)
    editor = board.draft(None)
    offers = set()
    for keys, last in product(presses, ("up", "down")):
        trial = deepcopy(editor)
        for key in (*keys, last):
            trial.press(key)
        offers.add(trial.move())
    for sign, colour, tail in product("+-", COLOUR_WORDS, ("", " b", " c")):
        for letters in range(1, 4 - len(tail)):
            with suppress(MalformedMoveError):
                offers.add(board.expand(sign + colour[:letters] + tail))
    assert len(offers - {""}) == 2 * 2 * len(hoard) + 1
