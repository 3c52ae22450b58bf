from contextlib import ExitStack, closing

import pytest

from questbox.table.client import Client
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli.repl.app import App, Preferences


@pytest.fixture
def windows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:
        yield lambda window: stack.enter_context(closing(window))


@pytest.fixture
def command(windows, tmp_path):
    """Starts a command behind a pseudo-terminal, in an empty folder."""
    from tools.pseudo_terminal import Pty

    return lambda *words, **settings: windows(Pty(*words, cwd=tmp_path, **settings))


@pytest.fixture
def sit(windows, tmp_path):
    """Opens g.toml behind a pseudo-terminal, as `play` does, but without a new process."""
    from tools.pseudo_terminal import Threaded

    def start(name=None, pace=0, plain=False, words=False, guest=False, **settings):
        def play(device):
            preferences = Preferences(pace=pace, plain=plain, words=words)
            with Table.open(str(tmp_path / "g.toml")).running() as table:
                client = Client(table, Rights.guest(name) if guest else Rights.terminal(name))
                App(device, preferences).run(client, resumed=True)

        return windows(Threaded(play, remote=guest, **settings))

    return start
