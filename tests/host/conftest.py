import asyncio

import pytest

from tests.host.harness import Party


@pytest.fixture
def party(cli):
    """In the empty folder of `cli`."""
    party = Party()
    yield party
    party.close()


@pytest.fixture
def host_briefly(cli, monkeypatch):
    """Runs `questbox host` in this process, up to where it would wait for Ctrl-C."""
    stopped = asyncio.Event()
    stopped.set()
    monkeypatch.setattr("questbox_cli.host.running._stop_on_signals", lambda: stopped)
    monkeypatch.setattr("gc.freeze", lambda: None)
    return lambda *words: cli("host", "--port", 0, "--json", *words)
