"""`ssh ... COMMAND` is the local command with one seat's rights."""

import errno
import os

import pytest

import questbox
from questbox.engine.errors import UsageError
from questbox.registry import BUILT_IN_GAMES
from questbox_cli.host.ssh import command_line
from questbox_cli.host.ssh.command_line import read_command
from tests import positions
from tests.positions import log_of

LOOKS = ["show", "show --since 1 --ascii", "legal", "score", "replay", "replay --to 1"]


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_the_same_answers_as_at_home(party, cli, game):
    """Each command goes to a hosted save, and with --guest to its twin."""
    match = questbox.new(game, "ann,bob,cy:heuristic", seed=1, setup={"first": "ann"})
    match.save("g.toml")
    match.save("twin.toml")
    party.host("g.toml")
    for player, line, code in [
        ("bob", "move say I am -5 down", 0),
        ("bob", "move --json -- say I am -5 down --help", 0),
        ("ann", f"move {match.legal('ann')[0]} --dry-run --json", 0),
        ("ann", "hint --iterations=4", 0),
        ("ann", "show --wait --json", 0),
        ("ann", f"move {match.legal('ann')[0]} --as ANN", 0),
        *(("ann", f"{line}{flag}", 0) for line in LOOKS for flag in ("", " --json")),
        (None, "score --json", 0),
        (None, "legal", 0),
        (None, "move resign --json", 3),
        (None, "show --wait --timeout 0 --json", 5),
        ("bob", "move clock: timeout --json", 3),
        ("bob", "move resign --if-revision 0 --json", 5),
        ("bob", "show --as ann --json", 2),
        ("bob", "show --since 99", 5),
        ("bob", "show --timeout 1", 2),
        ("bob", "replay --to 99 --json", 2),
        ("bob", "hint --iterations 1001", 2),
    ]:
        command, *words = line.split()
        remote = party.command(player, line)
        assert remote == cli(command, "twin.toml", "--guest", player or "-", *words), line
        assert remote.code == code, line
    assert log_of()[:2] == ["bob: say I am -5 down", "bob: say I am -5 down --help"]


@pytest.mark.parametrize(
    "line",
    [
        "show --since x",
        "show --since -2",
        "show --wait --timeout soon",
        "hint --iterations 3",
        "move roll -x",
    ],
)
def test_bad_values_are_usage_errors(party, line):
    party.host(positions.pair())
    assert party.command("ann", f"{line} --json").json["error"]["kind"] == "usage"


def test_a_command_sees_at_once_what_the_owner_has_played(party, cli, monkeypatch):
    monkeypatch.setattr("questbox.table.driver.TICK_SECONDS", 1000)
    party.host(positions.pair())
    cli("move", "g.toml", "roll")
    assert party.command("bob", "show --json").json["at"] == 1


def test_moves_from_stdin_by_openssh(party):
    party.host(positions.talk(timer=0))
    played = party.openssh("bob", "move", "-", "--json", stdin="say it's mine\nann: say so it is\n")
    assert (played.code, played.json["error"]["kind"]) == (3, "refused")
    assert log_of()[2:] == ["bob: say it's mine"]


@pytest.mark.parametrize(
    "line",
    [
        *("sh", "ls -la", "scp -t .", "save x.toml", "undo", "play", "host g.toml", "__complete bash"),
        *("show other.toml", "score g.toml other.toml", "show; id", "show $(id)", "legal -"),
        *("show --guest bob", "show --guest=bob", "show --referee", "show --watch", "show --json=1"),
        *("move roll --bot x=id", "move roll --no-bots", "move say hi --guest bob", "move -x roll", "move"),
        *("replay --fork x.toml", "replay --html x.html", "replay --scenario x.toml", "replay --step"),
        *("show --since", "move say \0", "move say " + "a" * 5000),
    ],
    ids=lambda line: ascii(line[:30]),
)
def test_only_what_is_listed_reaches_a_command(line):
    with pytest.raises(UsageError):
        read_command(line)


def test_values_and_words_cannot_become_flags():
    command = read_command("move --if-revision --guest=bob say ' --referee' it")
    assert (command.flags, command.words) == ({"--if-revision": "--guest=bob"}, ["say", " --referee", "it"])
    assert read_command("move say it's mine").words == ["say", "it's", "mine"]


def test_a_refused_command_is_a_usage_error_and_help_lists_the_others(party):
    party.host(positions.pair())
    refused = party.openssh("ann", "replay", "--fork", "x.toml", "--json")
    assert (refused.code, refused.json["error"]["kind"]) == (2, "usage") and not os.path.exists("x.toml")
    assert all(f"  {name} " in party.command("ann", "help").out for name in command_line.FLAGS)


@pytest.mark.parametrize("damage", ["gone", "illegal", "another game"])
def test_a_bad_file_tells_neither_its_path_nor_its_lines(party, tmp_path, damage):
    party.host(positions.pair("hideout.toml"))
    ann = party.prompt("ann", term=None).until("ann>")
    if damage == "gone":
        os.remove("hideout.toml")
    elif damage == "illegal":
        positions.pair("hideout.toml", moves=["bob: hideout"])
    else:
        positions.pair("hideout.toml", players="ann,hideout")
    answers = [party.command("ann", "show --json"), party.command("ann", None)]
    assert [answer.code for answer in answers] == [4, 4]
    told = ann.until("Tell its owner").text + str(answers)
    assert "hideout" not in told and str(tmp_path) not in told


def test_a_bug_is_told_to_the_owner_alone(party, monkeypatch, capsys):
    def fail(*_, **__):
        raise KeyError("secret-of-a-bug")

    monkeypatch.setattr("questbox_cli.client_commands.look.show", fail)
    monkeypatch.setattr("questbox_cli.repl.app.App.run", fail)
    party.host(positions.pair())
    answers = [party.command("ann", "show"), party.command("ann", None)]
    assert [answer.code for answer in answers] == [70, 70] and "secret" not in str(answers)
    assert capsys.readouterr().err.count("secret-of-a") == 2


def test_the_owners_terminal_settings_do_not_reach_a_command(party, cli, monkeypatch):
    party.host(positions.pair())
    plain = cli("show", "g.toml", "--guest", "ann")
    for name, value in {
        "FORCE_COLOR": "1",
        "COLUMNS": "30",
        "QUESTBOX_WORDS": "1",
        "QUESTBOX_ASCII": "1",
    }.items():
        monkeypatch.setenv(name, value)
    assert party.command("ann", "show") == plain


def test_the_owner_gets_the_cause_of_a_move_that_is_not_saved(party, monkeypatch, capsys):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    party.host(positions.pair())
    monkeypatch.setattr(os, "fsync", full)
    refused = party.command("ann", "move roll")
    assert refused.code == 4 and "Tell its owner" in refused.err and "space" not in refused.err
    assert "space" in capsys.readouterr().err and log_of() == []
