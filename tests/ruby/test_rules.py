"""What the scenarios cannot pin: chance, wording, secrets and the helps for a player."""

import json
from pathlib import Path

import jsonschema
import pytest

from questbox.engine.chance import Rng
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.events import PUBLIC, REFEREE
from questbox.games.ruby import SPEC
from tests.ruby.sitting import NAMES, Sitting, singing, tied

ROOT = Path(__file__).parents[2]


def test_the_highest_roll_starts_and_the_lowest_is_treasurer():
    ties = 0
    for seed in range(60):
        sitting = Sitting(1, NAMES, seed)
        rounds = [event["data"]["rolls"] for event in sitting.told() if event["kind"] == "start-rolls"]
        view = sitting.view()
        assert view["first"] != view["treasurer"]
        assert rounds[0][view["first"]] == max(rounds[0].values())
        assert rounds[0][view["treasurer"]] == min(rounds[0].values())
        ties += len(rounds) > 1
        for rolls in rounds[1:]:
            assert len({rounds[0][name] for name in rolls}) == 1, "only those who tied roll again"
    assert ties


def test_a_seed_picks_the_same_first_player_at_every_level():
    assert {Sitting(level, seed=7).view()["first"] for level in (1, 2, 3, 4)} == {"ann"}


@pytest.mark.parametrize(
    ("level", "winners", "carried"),
    [(1, [1], {"first": "bob"}), (2, [1], {"first": "bob", "princess": "bob"}), (2, [0, 1], {})],
)
def test_what_the_next_game_inherits(level, winners, carried):
    sitting = Sitting(level, over=True)
    assert sitting.game.carry_over(sitting.state, winners) == carried


def test_a_winning_six_raises_no_alarm():
    sitting = Sitting(3, dice=[6], players={"ann": {"small": 5, "large": 4, "square": "a4"}})
    assert sitting.play("ann: roll").view()["winner"] == "ann"
    assert sitting.view()["players"]["ann"]["square"] == "wizard"
    assert "alarm" not in [event["kind"] for event in sitting.told()]


def test_every_event_cites_a_rule_and_every_move_is_explained():
    rules = {rule.id for rule in SPEC.rules()}
    for level, seed in [(2, 0), *[(4, seed) for seed in range(8)]]:
        sitting = Sitting(level, NAMES, seed)
        sitting.state.tally = {}
        for seat in sitting.wander():
            game, state = sitting.game, sitting.state
            assert all(game.explain(state, seat, move) for move in game.legal(state, seat))
        assert {event["rule"] for event in sitting.told()} <= rules
        assert set(sitting.state.tally) <= set(sitting.game.figures())
    assert all(len(rule.brief) <= 72 for rule in SPEC.rules())


def test_views_follow_the_schema():
    schema = json.loads((ROOT / "docs/schemas/view-ruby.json").read_text())
    validator = jsonschema.Draft202012Validator(schema)
    sitting = Sitting(4, NAMES[:3])
    views = {sitting.view()["phase"]: sitting.view(seat) for seat in sitting.wander()}
    voting = singing(NAMES).play("ann: sing a cat / a hat", "bob: vote no")
    for other in (sitting, tied(), voting):
        views |= {(id(other), viewer): other.view(viewer) for viewer in (0, PUBLIC, REFEREE)}
    for view in views.values():
        validator.validate(view)


def test_a_call_and_a_pass_look_the_same_to_everybody_else():
    def after(answer):
        sitting = Sitting(3, NAMES[:3], dice=[5], cards={"b1": "witch"}).play("ann: roll")
        assert sitting.game.in_private(sitting.state, 1) and not sitting.game.in_private(sitting.state, 0)
        moves = sitting.game.legal(sitting.state, 1)
        assert [sitting.game.betrays(sitting.state, 1, move) for move in moves] == [True, False]
        sitting.play(f"bob: {answer}")
        return [(sitting.view(viewer), sitting.told(viewer)) for viewer in (PUBLIC, 0, 2)]

    assert after("call witch") == after("pass")


def test_a_sample_gives_tied_callers_their_cards():
    sitting = tied()
    for seed in range(20):
        world = sitting.game.sample(sitting.view(0), 0, Rng.seeded(seed))
        course = sitting.game.view(world, REFEREE)["course"]
        assert sorted(place[0] for place, seen in course.items() if seen["card"] == "witch") == ["b", "c"]


def test_enter_rolls_and_takes_an_open_pair_but_never_guesses():
    sitting = Sitting(1, dice=[1, 2], cards={"a1": "sun", "b2": "sun", "a3": "moon"}, face_up=["b2"])
    for expected in ("roll", "turn b2", "roll", None):
        assert sitting.spell("ann", sitting.game.obvious(sitting.state, 0)) == expected
        assert sitting.game.obvious(sitting.state, 1) is None
        if expected:
            sitting.play(f"ann: {expected}")


def test_rude_words_are_starred_and_count_in_a_song():
    sitting = singing()
    rude = min(sitting.game.table.edition.rude_words)
    sitting.play(f"ann: sing oh {rude.upper()}! / I lost my map")
    assert 'ann kneels and sings: "oh ****! / I lost my map"' in [event["text"] for event in sitting.told()]
    assert not sitting.view()["players"]["ann"]["on_foot"]
    view = sitting.play("bob: vote yes").view()
    assert view["princess"] == "ann" and view["players"]["ann"]["on_foot"]
    assert "already on foot" in sitting.play("ann: swear").told()[-1]["text"]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("turn", "turn b2"),
        ("turn b5", "Unknown place 'b5'"),
        ("roll 6", "no more words"),
        ("call dragn", "Did you mean 'dragon'"),
        ("award bobb", "Did you mean 'bob'"),
        ("say", "say TEXT"),
        ("sing " + "a/" * 400, "too long"),
    ],
)
def test_unreadable_words(line, hint):
    with pytest.raises(MalformedMoveError, match=hint):
        Sitting(dice=[1]).play(f"ann: {line}")


@pytest.mark.parametrize(
    ("level", "line", "message"),
    [
        (1, "bob: roll", "Now ann must roll"),
        (1, "ann: stop", "after you find a pair. Now you must roll"),
        (2, "ann: buy", "comes in at level 3"),
        (3, "ann: free", "not bought the witch card"),
    ],
)
def test_a_refusal_says_what_to_do(level, line, message):
    sitting = Sitting(level, **({"captive": "witch"} if level == 3 else {"dice": [1]}))
    with pytest.raises(MoveError, match=message):
        sitting.play(line)
