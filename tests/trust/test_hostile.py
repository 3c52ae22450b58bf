"""Names, songs and chat stay text, wherever they are shown."""

import json
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tools.samples import CLEAN, LOG, QUESTBOX, log_of

STEERING = ["\x1b[2J", "\x1b]0;title\x07", "\x9b31m", "\x08", "\u202e", "\udc9b"]
MARKUP = "[bold]a[/red] [link=x]b[/] :smile: <b>&amp; {0} %s \\[c]"


def assert_plain(outcome):
    assert outcome.code != 70, outcome.err
    for text in (outcome.out, outcome.err):
        assert text.replace("\n", "").isprintable(), ascii(text)


@pytest.mark.parametrize("code", STEERING, ids=ascii)
def test_a_control_code_in_a_command_is_refused_and_spelled_out(cli, save, code):
    word = f"x{code}y"
    for words in (
        ("move", save, f"ann: say {word}"),
        ("move", save, f"{word}: roll"),
        ("move", save, "--if-revision", word, "roll"),
        ("show", save, "--as", word),
        ("show", word),
        ("show", save, f"--{word}"),
        ("new", "ruby", "n.toml", "--players", f"ann,{word}"),
        ("new", "ruby", "n.toml", "--players", "ann,bob", "--set", f"{word}=1"),
        ("seat", save, "ann", word),
        ("rules", "ruby", word),
        ("batch", word),
        (word,),
    ):
        outcome = cli(*words)
        assert outcome.code != 0, words
        assert_plain(outcome)
    assert log_of(save) == LOG


@pytest.mark.parametrize("clean", ["ruby", '"ann", ', "olé", "sun", "[setup]", "small"])
@pytest.mark.parametrize("code", ["\x1b[2J", "\\u001b[2J", "\u202e"], ids=ascii)
def test_a_control_code_in_a_file_is_refused_and_spelled_out(cli, save, clean, code):
    save.write_bytes(CLEAN.replace(clean, clean[:2] + code + clean[2:]).encode())
    outcome = cli("replay", save)
    assert outcome.code == 4
    assert_plain(outcome)


@pytest.mark.skipif(os.name != "posix", reason="Windows allows no such name")
def test_a_control_code_in_a_file_name_is_spelled_out(cli):
    path = Path("g\x1b[2J.toml")
    path.write_bytes(b"# mine\n" + CLEAN.encode())
    for words in (
        ("new", "rue", path, "--players", "ann,bob", "--force"),
        ("replay", path, "--verify", "--fork", f"{path}2"),
        ("batch", "."),
    ):
        outcome = cli(*words)
        assert "g\\x1b[2J.toml" in outcome.out + outcome.err
        assert_plain(outcome)


def test_markup_in_chat_and_songs_is_shown_as_it_was_typed(cli, save, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    minstrel = CLEAN.replace('a1 = "sun"', 'a1 = "dragon"')
    save.write_bytes(minstrel.replace("dice =", 'captive = "dragon"\ndice =').encode())
    song = "[bold]I love your :smile: hat / [red]and I love your cat"
    for text, move in ((MARKUP, f"say {MARKUP}"), ("[bold]I love your :smile: hat", f"sing {song}")):
        for words in (("move", save, f"ann: {move}"), ("show", save), ("replay", save)):
            assert text in cli(*words).out, words
    assert text in cli("play", save, stdin=f"ann: say {text}\n").out


def test_junit_xml_holds_any_name_and_message_as_text(cli):
    name = f"]]> <!-- \"{MARKUP}' -->"
    steps = (
        f"[[step]]\nmove = {json.dumps(f'ann: say {name}')}\n" + 'expect."\\u001b<x>" = "\\uffff\\u0000"\n'
    )
    Path("fails.toml").write_bytes(f"name = {json.dumps(name)}\n{CLEAN}{steps}".encode())
    Path("is broken & odd.toml").write_bytes(b"\x1b[2J<\x00")
    assert_plain(cli("batch", ".", "--junit", "results.xml"))
    failed, broken = ElementTree.parse("results.xml").iter("testcase")
    assert failed.get("name") == name and "\\x1b<x>" in failed.find("failure").text
    assert "\\x1b[2J<\\x00" in broken.find("error").text


@pytest.mark.parametrize(
    "words", ["replay g.toml", "show g.toml", "rules ruby --json", "move g.toml turn b1"]
)
def test_a_closed_pipe_is_quiet(save, words):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*QUESTBOX, *words.split()], stdout=writer, stderr=subprocess.PIPE, timeout=60)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, b"")
    assert log_of(save) == LOG + ["ann: turn b1"] * words.startswith("move")
