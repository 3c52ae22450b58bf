"""A guest who floods or stops reading stalls nobody. The tests lower the limits, to reach them quickly."""

import os
import socket

import pytest

from questbox_cli.host import limits
from questbox_cli.host.keys import LineEditor
from questbox_cli.host.limits import Bucket, Rate
from questbox_cli.host.server import asyncssh
from tests import positions
from tests.host.harness import LOOPBACK, PATIENCE, until
from tests.positions import log_of

NEVER = 1e-9  # a rate of refilling


@pytest.fixture
def hosting(party, monkeypatch):
    def host(file=None, **lowered):
        for name, value in lowered.items():
            monkeypatch.setattr(limits, name, value)
        party.host(file or positions.talk(timer=0))

    return host


def idler(party):
    """A connection that the host has greeted, and that never signs in."""
    connection = socket.create_connection((LOOPBACK, party.hosted["port"]), PATIENCE)
    assert connection.recv(100) == b"SSH-2.0-questbox\r\n"
    return connection


def wait_until_cut(connection):
    with connection:
        while connection.recv(4096):
            pass


def test_a_bucket_refills_up_to_its_burst():
    now = [0.0]
    bucket = Bucket(Rate(2, 0.5), lambda: now[0])
    assert [bucket.take() for _ in range(3)] == [True, True, False]
    now[0] = 100
    assert [bucket.take() for _ in range(3)] == [True, True, False]
    assert bucket.charge(1.5) == 3


def test_signing_in_has_a_time_limit(party, hosting):
    hosting(SIGN_IN_SECONDS=0.2)
    wait_until_cut(idler(party))


def test_idlers_shut_nobody_out(party, hosting):
    hosting(MAX_SIGNING_IN=2, SIGN_IN_SECONDS=1000)
    ann = party.prompt("ann", term=None).until("ann>")
    with idler(party) as oldest, idler(party):
        party.prompt("bob", term=None).type("say I got in\n")
        wait_until_cut(oldest)
        ann.until("I got in")


def test_connections_and_sessions_of_one_invitation(party, hosting):
    hosting(MAX_CONNECTIONS=2, MAX_SESSIONS=1)
    first, second = party.prompt("ann", term=None).until("ann>"), party.connect("ann")
    with pytest.raises(asyncssh.PermissionDenied, match="2 connections"):
        party.connect("ann")
    with pytest.raises(asyncssh.ChannelOpenError, match="1 sessions"):
        party.run(second.run("help"))
    assert party.command("bob", "help").code == 0
    first.drop()
    until(lambda: not any(visit.guest.sessions for visit in list(party.server.visits)))
    assert party.run(second.run("help")).exit_status == 0


@pytest.mark.parametrize("term", [None, "dumb", "xterm"])
def test_a_line_that_is_too_long(party, hosting, term):
    hosting()
    bob = party.prompt("bob", term=term).until("bob>").type("say " + "a" * 5000 + "\r\n")
    assert bob.until("too long").exit_code() == 2 and len(log_of()) == 2


def test_a_flood_of_bytes_cuts_the_connection(party, hosting):
    hosting(TRAFFIC=Rate(20_000, NEVER))
    bob = party.prompt("bob", term=None).until("bob>").type("\n" * 30_000)
    assert bob.exit_code() is None
    party.prompt("ann", term=None).until("ann>")


def test_a_flood_of_work_slows_only_its_own_invitation(party, hosting):
    hosting()
    bob = party.prompt("bob", term=None).until("bob>")
    [visit] = party.server.visits
    visit.guest.allowance.processor = Bucket(Rate(0.01, NEVER))
    bob.type("rules all\n" * 200 + "say at last\n")
    until(lambda: visit.guest.allowance.processor.charge(0) > 0)
    party.prompt("ann", term=None).type("say not me\n").until('"not me"')
    assert log_of()[2:] == ["ann: say not me"] and not bob.shows("not me")


def test_a_guest_who_stops_reading_is_dropped(party, hosting):
    hosting(MAX_UNREAD_BYTES=20_000)
    ann = party.prompt("ann", term=None).until("ann>")
    bob = party.prompt("bob", term=None, window=4096).until("bob>")
    party.loop.call_soon_threadsafe(bob.channel.pause_reading)
    ann.until("bob has joined")
    bob.type("rules all\n" * 20)
    ann.until("bob has left").type("say still here\n").until('"still here"')


def test_chat_is_rationed_across_connections(party, hosting):
    hosting(CHAT=Rate(2, NEVER))
    party.prompt("bob", term=None).type("say 1\nsay 2\nsay 3\n").until("too many remarks").drop()
    party.prompt("bob", term=None).type("say 4\n").until("too many remarks").type("offer bob=all\n")
    until(lambda: log_of()[-1].startswith("bob: offer"))
    assert log_of()[2:-1] == ["bob: say 1", "bob: say 2"]


def test_hints_are_rationed(party, hosting):
    hosting(HINTS=Rate(1, NEVER))
    assert party.command("bob", "hint --iterations 1001").code == 2
    assert party.command("bob", "hint --json").json["error"]["kind"] == "conflict"
    party.prompt("bob", term=None).type("hint\n").until("too many hints")


def test_stdin_is_bounded_in_size_and_time(party, hosting, monkeypatch):
    hosting()
    assert party.command("bob", "move -", stdin="say hello\n" * 4000).code == 2
    monkeypatch.setattr(limits, "COMMAND_SECONDS", 0.01)
    assert party.command("bob", "move -").code == 5  # its stdin stays open
    assert party.command("bob", "hint").code == 5
    assert len(log_of()) == 2


@pytest.mark.parametrize("lowered", [{"REMATCHES": Rate(1, NEVER)}, {"MAX_REMATCHES": 1}])
def test_rematches_cannot_fill_the_disk(party, hosting, lowered):
    hosting(positions.nearly_won(moves=positions.WINNING), **lowered)
    ann = party.prompt("ann", term=None).type("again\nresign\nagain\n")
    ann.until("too many new games" if "REMATCHES" in lowered else "only the host")
    assert os.path.exists("g-2.toml") and not os.path.exists("g-3.toml")


def test_a_dumb_terminal_gets_echo_and_backspace():
    echoed = []
    editor = LineEditor(echoed.append)
    assert editor.feed(b"rp\x7fo\x1b[All\r\ns\xc3") + editor.feed(b"\xa9\r\x04no\r") == "roll\nsé\n".encode()
    assert b"".join(echoed) == "rp\b \boll\nsé\n".encode() and editor.ended
