"""Taking moves back: how far an undo goes, and whose agreement it needs."""

from typing import NamedTuple

from questbox.engine.errors import ConflictError, MoveError, UsageError
from questbox.engine.seats import SeatId
from questbox.engine.words import counted
from questbox.match.log import Entry
from questbox.match.referee import Referee


class Undo(NamedTuple):
    """An undo that is not carried out yet."""

    at: int  # the log's length afterwards
    entries: list[Entry]  # what it takes back
    lines: list[str]  # the whole log that it was worked out for

    @property
    def revealed(self) -> bool:
        """Whether it takes back a roll or a revealed secret. Chance repeats itself, so the players must agree."""
        return any(entry.revealed for entry in self.entries)

    @property
    def movers(self) -> set[SeatId]:
        return {entry.seat for entry in self.entries if not entry.chat}

    def carry_out(self, referee: Referee, agreed: bool) -> None:
        if referee.lines != self.lines:
            raise ConflictError("The game has moved on meanwhile, so nothing was taken back.")
        if self.revealed and not agreed:
            raise MoveError(
                "That would take back a roll or a revealed secret, and chance will repeat itself. "
                "If the table agrees, use --force (in Python, force=True)."
            )
        referee.rewind(self.at)


def undo(referee: Referee, lines: int | None = None, force: bool = False) -> list[Entry]:
    """Take back so many lines, or by default through a person's last move, and return them."""
    planned = back_by_moves(referee) if lines is None else back_by_lines(referee, lines)
    planned.carry_out(referee, force)
    return planned.entries


def back_by_lines(referee: Referee, count: int) -> Undo:
    if count < 1:
        raise UsageError(f"Take back 1 line or more, not {count}.")
    if count > len(referee.log):
        raise UsageError(f"Cannot take back {count}: the log has {counted(len(referee.log), 'line')}.")
    return _back_to(referee, len(referee.log) - count)


def back_by_moves(referee: Referee, count: int | None = None) -> Undo:
    """Through the last `count` moves of people, or the last one. Chat is no move."""
    people = referee.players.people
    moves = [at for at, entry in enumerate(referee.log) if entry.seat in people and not entry.chat]
    if count is None and not moves:
        raise MoveError("No person has moved yet, so there is nothing to take back.")
    if count is not None and not 1 <= count <= len(moves):
        raise MoveError(f"People have made {len(moves)} moves, so there is no taking back {count}.")
    return _back_to(referee, moves[-(count or 1)])


def _back_to(referee: Referee, at: int) -> Undo:
    return Undo(at, referee.log[at:], referee.lines)
