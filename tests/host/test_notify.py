"""`host --notify` gives a turn to the owner's command."""

import json
import shlex
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from questbox.table.client import Client
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli.host import notify
from tests import positions
from tests.host.harness import until

APPEND = "import os, sys; open('turns', 'a').write(os.environ['QUESTBOX_FILE'] + ' ' + sys.stdin.read())"


def python(code):
    return shlex.join([sys.executable, "-c", code])


def turns():
    text = Path("turns").read_text() if Path("turns").exists() else ""
    return [json.loads(line.partition(" ")[2]) for line in text.split("\n")[:-1]]


@contextmanager
def notifying(command, reports):
    with Table.open("g.toml", hosted=True).running() as table:

        def client_for(name):
            return Client(table, Rights.guest(name))

        with notify.Notifier(command, reports.append).watching(client_for, lambda: "g.toml"):
            yield client_for


def test_a_host_gives_each_turn_once_as_its_player_sees_it(cli, party):
    positions.pair()
    party.host_apart("g.toml", "--notify", python(APPEND))
    until(turns)
    for line in ("roll", "say $(rm turns)", "turn a2"):
        assert cli("move", "g.toml", "--as", "ann", line).code == 0
    until(lambda: len(turns()) > 1)
    first, second = turns()
    assert (first["player"], first["moves"], second["player"]) == ("ann", ["roll"], "bob")
    shown = cli("show", "g.toml", "--guest", "bob", "--since", -1, "--json").json
    assert {key: second[key] for key in shown} == shown
    assert '[chat from ann] "$(rm turns)"' in second["text"] and "g.toml" not in json.dumps(second)
    assert Path("turns").read_text().startswith("g.toml ")


def test_a_turn_holds_no_secret_of_another_and_nobody_who_is_there_gets_one(cli):
    positions.market()
    with Table.open("g.toml", hosted=True).running() as table:

        def client_for(name):
            return Client(table, Rights.guest(name))

        client_for("ann").follow()
        client_for("ann").move("trade bob 2purple for 1white")
        with notify.Notifier(python(APPEND), print).watching(client_for, lambda: "g.toml"):
            until(lambda: len(turns()) == 2)
    told = {turn["player"]: json.dumps(turn) for turn in turns()}
    assert sorted(told) == ["bob", "cy"]
    assert "2 purple" in told["bob"] and "2 purple" not in told["cy"]


def test_whoever_is_away_is_told_of_the_end_once(cli):
    positions.nearly_won()
    with notifying(python(APPEND), []):
        until(turns)
        cli("move", "g.toml", "-", stdin="roll\nturn b3\n")
        until(lambda: len(turns()) == 3)
    assert {turn["player"] for turn in turns()[1:] if "Won by ann" in turn["text"]} == {"ann", "bob"}
    already_over, update = notify.Turns(), Client(Table.open("g.toml"), Rights.guest("ann")).follow().latest()
    already_over.note(update)
    assert already_over.untold(update) == []


def test_a_turn_that_follows_a_bots_is_a_new_one(cli):
    positions.pair(players="ann,bob:heuristic")
    with notifying(python(APPEND), []):
        until(turns)
        cli("move", "g.toml", "-", stdin="roll\nturn a2\n")
        until(lambda: len(turns()) == 2)
    assert turns()[1]["events"][0]["at"] == 3


@pytest.mark.parametrize(
    ("code", "told"), [("raise SystemExit(3)", "exit code 3"), ("import time; time.sleep(60)", "was stopped")]
)
def test_a_failing_or_slow_command_stalls_nobody_and_is_reported_once(cli, monkeypatch, code, told):
    monkeypatch.setattr(notify, "COMMAND_SECONDS", 60 if "Exit" in code else 0.2)
    runs, run = threading.Semaphore(0), notify.Notifier._run
    monkeypatch.setattr(notify.Notifier, "_run", lambda *given: (run(*given), runs.release()))
    positions.pair()
    reports = []
    with notifying(python(code), reports) as client_for:
        assert runs.acquire(timeout=60)
        client_for("ann").move("roll")
        client_for("ann").move("turn a2")
        assert runs.acquire(timeout=60)
    assert len(reports) == 1 and told in reports[0]


def test_a_command_that_is_not_there_is_refused_before_any_game(cli):
    refused = cli(
        "host", "ruby", "--players", "a,b", "--save", "g.toml", "--port", 0, "--notify", "no-such-mailer"
    )
    assert refused.code == 2 and "no-such-mailer" in refused.err and not Path("g.toml").exists()
