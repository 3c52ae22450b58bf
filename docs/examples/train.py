"""Train a policy for Ruby against a random player, on the CPU. It needs the extra `rl`, and sb3-contrib."""

import gymnasium
from sb3_contrib import MaskablePPO

import questbox

ME = "player_0"


class AgainstRandom(gymnasium.Env):
    """Our seat of the game, as a one-player environment. Points gained are its reward."""

    def __init__(self):
        self.game = questbox.rl.env("ruby", players=2)
        self.observation_space = self.game.observation_space(ME)["observation"]
        self.action_space = self.game.action_space(ME)

    def reset(self, seed=None, options=None):
        super().reset(seed=seed)
        self.game.reset(seed=seed)
        return self.after_the_others(), {}

    def step(self, action):
        before = self.game.score(ME)
        self.game.step(action)
        return self.after_the_others(), self.game.score(ME) - before, self.game.terminations[ME], False, {}

    def action_masks(self):
        return self.game.observe(ME)["action_mask"]

    def after_the_others(self):
        while self.game.agent_selection != ME and not self.game.terminations[ME]:
            mask = self.game.observe(self.game.agent_selection)["action_mask"]
            self.game.step(self.np_random.choice(mask.nonzero()[0]))
        return self.game.observe(ME)["observation"]


model = MaskablePPO("MlpPolicy", AgainstRandom(), gamma=0.5, learning_rate=1e-3, batch_size=256, seed=1)
model.learn(40_000)

trained = questbox.rl.bot(
    lambda seen: model.predict(seen["observation"], action_masks=seen["action_mask"])[0]
)
games = [
    questbox.new("ruby", "a:trained,b:random", seed=seed, bots={"trained": trained}) for seed in range(200)
]
print(sum(game.score()["winners"] == ["a"] for game in games), "wins in 200 games against random")
