"""A game among bots alone, at full speed. It makes the moves that a match with the same seed would."""

from typing import Any

from questbox.bots.bot import Bot
from questbox.engine.game import Game
from questbox.engine.referee import carry_out, log_line
from questbox.engine.state import State


def play_out(game: Game[Any], state: State, bots: list[Bot], log: list[str] | None = None) -> int:
    """Play from the opening to the end, and count the decisions. Lines are spelled only if `log` is given."""
    at = 0
    while not state.ending:
        seat = game.waiting_for(state)[0]
        move = bots[seat].decide(state, at)
        if log is not None:
            log.append(log_line(game, state, seat, move))
        carry_out(game, state, seat, move)
        at += 1
    return at
