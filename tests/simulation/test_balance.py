"""`balance`, mostly on Last Coin, whose purse holds 1 to `coins` coins with equal chances.

Two heuristic bots take two coins a turn, so the opener wins if the purse holds 3, 4, 7, 8, 11 or 12. The game is
even with `coins` at 4, 8 or 12, and (coins + 1) / 2 coins are taken on average.
"""

import sys
from collections import Counter
from pathlib import Path

import pytest
import tomli
from pytest import approx

from questbox.balance.edition_file import differences
from questbox.balance.figures import UNMEASURED, Figure, figures_of
from questbox.balance.goal_names import with_known_goals
from questbox.balance.goals import FigureGoal, Reading, read_goal, standings
from questbox.balance.ranges import read_ranges
from questbox.balance.search import Task
from questbox.engine.components import overlaid, tweaked
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox.simulation.planning import make_plan
from questbox.simulation.runner import GameRunner
from tests import plugins
from tests.simulation.processes import rows
from tests.simulation.test_folder import Page
from tools.contract.schemas import faults

SHORTER = "coin --range coins=1..14 --goal coins-taken=2.2..3.95 --seed 1 --games 600"


@pytest.fixture
def balance(simulate):
    return lambda line, *more: simulate(line, *more, command="balance")


@pytest.fixture
def played(monkeypatch):
    """The `coins` and the seed of every game that this process plays."""
    games, play = [], GameRunner.play

    def noting(runner, indices):
        coins = runner.plan.variants[0].components.get("coins")
        games.extend((coins, runner.plan.seed_of(index)) for index in indices)
        return play(runner, indices)

    monkeypatch.setattr(GameRunner, "play", noting)
    return games


def test_it_finds_the_smallest_even_game_and_confirms_it_on_other_seeds(balance, simulate, no_charts, played):
    outcome = balance("coin --tweak coins=1 --range coins=1..9 --goal even --seed 1 --out fair.toml --json")
    document = outcome.document
    assert (outcome.code, document["found"], document["values"]) == (0, True, {"coins": 4})
    assert [(goal["goal"], goal["met"]) for goal in document["goals"]] == [("even", True)]
    assert faults("balance", document) == []
    assert tomli.loads(Path("fair.toml").read_text()) == {"base": "1", "coins": 4}

    searched, confirmed = played[: document["search_games"]], played[document["search_games"] :]
    assert len(played) == len(set(played)) == document["games"]
    assert not {seed for _, seed in searched} & {seed for _, seed in confirmed}
    games = Counter(coins for coins, _ in searched)
    assert len({seed for _, seed in searched}) == max(games.values())  # the candidates share them
    assert games[1] == 48 and games[4] > 300

    report = document["playtest"]
    again = simulate(
        f"coin --edition fair.toml --seed {report['seed']} --games {document['confirmation_games']} --json"
    )
    before, after = report["vary"]["values"]
    assert after["seats"] == again.document["seats"] and before["seats"][0]["win_rate"] == 0
    assert [each["verdicts"][0]["verdict"] for each in (before, after)] == ["uneven", "even"]


def test_a_goal_on_a_figure_moves_the_value_no_further_than_it_must(balance):
    outcome = balance(f"{SHORTER} --out short.toml")
    assert outcome.code == 0 and "coins = 6" in Path("short.toml").read_text()
    assert "These values meet every goal" in outcome.out and "Before and after" in outcome.out
    page = Page("short.balance/report.html").text
    assert "figures.coins-taken" in page and "edition=before" in page


def test_a_game_that_meets_its_goals_is_left_alone(balance):
    document = balance("coin --range coins=1..30 --goal rounds.median=..5 --goal ties=..20% --json").document
    assert (document["found"], document["values"], document["candidates"]) == (True, {"coins": 12}, 1)


def test_a_goal_out_of_reach_gives_the_nearest_miss_and_no_file(balance, no_charts):
    goals = "--goal coins-taken=20.. --goal endings.finished=90%.."
    outcome = balance(f"coin --range coins=0..8 {goals} --seed 1 --out no.toml --json")
    document = outcome.document
    assert (outcome.code, document["found"], document["values"]) == (1, False, {"coins": 8})
    assert [(goal["met"], goal["missed"]) for goal in document["goals"]] == [(False, True), (True, False)]
    assert "coins=8" in outcome.err and not Path("no.toml").exists() and faults("balance", document) == []


