"""Tweaks, partial edition files, and the rules that they give."""

from pathlib import Path

import pytest
import tomli_w

import questbox
from questbox.engine.figures import fill
from questbox.games.rue import SPEC


@pytest.fixture
def rules(simulate):
    return lambda line: simulate(f"{line} --json", command="rules")


def text_of(outcome):
    return outcome.document["rules"][0]["text"]


def test_a_partial_file_and_its_tweaks_play_the_same_and_say_what_differs(simulate):
    Path("mine.toml").write_text('[Points]\nfinish = 0\n[level.2]\nincome = 7\n[cards.wages]\npay = "none"')
    line = "rue --players random,random --set max_rounds=3 --games 4 --seed 1"
    tweaks = "--tweak points.finish=0 --tweak level[2].income=7 --tweak cards.wages.pay=none"
    document = simulate(f"{line} --edition mine.toml --json").results
    assert document == simulate(f"{line} {tweaks} --json").results
    assert [tuple(change.values()) for change in document["changes"]] == [
        ("points.finish", 200, 0),
        ("level[2].income", 20, 7),
        ("cards.wages.pay", {"bread": 1}, None),
    ]
    assert "points.finish: 0, was 200" in simulate(f"{line} {tweaks}").out


def test_what_a_whole_file_leaves_out_stays_out(rules):
    whole = SPEC.components("1")
    del whole["cards"]["wages"]["pay"]
    Path("whole.toml").write_text(tomli_w.dumps(whole))
    assert rules("rue --edition whole.toml --components").document["components"] == whole

    del whole["alms"]  # now it cannot stand alone, but filling it in would bring the price back too
    Path("whole.toml").write_text(tomli_w.dumps(whole))
    refused = rules("rue --edition whole.toml")
    assert refused.code == 4 and "base = 1" in refused.err
    Path("whole.toml").write_text(tomli_w.dumps({"base": 1} | whole))
    assert rules("whole.toml --components").document["components"] == SPEC.components("1")


def test_a_copy_of_a_later_edition_keeps_its_rules(simulate, example_game):
    Path("copy.toml").write_text(simulate("bees --components --edition latest", command="rules").out)
    one, two, copy = (
        simulate(f"bees --games 4 --seed 1 --json --edition {e}").results for e in (1, 2, "copy.toml")
    )
    assert copy["base"] == "2" and copy["scores"] == two["scores"] != one["scores"]


def test_vary_takes_a_path(simulate):
    vary = simulate("coin --games 30 --seed 1 --vary coins=1,9 --json").document["vary"]
    assert vary["values"][0]["decisions"] == 30 < vary["values"][1]["decisions"]
    line = "gold --players random,random,random --games 1 --json --vary adventurers.knights=[5,2],6+1"
    assert [each["changes"][0]["after"] for each in simulate(line).document["vary"]["values"]] == [
        [5, 2],
        [6, 1],
    ]


def test_a_save_has_rules_with_its_own_figures(simulate, rules):
    simulate(
        "ruby g.toml --players ann,bob --tweak prices.large_ruby=3 --tweak jackpot.saves=2", command="new"
    )
    assert "swap 3 small rubies" in text_of(rules("g.toml ruby.exchange"))
    assert "at most 20 (at level IV, 25)" in text_of(rules("g.toml ruby.win"))  # 5 or 10 small, and 5 large
    assert "Your second rescue" in text_of(rules("g.toml ruby.jackpot"))
    assert "changes a figure" in text_of(rules("g.toml ruby.exchange"))
    assert "changes a figure" not in text_of(rules("g.toml ruby.horse"))


def test_a_changed_figure_is_not_called_printed(rules):
    found = {rule["id"]: rule for rule in rules("ruby --tweak prices.large_ruby=3").document["rules"]}
    assert not found["ruby.exchange"]["printed"] and "swap 3 small" in found["ruby.exchange"]["ours"]
    assert found["ruby.horse"]["printed"]


