"""Each limit at its real size: a guest who passes it is told so, and the others play on."""

import json
import socket
from contextlib import ExitStack, suppress
from itertools import count

import pytest

from questbox.table import rates
from questbox_cli.host.guest import MAX_CONNECTIONS
from questbox_cli.host.listener import MAX_UNSENT_BYTES
from questbox_cli.web import limits
from tests import positions
from tests.host.harness import until
from tools.ssh_client import LOOPBACK


@pytest.fixture
def hosted(party):
    """Ruby, in which ann can still roll when the test is over."""
    party.host(positions.pair())
    ann = party.socket(party.url("ann"))
    yield party
    ann.send("play", "roll")
    assert positions.log_of()[-1] == "ann: roll"


def ping_of(size):
    empty = json.dumps({"do": "ping", "value": ""})
    return json.dumps({"do": "ping", "value": "x" * (size - len(empty))})


def test_a_link_has_ten_connections_of_either_kind(hosted):
    hosted.connect("bob")
    pages = [hosted.socket(hosted.url("bob")) for _ in range(MAX_CONNECTIONS - 1)]
    assert all("regions" in page.shown for page in pages)
    assert "10 connections" in hosted.socket(hosted.url("bob")).refusal()
    hosted.run(pages[0].raw.close())
    until(lambda: len(hosted.guest("bob").connections) < MAX_CONNECTIONS)
    assert "regions" in hosted.socket(hosted.url("bob")).shown


def test_a_crowd_at_the_rooms_link_does_not_shut_out_the_owner(hosted):
    assert all("regions" in hosted.socket(hosted.web["join"]).shown for _ in range(limits.MAX_IN_LOBBY))
    assert "20 connections" in hosted.socket(hosted.web["join"]).refusal()
    assert "Scan to join" in hosted.socket(hosted.web["owner"]).text("lobby")


def test_idle_connections_make_way_for_new_ones(hosted):
    with ExitStack() as stack:
        idle = [
            stack.enter_context(socket.create_connection((LOOPBACK, hosted.web["port"]), timeout=60))
            for _ in range(limits.MAX_PLAIN_CONNECTIONS)
        ]
        assert hosted.get(hosted.url("bob")).status == 200
        with suppress(ConnectionResetError):
            assert idle[0].recv(1) == b""
        idle[1].sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert idle[1].recv(12) == b"HTTP/1.1 404"


@pytest.mark.parametrize("size", [limits.MAX_MESSAGE_BYTES + 1, 1_000_000])
def test_a_message_has_4096_bytes(hosted, size):
    bob = hosted.socket(hosted.url("bob"))
    assert bob.send_text(ping_of(limits.MAX_MESSAGE_BYTES)).text("note") == ""
    assert "4,096 bytes" in bob.send_text(ping_of(size)).text("note")


def test_nonsense_is_refused_and_is_no_news_for_the_owner(hosted, capsys):
    bob = hosted.socket(hosted.url("bob"))
    for text in ("", "{", "[]", '{"do": 1}', '{"do": "say", "fields": {"say": "\\ud800"}}', "[" * 4000):
        assert "could not read" in bob.send("dismiss").send_text(text).text("note")
    commands = "play form say pick tap drag open confirm answer seat choose start review pause unheard-of"
    for do in commands.split():
        for value in ("", "words \0", "form"):
            bob.send(do, value, game=value, onto=value, words=value)
    assert not bob.closed and capsys.readouterr().err == ""


def test_a_flood_of_taps_ends_the_connection_and_the_page_may_come_back(hosted):
    bob = hosted.socket(hosted.url("bob"))

    async def flood(taps):
        with suppress(ConnectionError):
            for _ in range(taps):
                await bob.raw.send_str(ping_of(30))

    hosted.run(flood(limits.MESSAGES.burst))
    until(lambda: bob.shown["answered"] == limits.MESSAGES.burst)
    hosted.run(flood(10 * limits.MESSAGES.burst))
    assert "too many taps" in bob.refusal()
    assert "regions" in hosted.socket(hosted.url("bob")).shown


def test_a_reader_who_has_stopped_is_cut_off(hosted, monkeypatch):
    numbers = count()

    def huge(sheets, values):
        """So that a few taps fill the buffers."""
        return f"{next(numbers):{MAX_UNSENT_BYTES // 4}}" if values["update"]["viewer"] == "bob" else ""

    monkeypatch.setattr("questbox_cli.web.sheets.Sheets.html", huge)
    bob = hosted.run(hosted.run(hosted.session()).ws_connect(hosted.local(hosted.url("bob")) + "/socket"))
    connections = hosted.guest("bob").connections
    until(lambda: connections)

    def is_cut_off():
        with suppress(ConnectionError):
            hosted.run(bob.send_str(ping_of(30)))
        return not connections

    until(is_cut_off)
    assert 4 <= next(numbers) < 50  # the system's own buffers take some more


def test_a_page_that_falls_silent_leaves_the_table(party, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.2)
    party.host(positions.pair())
    party.run(party.run(party.session()).ws_connect(party.local(party.url("bob")) + "/socket"))
    until(lambda: party.server.tables[0].present() == ["bob"])
    until(lambda: party.server.tables[0].present() == [])


def test_the_tables_limits_hold_and_a_new_connection_gains_nothing(hosted, monkeypatch):
    monkeypatch.setattr(rates, "REMARKS", rates.REMARKS._replace(per_second=1e-9))
    bob = hosted.socket(hosted.url("bob"))
    assert "300" in bob.send("say", say="x" * 297).text("note")
    assert [bob.send("say", say="x" * 296).text("note") for _ in range(10)] == [""] * 10
    assert "too many remarks" in hosted.socket(hosted.url("bob")).send("say", say="more").text("note")
