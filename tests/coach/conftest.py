import pytest

from questbox.coach.trials import Judge
from tests import plugins


@pytest.fixture
def coin(monkeypatch, tmp_path):
    """Installs Last Coin, a game with no board and no reasons."""
    plugins.install(monkeypatch, tmp_path, {"coin": "tests.bots.last_coin:SPEC"})


@pytest.fixture
def quick(monkeypatch):
    """For tests of the commands, where the judgement's depth does not matter."""
    monkeypatch.setattr("questbox.coach.review.Judge", lambda seat, _, advance: Judge(seat, 200, advance))
    monkeypatch.setattr("questbox.coach.trials.FEWEST_FINAL_WORLDS", 12)
