import os
import sys
from collections import Counter
from pathlib import Path

import pytest
from pytest import approx
from rich.cells import cell_len

import questbox
from questbox_cli.main import run
from tests.simulation.processes import rows, started
from tools.contract.schemas import faults

pytestmark = pytest.mark.usefixtures("no_charts")

THREE = "coin --players heuristic,random,search:5 --seed 3 --json"


@pytest.mark.parametrize("words", ["", "--vary grab=1,2,3", "--set bug=move", "--vary bug=start,none"])
def test_the_document_fits_its_schema(simulate, words):
    document = simulate(f"odd --games 12 --seed 1 --json {words}").document
    assert faults("simulate", document) == []
    assert sum(document["endings"].values()) == document["games"]


@pytest.mark.parametrize("game", ["ruby", "gold", "rue"])
def test_a_game_of_a_run_is_the_match_of_its_seed(simulate, game):
    bots = ["heuristic", "random", "random"]
    assert simulate(f"{game} --players {','.join(bots)} --games 2 --seed 5 --out o --save-game 2").code == 0
    row = rows("o")[1]
    match = questbox.new(game, ["p1:random", "p2:heuristic", "p3:random"], seed=int(row["seed"]))
    score = match.score()
    assert (row["winners"].split(), row["ending"]) == (score["winners"], score["ending"])
    assert [int(row[f"{name} score"]) for name in match.players] == [
        s["total"] for s in score["scores"].values()
    ]
    saved = questbox.load(f"o/{game}-game-2.toml")  # in a match the bots chat too
    assert (saved.show()["at"], saved.view(referee=True)) == (int(row["decisions"]), match.view(referee=True))


def test_the_summary_is_what_the_rows_add_up_to(simulate):
    document = simulate(f"{THREE} --games 60 --out o").document
    games = rows("o")
    wins = Counter()
    for row in games:
        for name in (winners := row["winners"].split()):
            wins[name] += 1 / len(winners) / 60
            wins[row[f"{name} bot"]] += 1 / len(winners) / 60
    assert any(" " in row["winners"] for row in games)
    assert [bot["bot"] for bot in document["bots"]] == ["heuristic", "random", "search:5"]
    assert [bot["win_rate"] for bot in document["bots"]] == approx([wins[b["bot"]] for b in document["bots"]])
    assert [seat["win_rate"] for seat in document["seats"]] == approx([wins["p1"], wins["p2"], wins["p3"]])
    assert document["decisions"] == sum(int(row["decisions"]) for row in games)
    # The scores are the coins taken, less 3 for the last one.
    points = sum(int(row[f"p{seat} score"]) for row in games for seat in (1, 2, 3))
    assert document["figures"][0]["total"] == points + 3 * 60
    assert document["scores"]["all"]["mean"] == approx(points / 180)


def test_every_bot_has_every_seat_and_every_neighbour(simulate):
    simulate(f"{THREE} --games 6 --out o")
    seatings = [(row["p1 bot"], row["p2 bot"], row["p3 bot"]) for row in rows("o")]
    assert len(set(seatings)) == 6
    assert all(len(set(seat)) == 3 for seat in zip(*seatings[:3], strict=True))


def test_traits_have_the_wins_of_their_seats(simulate):
    document = simulate("odd --games 50 --json").document
    opener = next(entry for entry in document["traits"] if entry["trait"] == "opener")
    assert (opener["games"], opener["win_rate"]) == (50, document["seats"][0]["win_rate"])


def test_jobs_change_nothing(simulate):
    line = f"{THREE} --games 150 --vary grab=2,3"
    assert simulate(f"{line} --out one").results == simulate(f"{line} --out three --jobs 3").results
    assert Path("one/games.csv").read_bytes() == Path("three/games.csv").read_bytes()


def test_neighbouring_seeds_share_no_game(simulate):
    for seed in "12":
        simulate(f"coin --games 20 --seed {seed} --out {seed}")
    assert len({row["seed"] for row in rows("1") + rows("2")}) == 40


def test_vary_plays_each_value_as_a_run_of_its_own_and_finds_a_real_difference(simulate):
    line = "coin --players random,random --games 100 --seed 2 --json"
    document = simulate(f"{line} --vary grab=1,3").document
    alone = simulate(f"{line} --set grab=3").document
    second = document["vary"]["values"][1]
    assert (document["games"], second.pop("value")) == (200, "3")
    assert second.items() <= alone.items()
    differences = {each["name"]: each for each in document["vary"]["differences"]}
    assert differences["decisions"]["significant"] and differences["decisions"]["high"] < 0
    assert (differences["coins taken"]["change"], differences["coins taken"]["p"]) == (
        0,
        1,
    )  # the same purses


def test_vary_finds_nothing_in_an_idle_option_and_claims_no_more_certainty(simulate):
    document = simulate("odd --games 40 --vary extras=a+b,c --json").document
    vary = document["vary"]
    assert [entry["value"] for entry in vary["values"]] == ["a+b", "c"]
    assert {each["p"] for each in vary["differences"]} == {1}
    assert document["seats"][0]["low"] == approx(vary["values"][0]["seats"][0]["low"])
    out = simulate("odd --games 40 --vary extras=a+b,c").out
    assert "never came into play" in " ".join(out.split()) and "noise" not in out


