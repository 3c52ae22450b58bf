"""What people write into a save by hand: comments are kept, and an illegal line is never skipped."""

import os
import shlex
from pathlib import Path

import pytest

import questbox
from tools.samples import CLEAN, LOG, files_in, log_of

CHANGES = [
    ("move", "g.toml", "ann: say hello"),
    ("undo", "g.toml"),
    ("seat", "g.toml", "ann", "random"),
    ("new", "ruby", "g.toml", "--players", "ann,bob", "--force"),
    ("replay", "g.toml", "--to", "1", "--fork", "g.toml", "--force"),
]


NOTES = """\
# Sunday's game
Game = "gold"  # the haggling one
players = [
    "ann",  # came late
    "bob",
    "cy",
]
moves = [
    # the first dragon
    "ann: ATTACK 1 knight4",  # bold
    "bob: attack 1 knight3",  # too soon?
]

# about the position
[setup]
first = "ann"
dragons = [{ strength = 5, treasure = { gold = 2 }, hidden = 0 }]  # a small one

[summary]
at = 2  # so far

# the end
"""


def comments_of(path="g.toml"):
    return [
        line.partition("# ")[2]
        for line in Path(path).read_text(encoding="utf-8").splitlines()
        if "# " in line
    ]


@pytest.mark.parametrize(
    ("words", "stdin"),
    [
        (("move", "g.toml", "-"), "ann: offer even\nbob: accept\n"),
        (("move", "g.toml", "--as", "cy", "resign"), ""),
        (("seat", "g.toml", "ann", "random"), ""),
        (("play", "g.toml"), "say hello\nwalk\n"),  # a timer comes and goes
    ],
)
def test_comments_stay_where_they_are(cli, words, stdin):
    Path("g.toml").write_text(NOTES, encoding="utf-8")
    before = comments_of()
    assert cli(*words, stdin=stdin).code == 0
    text = Path("g.toml").read_text(encoding="utf-8")
    assert text != NOTES and comments_of() == before and files_in() == ["g.toml"]
    assert '"ann: attack 1 knight4",  # bold\n' in text and "# about the position\n[setup]" in text
    assert cli("replay", "g.toml", "--verify").code == 0


def test_undo_keeps_the_comments_of_the_lines_that_remain(cli):
    Path("g.toml").write_text(NOTES, encoding="utf-8")
    wanted = [comment for comment in comments_of() if comment != "too soon?"]
    assert cli("undo", "g.toml", "--force").err == ""
    assert comments_of() == wanted and files_in() == ["g.toml"]


@pytest.mark.parametrize(
    "layout",
    [
        'players = "ann,bob" # us',
        'moves = [] # none\nplayers = ["ann", "bob"]',
        '# us\nplayers = "ann,bob"\nsummary.at = 0',
    ],
)
def test_comments_stay_in_other_layouts(cli, layout):
    Path("g.toml").write_bytes(f'game = “rue”\n{layout}\nsetup.first = "ann"\n'.encode("utf-16"))
    assert [
        cli(*words).code for words in (("move", "g.toml", "end"), ("seat", "g.toml", "bob", "random"))
    ] == [0, 0]
    assert len(comments_of()) == 1 and files_in() == ["g.toml"]
    assert cli("show", "g.toml", "--json").json["bots"] == {"bob": "random"}


