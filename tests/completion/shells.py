"""Real shells on a pseudo-terminal, with a `questbox` that only reports the words that it was given."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from tools.pseudo_terminal import PATIENCE

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")

SCRIPTS = Path(__file__).parents[2] / "completions"
BASH_COMPLETION = "/usr/share/bash-completion/bash_completion"
BASH = ["bash", "--noprofile", "--norc", "-i"]
SHOW_AT_ONCE = "bind 'set show-all-if-ambiguous on'"
ZSH = ["zsh", "-f", "-i"]
COMPINIT = "autoload compinit; compinit -D -u; unsetopt list_ambiguous"
# How to start each, and how it loads our script.
SHELLS = {
    "bash": (BASH, f"{SHOW_AT_ONCE}; source '{SCRIPTS}/questbox.bash'"),
    "bash-completion": (BASH, f"{SHOW_AT_ONCE}; source {BASH_COMPLETION}; source '{SCRIPTS}/questbox.bash'"),
    "zsh": (ZSH, f"fpath=('{SCRIPTS}' $fpath); {COMPINIT}"),
    "zsh-eval": (ZSH, f"{COMPINIT}; eval \"$(<'{SCRIPTS}/_questbox')\""),
    "fish": (
        ["fish", "--no-config", "-i"],
        f"set fish_autosuggestion_enabled 0; source '{SCRIPTS}/questbox.fish'",
    ),
}

# Starting Python for every Tab would take most of the suite's time, so one process answers over two pipes.
STAND_IN = """#!/bin/sh
printf '%s\\0' "$@" > "$HOME/.question"
cat "$HOME/.answer"
"""
SERVER = """
import contextlib, json, os
from questbox_cli.main import run
while True:
    with open(os.path.expanduser("~/.question"), encoding="utf-8") as pipe:
        words = pipe.read().split("\\0")[:-1]
    with open(os.path.expanduser("~/.answer"), "w", encoding="utf-8") as pipe, contextlib.redirect_stdout(pipe):
        run(words) if words[0] == "__complete" else print("ran", json.dumps(words), "end")
"""


def install_stand_in(home):
    """The command that serves it, which the caller runs in `home`."""
    (home / ".bin").mkdir()
    (home / ".bin/questbox").write_text(STAND_IN)
    (home / ".bin/questbox").chmod(0o755)
    os.mkfifo(home / ".question")
    os.mkfifo(home / ".answer")
    (home / ".local/share/fish/generated_completions").mkdir(
        parents=True
    )  # or fish would read every man page
    return [sys.executable, "-c", SERVER]


def environment(home):
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(("XDG_", "QUESTBOX_"))}
    path = f"{home}/.bin{os.pathsep}{os.environ['PATH']}"
    return inherited | {"HOME": str(home), "PATH": path, "TERM": "xterm", "LC_ALL": "C.UTF-8"}


class Shell:
    def __init__(self, name, home):
        command, load = SHELLS[name]
        if shutil.which(command[0]) is None:
            pytest.skip(f"{command[0]} is not installed")
        if name == "bash-completion" and not os.path.exists(BASH_COMPLETION):
            pytest.skip("bash-completion is not installed")
        self.name = name
        self.child = pexpect.spawn(
            command[0],
            command[1:],
            timeout=PATIENCE,
            cwd=home,
            env=environment(home),
            encoding="utf-8",
            dimensions=(50, 200),
        )
        self.child.delaybeforesend = None
        self.child.send(f"{load}; echo is''ready\r")
        self.child.expect_exact("isready")

    def run(self, keys):
        """The words that `questbox` gets after these keys and Enter."""
        self.child.send(f"{keys}\r")
        self.child.expect(r"ran (\[.*\]) end")
        return json.loads(self.child.match.group(1))

    def shown(self, keys, awaited):
        """The screen once these keys have brought up some text. The line is then thrown away."""
        self.child.send(keys)
        self.child.expect_exact(awaited)
        seen = self.child.before + awaited
        self.child.send("\x15questbox done\r")
        self.child.expect_exact('ran ["done"] end')
        screen = pyte.Screen(200, 50)
        pyte.Stream(screen).feed(seen)
        return "\n".join(screen.display)

    def close(self):
        self.child.ptyproc.delayafterclose = 0.01
        self.child.close(force=True)
