"""Undo, redo and seat changes from one terminal, with the consent of the people at others."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from questbox.bots.roster import PERSON
from questbox.engine.errors import ConflictError, MoveError, UsageError
from questbox.engine.seats import NOBODY, PUBLIC, SeatId
from questbox.engine.words import counted, listing
from questbox.match.proposal import Proposal
from questbox.match.undo import Undo, back_by_lines, back_by_moves
from questbox.storage.shared_file import SharedFile

REVEALED = "That takes back a roll or a revealed secret. The same will come again."
MOST_NAMED = 3  # moves


def which_moves(lines: Sequence[str]) -> str:
    """Such as "2 moves (ann: roll; ann: turn b3)", for lines of the log as an onlooker reads them."""
    named, rest = list(lines[:MOST_NAMED]), lines[MOST_NAMED:]
    if rest:
        movers = dict.fromkeys(line.partition(":")[0] for line in rest)
        named.append(f"and {len(rest)} more by {listing(list(movers))}")
    return counted(len(lines), "move") + f" ({'; '.join(named)})" * bool(named)


def _taken_back(undo: Undo) -> str:
    return which_moves([entry.seen_by(PUBLIC) for entry in undo.entries if not entry.chat])


class Question(NamedTuple):
    """A proposal, as a terminal shows it."""

    text: str
    asked: tuple[SeatId, ...]  # empty once it is denied


class Consent:
    """`here` gives the people at this terminal, and `present` those at any."""

    def __init__(
        self,
        file: SharedFile,
        guest: bool,
        here: Callable[[], list[SeatId]],
        present: Callable[[], list[SeatId]],
    ) -> None:
        self._file = file
        self._guest = guest
        self._here = here
        self._present = present
        self._undone: list[list[str]] = []  # the logs that undo cut short

    def undo(self, moves: int, confirm: Callable[[str], bool]) -> list[SeatId]:
        """Take back people's last moves. Returns whom it had to ask instead, if anybody.

        Everybody at another terminal is asked. Of those who have left, the owner may decide alone, but a guest not.
        """
        referee = self._file.referee
        others = [seat for seat in referee.players.people if seat not in self._here()]
        asked = [seat for seat in others if seat in self._present()]
        if self._guest and not self._here():
            raise UsageError("Only a player can take back moves.")
        if self._guest and (absent := [seat for seat in others if seat not in asked]):
            raise UsageError(
                f"An undo needs the consent of {listing(referee.players.named(absent))}, who cannot be asked now."
            )
        undo = back_by_moves(referee, moves)
        if asked:
            self._propose(Proposal(self._proposer(), len(undo.lines), tuple(asked), undo.at))
            return asked
        doubts = [REVEALED] * undo.revealed
        doubts += ["It takes back a move made at another terminal."] * bool(undo.movers & set(others))
        if doubts and not confirm(" ".join([*doubts, f"Undo {_taken_back(undo)}?"])):
            raise UsageError("Nothing was taken back.")
        with self._file.changing() as referee:
            undo.carry_out(referee, agreed=True)
        self._undone.append(undo.lines)
        return []

    def redo(self) -> None:
        """Play again what this terminal took back unasked."""
        with self._file.changing() as referee:
            at, undone = len(referee.log), self._undone
            if not undone or undone[-1][:at] != referee.lines or len(undone[-1]) == at:
                raise MoveError("There is nothing to redo.")
            referee.replay(undone[-1][at:])
        self._undone.pop()

    def forget_redo(self) -> None:
        self._undone.clear()

    def ask_for_seat(self, seat: SeatId, bot: str) -> None:
        self._propose(Proposal(self._proposer(), len(self._file.referee.log), (seat,), None, seat, bot))

    def answer(self, agreed: bool) -> None:
        """Answer for all the people here. The last consent carries the proposal out."""
        shown = self._standing()
        with self._file.changing() as referee:
            proposal = self._standing()
            mine = [seat for seat in self._here() if proposal is not None and seat in proposal.asked]
            if (
                proposal is None
                or not mine
                or shown is None
                or shown._replace(asked=()) != proposal._replace(asked=())
            ):
                raise UsageError("Nobody is waiting for your consent.")
            left = tuple(seat for seat in proposal.asked if seat not in mine)
            if not agreed:
                self._file.save.proposal = proposal._replace(asked=(), denied_by=mine[0])
            elif left:
                self._file.save.proposal = proposal._replace(asked=left)
            else:
                self._file.save.proposal = None
                if proposal.undo_to is None:
                    referee.reseat(proposal.seat, proposal.bot or PERSON)
                else:
                    referee.rewind(proposal.undo_to)

    @property
    def question(self) -> Question | None:
        """The proposal that stands, or was just denied."""
        proposal, referee = self._standing(), self._file.referee
        if proposal is None:
            return None
        names, warning = referee.names, ""
        if proposal.undo_to is None:
            wish = f"let the {proposal.bot} bot play for {names[proposal.seat]}"
        else:
            undone = back_by_lines(referee, max(1, len(referee.log) - proposal.undo_to))
            wish = f"take back {_taken_back(undone)}"
            warning = f" {REVEALED}" * undone.revealed
        if proposal.denied_by != NOBODY:
            return Question(f"{names[proposal.denied_by]} does not agree to {wish}.", ())
        return Question(f"{names[proposal.by]} asks to {wish}.{warning}", proposal.asked)

    def _standing(self) -> Proposal | None:
        proposal = self._file.save.proposal
        return proposal if proposal is not None and proposal.stands(self._file.referee) else None

    def _proposer(self) -> SeatId:
        if not self._here():
            raise UsageError(
                "That needs the consent of somebody at another terminal, and only a player can ask."
            )
        return self._here()[0]

    def _propose(self, proposal: Proposal) -> None:
        with self._file.changing() as referee:
            if not proposal.stands(referee):
                raise ConflictError("The game has moved on meanwhile, so nobody was asked.")
            if (earlier := self._standing()) is not None and (earlier.asked or earlier.by == proposal.by):
                raise ConflictError(
                    "That must wait: one question at a time, and none again before the next move."
                )
            self._file.save.proposal = proposal