@pytest.mark.parametrize(
    ("encoding", "note"), [("cp1251", "ход Анны"), ("cp1252", "Dörte's"), ("utf-8", "ход")]
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_commented_save_keeps_its_encoding_and_line_ends(cli, encoding, note, end):
    Path("g.toml").write_bytes(NOTES.replace("bold", note).replace("\n", end).encode(encoding))
    assert cli("move", "g.toml", "ann: say привет é 🐉").code == 0
    assert cli("replay", "g.toml", "--json").json["log"][-1] == "ann: say привет é 🐉"
    text = Path("g.toml").read_bytes().decode(encoding)
    assert f"# {note}{end}" in text and text.count("\n") == text.count(end) and files_in() == ["g.toml"]
    assert text.endswith(end)


def test_a_branch_or_a_copy_takes_the_comments_along(cli):
    Path("g.toml").write_text(NOTES, encoding="utf-8")
    assert cli("replay", "g.toml", "--to", "1", "--fork", "branch.toml").code == 0
    assert comments_of("branch.toml") == [comment for comment in comments_of() if comment != "too soon?"]
    assert cli("play", "g.toml", stdin="save copy.toml\n").code == 0
    assert comments_of("copy.toml") == comments_of()


def test_junit_xml_never_replaces_a_game(cli, save):
    Path("a.toml").write_text(CLEAN + "[[step]]\nexpect.over = false\n", encoding="utf-8")
    Path("sunday").write_bytes(save.read_bytes())
    assert cli("batch", "a.toml", "--junit", "sunday").code == 2
    assert Path("sunday").read_bytes() == save.read_bytes()


def test_comments_on_another_game_are_kept_in_copies(cli, save):
    for comment, copy in ((b"# first\n", "g.toml.bak"), (b"# second\n", "g.toml.bak2")):
        save.write_bytes(save.read_bytes() + comment)
        assert f"kept as {copy}." in cli(*CHANGES[3]).err
    assert Path("g.toml.bak").read_bytes().endswith(b"# first\n")
    assert Path("g.toml.bak2").read_bytes().endswith(b"# second\n")


def test_a_hash_in_a_move_is_no_comment(cli, save):
    for text in ('we are #1 "#" \\', "it's # fine", "done"):
        assert cli("move", save, f"ann: say {text}").err == ""
    assert files_in() == ["g.toml"]


@pytest.mark.parametrize("quotes", ['"""', "'''"])
@pytest.mark.parametrize("comment", ["", "# mine"])
def test_a_comment_is_told_from_a_hash_in_a_long_string(cli, save, quotes, comment):
    line = f"{quotes}Dörte: say {quotes[:2]} # [[ {quotes[0]}{quotes}, {comment}"
    save.write_bytes(CLEAN.replace('"Dörte: say olé",', line).encode())
    assert cli("move", save, "turn b1").code == 0
    assert (b"# mine" in save.read_bytes()) == bool(comment) and files_in() == ["g.toml"]


def test_a_command_that_changes_nothing_leaves_the_file_alone(cli, save):
    mine = b"# mine\n" + save.read_bytes()
    save.write_bytes(mine)
    assert [cli(*words).code for words in (("advance", save), ("move", save, "roll"))] == [0, 3]
    assert save.read_bytes() == mine and files_in() == ["g.toml"]


def test_the_library_warns_of_the_copy(save):
    save.write_bytes(b"# mine\n" + save.read_bytes())
    with pytest.warns(UserWarning, match="g.toml.bak"):
        questbox.new("rue", "ann,bob").save(save, force=True)
    assert Path("g.toml.bak").read_bytes().startswith(b"# mine")


@pytest.mark.parametrize("words", CHANGES, ids=lambda words: words[0])
def test_no_command_rewrites_a_scenario(cli, save, words):
    scenario = (CLEAN + "[[step]]\nexpect.over = false\n").encode()
    save.write_bytes(scenario)
    outcome = cli(*words)
    assert outcome.code == 4 and "is a scenario" in outcome.err and save.read_bytes() == scenario


def with_line(line):
    return CLEAN.replace('olé",', f'olé",\n    "{line}",\n    "ann: say later",').encode()


@pytest.mark.parametrize(
    "command",
    ["show", "legal", "hint", "score", "replay", "advance", "undo", "move resign", "seat ann random"],
)
def test_no_command_skips_an_illegal_line(cli, save, command):
    save.write_bytes(with_line("Dörte: turn b1"))
    verb, *rest = command.split()
    outcome = cli(verb, save, *rest, "--json")
    error = outcome.json["error"]
    assert outcome.code == 4 and "g.toml: line 3 of the log, 'Dörte: turn b1'" in error["message"]
    assert error["rule"] in outcome.err and cli("rules", "ruby", error["rule"], "--json").json["rules"]
    assert save.read_bytes() == with_line("Dörte: turn b1")


@pytest.mark.skipif(os.name != "posix", reason="the advice is read as a POSIX shell would")
@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("g.toml", "ann: roll"),
        ("our game.toml", "ann: trun b1"),
        ('ann\'s $5 "game".toml', "eve: roll"),
        ("-g.toml", "roll"),
        ("g.toml", ""),
        ("g.toml", "clock: timeout"),
    ],
)
def test_the_advice_in_the_message_rescues_what_came_before(cli, name, line):
    Path(name).write_bytes(with_line(line))
    assert cli("replay", "--verify", "--", name).code == 1
    message = cli("show", "--json", "--", name).json["error"]["message"]
    assert cli(*shlex.split(message.partition("came before: questbox ")[2])).code == 0
    assert log_of("NEW.toml") == LOG and Path(name).read_bytes() == with_line(line)


def test_lines_added_by_hand_pass_verify_and_a_wrong_summary_does_not(cli, save):
    summary = '[summary]\nat = 1\nwaiting_for = "{}"\n'
    save.write_bytes((CLEAN + summary.format("ANN")).encode())
    assert cli("replay", save, "--verify").code == 0
    save.write_bytes((CLEAN + summary.format("dörte")).encode())
    outcome = cli("replay", save, "--verify")
    assert outcome.code == 1 and "summary.waiting_for" in outcome.err
