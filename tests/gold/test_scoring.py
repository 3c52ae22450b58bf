"""The scorer against a naive one that follows the rulebook token by token."""

import random
from collections import Counter

import pytest

from questbox.engine.seats import REFEREE
from questbox.games.gold.heaps import heap_of
from tests.gold.positions import NAMES, dragon, gold

GEMS = ["green", "blue", "purple", "yellow", "white"]
BAG = ["silver"] * 35 + ["gold"] * 20 + ["red"] * 16 + GEMS[:4] * 12 + ["white"] * 6 + ["black"]


def naive_score(mine, others, advanced):
    parts = Counter()
    for token in mine:
        parts[token] += {"silver": 1, "gold": 3, "red": 1, "black": 19 if advanced else 7}.get(token, 0)
    if advanced and "black" in mine:
        return parts
    left = list(mine)
    while advanced and all(gem in left for gem in GEMS):
        for gem in GEMS:
            left.remove(gem)
        parts["sets"] += 5
    bonus = ({3: 12, 4: 10, 5: 10, 6: 8} if advanced else {3: 15, 4: 12, 5: 12, 6: 10})[len(others) + 1]
    for gem in GEMS:
        beaten = any(other.count(gem) > mine.count(gem) for other in others)
        equals = sum(other.count(gem) == mine.count(gem) for other in others)
        if gem in mine and not beaten:
            parts[gem] = {0: bonus, 1: bonus / 2}.get(equals, 0) if advanced else bonus
    return parts


@pytest.mark.parametrize("rules", ["basic", "advanced"])
@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_both_scorers_agree(rules, size):
    chance = random.Random(size)
    box = gold({"over": True}, NAMES[:size], rules=rules)
    ties = diamonds = 0
    for _ in range(150):
        tokens = chance.sample(BAG, chance.randrange(len(BAG) + 1))
        holdings = [tokens[seat::size] for seat in range(size)]
        for player, held in zip(box.state.players, holdings, strict=True):
            player.screen = heap_of([held.count(colour) for colour in dict.fromkeys(BAG)])
        for seat, mine in enumerate(holdings):
            expected = naive_score(mine, holdings[:seat] + holdings[seat + 1 :], rules == "advanced")
            assert Counter(box.game.scoring.parts(box.state, seat, REFEREE)) == expected
        greens = sorted(held.count("green") for held in holdings)
        ties += greens[-1] == greens[-2] > 0
        diamonds += "black" in tokens
    assert ties > 10 and diamonds > 10


def test_the_end_tells_of_the_curse():
    box = gold({"dragons": [dragon(4, black=1)], "pile": 0}, rules="advanced").run("ann: attack 1 knight4")
    assert [event["data"] for event in box.told() if event["kind"] == "curse"] == [{"player": "ann"}]
