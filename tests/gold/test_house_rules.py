"""Chapters that are switched off and figures that are changed: the rules, their text, boards and bots follow."""

import pytest

from questbox.engine.components import tweaked
from questbox.engine.errors import MoveError, UsageError
from questbox.engine.rule_files import LEFT_OUT
from questbox.games.gold import SPEC
from questbox.games.gold.conformance import audit
from questbox.games.gold.edition import CHAPTERS
from questbox.testing.conformance import Configuration, RandomGame
from tests.boards import ASCII, board_of, drawn
from tests.gold.positions import advised, dragon, gold

FIGURES = {
    "thieves.steals": 2,
    "wizards.cards_per_red": 2,
    "magic.dealt": 3,
    "leads.most_tied": 3,
    **{f"powers.{card}": 2 for card in ("boots", "orb", "glove", "hand")},
}


def changed(tweaks):
    components = SPEC.components("1")
    for path, value in tweaks.items():
        components = tweaked(components, path, value)
    return components


def without(*chapters):
    return changed({f"{chapter}.enabled": False for chapter in chapters})


def with_figures(setup, **options):
    return gold(setup, components=changed(FIGURES), **{"rules": "advanced", **options})


def rule_texts(box):
    return {rule.short_id: rule.text for rule in SPEC.rules_of(box.game)}


@pytest.mark.parametrize(
    ("chapter", "rules"),
    [
        ("market", {"market"}),
        ("thieves", {"thief", "thief-wizard", "stolen-red"}),
        ("wizards", {"wizard", "wizard-advanced", "thief-wizard"}),
        ("curse", {"score-curse"}),
    ],
)
def test_a_chapter_that_is_left_out_never_comes_up(chapter, rules):
    cited, as_printed = set(), set()
    for seen, components in ((cited, without(chapter)), (as_printed, None)):
        for kind in ("basic", "advanced"):
            box = gold(seed=1, components=components, rules=kind)
            for _ in box.play_on(advised(box, careless=[0])):
                audit(box.state)
            seen |= {event["rule"].removeprefix("gold.") for event in box.told() if event["kind"] != "custom"}
    assert as_printed & rules and not cited & rules
    texts = rule_texts(gold(components=without(chapter)))
    assert {rule for rule, text in texts.items() if text == LEFT_OUT} == rules


@pytest.mark.parametrize(
    ("components", "options"),
    [
        (without(*CHAPTERS), {"rules": "advanced", "hidden": "shown"}),
        (changed(FIGURES), {"rules": "advanced", "sharing": "divide"}),
    ],
    ids=["no chapters", "other figures"],
)
def test_house_rules_pass_the_checks_of_a_game(components, options):
    RandomGame(Configuration("gold", "1", options, 4, components).deal(1)).check(looks=4)


def test_a_copy_that_the_release_wrote_plays_as_printed():
    released = SPEC.lineage("1").written_components()
    assert "market" not in released
    assert gold(components=released, rules="advanced").view() == gold(rules="advanced").view()


def test_the_board_promises_nothing_of_a_chapter_that_is_left_out():
    setup = {"dragons": [dragon(8, "bob knight4", black=1)], "players": {"bob": {"tokens": {"blue": 2}}}}
    box = gold(setup, components=without(*CHAPTERS), rules="advanced")
    board = board_of(box)
    assert board.describe("party thief") == "ann's thief hits for 2, and is ready."
    assert board.describe("party wizard") == "ann's wizard hits for 1, and is ready."
    assert board.describe("token black") == "Black: 19 points."
    text = " ".join([*drawn(box), *board.sentences(), *board.detail("key", ASCII)])
    assert "market" not in text and "gems score" not in text
    assert board_of(box.run("ann: attack 1 knight4", "ann: offer bob=all"), 1).warning("accept 1") == ""


def test_a_bot_sends_its_wizard_for_red_tokens_only_where_that_pays():
    setup = {"dragons": [dragon(9, "bob knight4", "cat knight4", red=9)], "pile": 0}
    boxes = [gold(setup, components=components) for components in (None, without("wizards"))]
    assert [box.advice("ann") == "attack 1 wizard" for box in boxes] == [True, False]


