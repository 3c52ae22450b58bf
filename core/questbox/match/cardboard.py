"""A game that was played on cardboard, as a finished position that can be scored."""

import re
from collections.abc import Sequence

from questbox.engine.errors import MoveError, UsageError
from questbox.engine.words import read_move_text
from questbox.match.referee import Referee
from questbox.match.terms import Terms

_SETUP_PATH = re.compile(r"^setup\.players\.([^.:]+)[^:]*: ")


def finished_with(terms: Terms, holdings: Sequence[str]) -> Referee:
    """The end of a game in which each player, in turn order, holds these pieces. An impossible one is a UsageError."""
    if terms.spec.cardboard is None:
        raise UsageError(
            f"{terms.spec.title} has no notation for pieces. Score a file whose [setup] has over = true."
        )
    read, game = terms.spec.cardboard(), terms.open()
    players = {}
    for name, text in zip(terms.names, holdings, strict=True):
        try:
            players[name] = read(game.config, read_move_text(text))
        except (MoveError, UsageError) as error:
            raise UsageError(f"{name}: {error.message}") from error
    setup = {"first": terms.names[0], "over": True, "players": players}
    try:
        return Referee(terms._replace(setup=setup), game=game)
    except UsageError as error:  # whoever typed the pieces wrote no [setup]
        raise UsageError(_SETUP_PATH.sub(r"\1: ", error.message)) from error
