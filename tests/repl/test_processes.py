"""What needs a process of its own: signals, hosting, and the way from a lesson to a game."""

import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest

from tests import positions
from tests.positions import log_of
from tools.pseudo_terminal import RIGHT

QUESTBOX = f"{sys.executable} -m questbox_cli"


@pytest.fixture
def shell(command):
    """Only a shell's job can be suspended."""
    return command(program=("sh", "-i"), PS1="$ ", ENV="").at_prompt("$")


def suspend(shell):
    before = len(shell.raw)
    shell.type("\x1a").until(lambda: re.search(rb"Stopped|suspended", shell.raw[before:]))
    assert b"\x1b[?1049l" in shell.raw[before:], "the shell has its screen back"


def test_the_sand_stands_still_while_the_only_terminal_is_suspended(shell):
    positions.talk(timer=3)
    suspend(shell.type(f"{QUESTBOX} play g.toml\n").at_prompt("ann ["))
    shell.type("sleep 3; echo back$?; fg\n").until(lambda: b"\x1b[?1049h" in shell.raw.partition(b"back0")[2])
    assert len(log_of()) == 2
    shell.until(lambda: log_of()[2:] == ["clock: timeout"])


def test_stepping_can_be_suspended(shell):
    positions.pair(moves=positions.WINNING)
    suspend(shell.type(f"{QUESTBOX} replay g.toml --step\n").until("Line 0 of 2"))
    shell.type("fg\n").until(lambda: shell.raw.count(b"Line 0 of 2") == 2 and not shell.echoes)
    shell.type(RIGHT).until("Line 1 of 2")


@pytest.mark.parametrize(
    ("words", "sign"), [("replay g.toml --step", signal.SIGHUP), ("tutorial ruby", signal.SIGTERM)]
)
def test_a_signal_leaves_the_terminal_as_it_was(command, words, sign):
    positions.pair(moves=positions.WINNING)
    window = command(*words.split()).until("quit")
    window.until(lambda: not window.echoes).child.kill(sign)
    window.until(lambda: window.echoes and b"\x1b[?1049l" in window.raw)
    assert window.exit_code() == 128 + sign


def test_one_control_d_leaves_a_dumb_terminal(command):
    positions.pair()
    assert command("play", "g.toml", TERM="dumb").at_prompt("ann>").type("\x04").exit_code() == 0


def test_a_lesson_leads_to_a_game_under_the_remembered_name(command, cli):
    Path(os.environ["QUESTBOX_DATA"], "name").write_text("Zoë\n", encoding="utf-8")
    steps = json.loads(cli("tutorial", "ruby", "--json").out)["steps"]
    window = command("tutorial", "ruby").at_prompt("Press Enter to begin").type("\r")
    learner = re.search(r"You are (\w+)", " ".join(window.text.split()))[1]
    for step in steps:
        name, _, move = (step["move"] or "").partition(": ")
        if name == learner or (step["note"] and step is not steps[-1]):
            window.type(f"{move * (name == learner)}\r")
    window.at_prompt("Press Enter to finish").type("\r").at_prompt("Learn it, or play? [play]")
    window.type("\r").at_prompt("Zoë>")


def test_the_opening_hosts_for_friends_and_remembers_a_name(command):
    window = command("play").at_prompt("Which game?").type("ruby\rcomputers ann bob\r")
    window.at_prompt("Let devices").type("\rplay\r").at_prompt("Press Enter to begin")
    assert (
        re.search(r"bob: ssh .*127\.0\.0\.1", window.text.replace("\n", "")) and "ann: ssh" not in window.text
    )
    assert window.type("\r").until("Away: bob").type("quit\r").exit_code() == 0
    assert Path(os.environ["QUESTBOX_DATA"], "name").read_text() == "ann\n"
