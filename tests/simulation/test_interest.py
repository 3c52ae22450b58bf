"""Each measure of "Is it worth playing?" finds the answer that `planted.py` holds."""

from pathlib import Path

import pytest
from pytest import approx

import questbox
from questbox.registry import BUILT_IN_GAMES
from questbox.simulation.planning import make_plan
from questbox.simulation.runner import GameRunner
from questbox.simulation.sampling import is_watched, pairing, pairs_of_rungs
from tests.simulation.processes import rows
from tests.simulation.test_folder import Page
from tools.contract.schemas import faults

CSV = Path("o/games.csv")


def findings(document):
    return {each["about"]: (each["verdict"], each["text"]) for each in document["findings"]}


def named(entries):
    return {each["figure"]: each for each in entries}


def holds(estimate, value):
    return estimate["low"] <= value <= estimate["high"]


def test_the_planted_faults_are_found(simulate):
    document = simulate("planted --games 300 --seed 1 --json").document
    assert faults("simulate", document) == []
    assert {about: verdict for about, (verdict, _) in findings(document).items()} == {
        "skill": "matters",
        "suspense": "early",
        "choices": "routine",
        "move: pay": "rote",
        "early luck": "decisive",
        "what wins": "linked",
    }
    texts = {about: text for about, (_, text) in findings(document).items()}
    assert "'pay 4' (only to go on) is typed 16.0 times a game" in texts["move: pay"]
    assert "one player finds the door 2 rounds or more before the rest" in texts["early luck"]
    assert "the most 'loot', and wins 100%" in texts["what wins"]

    assert [document["choices"][kind]["value"] for kind in ("forced", "rote", "free")] == approx([1 / 3] * 3)
    suspense = document["suspense"]
    assert [each["value"] for each in suspense["favourite"]] == [1, 1, 1, 1]
    assert (suspense["lead_changes"]["mean"], suspense["comebacks"]["value"]) == (0, 0)
    starts, most = named(document["head_starts"]), named(document["seat_figures"])
    assert holds(starts["entries"]["arises"], 0.5) and holds(starts["entries"]["wins"], 0.9)
    assert starts["entries"]["early"] and not starts["loot"]["early"]
    assert holds(most["pips"]["wins"], 0.5) and most["entries"]["wins"] is None
    assert all(holds(seat, 8 * 2.5) for seat in most["pips"]["by_seat"])


def test_a_late_turn_and_a_game_without_skill(simulate):
    document = simulate("planted --set twist=5 --set penalty=0 --games 300 --seed 1 --json").document
    suspense = document["suspense"]
    assert [each["value"] for each in suspense["favourite"]] == [0, 0, 1, 1]
    assert (suspense["lead_changes"]["mean"], suspense["comebacks"]["value"]) == (1, 1)
    assert findings(document)["suspense"][0] == "open" and findings(document)["skill"][0] != "matters"
    assert [(each["against"], holds(each, 0.5)) for each in document["skill"]] == [
        ("novice", True),
        ("easy", True),
    ]


def test_among_unequal_bots_nothing_is_put_down_to_luck(simulate):
    document = simulate("planted --players normal,easy --set penalty=0 --games 100 --seed 1 --json").document
    assert document["head_starts"] and not {"early luck", "what wins"} & set(findings(document))


def test_the_terminal_the_page_and_the_csv_have_it(simulate):
    shown = simulate("planted --games 30 --seed 1 --out o").out
    page = Page("o/report.html")
    for title in ("Is it worth playing?", "heuristic against novice", "at half-time", "forced", "Early luck"):
        assert title in shown and title in page.text
    assert max(map(len, shown.splitlines())) <= 80
    for number, row in enumerate(rows("o"), 1):
        winner = row["winners"]
        assert (row[f"{winner} loot"], row[f"{winner} first loot"]) == ("5", "8")
        assert int(row["p1 pips"]) + int(row["p2 pips"]) == int(row["pips"])
        assert (row[f"{winner} chance at 2/4"], row["p1 forced"]) == (
            ("80", "8") if number % 7 == 1 else ("", "")
        )
        assert bool(row["ladder winners"]) == (number % 10 == 0)


