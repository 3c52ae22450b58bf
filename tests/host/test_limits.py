"""A guest who floods or stops reading stalls nobody. The figures are those of docs/hosting.md."""

import asyncio
import socket
from contextlib import suppress
from functools import partial

import pytest

from questbox.table.rates import Bucket, Rate
from questbox_cli.host.ssh.raw_input import InputGauge, LineEditor
from questbox_cli.host.ssh.server import asyncssh
from tests import positions
from tests.host.harness import LOOPBACK, PATIENCE, until
from tests.positions import log_of
from tools.ssh_client import connect


@pytest.fixture
def hosting(party, monkeypatch):
    """No bucket refills, however slow the machine is."""
    for module in ("questbox.table.rates", "questbox_cli.host.guest", "questbox_cli.host.listener"):
        monkeypatch.setattr(f"{module}.Bucket", partial(Bucket, now=lambda: 0.0))
    party.host(positions.talk(timer=0))


def skip_ahead(party, seconds):
    """Move the event loop's clock on, and let it run what is then due."""
    now = party.loop.time
    party.loop.time = lambda: now() + seconds
    party.run(asyncio.sleep(0.02))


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


def test_a_guest_has_two_minutes_to_sign_in(party, hosting):
    slow = idler(party)
    skip_ahead(party, 100)
    slow.setblocking(False)
    with pytest.raises(BlockingIOError):
        while slow.recv(4096):
            pass
    slow.settimeout(PATIENCE)
    skip_ahead(party, 20)
    wait_until_cut(slow)


def test_64_guests_sign_in_at_once(party):
    party.host(positions.talk(), positions.talk("other.toml"))
    users = [each["user"] for each in party.hosted["invitations"]] * 8

    async def connect_all():
        for connection in await asyncio.gather(*(connect(party.hosted, user) for user in users)):
            connection.close()

    assert len(users) == 64
    party.run(connect_all())


def test_idlers_shut_nobody_out(party, hosting):
    ann = party.prompt("ann", term=None).until("ann>")
    oldest, *others = [idler(party) for _ in range(64)]
    party.prompt("bob", term=None).type("say I got in\n")
    wait_until_cut(oldest)
    ann.until("I got in")
    for other in others:
        other.close()


def test_connections_and_sessions_of_one_invitation(party, hosting):
    waiting = [party.begin("cy", "show --wait") for _ in range(9)]
    last = party.connect("cy")
    with pytest.raises(asyncssh.PermissionDenied, match="10 connections"):
        party.connect("cy")
    party.run(last.create_process("show --wait"))
    with pytest.raises(asyncssh.ChannelOpenError, match="10 sessions"):
        party.run(last.run("help"))
    assert party.command("bob", "help").code == 0

    def is_answered():
        with suppress(asyncssh.ChannelOpenError):
            return party.run(last.run("help")).exit_status == 0

    waiting[0].drop()  # which must end its thread, or it would keep its place
    until(is_answered)


def test_a_dropped_connection_leaves_the_console_clean(party, hosting, caplog, capsys):
    party.prompt("bob", term=None).until("bob>")
    [connection] = party.guest("bob").connections

    async def write_after_the_loss():
        connection._connection._transport.abort()
        for _ in range(10):
            connection._connection.send_debug("still talking")

    party.run(write_after_the_loss())
    until(lambda: not party.guest("bob").connections)
    assert (caplog.text, capsys.readouterr().err) == ("", "")


@pytest.mark.parametrize("term", [None, "dumb", "xterm"])
def test_a_line_that_is_too_long(party, hosting, term):
    bob = party.prompt("bob", term=term).until("bob>").type("say " + "a" * 5000 + "\r\n")
    assert bob.until("too long").exit_code() == 2 and len(log_of()) == 2


MOUSE_MOVES = [b"\x1b[<35;101;22M", b"\x1b[67;101;22M", b"\x1b[MC+5", b"\x1b[MC\xe0\xa5", b"\x1b[MC\xc3\xa05"]


@pytest.mark.parametrize("report", MOUSE_MOVES)
@pytest.mark.parametrize("packet", [1, 7, 1000])
def test_the_mouse_adds_nothing_to_a_line(report, packet):
    gauge, stream = InputGauge(), b"a" * 4096 + report * 20
    assert not any(gauge.complaint(stream[at : at + packet], 0) for at in range(0, len(stream), packet))
    assert "too long" in gauge.complaint(b"a", 0)