def test_only_the_confirmation_decides(balance, monkeypatch):
    """The search is made to believe in `coins=5`, with which the opener wins 40%."""
    lenient = [read_goal("even=49")]
    monkeypatch.setattr(
        "questbox.balance.search.standings",
        lambda goals, totals, confirming: standings(lenient, totals, False),
    )
    outcome = balance("coin --range coins=5..5 --seed 1 --games 1500 --json")
    assert (outcome.code, outcome.document["goals"][0]["met"]) == (1, False)


@pytest.mark.parametrize(("rate", "reachable"), [(0.5, True), (0.535, True), (0.55, False), (0.45, False)])
def test_a_candidate_at_a_bound_gets_no_more_games(rate, reachable):
    """Twice the games narrow ±3 points to ±2.1, and may move the rate by 1.1: it must be 1 point inside."""
    reading = Reading("wins", Figure(rate, rate - 0.03, rate + 0.03), 0.45, 0.55)
    assert reading.within_reach(0.5) == reachable and not reading.missed
    assert reading._replace(figure=UNMEASURED).within_reach(0.5)


def test_too_few_games_claim_nothing(balance):
    outcome = balance("coin --range coins=4..4 --seed 1 --games 100")
    assert outcome.code == 1 and "unclear" in outcome.out and "More --games" in outcome.err


def test_crashes_meet_no_goal(balance):
    outcome = balance("odd --set bug=move --range coins=12..12 --goal rounds=0.. --games 50 --seed 1 --json")
    assert (outcome.code, outcome.document["found"]) == (70, False)


def test_it_resumes_and_jobs_change_nothing(balance, no_charts, played, monkeypatch):
    def results(line):
        document = balance(f"{line} --json").document
        return document["values"], document["goals"], document["games"]

    whole = results(f"{SHORTER} --out whole.toml --jobs 2")
    play = GameRunner.play

    def until_ctrl_c(runner, indices):
        if len(played) > 200:
            raise KeyboardInterrupt
        return play(runner, indices)

    with monkeypatch.context() as patch:
        patch.setattr(GameRunner, "play", until_ctrl_c)
        stopped = balance(f"{SHORTER} --out part.toml")
    assert stopped.code == 130 and "resumes" in stopped.err
    for _ in range(2):
        assert results(f"{SHORTER.replace('--seed 1', '')} --out part.toml") == whole
        assert len(played) == whole[2] == sum(len(rows(run)) for run in Path("part.balance").glob("*/"))


def test_it_replaces_only_its_own_file(balance, no_charts, played):
    Path("mine.toml").write_text("coins = 9")
    assert balance(f"{SHORTER} --out mine.toml").code == 5 and not played
    assert balance(f"{SHORTER} --out mine.toml --force").code == 0
    Path("mine.toml").write_text("coins = 9")
    assert balance(f"{SHORTER} --out mine.toml").code == 5 and Path("mine.toml").read_text() == "coins = 9"
    Path("other.balance").mkdir()
    Path("other.balance/report.html").touch()
    assert balance(f"{SHORTER} --out other.toml").code == 5


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("coin --range coin=1..5", "Did you mean 'coins'"),
        ("coin --range coins=5..1", "is empty"),
        ("coin --range coins=1.5..3", "whole numbers"),
        ("coin --range coins.x=1..3", "No component"),
        ("coin --range grab=1..3", "is an option"),
        ("coin --range coins=1..3 --range COINS=2..4", "two ranges"),
        ("ruby --range castle=1..3", "castle.small"),
        ("coin", "--range"),
        ("coin --range coins=1..3 --goal rounds=9..2", "is empty"),
        ("coin --range coins=1..3 --goal rounds=..", "A goal is"),
        ("coin --range coins=1..3 --goal fair", "A goal is"),
        ("coin --range coins=1..3 --goal even=0", "tolerance"),
        ("coin --range coins=1..3 --goal length.ronds=1..2", "Did you mean 'length.rounds'"),
        ("coin --range coins=1..3 --goal median=1..2", "could be"),
        ("coin --range coins=1..3 --players random,random --goal comebacks=10%..", "Unknown figure"),
        ("rue --range prices.inn=1..3 --goal deck-marchant=..50%", "traits.deck-merchant"),
    ],
)
def test_bad_input_is_refused_before_any_game(balance, played, words, message):
    outcome = balance(f"{words} --out x.toml")
    assert (outcome.code, played, list(Path().iterdir())) == (2, [], []) and message in outcome.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--range coins=1..3 --goal traits.lucky=..50%", "Unknown figure"),
        ("--range coins=1..3 --goal even-decks", "allow even-seats"),
        ("--range coins=-3..0", "refuses all"),
    ],
)
def test_what_a_game_does_not_have_is_refused(balance, words, message):
    outcome = balance(f"coin {words}")
    assert outcome.code == 2 and message in outcome.err