def test_results_depend_on_neither_jobs_nor_resuming(simulate, no_charts):
    line = "planted --vary twist=1,5 --games 30 --seed 1 --out o --json"
    first, whole = simulate(f"{line} --jobs 2").results, CSV.read_bytes()
    CSV.write_bytes(whole[: len(whole) * 3 // 4])
    assert (simulate(line).results, CSV.read_bytes()) == (first, whole)
    assert [each["suspense"]["comebacks"]["value"] for each in first["vary"]["values"]] == [0, 1]
    assert first["suspense"] is None and {each["value"] for each in first["findings"]} == {"1", "5"}


@pytest.mark.parametrize(
    ("old", "new"), [(b",80,", b",x,"), (b'"[[', b'"[7,['), (b",8,8,", b",8,"), (b',"p1"\r', b',"p9"\r')]
)
def test_an_edited_cell_is_refused(simulate, no_charts, old, new):
    line = "planted --games 30 --seed 1 --out o"
    simulate(line)
    CSV.write_bytes(CSV.read_bytes().replace(old, new, 1))
    assert simulate(line).code == 4


@pytest.mark.parametrize("game", [*BUILT_IN_GAMES, "planted"])
def test_measuring_does_not_change_a_game(simulate, game):
    plan = make_plan(game, None, 100, seed=1)
    both = range(49, 51)  # game 50 is watched, and has an extra game
    measured = GameRunner(plan, {}).play(both).results
    plain = GameRunner(plan._replace(by_seat=False, sampled=False), {}).play(both).results
    assert measured[0].watched and measured[0].ladder_game
    assert [
        each._replace(counts=(), first_rounds=(), watched=None, ladder_game=None) for each in measured
    ] == plain
    assert [sum(own.get(name, 0) for own in measured[0].counts) for name in plan.metrics] == measured[
        0
    ].metrics


def test_an_advisor_that_fails_at_chances_costs_no_game(simulate):
    document = questbox.simulate("planted", games=10, seed=1, options={"twist": 9})
    assert (document["endings"], document["suspense"]) == ({"finished": 10}, None)


def test_the_samples_are_bounded_and_fair_to_every_seat():
    numbers, bots = range(1, 20_000), ["heuristic"] * 4
    tables = [table for number in numbers if (table := pairing(number, bots))]
    assert sum(map(is_watched, numbers)) == len(tables) == 1000
    assert {tables.count(table) for table in set(tables)} == {1000 // (2 * 4)}
    assert [weaker for _, weaker in pairs_of_rungs(["search", "easy"])] == [
        "novice",
        "easy",
        "normal",
        "hard",
    ]


def test_each_measure_can_be_a_goal(simulate):
    bounds = {
        "skill.novice": "60%..",
        "suspense.favourite.1": "70%..",
        "suspense.lead-changes": "..1",
        "suspense.comebacks": "..30%",
        "choices.rote": "30%..40%",
        "choices.verbs.pay": "15..17",
        "head-starts.entries.wins": "70%..",
        "head-starts.entries.arises": "..70%",
        "seat-figures.loot.wins": "90%..",
        "seat-figures.pips.by-seat.2": "15..25",
    }
    goals = " ".join(f"--goal {name}={each}" for name, each in bounds.items())
    line = f"planted --range coins=12..12 {goals} --games 600 --seed 1 --json"
    document = simulate(line, command="balance").document
    assert [(each["figure"], each["met"]) for each in document["goals"]] == [(name, True) for name in bounds]


@pytest.mark.parametrize(
    ("words", "counted"), [("give p2 4 copper", "give PLAYER 4 copper"), ("rob p2", "rob p2")]
)
def test_choosing_a_player_is_no_habit_but_a_sum_may_be(simulate, monkeypatch, words, counted):
    monkeypatch.setattr("tests.simulation.planted.Pay.spell", lambda move, state, seat: words)
    verbs = questbox.simulate("planted", games=1, seed=1)["choices"]["verbs"]
    assert [each["move"] for each in verbs if each["verb"] == "pay"] == [counted]


@pytest.mark.parametrize(("name", "other"), [("heuristic", "normal"), ("normal", "heuristic")])
def test_a_report_names_a_bot_one_way_and_counts_its_games(simulate, name, other):
    line = f"planted --players {name},{name} --games 30 --seed 1"
    shown = " ".join(simulate(line).out.split())
    assert f"One {name} bot wins" in shown and other not in shown
    assert "of 2 games against novice" in shown and "of 1 game against easy" in shown
    assert "roughly 3,000 in all" in shown
    assert {each["bot"] for each in simulate(f"{line} --json").document["skill"]} == {"normal"}
