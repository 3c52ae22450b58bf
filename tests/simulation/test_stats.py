import random
from collections import Counter
from itertools import combinations_with_replacement
from math import comb, sqrt

import pytest
from pytest import approx

from questbox.simulation.compare import PairedSums
from questbox.simulation.sequential import RoundScores, anytime_z, rate_bounds
from questbox.simulation.stats import distribution, holm, t_for, two_sided, wilson
from questbox.simulation.verdicts import Rival, judge, judge_fairness


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (81, 263, 0.2553, 0.3662)],
)
def test_wilson_intervals(wins, games, low, high):
    assert wilson(wins / games, games) == approx((low, high), abs=1e-4)


def test_holm_multiplies_by_the_tests_that_are_left_and_keeps_the_order():
    assert holm([0.01, 0.04, 0.03, 0.005, 0.9]) == approx([0.04, 0.09, 0.09, 0.025, 0.9])


def test_distribution():
    expected = {
        "mean": 50.5,
        "sd": sqrt(100 * 101 / 12),
        "min": 1,
        "p5": 5,
        "median": 50,
        "p95": 95,
        "max": 100,
    }
    assert distribution(Counter(range(1, 101))) == approx(expected)
    assert distribution(Counter([-3]))["sd"] == 0


def paired(pairs, is_rate=True):
    sums = PairedSums()
    for before, after in pairs:
        sums.add(before, after)
    return sums.change(is_rate)


def test_paired_wins_are_mcnemars_test():
    won, lost = (1, 1), (0, 1)
    report = paired([(lost, won)] * 20 + [(won, lost)] * 5 + [(won, won)] * 40 + [(lost, lost)] * 35)
    assert (report["before"], report["after"]) == (0.45, 0.60)
    assert report["p"] == approx(two_sided((20 - 5) / sqrt(20 + 5))) == approx(0.0027, abs=1e-4)
    assert (report["high"] - report["low"]) / 2 == approx(
        1.984 * sqrt((25 - 15**2 / 100) * 100 / 99 + 2) / 100, abs=1e-4
    )


def test_students_percentiles_are_those_of_the_tables():
    assert [t_for(freedom) for freedom in (4, 9, 29, 99)] == approx([2.776, 2.262, 2.045, 1.984], abs=2e-3)


@pytest.mark.parametrize("games", [1, 5, 10, 30])
def test_the_interval_of_a_change_in_wins_covers_95_percent_on_few_games(games):
    """Exactly: over every count of games that are gained and lost."""
    won, lost = (1, 1), (0, 1)
    reports = {
        (up, down): paired([(lost, won)] * up + [(won, lost)] * down + [(won, won)] * (games - up - down))
        for up in range(games + 1)
        for down in range(games + 1 - up)
    }
    for gain, loss in [(0.02, 0), (0.1, 0), (0.25, 0.25), (0.3, 0.05), (0.5, 0.5), (0.6, 0.1), (0.9, 0.05)]:
        covered = sum(
            comb(games, up)
            * comb(games - up, down)
            * gain**up
            * loss**down
            * (1 - gain - loss) ** (games - up - down)
            for (up, down), report in reports.items()
            if report["low"] <= gain - loss <= report["high"]
        )
        assert covered >= 0.95, (gain, loss)


def test_a_count_has_no_interval_on_few_games_and_then_one_that_covers_a_skewed_change():
    chance = random.Random(1)

    def longer(games):  # by 10 rounds on average
        return paired((((20, 1), (20 + chance.expovariate(0.1), 1)) for _ in range(games)), is_rate=False)

    assert longer(29)["low"] is longer(5)["high"] is None
    assert sum(each["low"] <= 10 <= each["high"] for each in map(longer, [30] * 300)) >= 285


def test_looking_after_every_round_seldom_parts_equals_and_soon_finds_a_lead():
    chance = random.Random(1)

    def answer(wins):
        scores = RoundScores()
        for _ in range(150):
            scores.add(((chance.random() < wins) + (chance.random() < wins)) / 2)
            if scores.side():
                break
        low, high = scores.interval()
        return scores.side(), low <= wins <= high

    equals, leads = ([answer(wins) for _ in range(runs)] for wins, runs in ((0.5, 100), (0.3, 40)))
    assert sum(side != 0 for side, _ in equals) <= 5 and {side for side, _ in leads} == {-1}
    assert sum(covered for _, covered in equals + leads) >= 133