def test_an_edition_from_another_package_is_a_base(balance, simulate, no_charts, monkeypatch, tmp_path):
    (tmp_path / "edition-rich.toml").write_text("coins = 40")
    (tmp_path / "rich_coin.py").write_text(f"from questbox import kit\nRICH = kit.Edition({str(tmp_path)!r})")
    plugins.install(monkeypatch, tmp_path, package="rich-coin", editions={"coin.rich": "rich_coin:RICH"})
    line = "coin --edition rich --range coins=3..3 --goal rounds=..2 --seed 1 --out x.toml --json"
    assert balance(line).document["original"] == {"coins": 40}
    assert tomli.loads(Path("x.toml").read_text()) == {"base": "rich", "coins": 3}
    values = simulate("coin --vary edition=rich,x.toml --games 4 --json").results["vary"]["values"]
    assert [(each["base"], len(each["changes"])) for each in values] == [("rich", 0), ("rich", 1)]


def test_a_missing_extra_is_named(balance, monkeypatch):
    monkeypatch.setattr("questbox.extras.find_spec", lambda name: None)
    outcome = balance(SHORTER)
    assert outcome.code == 2 and "the extra 'balance'" in outcome.err


def test_a_terminal_gets_a_progress_bar(balance, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert "games," in balance("coin --range coins=12..12 --goal rounds=0..").err


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_every_game_lists_its_figures(balance, game):
    document = balance(f"{game} --figures --games 2 --seed 1 --json").document
    assert {"length.rounds", "traits.turn-order-1", "seats.2"} <= set(document["figures"])
    assert faults("balance-figures", document) == []
    # All of them but the traits that are gained in play are known before any game.
    goals = [FigureGoal(name, name, 0, 1) for name in document["figures"]]
    task = Task(lambda values, seed: make_plan(game, None, 2, seed), 1, [], goals, 2, 1)
    assert with_known_goals(task).goals == goals


def test_a_figure_that_the_report_gains_can_be_a_goal():
    later = [{"quarter": 2, "favourite_wins": {"value": 0.6, "low": 0.5, "high": 0.7}, "rare": None}]
    summary = {"games": 100, "endings": {"finished": 100}, "ties": 0, "later": later}
    figures = figures_of(summary, {"rounds": Counter(range(1, 101))}, z=2 * 1.96)
    assert (
        figures["later.2.favourite-wins"] == approx((0.6, 0.4, 0.8), abs=1e-3) and "later.2.rare" in figures
    )
    assert figures["rounds.median"] == (50, 31, 70)  # ranks 50 ± 3.92 × 5


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Even turn order", ("turn-order", 0.05)),
        ("even-decks=3", ("decks", 0.03)),
        ("ties=1%...5", ("ties", 0.01, 0.5)),
    ],
)
def test_spellings_of_goals(text, meaning):
    assert read_goal(text)[1:] == meaning


def test_an_edition_file_holds_only_what_differs_even_inside_lists():
    spec = find_game("gold")
    base = changed = spec.components("1")
    for path in ("dragons.mossback.strength", "adventurers.knights[2]"):
        changed = tweaked(changed, path, read_ranges(spec, base, [f"{path}=1..9"])[0].original + 1)
    changed = tweaked(changed, "cards.sword", "none")
    short = differences(base, changed)
    assert short == {
        "dragons": {"2": {"strength": 6}},
        "adventurers": {"knights": [4, 4]},
        "cards": {"sword": "none"},
    }
    assert overlaid(base, short) == changed


@pytest.mark.parametrize(("more", "advised"), [("", False), ("--candidates 2", True)])
def test_more_candidates_are_advised_only_if_some_are_left(balance, more, advised):
    outcome = balance(f"coin --range coins=2..6 --goal figures.coins-taken=20..30 --seed 1 {more}")
    assert outcome.code == 1 and ("--candidates" in outcome.err) == advised
    assert "Figures.coins-taken=20..30" in outcome.out


def test_a_miss_in_the_search_gets_a_short_confirmation(balance):
    """With 12 coins, 6.5 are taken on average. Showing that this is over 6.25 would take some 2,000 games."""
    outcome = balance("coin --range coins=12..12 --goal coins-taken=..6.25 --seed 1 --json")
    assert (outcome.code, outcome.document["found"]) == (1, False)
    assert outcome.document["confirmation_games"] < 500
    assert "cut short" in outcome.err and "More --games" not in outcome.err