def test_a_designers_edition_is_played_compared_and_carried_by_saves(simulate):
    Path("one.toml").write_text("coins = 1")
    document = simulate("coin --games 10 --edition one.toml --save-game 1 --json").document
    assert (document["edition"], document["decisions"]) == (None, 10)
    values = simulate("coin --games 10 --seed 1 --vary edition=1,one.toml --json").document["vary"]["values"]
    assert values[0]["decisions"] > values[1]["decisions"] == 10
    os.remove("one.toml")
    assert run(["replay", "coin-game-1.toml", "--verify"]) == 0


def test_a_save_never_replaces_another_file(simulate):
    Path("coin-game-1.toml").write_text("mine")
    for _ in range(2):
        assert simulate("coin --games 1 --seed 1 --save-game 1 --json").document["saves"] == [
            "coin-game-1.2.toml"
        ]
    assert Path("coin-game-1.toml").read_text() == "mine"


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_crash_is_written_and_the_run_goes_on(simulate, jobs):
    outcome = simulate(f"odd --games 12 --seed 1 --set bug=move --out o --json --jobs {jobs}")
    document = outcome.document
    assert (outcome.code, document["error"]["kind"], document["games"]) == (70, "bug", 12)
    assert document["seats"][0]["games"] == document["endings"]["finished"] > 0
    assert len(document["saves"]) == document["endings"]["crash"]
    path = document["saves"][0]
    assert path in outcome.err and "ZeroDivisionError" in Path(path).read_text()
    match = questbox.load(path)
    assert match.show()["at"] == 2  # two coins each, and then the bug
    with pytest.raises(ZeroDivisionError):
        match.advance()
    assert simulate("odd --games 12 --set bug=move --out o --json").document["endings"] == document["endings"]


def test_a_game_that_always_crashes_does_not_fill_the_disk(simulate):
    outcome = simulate("odd --games 50 --set bug=start")
    assert (outcome.code, len(os.listdir())) == (70, 20)
    assert "Game 1 crashed: KeyError" in outcome.out and "50 games crashed" in outcome.err


@pytest.mark.parametrize("words", ["", "--ascii", "--vary grab=1,2"])
def test_the_summary_answers_first_and_fits_the_screen(simulate, words):
    out = simulate(f"odd --players heuristic,random --games 200 --seed 1 {words}").out
    assert out.index("Is it fair") < out.index("Win rates")
    assert max(map(cell_len, out.splitlines())) <= 80
    assert "\x1b" not in out and "[bold]" in out
    assert ("●" in out) == (words != "--ascii")


def test_a_game_that_the_opener_always_loses_is_uneven(simulate):
    Path("one.toml").write_text("coins = 1")
    out = " ".join(simulate("coin --games 30 --edition one.toml").out.split())
    assert "Seats uneven Against an even 50%, seat 1 wins 0.0% and seat 2 wins 100.0%." in out


def test_games_that_are_not_played_out_get_a_warning_before_any_verdict(simulate):
    out = " ".join(simulate("rue --games 10 --set max_rounds=2").out.split())
    assert "Is it fair? Unfinished warning 10 of 10 games hit the round limit" in out
    assert "More --games" not in out
    out = simulate("coin --games 10").out
    assert "warning" not in out and "More --games" in out


def test_copies_of_a_bot_are_judged_as_one(simulate):
    assert "  Bots  " not in simulate("coin --games 30 --players random,random").out
    out = " ".join(simulate("ruby --games 24 --seed 1 --players heuristic,heuristic,random").out.split())
    assert "Bots uneven" in out and "heuristic #1 wins" not in out
    assert "seat equal ones" in out and "More --games" not in out


def test_a_terminal_gets_a_progress_bar(simulate, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    outcome = simulate("coin --games 30 --json")
    assert "30/30" in outcome.err and outcome.document["games"] == 30


def test_a_closed_pipe_is_quiet():
    with started("questbox_cli", "simulate", "ruby", "--games", "2", "--seed", "1") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--players random", "2 to 3 players"),
        ("--players random,heuristik", "Did you mean 'heuristic'"),
        ("--players random,person", "Only bots"),
        ("--players random,outside:x", "--bot x=COMMAND"),
        ("--games 0", "--games"),
        ("--seed -1", "seed"),
        ("--vary grab=1", "2 to 12 values"),
        ("--vary grab=1,01", "'1' twice, also as '01'"),
        ("--vary coins=3,03", "'3' twice, also as '03'"),
        ("--vary grap=1,2", "Did you mean 'grab'"),
        ("--vary grab=1,7", "grab"),
        ("--vary grab=1,2 --set grab=3", "both set and varied"),
        ("--vary grab=1,2 --vary edition=1,2", "one option at a time"),
        ("--games 5 --save-game 6", "numbered 1 to 5"),
        ("--jobs 2 --scheduler x", "not both"),
        ("--out=", "name of a folder"),
    ],
)
def test_wrong_usage_is_refused_before_anything_is_written(simulate, words, message):
    outcome = simulate(f"coin --json --out o {words}")
    assert outcome.code == 2 and message in outcome.document["error"]["message"]
    assert not os.listdir()
