"""Components that a game gained after its release can be changed like any other, and change no old file."""

import tomllib
from pathlib import Path

import pytest

import questbox
from questbox.engine.editions import Edition, Lineage, without_defaults
from questbox.registry import all_games, find_game

SWITCHES = [
    (spec.name, chapter)
    for spec in all_games()
    for chapter, table in spec.lineage("1").added_components().items()
    if "enabled" in table
]
OLD_TWEAKS = {
    "ruby": ("prices", "large_ruby", 3),
    "gold": ("tokens", "gold", 30),
    "rue": ("points", "finish", 0),
}
# What version 1.1 gave with those.
REVISIONS = {"ruby": "a2f4f1b536e31d79", "gold": "6bbe117c945ecd28", "rue": "15665a18df404546"}


def new(cli, game, *flags):
    made = cli("new", game, "g.toml", "--players", "ann,bob,cy", "--seed", 1, "--force", "--json", *flags)
    assert made.code == 0, made.out
    return made.json["revision"], tomllib.loads(Path("g.toml").read_text(encoding="utf-8"))["components"]


@pytest.mark.parametrize("game", OLD_TWEAKS)
def test_an_old_full_copy_and_an_old_tweak_are_stored_as_they_were(cli, game):
    copy = Path(find_game(game).data, "edition-1.toml")
    components = tomllib.loads(copy.read_text(encoding="utf-8"))
    assert new(cli, game, "--edition", copy)[1] == components
    assert cli("show", "g.toml").code == 0
    table, key, value = OLD_TWEAKS[game]
    components[table][key] = value
    assert new(cli, game, "--tweak", f"{table}.{key}={value}")[1] == components


@pytest.mark.parametrize("game", REVISIONS)
def test_an_old_tweak_keeps_its_revision(cli, game):
    table, key, value = OLD_TWEAKS[game]
    assert new(cli, game, "--tweak", f"{table}.{key}={value}")[0] == REVISIONS[game]


@pytest.mark.parametrize(("game", "chapter"), SWITCHES)
def test_a_chapter_is_switched_off_in_any_spelling(cli, game, chapter):
    made = [new(cli, game, "--tweak", f"{chapter}.enabled={word}") for word in ("false", "no", "False")]
    assert made[0] == made[1] == made[2] and made[0][1][chapter]["enabled"] is False
    match = questbox.new(game, "ann,bob,cy", seed=1, tweaks={f"{chapter}.enabled": False})
    assert match.show()["revision"] == made[0][0]
    assert f"{chapter}.enabled: false, was true" in cli("rules", "g.toml").out


@pytest.mark.parametrize(("game", "chapter"), dict(SWITCHES).items())
def test_copies_completion_and_playtests_reach_them(cli, game, chapter):
    assert tomllib.loads(cli("rules", game, "--components").out)[chapter]["enabled"] is True
    assert "now true" in cli("__complete", "zsh", "simulate", game, "--tweak", f"{chapter}.").out
    short = (
        ["--set", "max_rounds=2"]
        if any(each.name == "max_rounds" for each in find_game(game).options)
        else []
    )
    line = ["simulate", game, "--players", "random,random,random", "--games", 1, "--seed", 1, *short]
    assert f"{chapter}.enabled: false, was true" in cli(*line, "--tweak", f"{chapter}.enabled=no").out
    varied = cli(*line, "--vary", f"{chapter}.enabled=true,false")
    assert varied.code == 0 and f"{chapter}.enabled=false" in varied.out


def test_a_key_that_the_edition_writes_is_stored_though_it_equals_the_default(tmp_path):
    (tmp_path / "added.toml").write_text("[hive]\ncells = 6\nqueens = 1\n")
    (tmp_path / "edition-1.toml").write_text("[hive]\ncells = 6\n")
    lineage = Lineage({"1": Edition(tmp_path)}, own=1)
    assert lineage.components() == {"hive": {"cells": 6, "queens": 1}}
    assert without_defaults(lineage.components(), lineage.added_components()) == {"hive": {"cells": 6}}
