"""Many files, words with a dash, and --force."""

from pathlib import Path

import pytest

from questbox.storage.save import Save
from tests import positions


@pytest.mark.parametrize("command", [["score"], ["replay", "--verify"]])
def test_many_files_go_on_after_a_bad_one(cli, command):
    positions.pair("a.toml")
    positions.pair("c.toml")
    Path("b.toml").write_text("game =")
    ran = cli(*command, "a.toml", "b.toml", "c.toml", "--json")
    first, bad, last = ran.json["files"]
    assert (ran.code, ran.json["error"]["kind"], bad["file"], bad["error"]["kind"]) == (
        4,
        "file",
        "b.toml",
        "file",
    )
    assert first["result"] == last["result"] == cli(*command, "a.toml", "--json").json
    ran = cli(*command, "b.toml", "c.toml")
    assert "c.toml" in ran.out and "b.toml: line 1" in ran.err
    assert cli(*command, "a.toml", "c.toml").code == 0


@pytest.mark.parametrize("words", ["score --guest ann", "replay", "replay --verify --fork f.toml"])
def test_many_files_are_refused_elsewhere(cli, words):
    ran = cli(*words.split(), positions.pair("a.toml"), positions.pair("b.toml"))
    assert (ran.code, ran.out) == (2, "")


@pytest.mark.parametrize("text", ["that is -1 for me", "-_- --> oh", "-huh", "well --maybe"])
def test_free_text_may_begin_with_a_dash(cli, text):
    assert cli("move", positions.pair(), "say", *text.split(), "--as", "bob", "--json").json["at"] == 1
    assert Save("g.toml").read().moves == [f"bob: say {text}"]


@pytest.mark.parametrize("words", ["say hi --dry-rn", "roll --fast", "--fast roll", "say hi --as"])
def test_a_wrong_flag_is_still_wrong_usage(cli, words):
    assert cli("move", positions.pair(), *words.split()).code == 2
    assert Save("g.toml").read().moves == []


@pytest.mark.parametrize("slip", ['[[step]]\nmove = "ann: roll', '[[stpe]]\nmove = "ann: roll"'])
def test_force_keeps_a_copy_of_what_is_no_save(cli, slip):
    text = f'game = "ruby"\nplayers = ["ann", "bob"]\n{slip}\n'
    Path("s.toml").write_text(text)
    for _ in range(2):  # the second time it replaces a save, which needs no copy
        said = cli("new", "ruby", "s.toml", "--players", "a,b", "--force")
        assert said.code == 0 and Path("s.toml.bak").read_text() == text
    assert sorted(path.name for path in Path().iterdir()) == ["s.toml", "s.toml.bak"]
