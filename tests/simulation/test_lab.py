"""--setup, --require, ties, and `questbox.simulate`."""

import os
from pathlib import Path

import pytest

import questbox
from questbox_cli.main import run
from tests.simulation.processes import rows, unruly

pytestmark = pytest.mark.usefixtures("no_charts")

AHEAD = "[setup.players.ann]\n[setup.players.bob]\nsmall = 4\nlarge = 5"  # bob lacks one small ruby
SHORT = "ruby --players random,random --set max_rounds=2 --games 12 --seed 1 --json"


def test_every_game_starts_from_the_setup_and_can_be_saved(simulate):
    Path("ahead.toml").write_text(AHEAD)
    document = simulate(f"{SHORT} --setup ahead.toml --out o --save-game 2").document
    assert document["setup"] and [seat["win_rate"] for seat in document["seats"]] == [0, 1]
    assert run(["replay", document["saves"][0], "--verify"]) == 0
    assert simulate(f"{SHORT} --out o").code == 5
    assert (
        "for 2 players (ann and bob)"
        in simulate(f"{SHORT} --setup ahead.toml --players random,random,random").err
    )


def test_games_go_on_from_a_saves_position_and_differ(simulate):
    setup = {"players": {"bob": {"small": 3, "large": 5}}}
    match = questbox.new("ruby", "ann,bob", seed=1, options={"level": 2}, setup=setup)
    match.play(match.waiting_for[0], "roll")
    match.save("g.toml")
    document = simulate(f"{SHORT} --setup g.toml --out o").document
    assert document["options"]["level"] == 2 and min(int(row["bob score"]) for row in rows("o")) >= 13
    assert len({row["decisions"] for row in rows("o")}) > 1
    assert "cannot be saved" in simulate(f"{SHORT} --setup g.toml --save-game 1").err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("over = true", "nothing to play"),
        ("frist = 'p1'", "first"),
        ("players = { p2 = {}, pp1 = {} }", "'pp1' stands beside 'p2'"),
        ("game = 'gold'\nplayers = 'a,b,c'", "of gold"),
    ],
)
def test_a_bad_setup_is_blamed_on_its_file(simulate, text, message):
    Path("s.toml").write_text(text)
    outcome = simulate(f"{SHORT} --setup s.toml")
    assert outcome.code == 4 and "s.toml" in outcome.err and message in outcome.err


def test_a_mistyped_bot_is_no_name_for_a_setups_player(simulate):
    Path("ahead.toml").write_text(AHEAD)
    outcome = simulate("ruby --setup ahead.toml --players heurstic,random --games 1")
    assert outcome.code == 2 and "Did you mean 'heuristic'" in outcome.err


def test_a_saves_own_components_are_not_dropped_in_silence(simulate):
    simulate("ruby g.toml --players ann,bob --seed 1 --tweak prices.horse=9", command="new")
    kept = simulate(f"{SHORT} --setup g.toml")
    assert kept.document["changes"][0]["after"] == 9 and not kept.err
    for words in ("--edition 1", "--vary edition=1,latest"):
        assert "g.toml has components of its own" in simulate(f"{SHORT} --setup g.toml {words}").err
    with pytest.warns(UserWarning, match="components of its own"):
        questbox.simulate("ruby", games=1, seed=1, setup="g.toml", edition="1")
    simulate("g.toml resign --as ann", command="move")
    assert "components of its own" in simulate("ruby next.toml --after g.toml", command="new").err


def test_a_bot_without_a_seat_is_pointed_out(simulate):
    assert "'mine' has no seat" in simulate("coin --games 1 --seed 1", "--bot", unruly("crash")).err


def test_require_even_passes_only_what_is_shown_to_be_even(simulate):
    line = "coin --players random,random --tweak coins=12 --seed 1 --require even --json"
    assert simulate(f"{line} --games 1000").code == 0
    for words, verdict in [
        (f"{line} --games 10", "unclear"),
        ("coin --tweak coins=1 --require even --json", "uneven"),
    ]:
        outcome = simulate(words)
        assert (outcome.code, outcome.document["error"]["kind"]) == (1, "check")
        assert ("seats", verdict) in [
            (each["about"], each["verdict"]) for each in outcome.document["verdicts"]
        ]
    assert simulate("coin --require odd").code == 2


def test_require_even_fails_games_that_were_not_played_out(simulate, monkeypatch):
    monkeypatch.setattr("questbox.simulation.verdicts.TOLERANCE", 0.5)  # so that a few games look even
    outcome = simulate(f"{SHORT} --require even")
    assert [each["verdict"] for each in outcome.document["verdicts"]] == ["warning", "even", "even"]
    assert outcome.code == 1 and "12 of 12 games hit the round limit" in outcome.err
    outcome = simulate(
        "coin --players mine,random --games 4 --seed 1 --require even", "--bot", unruly("crash")
    )
    assert outcome.code == 1 and "ended by forfeit" in outcome.err


def test_ties_are_counted(simulate):
    document = simulate(f"{SHORT} --out o").document
    assert document["ties"] == sum(" " in row["winners"] for row in rows("o")) > 0


def test_the_function_gives_the_commands_document(simulate):
    printed = simulate("coin --players heuristic,random --games 20 --seed 1 --vary coins=2,5 --json").document
    document = questbox.simulate("coin", ["heuristic", "random"], games=20, seed=1, vary={"coins": [2, 5]})
    assert document | {"seconds": 0} == printed | {"seconds": 0}


def test_the_function_seats_ones_own_bot_and_writes_nothing(simulate):
    class Mine:
        def __init__(self, move):
            self.choose = lambda request: move

    def play(move):
        return questbox.simulate("coin", ["mine", "random"], games=20, seed=1, bots={"mine": Mine(move)})

    greedy = questbox.simulate("coin", ["heuristic", "random"], games=20, seed=1)
    assert play("take 2")["seats"] == greedy["seats"]
    with pytest.warns(UserWarning, match="take 9"):
        assert play("take 9")["bots"][0]["forfeits"]
    with pytest.warns(UserWarning, match="crashed"):
        questbox.simulate("odd", games=1, options={"bug": "start"})
    assert not os.listdir()


@pytest.mark.parametrize("wrong", [{"games": 0}, {"vary": {"level": 3}}, {"tweaks": "x"}, {"setup": 3}])
def test_the_function_refuses_bad_input(wrong):
    with pytest.raises(questbox.UsageError):
        questbox.simulate("ruby", **wrong)
