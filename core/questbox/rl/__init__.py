"""Reinforcement learning: each game that has an encoding as a PettingZoo environment. It needs the extra `rl`."""

from questbox.extras import require

require("rl", "pettingzoo", "Reinforcement learning")

from questbox.rl.environment import env  # noqa: E402
from questbox.rl.policy import bot  # noqa: E402

__all__ = ["bot", "env"]
