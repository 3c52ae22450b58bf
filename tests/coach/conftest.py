import pytest

from tests import plugins


@pytest.fixture
def coin(monkeypatch, tmp_path):
    """Installs Last Coin, a game with no board and no reasons."""
    plugins.install(monkeypatch, tmp_path, {"coin": "tests.bots.last_coin:SPEC"})
