from itertools import permutations
from math import exp
from random import Random

import pytest

from questbox.bots.playout import play_out
from questbox.engine.estimate import POLICY_FILE, Estimate, fitted
from questbox.registry import find_game
from tools.tuning import calibration
from tools.tuning.duel import Side, duel_games, time_same_turns
from tools.tuning.selfplay import CHECK_SEEDS, TuningVariant, outcome, plan_of, roster_for


def test_a_fit_finds_chances_that_no_line_could():
    fit = pytest.importorskip("tools.tuning.fit")
    # The first seat wins 90% with a middling number, and 20% with a low or a high one.
    truth, random = {10: 0.2, 20: 0.9, 30: 0.2}, Random(1)
    records = fit.Records(2, 2)
    for _ in range(12_000):
        number = random.choice(list(truth))
        won = random.random() < truth[number]
        records.add_game([[[1, number], [0, 0]]], [won, not won])
    estimate = Estimate(fit.fit(["first", "number"], [records], 16, epochs=25))
    for number, chance in [*truth.items(), (3000, 0.2)]:  # what lies beyond the fit counts as its edge
        assert estimate.chances([[1, number], [0, 0]]) == pytest.approx([chance, 1 - chance], abs=0.04)


def test_a_policy_learns_the_gaps_between_options_whatever_the_luck_of_the_position():
    policy = pytest.importorskip("tools.tuning.policy")
    # The option nearest to 5 is best, by far less than positions differ.
    random, lessons = Random(1), []
    for _ in range(1500):
        luck, numbers = random.uniform(0.2, 0.8), random.sample(range(11), random.choice([2, 3]))
        lessons.append(([[each] for each in numbers], [luck - 0.02 * abs(each - 5) for each in numbers]))
    learned = Estimate(policy.fit_policy(["number"], lessons, 8))
    assert learned.strongest([[1], [5], [9]]) == 1
    assert learned.strongest([[10], [0], [3]]) == 2


def test_the_check_tells_true_chances_from_false_ones():
    honest = [(game, 0.25, game % 4 == 0) for game in range(400)]
    boastful = [(game, 0.85, game % 4 > 0) for game in range(400)]
    tenths = calibration.tenths(honest + boastful + [(0, 1.0, 0)])
    assert [(tenth.number, tenth.games, tenth.is_off) for tenth in tenths] == [
        (2, 400, False),
        (8, 400, True),
        (9, 1, False),
    ]


def test_more_looks_at_the_same_games_do_not_shrink_the_error():
    once = [(game, 0.5, game % 2) for game in range(100)]
    assert calibration.tenths(once * 9)[0].error == pytest.approx(0.05)


@pytest.mark.parametrize("game", ["rue", "ruby", "gold"])
def test_every_edition_has_weights_for_these_features(game):
    for edition in find_game(game).editions:
        example, plan = find_game(game).example(edition), plan_of(game)
        assert fitted(example).features == plan.names
        if plan.policy:
            assert fitted(example, POLICY_FILE).features == plan.policy.names


def test_a_row_has_the_same_strength_whichever_comes_first():
    unit = {"bias": -1.0, "gain": 2.0, "weights": [1.0, -1.0]}
    ranges = {"features": ["a", "b"], "low": [0.0, 0.0], "high": [3.0, 3.0]}
    estimate = Estimate(ranges | {"linear": [0.0, 0.5], "units": [unit]})
    # Strength is b / 2 + 2 * max(0, a - b - 1), and an `a` of 9 counts as 3.
    strengths = {(9.0, 1.0): 2.5, (0.0, 1.0): 0.5, (2.0, 0.0): 2.0}
    total = sum(map(exp, strengths.values()))
    for rows in permutations(strengths):
        chances = estimate.chances([list(row) for row in rows])
        assert chances == pytest.approx([exp(strengths[row]) / total for row in rows])


@pytest.mark.parametrize(("game", "most"), [("rue", 0.17), ("ruby", 0.24)])
def test_the_estimate_beats_a_coin_in_an_edition_that_it_never_saw(game, most):
    roster = roster_for(game, plan_of(game).unseen[0])
    said = list(calibration.predictions(roster, range(CHECK_SEEDS, CHECK_SEEDS + 40), 0.03, 1))
    assert sum((chance - won) ** 2 for _, chance, won in said) / len(said) < most  # a coin scores 0.25


def test_a_duel_plays_each_seed_from_each_seat():
    roster = roster_for("ruby", TuningVariant(3, {"level": 2}))
    assert sum(duel_games(Side(roster, "normal"), Side(roster, "normal"), 1, 9)) == pytest.approx(3)
    assert sum(duel_games(Side(roster, "normal"), Side(roster, "random"), 1, 3)) == 3


def test_both_sides_are_timed_on_as_many_turns_as_were_asked_for():
    roster = roster_for("ruby", TuningVariant(2, {"level": 1}))
    sides = [Side(roster, "normal"), Side(roster, "easy")]
    time_same_turns(sides, 1, 15)
    assert [len(side.turns) for side in sides] == [15, 15]


@pytest.mark.parametrize("edition", list(find_game("rue").editions))
def test_the_policy_finishes_and_beats_a_novice_in_an_edition_that_it_never_saw(edition):
    roster, won = roster_for("rue", plan_of("rue").unseen[0], edition), 0
    for seed in range(6):
        state, own = roster.game.start(seed, {}), seed % 2
        bots = [roster.make("search:1" if seat == own else "novice", seat, seed) for seat in (0, 1)]
        play_out(state, bots)
        assert state.ending == "finished"
        won += outcome(roster.game, state)[own]
    assert won >= 4
