"""Who gets in, and what the owner is told."""

import os
import re
import stat
from pathlib import Path

import pytest

from questbox_cli.host.background import hosting
from questbox_cli.host.ssh.server import asyncssh
from tests import positions
from tests.host.harness import LOOPBACK


def test_invitations_are_long_private_and_outside_the_save(party):
    party.host(positions.talk(players="ann,bob,cy:heuristic"), positions.pair("other.toml"))
    invitations = party.hosted["invitations"]
    assert [(each["file"], each["player"]) for each in invitations] == [
        (file, player) for file in ("g.toml", "other.toml") for player in ("ann", "bob", None)
    ]
    assert len({each["user"] for each in invitations}) == 6
    for each in invitations:
        assert (
            re.fullmatch("[0-9a-f]{32}", each["user"]) and each["user"] not in Path(each["file"]).read_text()
        )
        assert each["command"].endswith(f"-p {party.hosted['port']} {each['user']}@127.0.0.1")
        assert party.hosted["fingerprint"] in each["command"]
    kept = list(Path(os.environ["QUESTBOX_DATA"], "host").glob("[!.]*"))
    assert len(kept) == 3
    assert os.name != "posix" or {stat.S_IMODE(path.stat().st_mode) for path in kept} == {0o600}
    assert party.command("ann", "show --json", file="other.toml").json["game"] == "ruby"


def test_nobody_else_gets_in(party, cli):
    party.host(positions.pair())
    user = party.invitation("ann")["user"]
    cli("host", "g.toml", "--withdraw", "bob")
    for guess in ("ann", "root", "", "é", user[:-1], user + "0", party.invitation("bob")["user"]):
        with pytest.raises(asyncssh.PermissionDenied):
            party.connect(user=guess)
    assert party.server.guest_for("") is None  # which is how a withdrawn invitation is stored
    refused = party.openssh("bob", "show")
    assert (refused.code, refused.out) == (255, "") and "no invitation" in refused.err


@pytest.mark.parametrize(("flag", "name"), [("--withdraw", "BOB"), ("--renew", "bob"), ("--renew", "-")])
def test_ending_an_invitation_drops_its_guests_and_no_others(party, cli, flag, name):
    player = None if name == "-" else "bob"
    party.host(positions.pair())
    old = party.invitation(player)["user"]
    ann, dropped = party.prompt("ann", term=None).until("ann>"), party.prompt(player).until(">")
    party.hosted = cli("host", "g.toml", flag, name, "--json").json
    assert dropped.until("withdrawn").exit_code() == 2
    ann.type("roll\n").until("rolls")
    with pytest.raises(asyncssh.PermissionDenied):
        party.connect(user=old)
    if flag == "--renew":
        party.prompt(player).until(">")
    else:
        assert "For bob" not in cli("host", "g.toml", "--list").out


def test_a_new_game_under_an_old_name_has_no_invitations(party, cli):
    cli("new", "ruby", "g.toml", "--players", "ann,bob")
    party.host("g.toml")
    assert party.invitation("ann")["command"] in cli("host", "g.toml", "--list").out.splitlines()
    cli("new", "ruby", "g.toml", "--players", "ann,bob", "--force")
    assert cli("host", "g.toml", "--list").code == 2
    assert party.command("ann", "show").code == 4


def test_no_file_transfer_and_no_forwarding(party):
    party.host(positions.pair())
    connection, port = party.connect("ann"), party.hosted["port"]
    for asking in (
        connection.start_sftp_client(),
        connection.open_connection(LOOPBACK, port),
        connection.open_unix_connection(os.path.abspath("socket")),
    ):
        with pytest.raises(asyncssh.ChannelOpenError):
            party.run(asking)
    with pytest.raises(asyncssh.ChannelListenError):
        party.run(connection.forward_remote_port(LOOPBACK, 0, LOOPBACK, port))
    assert party.openssh("ann", "sftp", options=["-s"]).code == 255
    assert "forwarding failed" in party.openssh("ann", options=["-W", f"{LOOPBACK}:{port}"]).err


def test_the_prompt_gives_no_path_clock_or_history(party, cli, tmp_path):
    history = Path(os.environ["QUESTBOX_DATA"], "history")
    history.write_text("+say the owner's own line\n")
    party.host(positions.talk(timer=0))
    bob = party.prompt("bob").until("bob>")
    bob.type(
        "\x10\x1a\x18\x05\x15"
    )  # the keys for the last line, for suspending and for an editor; then erase
    bob.type("save stolen.toml\r").until("every move is saved")
    bob.type("clock: timeout\rann: say hello\rseat cy random\rseat bob outside:x\rsay done\r").until('"done"')
    assert bob.type("quit\r").exit_code() == 0
    assert positions.log_of()[2:] == ["bob: say done"] and cli("show", "g.toml", "--json").json["bots"] == {}
    assert not any(text.encode() in bob.raw for text in ("own line", "g.toml", str(tmp_path)))
    assert not os.path.exists("stolen.toml") and history.read_text() == "+say the owner's own line\n"


def test_chat_stays_text(party):
    party.host(positions.talk(timer=0))
    ann = party.prompt("ann").until("ann>")
    bob = party.prompt("bob", term=None)
    bob.type("say \x1b]0;title\x07\nsay \x9b31m\nsay a\u202eb\nsay [red]<b>{0}%s\n")
    ann.until("[red]<b>{0}%s")
    assert not any(code.encode() in ann.raw for code in ("\x1b]0;title", "\x9b", "\u202e"))


@pytest.mark.parametrize(
    ("words", "code"),
    [
        (["missing.toml"], 4),
        (["g.toml", "--listen", "kitchen"], 2),
        (["g.toml", "--port", "70000"], 2),
        (["g.toml", "--address", "a b"], 2),
        (["g.toml", "--withdraw", "nobody"], 2),
        (["g.toml", "other.toml", "--list"], 2),
        (["g.toml", "--players", "ann,bob"], 2),
        (["gold"], 2),
        (["golf", "--players", "ann,bob,cy"], 2),
        (["gold", "new.toml", "--players", "ann,bob,cy"], 2),
        (["gold", "--players", "ann,bob,cy", "--list"], 2),
        (["g.toml", "--port", "0"], 5),
    ],
)
def test_bad_input(party, cli, words, code):
    party.host(positions.pair())
    positions.pair("other.toml")
    assert cli("host", *words).code == code


@pytest.mark.parametrize(
    ("flags", "warned"), [(["--seed", 2**52 + 12345], True), ([], True), (["--secret"], False)]
)
def test_a_save_that_is_not_secret_is_warned_of(cli, host_briefly, flags, warned):
    cli("new", "ruby", "g.toml", "--players", "ann,bob", *flags)
    hosted = host_briefly("g.toml", "--address", "games.example:4000")
    assert ("not secret" in hosted.err) == warned
    assert re.search(r" -p 4000 \w+@games\.example$", hosted.json["invitations"][0]["command"])


def test_hosting_in_the_background_takes_a_free_port_and_ends_with_its_block(party):
    party.host(positions.pair("other.toml"))
    with hosting(positions.pair(), ports=[party.hosted["port"], 0]) as party.hosted:
        bob = party.prompt("bob", term=None).until("bob>")
    assert bob.until("The host has stopped").exit_code() == 5
