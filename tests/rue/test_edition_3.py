"""Edition 3 in play: nobody is left outside, the bots know its rules, and the rules follow their figures."""

import pytest

from questbox.engine.components import tweaked
from questbox.engine.errors import UsageError
from questbox.games.rue import SPEC
from questbox.testing.sandbox import Sandbox
from tests.rue.positions import advised


def third_edition(tweaks=(), **players):
    components = SPEC.components("3")
    for path, value in dict(tweaks).items():
        components = tweaked(components, path, value)
    return Sandbox("rue", list(players), setup={"players": players}, edition="3", components=components)


def rounds_between_first_and_last(edition, players, seed):
    box, entered = Sandbox("rue", players, edition=edition, seed=seed), {}
    for _ in advised(box):
        for player in box.state.players:
            if not player.level.outside:
                entered.setdefault(player.name, box.state.round)
        if len(entered) == players:
            return max(entered.values()) - min(entered.values())


@pytest.mark.parametrize("players", [2, 4])
def test_all_enter_within_a_round_of_the_first(players):
    gaps = {each: [rounds_between_first_and_last(each, players, seed) for seed in range(20)] for each in "23"}
    assert max(gaps["3"]) == 1 < max(gaps["2"])


def test_the_bot_gives_in_place_of_a_rest_but_waits_for_the_morning_in_mid_turn():
    ann = {"space": "sowers", "bread": {"reserve": 4, "spent": 1}, "copper": 60}
    assert third_edition(ann=ann, bob={}).advice("ann") == "give bob 10 copper"
    ann = {"space": "square", "bread": {"reserve": 1}, "silver": 9, "gates": ["seekers", "sowers"]}
    verbs = {}
    for morning in (4, 0):
        box = third_edition({"morning.bread": morning}, ann=ann, bob={}).run("ann: go sowers")
        while box.state.turn == 0:
            box.run(f"ann: {box.advice('ann')}")
        verbs[morning] = {line.split()[1] for line in box.lines}
    assert "give" in verbs[0] - verbs[4]


def test_entering_says_what_the_welcome_brings():
    ready = {"bread": {"day": 1}, "tiles": ["map"]}
    box = third_edition(ann=ready, bob=ready).run("ann: gate")
    move = box.game.actions.parse(box.state, 1, "gate")
    assert move.explain(box.state, 1) == "200 points, and you enter the city, welcomed with 3 bread"


def test_the_rules_follow_the_figures():
    box = third_edition({"morning.bread": 0, "welcome.map": False}, ann={}, bob={}, cy={})
    rules = {rule.id: rule.ours for rule in SPEC.rules_of(box.game)}
    assert "rue.morning" not in rules and "rue.morning" not in rules["rue.new-day"]
    assert "3 players: the first, 3 copper; the second, 5 copper and 1 bread;" in rules["rue.welcome"]
    assert "map" not in rules["rue.welcome"]


def test_a_designers_welcome_needs_an_amount_for_each_place():
    with pytest.raises(UsageError, match=r"welcome\.copper\.twelve\.3"):
        third_edition({"welcome.copper.twelve.3": [0, 5]}, ann={}, bob={})


@pytest.mark.parametrize(
    ("names", "first_gate"), [(["ann", "bob"], "virgins"), (["ann", "bob", "cy"], "camel")]
)
def test_in_the_short_game_the_bot_does_not_hand_its_only_rival_the_toll(names, first_gate):
    setup = {"first": "ann", "players": {"ann": {"level": 2, "space": "camel", "silver": 11}}}
    box = Sandbox("rue", names, setup=setup, edition="3", options={"gates": "printed"})
    ann = box.state.players[0]
    for _ in advised(box):
        if len(ann.gates) > 1:
            break
    assert {gate.name for gate in ann.gates} == {"seekers", first_gate}
