import json
from importlib.util import find_spec
from typing import NamedTuple

import pytest

from questbox_cli.main import run
from tests import plugins

TOY_GAMES = {name: f"tests.simulation.{name}:SPEC" for name in ("coin", "odd", "planted")}


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def document(self):
        return json.loads(self.out)

    @property
    def results(self):
        """What must not depend on how or when the games were played."""
        assert self.code == 0, self.err
        return {key: value for key, value in self.document.items() if key not in ("seconds", "saves")}


@pytest.fixture
def no_charts(monkeypatch):
    """As without the `report` extra, which also saves a second a run."""
    monkeypatch.setattr(
        "questbox.extras.find_spec", lambda name: None if name == "matplotlib" else find_spec(name)
    )


@pytest.fixture
def simulate(capsys, monkeypatch, tmp_path, tmp_path_factory):
    """Runs the command in an empty folder, with the toy games installed."""
    plugins.install(monkeypatch, tmp_path_factory.mktemp("site"), TOY_GAMES)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def call(line, *more, command="simulate"):
        code = run([command, *line.split(), *more])
        return Outcome(code, *capsys.readouterr())

    return call
