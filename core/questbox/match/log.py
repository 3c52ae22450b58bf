"""The record of a game: each move's line, and the events that came of it."""

from typing import NamedTuple

from questbox.engine.action import AnyAction, Secret
from questbox.engine.events import Event
from questbox.engine.seats import REFEREE, SeatId


class Entry(NamedTuple):
    """One line of the log, and what came of it."""

    seat: SeatId
    move: AnyAction
    line: str
    secret: Secret | None
    revealed: bool  # whether a die was rolled or a secret came out
    events: list[Event]

    @property
    def chat(self) -> bool:
        return self.move.is_chat

    def seen_by(self, viewer: SeatId) -> str:
        if self.secret is None or viewer == REFEREE or viewer in self.secret.audience:
            return self.line
        return f"{self.line.partition(':')[0]}: {self.secret.veiled}"


class Told(NamedTuple):
    """An event as one viewer gets it, with the number of the line that caused it."""

    at: int
    event: Event


class Log(list[Entry]):
    """The moves so far. Lines count from 1, and line 0 stands for the set-up."""

    def __init__(self) -> None:
        super().__init__()
        self.opening: list[Event] = []
        self.moves = 0  # the lines that are not chat, since chat must not change what bots do

    def add(self, entry: Entry) -> Entry:
        self.append(entry)
        if not entry.move.is_chat:
            self.moves += 1
        return entry

    def copy(self) -> "Log":
        twin = Log()
        twin += self
        twin.opening, twin.moves = self.opening, self.moves
        return twin

    def told(self, viewer: SeatId, first: int, last: int | None = None) -> list[Told]:
        """What a viewer is told of lines `first` to `last`."""
        return [
            Told(at, seen)
            for at in range(first, (len(self) if last is None else last) + 1)
            for event in (self[at - 1].events if at else self.opening)
            if (seen := event.seen_by(viewer)) is not None
        ]