def test_a_bot_takes_the_black_diamond_once_it_has_no_curse():
    gems = {"green": 7, "blue": 7, "purple": 7, "yellow": 7, "white": 4}
    players = {"ann": {"tokens": gems, "cards": []}, "bob": {"tokens": {"black": 1, "gold": 1}}}
    setup = {"dragons": [dragon(7, "bob knight4", "ann thief")], "players": players}
    for components, advice in ((None, "take gold"), (without("curse"), "take black")):
        box = gold(setup, components=components, rules="advanced")
        assert box.run("ann: attack 1 wizard", "ann: steal bob").advice("ann") == advice


def test_without_thieves_their_cards_and_verb_are_gone():
    box = gold({"pile": 4}, components=without("thieves"), rules="advanced")
    assert box.view()["deck_count"] == 24 - 4 - 3 and not {"glove", "lock"} & set(box.view()["deck"])
    with pytest.raises(MoveError, match="played without the thieves"):
        box.run("ann: steal bob")


def test_a_thief_steals_twice():
    setup = {"dragons": [dragon(6, "bob knight4")], "players": {"bob": {"tokens": {"gold": 3}}}}
    box = with_figures(setup).run("ann: attack 1 thief", "ann: steal bob", "ann: steal bob")
    assert (box.view()["players"]["ann"]["tokens"], box.view()["phase"]) == ({"gold": 2}, "attack")
    assert "of two tokens" in rule_texts(box)["thief"]


def test_more_cards_are_dealt_and_drawn():
    box = with_figures({"dragons": [dragon(1, red=2)]}).run("ann: attack 1 wizard")
    assert [player["card_count"] for player in box.view()["players"].values()] == [3 + 2 * 2, 3, 3]


def test_three_leaders_split_a_bonus():
    box = with_figures(
        {"over": True, "players": {name: {"tokens": {"blue": 1}} for name in ("ann", "bob", "cat")}}
    )
    assert box.game.scoring.parts(box.state, 0, 0)["blue"] == 12 // 3
    assert board_of(box).score_notes() == ["ann, bob and cat tie for most blue: they split the bonus."]


def test_the_powers_of_cards():
    players = {"ann": {"cards": ["boots", "orb", "glove", "hand"]}, "bob": {"tokens": {"blue": 3}}}
    box = with_figures({"dragons": [dragon(8, "bob knight4", gold=3)], "players": players})
    box.run("ann: play boots", "ann: play orb", "ann: play glove bob")
    assert (box.view()["extra_turns"], box.view()["players"]["ann"]["card_count"]) == (2, 1 + 2)
    box.run("ann: attack 1 knight4", "ann: play hand gold")
    assert box.view()["players"]["ann"]["tokens"] == {"gold": 2, "blue": 2}
    assert "2 extra turns" in rule_texts(box)["card-boots"]


def test_the_fair_start_follows_its_table():
    components = changed({"fair_start.basic.negotiate.three": [0, 9, 0]})
    box = gold({"over": True}, components=components, start="fair")
    assert box.game.scoring.parts(box.state, 1, 1)["start"] == 9
    assert "0, 9, 0 with 3 players" in rule_texts(box)["fair-start"]


@pytest.mark.parametrize(
    ("tweaks", "setup", "problem"),
    [
        ({"magic.dealt": 9}, None, "3 players cannot start with 9 cards each, since the deck has 24 cards"),
        ({"magic.dealt": 7, "thieves.enabled": False}, None, "the deck has 20 cards"),
        ({"market.enabled": False}, {"market_in": 1}, "played without the market"),
        ({"thieves.enabled": False}, {"deck": ["lock"]}, "without the thieves has no card 'lock'"),
        ({"fair_start.basic.divide.four": [1]}, None, "expected four numbers"),
        ({"curse.enabled": "maybe"}, None, "expected true or false"),
    ],
)
def test_what_cannot_be_played_is_refused(tweaks, setup, problem):
    with pytest.raises(UsageError, match=problem):
        gold(setup, components=changed(tweaks), rules="advanced")
