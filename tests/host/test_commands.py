"""`ssh ... COMMAND` is the local command with one seat's rights."""

import os
from pathlib import Path

import pytest

from questbox.engine.errors import UsageError
from questbox_cli.host import guest_command
from questbox_cli.host.guest_command import Answer, read_request
from tests import positions
from tests.host.harness import until
from tests.positions import log_of


@pytest.mark.parametrize(
    ("player", "line", "code"),
    [
        ("ann", "show --since 1 --json", 0),
        ("ann", "legal", 0),
        ("ann", "hint --iterations=8 --json", 0),
        ("ann", "replay --to 1 --json", 0),
        (None, "score --json", 0),
        (None, "move accept --json", 3),
        ("bob", "move clock: timeout --json", 3),
        ("bob", "move pass --if-revision 0 --json", 5),
        ("bob", "show --as ann --json", 2),
    ],
)
def test_the_same_answers_as_at_home(party, cli, player, line, code):
    party.host(positions.talk(timer=0))
    command, *words = line.split()
    remote = party.command(player, line)
    assert remote.code == code
    assert remote == cli(command, "g.toml", "--guest", player or "-", *words)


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
        *(
            "move roll --bot x=id",
            "move roll --no-bots",
            "move -- roll",
            "move roll --gue bob",
            "move roll -x",
        ),
        *("replay --fork x.toml", "replay --html x.html", "replay --scenario x.toml", "replay --step"),
        *("show --since", "move say \0", "move say " + "a" * 5000),
    ],
    ids=lambda line: ascii(line[:30]),
)
def test_only_what_is_listed_reaches_a_command(line):
    with pytest.raises(UsageError):
        read_request(line)


def test_values_and_words_cannot_become_flags():
    request = read_request("move --if-revision --guest=bob say ' --referee' it")
    assert request.arguments("g.toml", "ann") == [
        *("move", "--if-revision=--guest=bob", "--guest=ann", "--", "g.toml", "say", " --referee", "it")
    ]
    assert read_request("move say it's mine").words == ["say", "it's", "mine"]


def test_a_refused_command_is_a_usage_error_and_help_lists_the_others(party):
    party.host(positions.pair())
    refused = party.openssh("ann", "replay", "--fork", "x.toml", "--json")
    assert (refused.code, refused.json["error"]["kind"]) == (2, "usage") and not os.path.exists("x.toml")
    assert all(f"  {name} " in party.command("ann", "help").out for name in guest_command.FLAGS)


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
    async def crash(*_):
        return Answer(1, b"", b"Traceback: secret-of-a-command")

    def fail(*_, **__):
        raise KeyError("secret-of-a-prompt")

    monkeypatch.setattr(guest_command, "_run_child", crash)
    monkeypatch.setattr("questbox_cli.repl.app.App.run", fail)
    party.host(positions.pair())
    answers = [party.command("ann", "show"), party.command("ann", None)]
    assert [answer.code for answer in answers] == [70, 70] and "secret" not in str(answers)
    assert capsys.readouterr().err.count("secret-of-a") == 2


def test_neither_side_sets_a_commands_environment(party, monkeypatch):
    monkeypatch.setenv("PYTHONVERBOSE", "1")
    party.host(positions.pair())
    assert party.command("ann", "legal", env={"PYTHONVERBOSE": "1"}) == (0, "roll\n", "")


def hiding(path, anns, bobs):
    """A market at which ann and bob each hide three tokens of a colour."""
    text = Path(positions.market(path)).read_text()
    text = text.replace("purple = 3", f"{anns} = 3").replace("white = 2", f"white = 2, {bobs} = 3")
    Path(path).write_text(f"seed = 1\noptions.timer = 0\n{text}")
    return path


def test_what_a_guest_receives_does_not_depend_on_the_secrets_of_another(party):
    def received(path, colour):
        cy = party.prompt("cy", term=None, file=path).until("cy>")
        assert party.command("ann", f"move trade bob 1{colour} for 1white", file=path).code == 0
        until_prompts(cy, 2)
        assert party.command("bob", "move accept ann", file=path).code == 0
        until_prompts(cy, 3)
        cy.type("board\nscore\nstory\nmoves\nwhy\nann: done\ntrade ann 1gold for 1purple\nquit\n").exit_code()
        return cy.raw, party.command("cy", "replay --json", file=path)

    def until_prompts(guest, count):
        until(lambda: guest.text.count("cy> ") == count, lambda: guest.text)

    party.host(hiding("one.toml", "purple", "green"), hiding("other.toml", "green", "purple"))
    assert received("one.toml", "purple") == received("other.toml", "green")
    assert party.command("bob", "show", file="one.toml") != party.command("bob", "show", file="other.toml")


def test_a_guests_full_screen_does_not_depend_on_the_secrets_of_another(party):
    def cells(path, colour):
        """With their colours and underlining, and the window's title, at each stop."""
        cy = party.prompt("cy", file=path)

        def seen(words):
            # The prompt is drawn after all the rest, so its echo shows that the screen is complete.
            cy.until(words).type("#").until("cy> #")
            rows = [[cy.terminal.buffer[y][x] for x in range(80)] for y in range(24)]
            cy.type("\x7f")
            until(lambda: not cy.shows("cy> #"))
            return rows, cy.terminal.title

        stops = [seen("The market is open")]
        assert party.command("ann", f"move trade bob 1{colour} for 1white", file=path).code == 0
        stops.append(seen("Trade 1"))
        assert party.command("bob", "move accept ann", file=path).code == 0
        stops.append(seen("No trade is open"))
        for keys, words in (
            ("\x1b[A", "Your draft"),
            ("score\r", "total"),
            ("board players\r", "Ready"),
        ):
            cy.type(keys)
            stops.append(seen(words))
        return stops

    party.host(hiding("one.toml", "purple", "green"), hiding("other.toml", "green", "purple"))
    assert cells("one.toml", "purple") == cells("other.toml", "green")
