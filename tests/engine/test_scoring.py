"""Winners, as the engine names them for any game."""

from questbox.engine.common_actions import RESIGN
from questbox.kit import Config, Rng, Scoring, State


class OnePointEach(Scoring):
    def parts(self, state, seat, viewer):
        return {"points": 1}


def test_nobody_wins_when_the_only_player_resigns():
    state = State(Config(["ann"]), Rng.seeded(0), 0)
    RESIGN.play(state, 0)
    assert OnePointEach().winners(state) == []
