"""A heap packs its counts into one word. Nothing that a player may type or an edition may hold overflows it."""

import pickle
from random import Random

import pytest

from questbox.engine.errors import MoveError
from questbox.games.gold.edition import MAX_COUNT
from questbox.games.gold.heaps import MOST, heap_of, only
from questbox.games.gold.pieces import COLOURS, GOLD
from tests.gold.positions import market, sharing


def test_heaps_add_and_subtract_colour_by_colour_up_to_the_largest_supply():
    chance = Random(1)
    whole = heap_of([MAX_COUNT] * 9)
    for _ in range(50):
        counts = [chance.choice([0, MAX_COUNT, chance.randrange(MAX_COUNT)]) for _ in COLOURS]
        rest = whole - heap_of(counts)
        assert list(rest) == [rest[colour] for colour in COLOURS] == [MAX_COUNT - count for count in counts]
        assert rest.size == 9 * MAX_COUNT - sum(counts)
        assert rest + heap_of(counts) == whole == pickle.loads(pickle.dumps(whole))


@pytest.mark.parametrize("amount", [-1, MOST + 1])
def test_a_count_that_does_not_fit_is_an_error(amount):
    with pytest.raises(ValueError, match="cannot hold"):
        only(GOLD, amount)
    with pytest.raises(ValueError, match="cannot hold"):
        heap_of([amount, *[0] * 8])


def test_128_silver_is_not_one_gold():
    with pytest.raises(MoveError, match="128 silver too many"):
        sharing(gold=1).run("ann: offer ann=128silver bob=nothing")


def test_a_trade_may_ask_for_more_than_the_game_has():
    box = market(ann={"silver": 1}, bob={"gold": 1}).run("ann: trade bob 1silver for 128silver")
    assert box.view()["market"]["trades"][0]["want"] == {"silver": 128}
    assert "accept ann 1" not in box.legal("bob")
