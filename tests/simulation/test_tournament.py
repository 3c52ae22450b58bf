import sys
from collections import Counter
from functools import partial
from math import log10
from pathlib import Path

import pytest
from pytest import approx
from rich.cells import cell_len

import questbox
from questbox.simulation.planning import make_plan
from questbox.simulation.results import GameResult
from questbox.simulation.tournament import Tournament
from tests.simulation.processes import rows, unruly
from tests.simulation.test_folder import Page
from tools.contract.schemas import faults

THREE = "heuristic,random,search"


@pytest.fixture
def tournament(simulate):
    return partial(simulate, command="tournament")


def judged(beats, bots=THREE, games=600, seats=2, resigned=lambda seating: -1):
    """The document of made-up games, which the first seat of the bot that `beats` names wins."""
    plan = make_plan("ruby", bots, games, seats=seats)
    run = Tournament(plan, None, print)
    while not run.finished:
        index, seating = run.done, plan.seating(run.done)
        winner = seating.index(beats(*plan.pair(index), index))
        run.count(GameResult(index, "finished", 1, 1, [winner], [0] * seats, [], [], resigned(seating)))
        run.done += 1
    return run.document()


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_in_a_round_each_pair_has_one_seed_and_each_bot_every_seat(seats):
    plan = make_plan("ruby", THREE, 20, seed=1, seats=seats)
    assert plan.games == 18
    assert [len({plan.seed_of(index) for index in range(end)}) for end in (6, 12, 18)] == [1, 2, 3]
    for first in range(0, 18, 6):
        sat = Counter(pair for index in range(first, first + 6) for pair in enumerate(plan.seating(index)))
        assert sat == {(seat, bot): 2 for seat in range(seats) for bot in range(3)}


def test_it_stops_once_the_order_is_settled():
    document = judged(lambda first, second, index: second)
    assert [each["bot"] for each in document["ranking"]] == ["search", "random", "heuristic"]
    assert document["settled"] and document["games"] < 100
    assert [each["win_rate"] for each in document["head_to_head"]] == [1, 1, 0, 1, 0, 0]


def test_three_wins_in_four_are_elos_191_points():
    document = judged(
        lambda first, second, index: second if index % 4 == 3 else first, "heuristic,random", 24
    )
    best, worst = document["ranking"]
    assert best["rating"] - worst["rating"] == approx(400 * log10(3), abs=10)
    assert best["low"] < 0 < best["rating"] < best["high"] and not document["settled"]


def test_a_circle_is_no_order():
    document = judged(lambda first, second, index: first if second == first + 1 else second)
    assert not document["settled"] and "in spite of" in document["verdicts"][-1]["text"]


def test_a_bot_that_forfeits_does_not_win_from_its_other_seat():
    document = judged(lambda *_: 0, "heuristic,random", seats=4, resigned=lambda seating: seating.index(0))
    assert [(each["bot"], each["win_rate"]) for each in document["ranking"]] == [
        ("random", 1),
        ("heuristic", 0),
    ]


@pytest.mark.parametrize(
    ("bot", "code"),
    [(f'mine="{sys.executable}" missing.py', 2), (unruly("crash"), 0), (unruly("resign") + " always", 0)],
    ids=["never starts", "fails once", "resigns"],
)
def test_only_a_bot_that_never_works_fails_the_run(tournament, bot, code):
    outcome = tournament("coin --bots mine,random --games 4 --seed 1 --json", "--bot", bot)
    assert outcome.code == code and faults("tournament", outcome.document) == []
    for text in (outcome.err, outcome.document["verdicts"][-1]["text"]):
        assert ("outside:mine got through no game" in text) == bool(code)


def test_it_stops_at_the_same_game_with_jobs_and_after_resuming(tournament, no_charts):
    line = "ruby --bots random,heuristic --games 400 --seed 1 --json --out"
    first, whole = tournament(f"{line} one"), Path("one/games.csv").read_bytes()
    assert faults("tournament", first.document) == []
    assert (
        first.document["ranking"][0]["bot"] == "heuristic"
        and len(rows("one")) == first.document["games"] < 60
    )
    assert tournament(f"{line} two --jobs 2").results == first.results
    Path("one/games.csv").write_bytes(whole[: len(whole) // 2])
    assert tournament(f"{line} one").results == first.results
    assert Path("one/games.csv").read_bytes() == Path("two/games.csv").read_bytes() == whole
    assert tournament("ruby --players random,heuristic --out one", command="simulate").code == 5


def test_the_summary_and_the_report_give_the_ranking(tournament):
    out = tournament("coin --bots heuristic,random,search:2 --games 12 --seed 1 --out o").out
    assert (
        out.index("Who is best?") < out.index("Head to head") and max(map(cell_len, out.splitlines())) <= 80
    )
    page = Page("o/report.html")
    assert "search:2" in page.text and "12 games cannot tell" in page.text and page.tags.count("svg") == 1


def test_anybody_can_seat_the_rues_styles_and_rush_ends_sooner(tournament):
    def gates_gained(style):
        match = questbox.new("rue", [f"ann:{style}", f"bob:{style}"], seed=1)
        match.save(f"{style}.toml")
        return sum(
            len(player["gates"]) for player in questbox.load(f"{style}.toml").view()["players"].values()
        )

    assert gates_gained("rush") < gates_gained("collect")
    assert tournament("rue --bots rush,collect --games 2 --set max_rounds=2").code == 0
    assert "Unknown bot 'rush'" in tournament("ruby --bots rush,random").err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--bots random", "two bots or more"),
        ("--bots random,Random", "named twice"),
        (f"--bots {THREE} --games 5", "--games 6 or more"),
        ("--seats 7", "2 to 3 players"),
    ],
)
def test_wrong_usage(tournament, words, message):
    outcome = tournament(f"coin {words}")
    assert outcome.code == 2 and message in outcome.err
