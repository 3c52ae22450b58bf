"""The PettingZoo environment."""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from questbox.api import Match
from questbox.engine.chance import split_mix
from questbox.engine.encoding import Known
from questbox.engine.errors import MoveError, UsageError
from questbox.engine.seats import MAX_SEATS, PUBLIC
from questbox.engine.words import quoted
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.positions import read_seed, terms_for
from questbox.registry import find_game
from questbox.rl.codec import Codec, Observation


def env(
    game: str,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    edition: str | os.PathLike[str] | None = None,
    tweaks: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
) -> "Environment":
    """An AEC environment for a game, by default with its fewest players. Call `reset` first."""
    return Environment(game, players, options, edition, render_mode, tweaks)


class Environment(AECEnv):  # type: ignore[misc]
    """The agents are player_0, player_1 and so on. At the end the winners share a reward of 1, and
    `info` names the ending.

    `action_names[n]` says what action n means. A masked action raises MoveError and changes nothing.
    """

    def __init__(
        self,
        game: str,
        players: int | None,
        options: Mapping[str, Any] | None,
        edition: str | os.PathLike[str] | None,
        render_mode: str | None,
        tweaks: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__()
        spec = find_game(str(game))
        count = spec.min_players if players is None else players
        if not (
            isinstance(count, int) and isinstance(options, Mapping | None) and render_mode in (None, "ansi")
        ):
            raise UsageError('players is a number, options a dict, and render_mode None or "ansi".')
        spec.check_players(count)
        self.possible_agents = [f"player_{seat}" for seat in range(min(count, MAX_SEATS))]
        self._referee = Referee(terms_for(spec.name, self.possible_agents, options, edition, tweaks))
        self._seeded = False
        self._codec = Codec(spec, self._referee.game)
        self._steps: list[str] = []
        self._known: dict[str, Known] = {}  # of the present position
        self.metadata = {
            "name": f"questbox_{spec.name}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.action_names = self._codec.actions.copy()
        self.agents: list[str] = []
        size, actions = len(self.observe(self.possible_agents[0])["observation"]), len(self.action_names)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def __getstate__(self) -> dict[str, Any]:
        """An encoding holds the rules, which do not pickle. The referee opens them again."""
        return {name: value for name, value in vars(self).items() if name != "_codec"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._codec = Codec(self._referee.spec, self._referee.game)

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals what it does in `questbox.new`. Once one is given, each next follows from the last."""
        if seed is None and self._seeded:
            seed = split_mix(self._referee.terms.seed, 0) >> 11
        self._referee.restart(read_seed(seed))
        self._seeded = seed is not None
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._moved()

    def observe(self, agent: str) -> Observation:
        """Made from the agent's view alone. Only the agent whose turn it is has unmasked actions."""
        known = self._knowledge(agent)
        if self.agents and agent == self.agent_selection:
            return self._codec.observe(known, self._steps)
        return self._codec.observe(known._replace(moves=(), forms=()), ())

    def step(self, action: object) -> None:
        if not self.agents:
            raise UsageError("No game is under way: call reset().")
        agent, referee = self.agent_selection, self._referee
        if self.terminations[agent]:
            if action is not None:
                raise MoveError(f"The game is over, so the only action is None, not {quoted(action)}.")
            self._was_dead_step(None)
            return
        words, move = self._codec.decode(self._knowledge(agent), self._steps, action)
        if move is None:
            self._steps.append(words)
        else:
            referee.play(referee.players.seat_of(agent), move)
            self._moved()

    def score(self, agent: str) -> int:
        """The points that an agent knows it has, for shaping rewards."""
        seat = self._referee.players.seat_of(agent)
        return sum(
            part or 0 for part in self._referee.game.scoring.parts(self._referee.state, seat, seat).values()
        )

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write the game so far, for `questbox replay`."""
        Match(self._referee).save(path, force=force)

    def render(self) -> str | None:
        """With render_mode "ansi", the public story of the last move."""
        told = self._referee.log.told(PUBLIC, len(self._referee.log))
        return None if self.render_mode is None else "\n".join(event.text for _, event in told)

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _knowledge(self, agent: str) -> Known:
        if agent not in self._known:
            referee = self._referee
            seat = referee.players.seat_of(agent)
            legal, view = documents.legal(referee, seat), referee.game.view(referee.state, seat)
            self._known[agent] = Known(referee.names[seat], view, legal["moves"], legal["forms"])
        return self._known[agent]

    def _moved(self) -> None:
        referee = self._referee
        self._steps, self._known = [], {}
        if not referee.over:
            self.agent_selection: str = referee.names[referee.waiting[0]]
            return
        winners = referee.players.named(referee.game.scoring.winners(referee.state))
        self.rewards = {agent: 1 / len(winners) if agent in winners else 0.0 for agent in self.agents}
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: {"ending": referee.state.ending} for agent in self.agents}
        self._accumulate_rewards()
