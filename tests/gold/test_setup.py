import copy

import pytest

from questbox.engine.errors import UsageError
from questbox.games.gold import SPEC
from questbox.games.gold.conformance import audit
from tests.gold.positions import advised, dragon, gold

COMPONENTS = SPEC.components("1")


def edited(path, value):
    components = table = copy.deepcopy(COMPONENTS)
    *parents, key = path
    for parent in parents:
        table = table[parent]
    table[key] = value
    return components


def test_the_components():
    edition = gold().game.config.edition
    assert sum(edition.supply) == 126 and len(edition.dragons) == 18
    assert 126 <= sum(dragon.known + dragon.hidden for dragon in edition.dragons) <= 140
    assert [card.copies for card in edition.cards.values()] == [2] * 12
    broods = [edition.by_strength[strength] for strength in range(5, 12)]
    wealth = [sum(dragon.known + dragon.hidden for dragon in brood) / len(brood) for brood in broods]
    assert wealth == sorted(set(wealth))


def test_every_card_has_a_rule_and_every_brief_is_short():
    rules = SPEC.rules("1")
    assert sum(rule.id.startswith("gold.card-") for rule in rules) == 12
    assert all(len(rule.brief) <= 72 and "{" not in rule.brief + rule.text for rule in rules)


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"players": {"ann": {"tokens": {"black": 2}}}}, "1 black more than the game has"),
        ({"players": {"ann": {"tokens": {"black": 1}}}, "bag": ["black"]}, "1 black more"),
        ({"players": {"ann": {"tokens": {"glod": 1}}}}, "Did you mean 'gold'"),
        ({"players": {"ann": {"cards": ["orb"] * 3}}}, "only 2 of 'orb'"),
        ({"dragons": [dragon(5)] * 5}, "room for 4"),
        ({"dragons": [dragon(4, "ann knight4")]}, "slain the dragon already"),
        ({"dragons": [dragon(9, "ann thief", "ann thief")]}, "already somewhere else"),
        ({"dragons": [dragon(9, "zed thief")]}, "Unknown player"),
        ({"dragons": [dragon(9, "ann elf")]}, "Unknown adventurer"),
        ({"bag": ["gold"], "bag_size": 0}, "bag_size"),
    ],
)
def test_an_impossible_setup_is_refused(setup, message):
    with pytest.raises(UsageError, match=message):
        gold(setup, rules="advanced")


def test_cards_need_the_advanced_rules():
    with pytest.raises(UsageError, match="advanced"):
        gold({"deck": ["orb"]})


def test_a_table_without_dragons_is_over():
    assert gold({"pile": 0}).state.ending == "finished"


def test_the_market_opens_after_the_seventh_replacement():
    box = gold()
    slain = {len(box.state.slain) for _ in box.play_on(advised(box)) if box.view(0)["market"]}
    assert slain == {7}


def test_the_last_blow_starts_the_next_game():
    box = gold({"dragons": [dragon(4)], "pile": 0, "first": "bob"}).run("bob: attack 1 knight4")
    assert box.game.scoring.carry_over(box.state, [], box.game.config) == {"first": "bob"}
    assert box.game.scoring.traits(box.state, 0) == ["turn order: 3"]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["dragons"], []),
        (["dragons", 1, "name"], "Cinderling"),
        (["dragons", 1, "name"], ""),
        (["adventurers", "knights"], [4, 4]),
        (["points", "basic", "lead"], [1]),
        (["cards", "sword", "power"], 0),
        (["cards", "wand"], {}),
        (["cards", "sword", "brief"], "Attack for {pwoer} more."),
        (["cards", "horn", "text"], "Wake {power} adventurers."),
    ],
)
def test_a_broken_edition_is_refused(path, value):
    with pytest.raises(UsageError, match=path[0]):
        gold(components=edited(path, value))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["places"], 1),
        (["tokens"], dict.fromkeys(COMPONENTS["tokens"], 0) | {"black": 9}),
        (["tokens"], dict.fromkeys(COMPONENTS["tokens"], 0)),
        (["dragons"], [{"name": "Tiny", "strength": 99, "known": 0, "hidden": 0}]),
        (["dragons"], [{"name": "Midas", "strength": 9, "known": 99, "hidden": 99}]),
        (["adventurers"], {"knights": [99, 1], "thief": 1, "wizard": 99}),
        (["points", "advanced"], dict.fromkeys(COMPONENTS["points"]["advanced"], 0) | {"lead": [0] * 4}),
    ],
)
@pytest.mark.parametrize("sharing", ["negotiate", "divide"])
def test_an_odd_edition_plays_to_its_end(path, value, sharing):
    box = gold(components=edited(path, value), rules="advanced", sharing=sharing)
    for seat in box.play_on(advised(box, careless=[0])):
        audit(box.state)
        assert box.roster.advisor.candidates(box.state, seat)
    assert box.game.scoring.winners(box.state)


def test_a_slip_in_the_name_of_a_table_is_pointed_out():
    components = copy.deepcopy(COMPONENTS)
    components["cards"]["swrod"] = components["cards"].pop("sword")
    with pytest.raises(UsageError, match="'swrod'"):
        gold(components=components)
