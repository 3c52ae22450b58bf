"""The next game after a finished one."""

from questbox.engine import referee
from questbox.engine.errors import UsageError
from questbox.engine.words import find
from questbox.match.table import Table
from questbox.match.terms import Terms


def following(old: Table, terms: Terms) -> Terms:
    """New terms, with what the old game hands on written into their set-up."""
    if old.box.name != terms.box.name:
        raise UsageError(f"The earlier game is {old.box.name}, so it cannot lead to {terms.box.name}.")
    if not old.over:
        raise UsageError("The earlier game is not over yet, so it has nothing to hand on.")
    # The new options decide what is handed on: a table may move up or down a level.
    rules = old.terms._replace(options=terms.options).open()
    carried = rules.carry_over(old.state, referee.winners(old.game, old.state))
    for name in carried.values():
        if find(name, terms.names) < 0:
            raise UsageError(f"The earlier game hands the start to {name}, who is not among the players.")
    return terms._replace(setup=carried | terms.setup)
