import pytest


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    """Starts the program behind a pseudo-terminal, in an empty folder."""
    from tests.repl.pty import Pty

    monkeypatch.chdir(tmp_path)
    started = []

    def spawn(*words, **settings):
        started.append(Pty(*words, cwd=tmp_path, **settings))
        return started[-1]

    yield spawn
    for each in started:
        each.child.close(force=True)