def test_three_games_prove_nothing():
    assert paired([((10, 1), (20, 1))] * 3)["p"] > 0.05


def test_games_that_are_the_same_differ_by_exactly_nothing():
    for shares in combinations_with_replacement([0, 1 / 3, 1 / 2, 1], 10):
        report = paired(((share, 1), (share, 1)) for share in shares)
        assert [report[key] for key in ("change", "differing", "p")] == [0, 0, 1]


def test_equal_decks_raise_a_false_alarm_one_time_in_twenty():
    chance = random.Random(1)

    def deck():
        held = chance.randrange(3)
        return int(chance.random() < held / 4), held

    alarms = sum(paired((deck(), deck()) for _ in range(80))["p"] < 0.05 for _ in range(400))
    assert 8 <= alarms <= 34


@pytest.mark.parametrize(
    ("rates", "games", "verdict"),
    [
        ([0.5, 0.5], 100, "unclear"),
        ([0.5, 0.5], 1000, "even"),
        ([0.52, 0.48], 100_000, "even"),
        ([0.61, 0.39], 100, "unclear"),  # the exact p is 0.035, which repeated looks would soon reach
        ([0.7, 0.3], 100, "uneven"),  # 0.0001
        ([7 / 8, 1 / 8], 8, "unclear"),  # 0.07
        ([1, 0, 0], 3, "unclear"),  # some seat sweeps three fair games one time in nine
        ([0.31, 0.23, 0.23, 0.23], 250, "unclear"),  # its own interval misses 25%, but it is one of four
        ([0.31, 0.23, 0.23, 0.23], 1000, "uneven"),
    ],
)
def test_verdicts(rates, games, verdict):
    rivals = [Rival("seat", rate, games) for rate in rates]
    assert judge("Seats", rivals, 1 / len(rates), len(rates))["verdict"] == verdict


def chance_of_ever(holds, wins, games):
    """Exactly, for one who looks after every game: the chance that `holds(wins so far, games)` is ever true.

    It must hold from some number of wins upwards, and that number must not fall as games are added.
    """
    paths, stopped, least = [1.0], 0.0, 0
    for played in range(1, games + 1):
        paths = [lost * (1 - wins) + won * wins for lost, won in zip([*paths, 0], [0, *paths], strict=True)]
        while least <= played and not holds(least, played):
            least += 1
        stopped += sum(paths[least:])
        del paths[least:]
    return stopped


def test_a_seat_at_the_edge_of_the_tolerance_is_seldom_called_even():
    def above_the_edge(wins, games):
        return rate_bounds(wins / games, games, 0.5, 0.05)[0] >= 0.45

    assert 0.01 < chance_of_ever(above_the_edge, 0.45, 700) <= 0.05


def test_a_normal_estimate_seldom_leaves_its_anytime_interval():
    def above(errors):
        return lambda wins, games: wins - games / 2 > errors(games) * sqrt(games) / 2

    assert (
        chance_of_ever(above(anytime_z), 0.5, 1500) <= 0.025 < chance_of_ever(above(lambda _: 1.96), 0.5, 99)
    )


@pytest.mark.parametrize("seats", [2, 4])
def test_adding_games_to_a_fair_run_until_it_decides_seldom_gives_uneven(seats):
    """The seats, the turn order and the decks are drawn apart, so each has its own chance of a false alarm."""
    chance = random.Random(1)

    def verdicts(wins, games):
        def rates(key, names, counts):
            return [
                {key: name, "win_rate": counts[n] / games, "games": games} for n, name in enumerate(names)
            ]

        numbers = range(1, seats + 1)
        summary = {
            "seats": rates("seat", numbers, wins[0]),
            "traits": rates("trait", [f"turn order: {n}" for n in numbers], wins[1])
            + rates("trait", [f"deck: {n}" for n in numbers], wins[2]),
            "bots": rates("bot", ["heuristic"] * seats, wins[0]),
            "endings": {"finished": games},
        }
        return {each["verdict"] for each in judge_fairness(summary)}

    def follow_the_advice():
        wins, games, more = [Counter(), Counter(), Counter()], 0, 20
        while True:
            for counts in wins:
                counts.update(chance.choices(range(seats), k=more))
            games += more
            said = verdicts(wins, games)
            if "uneven" in said or said == {"even"}:
                return "uneven" in said
            more = games

    assert sum(follow_the_advice() for _ in range(40)) <= 2
