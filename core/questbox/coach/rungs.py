"""Which rung of the ladder of bots suits a person, judging by their past games."""

from itertools import takewhile
from typing import NamedTuple

from questbox.bots.roster import RUNGS
from questbox.coach.document_types import HistoryDoc, PastGame
from questbox.engine.words import fold

FIRST_RUNG = "easy"
WINS_TO_CLIMB = 2
_ORDER = list(RUNGS)
_NEAREST_RUNG = {"random": "novice", "heuristic": "normal", "search": "expert"}


class _Result(NamedTuple):
    """A finished game against bots. `rung` numbers the strongest of them, from 0."""

    rung: int
    won: bool
    players: int


def suggest_rung(past: HistoryDoc, game: str, player: str | None = None) -> str:
    """The rung that `player`, or else anybody, last met in this game, or the next one up or down.

    Two wins in a row lead up, and as many losses in a row as there are players lead down.
    So a person settles where they win at least their share: half of two-player games, a third of four-player ones.
    """
    found = [_result(each, player) for each in past["games"] if each["game"] == game and each["over"]]
    results = [result for result in found if result is not None]
    if not results:
        return FIRST_RUNG
    last = results[0]
    run = len(list(takewhile(lambda result: (result.rung, result.won) == (last.rung, last.won), results)))
    if last.won and run >= WINS_TO_CLIMB:
        return _ORDER[min(last.rung + 1, len(_ORDER) - 1)]
    if not last.won and run >= last.players:
        return _ORDER[max(last.rung - 1, 0)]
    return _ORDER[last.rung]


def _result(game: PastGame, player: str | None) -> _Result | None:
    people = [name for name in game["players"] if name not in game["bots"]]
    own = [name for name in people if player is None or fold(name) == fold(player)]
    kinds = [_NEAREST_RUNG.get(bot.partition(":")[0], bot) for bot in game["bots"].values()]
    rungs = [_ORDER.index(kind) for kind in kinds if kind in RUNGS]
    if not (own and rungs):
        return None
    return _Result(max(rungs), any(name in game["winners"] for name in own), len(game["players"]))
