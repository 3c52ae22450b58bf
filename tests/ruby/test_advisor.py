import pytest

from questbox.engine.chance import Rng
from questbox.engine.seat_view import SeatView
from tests.ruby.positions import ruby, singing, tied


def test_it_remembers_its_own_side_from_an_alarm():
    cards = {"c1": "sun", "c2": "moon", "c3": "star", "c4": "sun"}
    box = ruby(3, dice=[5, 1], cards=cards).run("ann: roll", "bob: pass", "bob: roll")
    assert box.advice("bob") == "turn c4"


def test_it_goes_back_for_the_card_that_frees_her():
    cards = {"a1": "witch", "c1": "sun", "c2": "moon", "c3": "star", "c4": "star"}
    box = ruby(3, dice=[1, 1, 4, 1], cards=cards)
    box.run("ann: roll", "ann: pass", "bob: roll", "bob: turn c2", "ann: roll", "bob: pass", "bob: roll")
    assert box.advice("bob") == "turn a1"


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
    box = ruby(captive="witch", princess=previous, players={"ann": {"bought": ["witch"], **ann}})
    assert box.advice("ann") == advice


def test_it_awards_her_to_the_knight_who_is_behind():
    assert tied().advice("ann") == "award cy"


def test_it_sings_and_votes_by_the_rhyme():
    box = singing()
    assert box.run(f"ann: {box.advice('ann')}").advice("bob") == "vote yes"
    assert singing().run("ann: sing I like you / give me a horse").advice("bob") == "vote no"


def test_its_candidates_are_legal_and_begin_with_its_choice():
    box = ruby(4, 3)
    for seat in box.play_on():
        candidates = box.roster.advisor.candidates(box.state, seat)
        assert candidates[0] == box.roster.advisor.choose(box.state, seat, Rng.seeded(0))
        assert len(set(candidates)) == len(candidates)
        assert set(candidates) <= set(box.game.actions.legal(box.state, seat))


def test_a_fuller_castle_is_worth_more():
    box = ruby(players={"ann": {"small": 6, "large": 3}, "bob": {"small": 1, "large": 9}})
    ann, bob = box.roster.advisor.worth(box.state)
    assert ann > bob and ann + bob == pytest.approx(1)


def test_a_reason_tells_only_what_the_knight_knows():
    cards = {"c1": "sun", "c2": "moon", "c3": "star", "c4": "sun", "a3": "sun"}
    box = ruby(3, dice=[5, 1], cards=cards).run("ann: roll", "bob: pass", "bob: roll")
    seat = SeatView(box.game, box.state, 1)
    known, unseen = (box.roster.advisor.reason(box.state, 1, seat.judge(f"turn {at}")) for at in ("c4", "a3"))
    assert known == "You know that c4 is another sun, so the pair is sure."
    assert unseen == "You have not seen a3 yet, so it may be the other sun."


@pytest.mark.parametrize("seed", range(3))
def test_every_advised_move_has_a_sentence_of_reason(seed):
    box = ruby(4, 3, seed=seed)
    advisor = box.roster.advisor
    for seat in box.play_on():
        said = advisor.reason(box.state, seat, advisor.choose(box.state, seat, Rng.seeded(0)))
        assert said[:1].isupper() and said.endswith(".")
