"""What the scenarios cannot pin: chance, wording, secrets and the helps for a player."""

from pathlib import Path

import jsonschema
import pytest

from questbox.engine.chance import Rng
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.games.ruby import SPEC
from questbox_cli.schemas.documents import stored
from tests.ruby.positions import ruby, singing, tied

ROOT = Path(__file__).parents[2]


def test_the_highest_roll_starts_and_the_lowest_is_treasurer():
    ties = 0
    for seed in range(60):
        box = ruby(1, 4, seed)
        rounds = [event["data"]["rolls"] for event in box.told() if event["kind"] == "start-rolls"]
        view = box.view()
        assert view["first"] != view["treasurer"]
        assert rounds[0][view["first"]] == max(rounds[0].values())
        assert rounds[0][view["treasurer"]] == min(rounds[0].values())
        ties += len(rounds) > 1
        for rolls in rounds[1:]:
            assert len({rounds[0][name] for name in rolls}) == 1, "only those who tied roll again"
    assert ties


def test_a_seed_picks_the_same_first_player_at_every_level():
    assert {ruby(level, seed=7).view()["first"] for level in (1, 2, 3, 4)} == {"ann"}


@pytest.mark.parametrize(
    ("level", "winners", "carried"),
    [(1, [1], {"first": "bob"}), (2, [1], {"first": "bob", "princess": "bob"}), (2, [0, 1], {})],
)
def test_what_the_next_game_inherits(level, winners, carried):
    box = ruby(level, over=True)
    assert box.game.scoring.carry_over(box.state, winners, box.game.config) == carried


def test_a_winning_six_raises_no_alarm():
    box = ruby(3, dice=[6], players={"ann": {"small": 5, "large": 4, "square": "a4"}})
    assert box.run("ann: roll").view()["winner"] == "ann"
    assert box.view()["players"]["ann"]["square"] == "wizard"
    assert "alarm" not in [event["kind"] for event in box.told()]


def test_every_event_cites_a_rule_and_every_move_is_explained():
    rules = {rule.id for rule in SPEC.rules("1")}
    for level, seed in [(2, 0), *[(4, seed) for seed in range(8)]]:
        box = ruby(level, 4, seed)
        box.state.metrics = {}
        for seat in box.play_on():
            game, state = box.game, box.state
            assert all(move.explain(state, seat) for move in game.actions.legal(state, seat))
        assert {event["rule"] for event in box.told()} <= rules
        assert set(box.state.metrics) <= set(box.game.scoring.metrics(box.game.config))
    assert all(len(rule.brief) <= 72 for rule in SPEC.rules("1"))


def test_views_follow_the_schema():
    schema = stored("view-ruby")
    validator = jsonschema.Draft202012Validator(schema)
    box = ruby(4, 3)
    views = {box.view()["phase"]: box.view(seat) for seat in box.play_on()}
    voting = singing(4).run("ann: sing a cat / a hat", "bob: vote no")
    for other in (box, tied(), voting):
        views |= {(id(other), viewer): other.view(viewer) for viewer in (0, PUBLIC, REFEREE)}
    for view in views.values():
        validator.validate(view)


def test_a_call_and_a_pass_look_the_same_to_everybody_else():
    def after(answer):
        box = ruby(3, 3, dice=[5], cards={"b1": "witch"}).run("ann: roll")
        assert box.state.in_private(1) and not box.state.in_private(0)
        moves = box.game.actions.legal(box.state, 1)
        assert [move.betrays(box.state, 1) for move in moves] == [True, False]
        box.run(f"bob: {answer}")
        return [(box.view(viewer), box.told(viewer)) for viewer in (PUBLIC, 0, 2)]

    assert after("call witch") == after("pass")


def test_a_sample_gives_tied_callers_their_cards():
    box = tied()
    for seed in range(20):
        world = box.game.sample(box.view(0), 0, Rng.seeded(seed))
        course = box.game.view(world, REFEREE)["course"]
        assert sorted(place[0] for place, seen in course.items() if seen["card"] == "witch") == ["b", "c"]


def test_enter_rolls_and_takes_an_open_pair_but_never_guesses():
    box = ruby(1, dice=[1, 2], cards={"a1": "sun", "b2": "sun", "a3": "moon"}, face_up=["b2"])
    for expected in ("roll", "turn b2", "roll", None):
        move = box.game.actions.obvious(box.state, 0)
        assert (move and move.spell(box.state, 0)) == expected
        assert box.game.actions.obvious(box.state, 1) is None
        if expected:
            box.run(f"ann: {expected}")


def test_rude_words_are_starred_and_count_in_a_song():
    box = singing()
    rude = min(box.game.config.edition.rude_words)
    box.run(f"ann: sing oh {rude.upper()}! / I lost my map")
    assert 'ann kneels and sings: "oh ****! / I lost my map"' in [event["text"] for event in box.told()]
    assert not box.view()["players"]["ann"]["on_foot"]
    view = box.run("bob: vote yes").view()
    assert view["princess"] == "ann" and view["players"]["ann"]["on_foot"]
    assert "already on foot" in box.run("ann: swear").told()[-1]["text"]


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
        ruby(dice=[1]).run(f"ann: {line}")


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
    box = ruby(level, **({"captive": "witch"} if level == 3 else {"dice": [1]}))
    with pytest.raises(MoveError, match=message):
        box.run(line)
