"""`show --wait` returns when there is something to do."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import questbox
from questbox.storage.busy import retry_while_busy
from questbox.table.table import Table
from tests import positions


@pytest.fixture
def meanwhile(monkeypatch):
    """Does something to the file in another thread, as soon as the command has begun to wait."""
    wait_for = Table.wait_for

    def arrange(deed):
        def begin(table, condition, timeout):
            assert not condition(table.now)
            other.submit(deed)
            return wait_for(table, condition, timeout)

        monkeypatch.setattr(Table, "wait_for", begin)

    with ThreadPoolExecutor(1) as other:
        yield arrange


def play(*lines):
    for line in lines:
        match = questbox.load("g.toml")
        match.play(*line.split(": "))
        match.save("g.toml")


def wait(cli, *words, timeout=60):
    return cli("show", "g.toml", "--wait", "--timeout", timeout, "--json", *words)


def test_it_returns_at_once_to_whoever_is_waited_for(cli):
    positions.pair()
    assert wait(cli, "--as", "ann", timeout=0) == cli("show", "g.toml", "--as", "ann", "--json")


@pytest.mark.parametrize("words", [("--guest", "bob"), (), ("--as", "ann", "--since", 0)])
def test_it_exits_5_when_the_time_is_over(cli, words):
    positions.pair()
    late = wait(cli, *words, timeout=0.01)
    assert (late.code, late.json["error"]["kind"]) == (5, "conflict")


def test_it_waits_through_other_moves_for_its_turn(cli, meanwhile):
    positions.pair()
    meanwhile(lambda: play("ann: say hm", "ann: roll", "ann: turn a2"))
    assert wait(cli, "--guest", "bob").json["waiting_for"] == ["bob"]


def test_with_since_any_news_ends_it(cli, meanwhile):
    positions.pair()
    meanwhile(lambda: play("bob: say your move"))
    assert [event["kind"] for event in wait(cli, "--as", "ann", "--since", 0).json["events"]] == ["say"]


def test_the_end_of_the_game_ends_it(cli, meanwhile):
    positions.pair()
    meanwhile(lambda: play("ann: resign"))
    assert wait(cli).json["over"]


def test_a_file_that_goes_ends_it(cli, meanwhile):
    positions.pair()
    meanwhile(lambda: retry_while_busy(lambda: os.remove("g.toml")))
    gone = wait(cli, "--guest", "bob")
    assert gone.code == 4 and "g.toml" not in gone.out + gone.err


@pytest.mark.parametrize(
    "words",
    ["--timeout 1", "--wait --watch", *(f"--wait --timeout {bad}" for bad in ("-1", "nan", "inf", "x"))],
)
def test_bad_flags(cli, words):
    positions.pair()
    assert cli("show", "g.toml", "--as", "ann", *words.split()).code == 2
