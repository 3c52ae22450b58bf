"""The next game after a finished one."""

from questbox.engine.errors import UsageError
from questbox.engine.words import find
from questbox.match.referee import Referee
from questbox.match.terms import Terms


def rematch_terms(old: Referee, terms: Terms) -> Terms:
    """New terms, with what the old game hands on written into their set-up."""
    if old.spec.name != terms.spec.name:
        raise UsageError(f"The earlier game is {old.spec.name}, so it cannot lead to {terms.spec.name}.")
    if not old.over:
        raise UsageError("The earlier game is not over yet, so it has nothing to hand on.")
    # The new options decide what is handed on: the players may move up or down a level.
    config = old.terms._replace(options=terms.options).open().config
    scoring = old.game.scoring
    carried = scoring.carry_over(old.state, scoring.winners(old.state), config)
    for name in carried.values():
        if find(name, terms.names) < 0:
            raise UsageError(f"The earlier game hands the start to {name}, who is not among the players.")
    return terms._replace(setup=carried | terms.setup)
