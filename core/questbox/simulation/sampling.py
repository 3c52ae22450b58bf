"""Which games are sampled for the costly measures. A game's number alone decides that.

A watched game is followed move by move, for suspense and choices. A ladder game is an extra one, for skill.
"""

from collections.abc import Sequence
from typing import NamedTuple

from questbox.bots.roster import RUNGS
from questbox.engine.seats import SEATS, SeatId

WATCH_EVERY = 7  # more than any game's seats, so that watched games cover all the bots' seatings
LADDER_EVERY = 10
MOST_SAMPLED = 1000  # games of each kind
_RUNG_OF = {"heuristic": "normal", "search": "expert"}


class Pairing(NamedTuple):
    """The table of an extra game: one stronger bot, and a weaker one in all other seats."""

    bot: str
    against: str
    seat: SeatId


def is_watched(number: int) -> bool:
    return (number - 1) % WATCH_EVERY == 0 and number <= WATCH_EVERY * MOST_SAMPLED


def pairs_of_rungs(bots: Sequence[str]) -> list[tuple[str, str]]:
    """The (stronger, weaker) bots of the ladder games: `normal`, or a higher seated rung, against each below."""
    rungs, seated = list(RUNGS), {"normal", *(_RUNG_OF.get(bot, bot) for bot in bots)}
    top = max(place for place, rung in enumerate(rungs) if rung in seated)
    return [(rungs[top], weaker) for weaker in rungs[:top]]


def as_seated(rung: str, bots: Sequence[str]) -> str:
    """A rung by the name under which it plays, such as `heuristic`, so that a report has one name for it."""
    if rung in bots:
        return rung
    return next((bot for bot in bots if _RUNG_OF.get(bot) == rung), rung)


def pairing(number: int, bots: Sequence[str]) -> Pairing | None:
    """The extra game on this game's seed, if it has one. The pairs take turns, and the stronger bot moves round."""
    count, rest = divmod(number, LADDER_EVERY)
    if rest or count > MOST_SAMPLED or len(bots) < 2:
        return None
    pairs = pairs_of_rungs(bots)
    lap, place = divmod(count - 1, len(pairs))
    return Pairing(*pairs[place], SEATS[lap % len(bots)])
