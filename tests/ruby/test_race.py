"""The option `alarm = "race"`: its clock, its bots and its board. The scenarios pin who wins."""

import pytest

from questbox.engine.chance import Rng
from questbox.engine.seats import REFEREE
from questbox.games.ruby.conformance import audit
from tests.boards import ASCII, board_of, check_pointing, drawn
from tests.ruby.positions import ruby, tweaked


def racing(level=4, alarm="race", tweaks=None):
    """bob, who protects her, has the card at b3; cy has bought one; di has none."""
    setup = {
        "princess": "bob",
        "dice": [5],
        "cards": {"b3": "witch"},
        "players": {"cy": {"bought": ["witch"]}},
    }
    return tweaked(tweaks or {}, level, 4, alarm=alarm, **setup).run("ann: roll")


def test_the_option_leaves_no_trace_unless_it_is_used():
    assert "alarm" not in ruby().terms.options
    assert racing(alarm="ask").run("cy: call witch").state.talk() is None


def test_a_clock_runs_only_for_the_protectors_moment():
    box = racing()
    assert box.state.talk() is None
    assert box.run("cy: call witch").state.talk().seconds == 0.4
    assert box.run("clock: timeout").state.talk() is None
    assert racing(tweaks={"race.near_tie_ms": 1500}).run("cy: call witch").state.talk().seconds == 1.5


def test_games_end_with_no_clock_and_each_near_tie_has_its_own_number():
    most_in_a_game = 0
    for seed in range(20):
        box, numbers = tweaked({"cards.danger_copies": 3}, 3, 4, seed, alarm="race"), []
        for _ in box.play_on(box.roster.advisor.choose):
            audit(box.state)
            if talk := box.state.talk():
                numbers.append(talk.number)
        assert box.view()["winner"] and len(set(numbers)) == len(numbers)
        assert {"race", "same-time"}.isdisjoint(event["kind"] for event in box.told())
        most_in_a_game = max(most_in_a_game, len(numbers))
    assert most_in_a_game > 1


@pytest.mark.parametrize("after", [(), ("di: resign",)])
def test_a_sample_gives_the_first_caller_the_card(after):
    box = tweaked({}, 3, 4, alarm="race", princess="bob", dice=[5], cards={"c2": "witch"})
    box.run("ann: roll", "cy: call witch", *after)
    for seed in range(10):
        world = box.game.sample(box.view(0), 0, Rng.seeded(seed))
        course = box.game.view(world, REFEREE)["course"]
        assert "witch" in [course[f"c{n}"]["card"] for n in (1, 2, 3, 4)]
        assert world.talk() == box.state.talk()


@pytest.mark.parametrize(("level", "least", "most"), [(4, 1.2, 3.5), (3, 1.8, 5.0)])
def test_a_bot_takes_a_persons_time_with_or_without_the_card(level, least, most):
    box = racing(level)
    with_card, without = (
        [box.roster.advisor.hesitation(box.state, seat, Rng.seeded(seed)) for seed in range(200)]
        for seat in (1, 3)
    )
    assert with_card == without
    assert least <= min(without) < least + 0.1 and most - 0.1 < max(without) <= most


def test_a_bot_takes_no_time_outside_a_race():
    for box in (racing(alarm="ask"), racing().run("bob: call witch")):
        assert box.roster.advisor.hesitation(box.state, 1, Rng.seeded(0)) == 0


def test_one_calls_by_pointing_at_the_card_or_else_at_the_corner():
    box = racing()
    for seat, part in ((1, "b3"), (2, "witch")):
        assert [choice.parts for choice in board_of(box, seat).choices(["call witch", "pass"])] == [(part,)]
        check_pointing(box, seat, ASCII)
    assert "Who will call the witch first?" in " ".join(drawn(box))
    assert "cy has called it! Quick, bob!" in " ".join(board_of(box.run("cy: call witch")).sentences())
