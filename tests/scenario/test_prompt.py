"""The prompt's `scenario` command."""

import io
from pathlib import Path

from questbox.table.client import Client
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli.render.device import Device
from questbox_cli.repl.app import App, Preferences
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


def test_a_guest_may_not(cli, capsys):
    class Piped(Device):
        input = io.BytesIO(b"scenario s.toml\n")

    guest = Client(Table.open(positions.pair(moves=["ann: roll"])), Rights.guest("ann"))
    App(Piped(), Preferences()).run(guest, resumed=True)
    assert "only the host" in capsys.readouterr().out and not Path("s.toml").exists()
