"""Undo and changes of seat, with the consent of the people at other screens."""

from collections.abc import Sequence

from questbox.bots.roster import PERSON, read_bot
from questbox.engine.errors import ConflictError, UsageError
from questbox.engine.seats import NOBODY, PUBLIC, SeatId
from questbox.engine.words import counted, listing
from questbox.match.proposal import Proposal
from questbox.match.referee import Referee
from questbox.match.undo import Undo, back_by_lines, back_by_moves
from questbox.table.errors import ConfirmationError
from questbox.table.rights import Rights
from questbox.table.table import Table

REVEALED = "That takes back a roll or a revealed secret. The same will come again."
MOST_NAMED = 3  # the moves that a question spells out


def undo(table: Table, rights: Rights, moves: int, confirmed: bool) -> Undo | None:
    """Take back people's last moves, or ask everybody at another screen and return None.

    For those who have left, the owner may decide, but a guest not.
    """
    with table.changing() as referee:
        players = referee.players
        rights.check_seated(players, "take back moves")
        others = [seat for seat in players.people if seat not in rights.people(players)]
        asked = [seat for seat in others if seat in table.now.present]
        rights.check_decides_for(players, [seat for seat in others if seat not in asked])
        planned = back_by_moves(referee, moves)
        if asked:
            _propose(table, Proposal(_proposer(rights, referee), len(referee.log), tuple(asked), planned.at))
            return None
        doubts = []
        if planned.revealed:
            doubts.append(REVEALED)
        if planned.movers & set(others):
            doubts.append("It takes back a move made at another terminal.")
        if doubts and not confirmed:
            raise ConfirmationError(" ".join([*doubts, f"Undo {_taken_back(planned)}?"]))
        planned.carry_out(referee, agreed=True)
        return planned


def reseat(table: Table, rights: Rights, name: str, bot: str) -> bool:
    """Give a seat to a bot, or back to a person. False if the person who has it was asked instead."""
    with table.changing() as referee:
        players = referee.players
        seat = players.seat_of(name)
        named = read_bot(bot, referee.roster.outsiders, referee.spec.style_names)
        elsewhere = not rights.any_seat and seat not in rights.people(players) and seat in table.now.present
        rights.check_reseats(players, seat, can_be_asked=elsewhere)
        rights.check_bot(referee.spec, named)
        if elsewhere and named:
            _propose(
                table, Proposal(_proposer(rights, referee), len(referee.log), (seat,), None, seat, named)
            )
            return False
        referee.reseat(seat, bot)
        return True


def answer(table: Table, rights: Rights, agreed: bool, shown: Proposal | None) -> None:
    """Answer the question that was `shown`, for all of a client's people. The last consent carries it out."""
    with table.changing() as referee:
        proposal = table.save.proposal
        mine = [seat for seat in rights.people(referee.players) if proposal and seat in proposal.asked]
        if not (proposal and shown and mine and shown._replace(asked=()) == proposal._replace(asked=())):
            raise UsageError("Nobody is waiting for your consent.")
        left = tuple(seat for seat in proposal.asked if seat not in mine)
        if not agreed:
            table.save.proposal = proposal._replace(asked=(), denied_by=mine[0])
        elif left:
            table.save.proposal = proposal._replace(asked=left)
        else:
            table.save.proposal = None
            if proposal.undo_to is None:
                referee.reseat(proposal.seat, proposal.bot or PERSON)
            else:
                referee.rewind(proposal.undo_to)


def _proposer(rights: Rights, referee: Referee) -> SeatId:
    if not (people := rights.people(referee.players)):
        raise UsageError("That needs the consent of somebody at another screen, and only a player can ask.")
    return people[0]


def _propose(table: Table, proposal: Proposal) -> None:
    earlier = table.save.proposal
    if earlier is not None and earlier.asked:
        raise ConflictError("That must wait until the open question is answered.")
    if earlier is not None and earlier.by == proposal.by:
        raise ConflictError("Your last request was denied. You can ask again after the next move.")
    table.save.proposal = proposal


# In words


def question(referee: Referee, proposal: Proposal) -> str:
    """What is asked, or that it was denied."""
    wish = _wish(referee, proposal)
    if proposal.denied_by != NOBODY:
        return f"{referee.names[proposal.denied_by]} does not agree to {wish}."
    asking = f"{referee.names[proposal.by]} asks to {wish}."
    reveals = proposal.undo_to is not None and _undo_of(referee, proposal.undo_to).revealed
    return f"{asking} {REVEALED}" if reveals else asking


def lapse(before: Referee, proposal: Proposal) -> str:
    """The notice that a move came before everybody had answered."""
    return f"{before.names[proposal.by]}'s request to {_wish(before, proposal)} has lapsed: the game has moved on."


def _wish(referee: Referee, proposal: Proposal) -> str:
    if proposal.undo_to is None:
        return f"let the {proposal.bot} bot play for {referee.names[proposal.seat]}"
    return f"take back {_taken_back(_undo_of(referee, proposal.undo_to))}"


def _undo_of(referee: Referee, at: int) -> Undo:
    return back_by_lines(referee, max(1, len(referee.log) - at))


def _taken_back(planned: Undo) -> str:
    return which_moves([entry.seen_by(PUBLIC) for entry in planned.entries if not entry.chat])


def which_moves(lines: Sequence[str]) -> str:
    """Such as "2 moves (ann: roll; ann: turn b3)", for lines of the log as an onlooker reads them."""
    named, rest = list(lines[:MOST_NAMED]), lines[MOST_NAMED:]
    if rest:
        movers = dict.fromkeys(line.partition(":")[0] for line in rest)
        named.append(f"and {len(rest)} more by {listing(list(movers))}")
    how_many = counted(len(lines), "move")
    return f"{how_many} ({'; '.join(named)})" if named else how_many