def test_an_edition_file_gives_its_game_away(rules):
    Path("mine.toml").write_text("[dragons.Mossback]\nstrength = 20\n[tokens]\nGold = '10'")
    assert "from 5 to 20" in text_of(rules("mine.toml gold.dragons"))
    assert "is 116 tokens" in text_of(rules("mine.toml gold.tokens"))
    Path("mine.toml").write_text("pears = 1")
    assert "rules GAME --edition" in rules("mine.toml").err


@pytest.mark.parametrize(
    ("text", "typo", "meant"),
    [
        ("prices.horce = 4", "horce", "horse"),
        ("prises.horse = 4", "prises", "prices"),
        ("points.finsh = 3", "finsh", "finish"),
        ("decks.pilgrm.cards.oil = 3", "pilgrm", "pilgrim"),
        ("bse = 1\nprices.horse = 4", "bse", "base"),
        ("prices.xyz = 4", "xyz", "horse"),
        ("gme = 'ruby'\nplayers = 'a,b'\nseed = 1", "gme", "game"),
    ],
)
def test_a_typo_in_a_file_is_named(rules, text, typo, meant):
    Path("mine.toml").write_text(text)
    outcome = rules("mine.toml")
    assert outcome.code == 4 and f"'{typo}'" in outcome.err and meant in outcome.err


def test_a_slip_in_rule_text_is_an_error():
    assert fill("{{{word(2 * a.b)}}}", {"a": {"b": 2}}, strict=True) == "{four}"
    for slip in ("{a.c}", "{a.}", "{open(a)}"):
        with pytest.raises(questbox.UsageError, match="no figure"):
            fill(slip, {"a": {"b": 2}}, strict=True)


@pytest.mark.parametrize(
    ("tweak", "message"),
    [
        ("points.finnish=0", "Did you mean 'finish'"),
        ("cards.wagse.gain.copper=1", "Did you mean 'wages'"),
        ("points.finish=many", "whole number"),
        ("points.finish.more=1", "single value"),
        ("level[4].income=1", "entries 1 to 3"),
        ("points..finish=1", "A path is written"),
        ("cards.oil.pay=none", "to take out"),
        ("cards.oil={suit", "as TOML does"),
        ("max_rounds=3", "use --set"),
        ("points.finish=5 --vary points.finish=0,1", "both set and varied"),
        ("level.2.income=5 --vary level[2].income=1,2", "both set and varied"),
        ("prices.cart.bread=5 --vary prices.cart={bread=1},{bread=2}", "both set and varied"),
    ],
)
def test_a_bad_tweak_is_refused(simulate, tweak, message):
    outcome = simulate(f"rue --tweak {tweak}")
    assert outcome.code == 2 and message in outcome.err


@pytest.mark.parametrize(
    "words", ["--vary dragons.zed.strength=6,7", "--tweak dragons.zed.strength=6 --vary places=3,4"]
)
def test_with_vary_a_path_may_use_a_name_that_a_tweak_gave(simulate, words):
    assert simulate(f"gold --games 1 --seed 1 --tweak dragons[1].name=Zed {words}").code == 0


@pytest.mark.parametrize(
    ("words", "flag"),
    [
        ("ruby --set prices.horse=3", "--tweak"),
        ("rue --set start.copper=3", "--tweak"),
        ("rue --set level[2].income=3", "--tweak"),
        ("ruby --set edition=1", "--edition"),
        ("ruby --tweak edition=1", "--edition"),
        ("ruby --tweak levl=3", "--set level="),
        ("ruby --tweak options.level=3", "--set level="),
        ("rue --tweak start=fair", "--set start="),  # also a table of components
        ("rue --tweak gates=short", "--set gates="),
        ("rue --tweak decks=pilgrim+merchant", "--set decks="),
    ],
)
def test_the_wrong_flag_points_to_the_right_one(simulate, words, flag):
    outcome = simulate(f"{words} --games 1")
    assert outcome.code == 2 and f"use {flag}" in outcome.err


def test_a_tweak_forgives_a_leading_zero_and_guesses_at_a_name(simulate):
    assert simulate("ruby --tweak prices.horse=03 --games 1 --seed 1 --json").document["changes"] == []
    assert "Did you mean 'mossback'" in simulate("gold --tweak dragons.mosback.strength=7").err
