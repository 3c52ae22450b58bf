import pytest

from questbox.engine.chance import Rng
from tests.ruby.sitting import NAMES, Sitting, singing, tied


def test_it_remembers_its_own_side_from_an_alarm():
    cards = {"c1": "sun", "c2": "moon", "c3": "star", "c4": "sun"}
    sitting = Sitting(3, dice=[5, 1], cards=cards).play("ann: roll", "bob: pass", "bob: roll")
    assert sitting.advice("bob") == "turn c4"


def test_it_goes_back_for_the_card_that_frees_her():
    cards = {"a1": "witch", "c1": "sun", "c2": "moon", "c3": "star", "c4": "star"}
    sitting = Sitting(3, dice=[1, 1, 4, 1], cards=cards)
    sitting.play("ann: roll", "ann: pass", "bob: roll", "bob: turn c2", "ann: roll", "bob: pass", "bob: roll")
    assert sitting.advice("bob") == "turn a1"


@pytest.mark.parametrize(
    ("ann", "previous", "advice"),
    [
        ({"small": 4}, "bob", "roll"),
        ({"large": 6}, "bob", "free"),
        ({"small": 4}, "ann", "free"),
        ({"small": 4, "large": 7, "on_foot": True}, "ann", "roll"),
        ({"large": 7, "on_foot": True}, "ann", "remount"),
    ],
)
def test_it_pays_only_with_rubies_that_it_can_spare(ann, previous, advice):
    sitting = Sitting(captive="witch", princess=previous, players={"ann": {"bought": ["witch"], **ann}})
    assert sitting.advice("ann") == advice


def test_it_awards_her_to_the_knight_who_is_behind():
    assert tied().advice("ann") == "award cy"


def test_it_sings_and_votes_by_the_rhyme():
    sitting = singing()
    assert sitting.play(f"ann: {sitting.advice('ann')}").advice("bob") == "vote yes"
    assert singing().play("ann: sing I like you / give me a horse").advice("bob") == "vote no"


def test_its_candidates_are_legal_and_begin_with_its_choice():
    sitting = Sitting(4, NAMES[:3])
    for seat in sitting.wander():
        candidates = sitting.advisor.candidates(sitting.state, seat)
        assert candidates[0] == sitting.advisor.choose(sitting.state, seat, Rng.seeded(0))
        assert len(set(candidates)) == len(candidates)
        assert set(candidates) <= set(sitting.game.legal(sitting.state, seat))


def test_a_fuller_castle_is_worth_more():
    sitting = Sitting(players={"ann": {"small": 6, "large": 3}, "bob": {"small": 1, "large": 9}})
    ann, bob = sitting.advisor.worth(sitting.state)
    assert ann > bob and ann + bob == pytest.approx(1)
