"""The prompt's `scenario` command."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from questbox.engine.errors import UsageError
from questbox.storage.connection import Connection
from questbox.storage.save import Save
from questbox_cli.repl.scenario_command import write_scenario
from tests import positions


def test_it_writes_the_last_moves_and_asks_before_replacing(cli):
    positions.pair()
    Path("old.toml").write_text("precious")
    typed = ["scenario early.toml", "roll", "b3", "scenario my pair.toml 1", "scenario all.toml", "scenario"]
    said = cli("play", "g.toml", stdin="\n".join([*typed, "scenario old.toml", "no", "scenario g.toml", ""]))
    for phrase in ("no move to record", "Name a file", "left alone", "Choose another name"):
        assert phrase in said.out + said.err
    assert [Path(name).read_text().count("[[step]]") for name in ("my pair.toml", "all.toml")] == [1, 2]
    assert cli("batch", "my pair.toml", "all.toml", "--strict").code == 0
    assert Path("old.toml").read_text() == "precious"


def test_a_guest_may_not(cli):
    save = Save(positions.pair())
    with pytest.raises(UsageError, match="only the host"):
        write_scenario(SimpleNamespace(connection=Connection(save, save.open(), 0, guest=True)), "s.toml")
