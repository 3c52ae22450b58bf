"""However a save is laid out, each comment stays with what it describes."""

from itertools import product
from pathlib import Path

import pytest
import tomli

from questbox.storage.reading import comments_in
from questbox.storage.toml_editing import Editor
from tools.samples import files_in, log_of

HEAD = 'game = "ruby"\nplayers = ["ann", "bob"]\n'
LOGS = [
    "",
    "moves = [] # log\n",
    "# log\nMoves = [\n]\n",
    'moves = ["ann: say a"] # log\n',
    "moves = [ # log\n  'ann: say a' # first\n]\n",
    'moves = [\n  "ann: say a" # first\n  , "bob: say ] # b"]\n',
]
SUMMARIES = [
    "",
    "summary.at = 0\nsummary.over = false\n",
    'Summary.AT = 0 # at\n# whose turn\nSummary . "waiting_for" = "ann" # slow\nSummary.scores.ann = 0 # none\n',
    'summary = { at = 0, waiting_for = ["ann"] } # standing\n',
    'summary = {\n  at = 0, # at\n  # whose turn\n  waiting_for = ["ann"], scores.ann = 0 # none\n}\n',
    '\n# standing\n[summary] # heading\nwaiting_for = [\n  "ann", # slow\n]\n# below\n',
    "\n# points\n[summary.scores]\nann = 0 # none\n",
    "\n[summary.scores]\nann = 0\n\n# standing\n[summary]\nat = 0\n",
    "\n# timer\n[clock]\ntalk = 1\nleft = 5 # hurry\n",
]
TAIL = "\n# level 2 suits the children\n[options]\nlevel = 2\n\n# the end"


def text_of(path="g.toml"):
    return Path(path).read_text(encoding="utf-8")


def write(text, path="g.toml"):
    Path(path).write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("log", "summary"), [*product(LOGS[:1], SUMMARIES), *product(LOGS[1:], SUMMARIES[:2])]
)
def test_a_game_ends_and_is_taken_back_in_every_layout(cli, log, summary):
    write(HEAD + log + summary + TAIL)
    comments = comments_in(text_of())
    for words in (("move", "g.toml", "ann: say hi"), ("move", "g.toml", "ann: resign")):
        assert cli(*words).code == 0
    assert cli("replay", "g.toml", "--verify").code == 0
    standing = {key.lower(): value for key, value in tomli.loads(text_of()).items()}["summary"]
    assert standing["winners"] == ["bob"] and "waiting_for" not in standing
    assert cli("undo", "g.toml", "--force").code == 0
    text = text_of()
    assert all(comment in text for comment in comments) and files_in() == ["g.toml"]
    assert "# level 2 suits the children\n[options]\n" in text and text.endswith("\n\n# the end\n")


@pytest.mark.parametrize(
    ("before", "data", "after"),
    [
        ("a = 1\n\n# on t\n[t]\n", {"a": 1, "b": 2, "t": {}}, "a = 1\nb = 2\n\n# on t\n[t]\n"),
        ("a = 1\n# on t\n[t]\n", {"a": 1, "b": 2, "t": {}}, "a = 1\nb = 2\n# on t\n[t]\n"),
        ("a = 1\n# on a\n\n[t]\n", {"a": 1, "b": 2, "t": {}}, "a = 1\n# on a\n\nb = 2\n\n[t]\n"),
        ("t.a = 1\n# on z\nz = 0\n", {"t": {"a": 1, "b": 2}, "z": 0}, "t.a = 1\nt.b = 2\n# on z\nz = 0\n"),
        ("# on a\na = 1\nb = 2\n", {"b": 3}, "# on a\n# a = 1\nb = 3\n"),
        ("a = 1 # on a\nb = 2\n", {"b": 2}, "# a = 1 # on a\nb = 2\n"),
        ("a = 1\nb = 2 # on b\n", {"b": 2}, "b = 2 # on b\n"),
        ("a = 1\n# on a\n\n[t]\nb = 2\n", {"a": 1}, "a = 1\n# on a\n"),
        ("a = 1\n\n[t]\nb = 2 # on b\n", {"a": 1}, "a = 1\n\n# [t]\n# b = 2 # on b\n"),
        ("a = 1\n[[t.x]]\nb = 2\n", {"a": 1, "t": {"x": 3}}, "a = 1\n\n[t]\nx = 3\n"),
        ('p = [\n "a", # 1\n "b" # 2\n]\n', {"p": ["a:bot", "b"]}, 'p = [\n "a:bot", # 1\n "b" # 2\n]\n'),
        ('p = [\n "a", # 1\n "b" # 2\n]\n', {"p": ["b", "c"]}, 'p = [\n # "a", # 1\n "b", # 2\n "c",\n]\n'),
    ],
)
def test_keys_come_and_go_around_the_comments(before, data, after):
    editor = Editor(before)
    editor.set_keys(data, untouched=())
    assert editor.result() == after and tomli.loads(after) == data


ANNOTATED = HEAD + 'moves = [\n  "ann: say a", # first\n  # a long story\n  "bob: resign", # second\n]\n'


def test_an_undone_line_takes_the_comment_above_it_into_a_copy(cli):
    write(ANNOTATED)
    assert "g.toml.bak" in cli("undo", "g.toml", "--force").err
    assert comments_in(text_of()) == ["# first"] and text_of("g.toml.bak") == ANNOTATED


def fork(cli, *flags):
    outcome = cli("replay", "g.toml", "--fork", "f.toml", "--force", *flags)
    assert outcome.code == 0
    return outcome.err


def test_a_fork_onto_an_earlier_one_has_the_newer_comments(cli):
    write(ANNOTATED)
    fork(cli, "--to", 1)
    write("# newer\n" + ANNOTATED)
    assert fork(cli) == "" and comments_in(text_of("f.toml")) == comments_in(text_of())
    assert fork(cli, "--to", 1) == "" and comments_in(text_of("f.toml")) == ["# newer", "# first"]
    assert files_in() == ["f.toml", "g.toml"]


def test_a_forks_own_comments_stay_or_are_kept_in_a_copy(cli):
    write(ANNOTATED)
    write("# its own\n" + ANNOTATED, "f.toml")
    assert fork(cli) == "" and "# its own" in text_of("f.toml")
    write("# newer\n" + ANNOTATED)
    assert "f.toml.bak" in fork(cli)
    assert "# newer" in text_of("f.toml") and "# its own" in text_of("f.toml.bak")


def test_a_long_log_keeps_its_comment_when_it_is_cut(cli):
    write(HEAD + "moves = [ # long\n" + f'  "ann: say {"la " * 20}la",\n' * 10_000 + "]\n")
    fork(cli, "--to", 1)
    assert len(log_of("f.toml")) == 1 and "moves = [ # long\n" in text_of("f.toml")
