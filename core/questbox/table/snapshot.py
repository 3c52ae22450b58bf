"""A table at one moment."""

from typing import NamedTuple

from questbox.engine.hashing import blake2b
from questbox.engine.seats import PUBLIC, SeatId
from questbox.match.clock import SandTimer
from questbox.match.proposal import Proposal
from questbox.match.referee import Referee


class Snapshot(NamedTuple):
    """A table's state, frozen. Nobody plays on its referee, so any thread may read it without the table's lock."""

    referee: Referee
    position: str  # see `position_id`
    path: str
    timer: SandTimer | None = None
    proposal: Proposal | None = None  # one that stands, or was just denied
    present: tuple[SeatId, ...] = ()  # the people who are at some screen
    awaited: tuple[SeatId, ...] = ()  # those whose connection has dropped, while the timer waits for them
    trouble: str = ""  # why the table cannot go on; it may name a path
    reports: tuple[str, ...] = ()  # all that the owner has been told so far


def position_id(referee: Referee) -> str:
    """A short hash of the moves that an onlooker has seen. Chat does not change it, and neither does a restart."""
    moves = [entry.seen_by(PUBLIC) for entry in referee.log if not entry.chat]
    text = "\n".join([referee.spec.name, *referee.names, *moves])
    return blake2b(text.encode(), digest_size=6).hexdigest()
