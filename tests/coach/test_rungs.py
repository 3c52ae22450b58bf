from random import Random

import pytest

from questbox.coach.rungs import suggest_rung


def game(bot, winner, name="rue", others=(), over=True):
    bots = dict.fromkeys(["bob", *others], bot)
    return {"game": name, "over": over, "players": ["Ann", *bots], "bots": bots, "winners": [winner]}


@pytest.mark.parametrize(
    ("newest_first", "rung"),
    [
        ([], "easy"),
        ([game("hard", "Ann")], "hard"),
        ([game("hard", "Ann")] * 2, "expert"),
        ([game("hard", "Ann"), game("normal", "Ann"), game("normal", "Ann")], "hard"),
        ([game("hard", "bob"), game("hard", "Ann"), game("hard", "Ann")], "hard"),
        ([game("heuristic", "Ann")] * 2, "hard"),
        ([game("search:50", "Ann")] * 2, "expert"),
        ([game("normal", "bob")], "normal"),
        ([game("normal", "bob")] * 2, "easy"),
        ([game("normal", "bob", others=["cy", "dee"])] * 3, "normal"),
        ([game("normal", "bob", others=["cy", "dee"])] * 4, "easy"),
        ([game("novice", "bob")] * 3, "novice"),
        (
            [game("expert", "Ann", "ruby"), game("expert", "Ann", over=False), game("outside:hard", "Ann")],
            "easy",
        ),
    ],
)
def test_the_suggestion_follows_the_latest_run_of_results(newest_first, rung):
    assert suggest_rung({"games": newest_first}, "rue", "ann") == rung


def test_another_persons_games_count_only_if_nobody_is_named():
    past = {"games": [game("hard", "Ann")]}
    assert (suggest_rung(past, "rue", "cy"), suggest_rung(past, "rue")) == ("easy", "hard")


def test_a_person_who_follows_the_suggestions_settles_at_their_match():
    chances = {"novice": 0.97, "easy": 0.9, "normal": 0.75, "hard": 0.5, "expert": 0.25}
    random, past = Random(1), []
    for _ in range(600):
        rung = suggest_rung({"games": past[:5]}, "rue", "ann")
        past.insert(0, game(rung, "Ann" if random.random() < chances[rung] else "bob"))
    met = [each["bots"]["bob"] for each in past]
    assert max(chances, key=met.count) == "hard"
    assert sum(each["winners"] == ["Ann"] for each in past) / len(past) == pytest.approx(0.5, abs=0.06)
