"""What Windows does in its own way. Most of this must hold everywhere, and `.ci/windows` runs it under Wine."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from questbox.bots.command import windows_words
from questbox.bots.process import running
from questbox.bots.protocol import ForfeitError
from questbox.storage.locks import locked
from questbox.table.presence import Presence
from questbox_cli.windows import expanded

windows = pytest.mark.skipif(os.name != "nt", reason="needs Windows, or Wine")
pytestmark = pytest.mark.usefixtures("cli")  # for its empty folder

QUESTBOX = [sys.executable, "-m", "questbox_cli"]
COUNT_UP = """
from pathlib import Path
from questbox.storage.locks import locked
for _ in range(40):
    with locked("count"):
        Path("count").write_text(Path("count").read_text() + "x")
"""


def printed(*words):
    return subprocess.run([*QUESTBOX, *words], input=b"", capture_output=True, check=True, timeout=60).stdout


def test_paths_are_expanded_and_speech_is_not(monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    Path("[old]").mkdir()
    for name in ("b.toml", "a.toml", "whats", "[old]/c.toml"):
        Path(name).touch()
    assert expanded(["batch", "*.toml", "none*"]) == ["batch", "a.toml", "b.toml", "none*"]
    assert expanded(["batch", "[old]/*"]) == ["batch", os.path.join("[old]", "c.toml")]
    assert expanded(["show", "~/t.toml", "a*.toml"]) == ["show", f"{tmp_path}/t.toml", "a.toml"]
    speech = ["move", "a.toml", "say", "what?", "*", "~", "~ann"]
    assert expanded(speech) == speech and expanded([]) == []


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"C:\Users\O'Neil\bot.py --deep", [r"C:\Users\O'Neil\bot.py", "--deep"]),
        (r'''py "C:\O'Neil Bots\b.py"''', ["py", r"C:\O'Neil Bots\b.py"]),
        (r"py 'C:\O'Neil Bots\b.py' x", ["py", r"C:\O'Neil Bots\b.py", "x"]),
        (r'\\server\b.exe --name="a b" ""', [r"\\server\b.exe", "--name=a b", ""]),
    ],
)
def test_a_command_keeps_its_backslashes_and_apostrophes(command, words):
    assert windows_words(command) == words


@pytest.mark.parametrize("command", ["py 'bot", 'py "bot', 'py b"ot'])
def test_an_open_quote_is_refused(command):
    with pytest.raises(ValueError, match="No closing quotation"):
        windows_words(command)


def test_locks_take_turns_and_leave_no_file():
    Path("count").touch()
    writers = [subprocess.Popen([sys.executable, "-c", COUNT_UP]) for _ in range(2)]
    assert [writer.wait(60) for writer in writers] == [0, 0]
    assert len(Path("count").read_text()) == 80 and os.listdir() == ["count"]
    ann, bob = Presence("count"), Presence("count")
    with locked("count"):
        ann.claim([0])
        assert bob.among([0, 1]) == [0]
        ann.claim([])
    assert bob.among([0, 1]) == [] and os.listdir() == ["count"]


def test_a_file_that_is_busy_for_a_moment_is_read(cli, monkeypatch):
    refusals = [PermissionError(13, "Permission denied")]

    def busy(*words):
        if refusals:
            raise refusals.pop()
        return Path(words[0]).open("rb")

    cli("new", "ruby", "g.toml", "--players", "ann,bob")
    monkeypatch.setattr("questbox.storage.busy.RETRIES", 1)
    monkeypatch.setattr("questbox.storage.reading.open", busy, raising=False)
    assert cli("legal", "g.toml").code == 0 and not refusals


@windows
def test_a_script_runs_by_its_path_and_is_killed_without_taskkill(monkeypatch):
    def missing(*words, **how):
        raise FileNotFoundError

    script = Path("O'Neil bot.py").resolve()
    script.write_text("import time; print('{}', flush=True); time.sleep(600)")
    monkeypatch.setattr(subprocess, "run", missing)
    with running({"mine": str(script)}) as bots, pytest.raises(ForfeitError, match="not JSON"):
        bots["mine"].choose({"player": "ann"})


@windows
def test_redirected_output_is_utf8_with_bare_line_feeds():
    assert "Waiting for Łucja".encode() in printed("new", "ruby", "g.toml", "--players", "Łucja,Иван:random")
    assert "Иван".encode() in printed("show", "g*.toml")
    assert b"\r" not in printed("completion", "bash") + printed("__complete", "bash", "")


@windows
def test_nul_is_no_terminal():
    words = ["play", "ruby", "--players", "ann:heuristic,bob:heuristic", "--seed", "1"]
    nul = subprocess.DEVNULL
    ended = subprocess.run([*QUESTBOX, *words], stdin=nul, stdout=nul, stderr=subprocess.PIPE, timeout=120)
    assert (ended.returncode, ended.stderr) == (0, b"")


@windows
def test_a_wipe_empties_the_console():
    command = [sys.executable, str(Path(__file__).with_name("console.py")), "seen"]
    subprocess.run(command, creationflags=subprocess.CREATE_NO_WINDOW, check=True, timeout=60)
    before, after = Path("seen").read_text(encoding="utf-8").split("\n")
    assert before.count("secret") > 20 and after == "public"
