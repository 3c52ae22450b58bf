import io
import json
import random
import signal
import sys
from typing import NamedTuple

import pytest

from questbox.coach.trials import Judge
from questbox_cli.main import run
from tests import plugins


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would every process that a test sends it to."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def plain_surroundings(tmp_path_factory, monkeypatch):
    """No test touches the user's data folder, or depends on their terminal and settings."""
    monkeypatch.setenv("QUESTBOX_DATA", str(tmp_path_factory.mktemp("data")))
    monkeypatch.setenv("TERM", "xterm")
    for name in ("QUESTBOX_ASCII", "QUESTBOX_PACE", "QUESTBOX_DEBUG", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def same_seeds(request, monkeypatch):
    """A game or run that is given no seed draws the same one each time. A subprocess needs --seed."""
    monkeypatch.setattr("questbox.match.terms.urandom", random.Random(request.node.originalname).randbytes)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, in an empty folder, on a screen of 80 by 24."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")

    def command(*words, stdin=""):
        raw = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(raw), encoding="utf-8"))
        capsys.readouterr()
        code = run([str(word) for word in words])
        return Outcome(code, *capsys.readouterr())

    return command


@pytest.fixture(autouse=True)
def no_games_left_installed():
    yield
    plugins.forget()


@pytest.fixture
def example_game(monkeypatch, tmp_path_factory):
    """Installs Bee Garden, the manual's example, as the game "bees"."""
    folder = tmp_path_factory.mktemp("site")
    plugins.install(monkeypatch, folder, {"bees": "bee_garden:SPEC"}, "bee-garden", [plugins.EXAMPLE])


@pytest.fixture
def quick(monkeypatch):
    """Shallow reviews, for tests of the front ends."""
    monkeypatch.setattr("questbox.coach.review.Judge", lambda seat, _, advance: Judge(seat, 200, advance))
    monkeypatch.setattr("questbox.coach.trials.FEWEST_FINAL_WORLDS", 12)
