"""From a game to a scenario."""

import shutil
import tomllib
from pathlib import Path

import pytest

from questbox.scenario.changes import Comparer
from questbox.storage.save import Save
from tests import positions


def played(cli, game, *settings, seed=2):
    cli(
        "new",
        game,
        "g.toml",
        "--players",
        "ann:heuristic,bob:heuristic,cy:heuristic",
        "--seed",
        seed,
        *settings,
    )
    cli("advance", "g.toml")
    return Save("g.toml").open()


def recorded(cli, *span):
    assert cli("replay", "g.toml", "--scenario", "s.toml", "--force", *span).code == 0
    ran = cli("batch", "s.toml", "--strict")
    assert ran.code == 0, ran.out
    return tomllib.loads(Path("s.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("game", "setting", "kind"),
    [("ruby", "level=4", "pair"), ("gold", "rules=basic", "kill"), ("rue", "gates=printed", "draw")],
)
def test_a_set_up_plays_as_the_game_did(cli, game, setting, kind):
    real = played(cli, game, "--set", setting)
    at = [at for at, entry in enumerate(real.log, 1) if kind in [event.kind for event in entry.events]][1]
    data = recorded(cli, "--from", at, "--to", at + 1)
    assert data["setup"] and len(data.get("moves", [])) < at - 1 and len(data["step"]) == 2
    assert {"kind": kind} in data["step"][0]["contains"]["events"]
    cli("replay", "g.toml", "--to", at + 1, "--fork", "f.toml")
    ours, theirs = cli("score", "s.toml", "f.toml", "--referee", "--json").json["files"]
    assert ours["result"] == theirs["result"]


def test_offers_are_numbered_afresh(cli):
    """A stored game, so that it does not depend on how bots play."""
    shutil.copy(Path(__file__).parents[1] / "golden/saves/gold-1-finished.toml", "g.toml")
    real = Save("g.toml").open()
    answer = next(
        at
        for at, entry in enumerate(real.log, 1)
        if entry.move.verb == "accept" and int(entry.line.split()[-1]) >= 5
    )
    data = recorded(cli, "--from", answer, "--to", answer)
    assert "setup" in data and int(data["step"][0]["move"].split()[-1]) < 5


def test_a_key_that_is_ignored_may_come_and_go():
    comparer = Comparer(["players.*.in_doubt"])
    sure, unsure = ({"players": {"ann": {"name": "ann", **more}}} for more in ({}, {"in_doubt": True}))
    assert not [*comparer.changes(sure, unsure), *comparer.changes(unsure, sure)]
    assert list(Comparer().changes(unsure, sure)) == [(("players", "ann"), {"name": "ann"})]


def test_a_game_without_the_hook_starts_from_the_log(cli, example_game):
    real = played(cli, "bees")
    data = recorded(cli, "--from", 3, "--to", 5)
    assert "setup" not in data and data["moves"] == real.lines[:2]
    assert [step["move"] for step in data["step"]] == real.lines[2:5]


def test_a_set_up_that_plays_otherwise_is_not_used(cli, monkeypatch):
    real = played(cli, "ruby")
    monkeypatch.setattr("questbox.games.ruby.recording._dice", lambda event: [1])
    monkeypatch.setattr("questbox.scenario.starts._MOST_SEEDS", 3)
    data = recorded(cli, "--from", 11, "--to", 30)
    assert "setup" not in data and data["moves"] == real.lines[:10]


def test_it_expects_only_what_changed_and_says_that_it_was_recorded(cli):
    positions.pair()
    cli("move", "g.toml", "-", stdin="ann: roll\nbob: say hi\nann: turn b3")
    roll, turn = recorded(cli)["step"]
    assert "scores" not in roll["expect"]
    assert turn["expect"]["scores"] == {"ann": {"total": 1, "parts": {"small": 1}}}
    assert turn["expect"]["view"]["players"] == {"ann": {"small": 1}}
    top = Path("s.toml").read_text().partition("name")[0]
    assert "recorded" in top and "against the rules" in top


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("--scenario old.toml", 5),
        ("--scenario g.toml --force", 2),
        ("--scenario s.toml --fork s.toml --force", 2),
        ("--scenario s.toml --guest ann", 2),
        ("--scenario s.toml --from 2", 2),
        ("--scenario s.toml --to 0", 2),
        ("--scenario nowhere/s.toml", 4),
        ("--from 1", 2),
    ],
)
def test_a_refusal_writes_nothing(cli, words, code):
    positions.pair()
    cli("move", "g.toml", "roll")
    Path("old.toml").write_text("precious")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert cli("replay", "g.toml", *words.split()).code == code
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