def test_only_text_and_what_is_unread_count_as_too_much_input():
    gauge = InputGauge()
    assert not gauge.complaint((b"a" * 4095 + b"\n") * 1024 + MOUSE_MOVES[0], 2**22)
    assert "too much" in gauge.complaint(b"a", 0)
    assert "too much" in InputGauge().complaint(MOUSE_MOVES[0], 2**22 + 1)


def test_an_old_mouse_moves_over_the_full_screen(party, hosting):
    bob = party.prompt("bob").until("bob>")
    bob.type("\x1b[MC~~" * 1400 + "say still here\r").until('"still here"')


def test_a_flood_of_bytes_cuts_the_connection(party, hosting):
    connection = party.connect("bob")

    async def send(kibibytes):
        for _ in range(kibibytes // 8):
            connection.send_debug("x" * 8192)
        return await connection.run("help")

    assert party.run(send(960)).exit_status == 0
    with pytest.raises(asyncssh.Error):
        party.run(send(64))
    assert party.command("ann", "help").code == 0


def test_a_flood_of_work_slows_only_its_own_invitation(party, hosting):
    bob = party.prompt("bob", term=None).until("bob>")
    processor = party.guest("bob").processor
    assert not processor.take(5)  # the prompt has had some of its five seconds
    while processor.take(0.01):
        pass
    bob.type("rules all\n" * 200 + "say at last\n")
    until(lambda: processor.charge(0) > 0)
    processor.charge(100)
    command = party.begin("bob", "move say nor by a command")
    party.prompt("ann", term=None).type("say not me\n").until('"not me"')
    assert not command.closed and not bob.shows("not me")
    bob.drop()
    until(lambda: party.server.tables[0].table.now.present == (0,))
    assert log_of()[2:] == ["ann: say not me"]


def test_a_guest_who_stops_reading_is_dropped(party, hosting):
    ann = party.prompt("ann", term=None).until("ann>")
    bob = party.prompt("bob", term=None, window=4096).until("bob>")
    party.loop.call_soon_threadsafe(bob.channel.pause_reading)
    ann.until("bob has joined")
    bob.type(("#" + "x" * 199 + "\n") * 1400)  # each is echoed
    ann.until("bob has left").type("say still here\n").until('"still here"')


def test_chat_is_rationed_across_connections(party, hosting):
    assert party.command("bob", "move -", stdin="say hi\n" * 9).code == 0
    party.prompt("bob", term=None).type("say 10\nsay 11\n").until("too many remarks").drop()
    assert party.command("bob", "move say 12").code == 5
    assert party.command("bob", "move offer bob=all").code == 0
    assert log_of()[2:-1] == [*["bob: say hi"] * 9, "bob: say 10"]


def test_hints_are_rationed(party, hosting):
    party.server.tables[0].table.hint_thinker = None
    assert [party.command("bob", "hint --iterations 4").code for _ in range(11)] == [*[0] * 10, 5]
    party.prompt("bob", term=None).type("hint\n").until("too many hints")


def test_stdin_is_bounded(party, hosting):
    moves = "say hello\n".ljust(2**15, "\n")
    assert party.command("bob", "move -", stdin=moves + "\n").code == 2
    assert party.command("bob", "move -", stdin=moves).code == 0
    assert len(log_of()) == 3


def test_a_command_has_a_minute_unless_it_is_to_wait(party, hosting):
    stuck, waiting = party.begin("bob", "move -"), party.begin("bob", "show --wait --since 2")
    for _ in range(5):
        skip_ahead(party, 10)  # in steps, for the keepalives
    assert not stuck.closed
    skip_ahead(party, 10)
    assert stuck.exit_code() == 5
    assert party.command("bob", "move say at last").code == 0
    assert waiting.until("at last").exit_code() == 0


def test_ctrl_c_ends_a_wait_at_a_terminal(party, hosting):
    assert party.begin("cy", "show --wait", term="xterm").type("\x03").exit_code() == 130


def test_a_dumb_terminal_gets_echo_and_backspace():
    echoed = []
    editor = LineEditor(echoed.append)
    assert editor.feed(b"rp\x7fo\x1b[All\r\ns\xc3") + editor.feed(b"\xa9\r\x04no\r") == "roll\nsé\n".encode()
    assert b"".join(echoed) == "rp\b \boll\nsé\n".encode() and editor.ended
