"""A trained policy in a seat."""

from collections.abc import Callable, Mapping
from typing import Any

from questbox.engine.encoding import Known
from questbox.engine.errors import UsageError
from questbox.engine.game import Game
from questbox.positions import read_request
from questbox.rl.codec import Codec, Observation

Policy = Callable[[Observation], object]


class PolicyBot:
    """Gives a policy the observations that it would get in `env`, until its actions make a move."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._codecs: dict[Game, Codec] = {}

    def choose(self, request: Mapping[str, Any]) -> str:
        roster = read_request(request, 0).roster
        game = roster.game
        if game not in self._codecs:
            self._codecs = {game: Codec(roster.spec, game)}
        codec = self._codecs[game]
        known = Known(request["player"], request["view"], request["moves"], request["forms"])
        steps: list[str] = []
        while True:
            words, move = codec.decode(known, steps, self._policy(codec.observe(known, steps)))
            if move is not None:
                return move
            steps.append(words)


def bot(policy: Policy) -> PolicyBot:
    """A bot for `questbox.new` and `questbox.simulate`. `policy` takes an observation and returns an action."""
    if not callable(policy):
        raise UsageError("A policy is a function from an observation to an action.")
    return PolicyBot(policy)
