import random

import pytest

from questbox.engine.errors import MalformedMoveError, MoveError
from tests.gold.positions import advised, dragon, gold, market, sharing


@pytest.mark.parametrize(
    "typed",
    [
        "ann=2gold+1red bob=rest",
        "bob=rest ann=2 gold + 1 red",
        "ME = 2 Gold, red; you = the rest",
        "me: all gold and r, bob: rest",
        "a=gold+gold+red b=3s",
        "me 2g 1r bob rest",
        "ann=2xgolds+1red bob=3 silver tokens",
        "me=rest bob=all silver",
    ],
)
def test_ways_to_write_one_offer(typed):
    assert (
        sharing(silver=3, gold=2, red=1).canonical(f"ann: offer {typed}")
        == "offer ann=2gold+1red bob=3silver"
    )


@pytest.mark.parametrize(
    "typed", ["me=all", "ann=rest bob=nothing", "bob=0 ann=everything", "bob 0 me rest", "bob= ann=rest"]
)
def test_an_empty_share(typed):
    assert sharing(gold=2).canonical(f"ann: offer {typed}") == "offer ann=2gold bob=nothing"


@pytest.mark.parametrize("typed", ["diamond", "the black diamond", "blk", "1 black gem"])
def test_names_for_the_black_diamond(typed):
    assert (
        sharing(black=1, blue=1).canonical(f"ann: offer me={typed} bob=rest") == "offer ann=1black bob=1blue"
    )


def test_you_needs_exactly_one_other_slayer():
    box = gold({"dragons": [dragon(6, "bob wizard", "cat wizard", gold=3)]}).run("ann: attack 1 knight4")
    with pytest.raises(MalformedMoveError, match="only between two slayers"):
        box.canonical("ann: offer me=gold you=rest")


@pytest.mark.parametrize(
    ("card", "typed", "spelled"), [("orb", "Crystal Ball", "orb"), ("glove", "sticky glove bob", "glove bob")]
)
def test_a_card_by_the_name_that_the_board_shows(card, typed, spelled):
    box = gold({"players": {"ann": {"cards": [card]}, "bob": {"tokens": {"red": 1}}}}, rules="advanced")
    assert box.canonical(f"ann: play {typed}") == f"play {spelled}"


def test_even_and_earned_offers():
    box = gold({"dragons": [dragon(5, "bob wizard", silver=10)]}).run("ann: attack 1 knight4")
    assert box.canonical("bob: offer even") == "offer ann=5silver bob=5silver"
    assert box.canonical("bob: offer earned") == "offer ann=8silver bob=2silver"


def test_names_that_are_words_of_the_game():
    box = sharing(["gold", "me", "for"], gold=3)
    assert box.canonical("gold: offer me=gold gold=rest") == "offer gold=2gold me=1gold"
    assert box.canonical("gold: offer gold 2 gold me gold") == "offer gold=2gold me=1gold"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("offer", "offer ann=TOKENS bob=rest"),
        ("offer 2gold", "Say who gets what"),
        ("offer ann=2glod bob=rest", "Did you mean 'gold'"),
        ("offer ann=g bob=rest", "could be gold or green"),
        ("offer ann=2 bob=rest", "A colour must follow"),
        ("offer ann=rest bob=rest", "Only one share"),
        ("offer ann=gold+rest", "stands alone"),
        ("offer ann=gold ann=rest", "named twice"),
        ("offer ann=gold bop=rest", "Did you mean 'bob'"),
        ("offer ann=gold cat=rest", "cat did not fight"),
        ("offer ann=gold bob=gold", "leaves out 1 green"),
        ("offer ann=5gold bob=rest", "3 gold too many"),
        ("offer ann=-1gold bob=rest", "no minus"),
        ("offer ann=diamond bob=rest", "white or black"),
        ("trade bob gold for green", "offer ann=TOKENS"),
        ("refuse deal", "No offer stands"),
        ("accept", "No offer stands"),
        ("walk home", "no more words"),
        ("attack 2 thief", "Waiting for ann and bob to bargain"),
    ],
)
def test_a_bad_move_in_a_talk_says_what_is_wrong(typed, message):
    with pytest.raises(MoveError, match=message):
        sharing(gold=2, green=1).canonical(f"ann: {typed}")


def test_an_acceptance_never_counts_for_a_later_offer():
    dragons = [dragon(8, "bob knight4", gold=2), dragon(6, "ann knight3", gold=2)]
    box = gold({"dragons": dragons}).run("ann: attack 1 knight4", "ann: offer even")
    accepted = box.canonical("bob: accept ann")
    assert accepted == box.canonical("bob: accept offer #1") == "accept 1"
    box.run("bob: walk away", "bob: attack 2 knight3", "ann: offer me=all")
    with pytest.raises(MoveError, match="Offer 1 does not stand"):
        box.canonical(f"bob: {accepted}")
    with pytest.raises(MoveError, match="already agreed"):
        box.canonical("ann: accept")
    with pytest.raises(MoveError, match="by ann, not cat"):
        box.canonical("bob: accept cat")


@pytest.mark.parametrize("typed", ["1 knight3", "1 K3", "1 knight 3", "1 3", "k3 1", "cinder k3"])
def test_ways_to_write_an_attack(typed):
    assert gold({"dragons": [dragon(5)]}).canonical(f"ann: attack {typed}") == "attack 1 knight3"


def test_what_is_obvious_may_be_left_out():
    box = gold({"players": {"ann": {"resting": ["knight4", "thief", "wizard"]}}})
    assert box.canonical("ann: attack 2") == box.canonical("ann: attack 2 knight") == "attack 2 knight3"
    with pytest.raises(MalformedMoveError, match="knight4 or knight3"):
        gold({"dragons": []}).canonical("ann: attack 2 knight")


def test_ways_to_divide_and_choose():
    box = sharing(options={"sharing": "divide"}, gold=2, red=2)
    assert (
        box.canonical("ann: divide even")
        == box.canonical("ann: divide g r | rest")
        == "divide 1gold+1red / 1gold+1red"
    )
    assert box.run("ann: divide even").canonical("bob: choose share 2") == "choose 2"


def test_answers_at_the_market_pin_the_trade():
    box = market(ann={"silver": 2}, bob={"blue": 1}, cat={"gold": 1})
    assert box.canonical("ann: trade b all FOR blue") == "trade bob 2silver for 1blue"
    box.run("ann: trade bob 2s for blue")
    assert box.canonical("bob: accept") == box.canonical("bob: accept 1") == "accept ann 1"
    box.run("cat: trade bob gold for blue")
    with pytest.raises(MalformedMoveError, match="'accept ann' or 'accept cat'"):
        box.canonical("bob: accept")
    with pytest.raises(MoveError, match="for bob to answer"):
        box.canonical("ann: accept 1")
    assert box.run("ann: refuse bob").canonical("bob: accept") == "accept cat 2"


def test_no_text_raises_anything_but_a_refusal():
    chance = random.Random(0)
    words = (
        "ann bob me you = : / + , # for rest all 0 1 2 99999999999 ² ٣ -1 g gold knight k4 sword mask hand é"
    )
    box = gold(rules="advanced", seed=5)
    outcomes = set()
    for seat in box.play_on(advised(box, careless=[1])):
        for verb in box.game.actions.verbs:
            text = chance.choice(["", " "]).join(chance.choices(words.split(), k=chance.randrange(5)))
            try:
                box.canonical(f"{box.game.names[seat]}: {verb} {text}")
                outcomes.add("legal")
            except MoveError as error:
                outcomes.add(error.kind)
    assert outcomes == {"legal", "refused", "malformed"}
