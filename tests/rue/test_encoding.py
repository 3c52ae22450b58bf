"""The Rue in `rl`: the released numbers stay, and every listed move has one."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

import questbox.rl
from questbox.games.rue import SPEC
from tests.rue.positions import second_edition
from tools.rue.golden import CASES, measure

RELEASED = json.loads((Path(__file__).parents[1] / "golden" / "encodings" / "rue.json").read_text())


@pytest.mark.parametrize(("edition", "gates", "players"), CASES)
def test_observations_and_action_numbers_are_the_releases(edition, gates, players):
    released = RELEASED[f"{edition} {gates} {players}"]
    actions = released["actions"] if edition == "2" else None  # edition 2 has gained numbers at the end
    assert measure(edition, gates, players, actions) == released


@pytest.mark.parametrize(
    ("edition", "gates", "start"), list(product(SPEC.editions, ("twelve", "printed"), ("printed", "fair")))
)
def test_every_edition_and_option_plays_to_its_end(edition, gates, start):
    options = {"gates": gates, "start": start, "decks": "almoner+scholar+merchant", "max_rounds": 14}
    env, chance = questbox.rl.env("rue", 3, options, edition=edition), Random(1)
    env.reset(seed=1)
    played = set()
    while not env.terminations[env.agent_selection]:
        action = chance.choice(env.observe(env.agent_selection)["action_mask"].nonzero()[0].tolist())
        played.add(env.action_names[action].split()[0])
        env.step(action)
    assert ("give" in played) == (edition != "1")


@pytest.mark.parametrize(
    ("coin", "gift"), [("copper", "4 copper"), ("silver", "1 silver"), ("gold", "1 gold")]
)
def test_the_least_gift_in_each_coin_has_a_number(coin, gift):
    box = second_edition(ann={"level": 1, "copper": 0, "bread": {"spent": 1}}, bob={})
    box.state.mover.has[:3] = [9 if each == coin else 0 for each in ("copper", "silver", "gold")]
    assert f"give bob {gift}" in box.legal("ann")
    assert f"give {{1}} {gift}" in SPEC.encoding(box.game).action_names()
