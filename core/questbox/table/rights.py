"""What a client may see and do at a table, and how often. No front end decides any of this."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from questbox.bots.roster import bots_of
from questbox.engine.action import AnyAction
from questbox.engine.errors import ConflictError, FileError, MoveError, UsageError
from questbox.engine.seats import CLOCK, PUBLIC, REFEREE, SEATS, SeatId
from questbox.engine.spec import GameSpec
from questbox.engine.words import find, harmless, listing
from questbox.match.flooding import check_for_flooding
from questbox.match.players import Players
from questbox.match.referee import Referee

if TYPE_CHECKING:
    from questbox.table.rates import Allowance

ONLOOKER = "-"  # in place of a guest's name; no player can have it
MAX_HINT_ITERATIONS = 1000
FILE_TROUBLE = "The game's file cannot be read or written just now. Tell its owner."


class Rights(NamedTuple):
    """What one client may do. Make one with `guest`, `terminal` or `script`.

    Rights go by the player's name, and so last from one game to the next.
    """

    player: str | None  # the client's one seat, or ONLOOKER; None where it has no seat of its own
    owner: bool  # it could read the file anyway: it learns paths, seats any bot, stops the timer, and has no limits
    any_seat: bool = False  # it acts for anybody, bots too, and asks nobody's consent
    sees_all: bool = False
    allowance: "Allowance | None" = None
    practice: bool = False  # it plays on from a review, and so has no review and no next game

    @staticmethod
    def guest(player: str, allowance: "Allowance | None" = None) -> "Rights":
        """One seat and no more. Whoever has no seat in the present game looks on."""
        return Rights(player, owner=False, allowance=allowance)

    @staticmethod
    def terminal(player: str | None = None) -> "Rights":
        """The owner at a prompt, who plays one seat, or by default every person's."""
        return Rights(player, owner=True)

    @staticmethod
    def script(player: str | None = None, sees_all: bool = False) -> "Rights":
        """The owner's commands, which see as `player` does, or as an onlooker."""
        return Rights(player, owner=True, any_seat=True, sees_all=sees_all)

    # Seats

    def own_seat(self, players: Players) -> SeatId:
        """The client's own seat, or PUBLIC if it has none."""
        index = -1 if self.player is None else find(self.player, players.names)
        return PUBLIC if index < 0 else SEATS[index]

    def people(self, players: Players) -> list[SeatId]:
        """The seats that people play through this client."""
        if self.player is None:
            return players.people
        return [seat for seat in players.people if seat == self.own_seat(players)]

    def usual_viewer(self, players: Players) -> SeatId:
        """Whose view the client is shown while nobody peeks. Several people at one screen get an onlooker's."""
        if self.sees_all:
            return REFEREE
        if self.player is None and not self.any_seat and len(players.people) == 1:
            return players.people[0]
        return self.own_seat(players)

    def check_sees(self, players: Players, seat: SeatId) -> None:
        if self.any_seat or seat in (PUBLIC, self.own_seat(players), *self.people(players)):
            return
        name, bot = players[seat]
        if bot and self.player is None:
            raise UsageError(f"{name} is a bot. `seat {name} person` would take over that seat.")
        raise UsageError(self._only_its_own(players))

    def _only_its_own(self, players: Players) -> str:
        own = self.own_seat(players)
        if own == PUBLIC:
            return "You are only looking on."
        return f"You play for {players[own].name} alone."

    # Commands

    def check_moves_for(self, players: Players, seat: SeatId) -> None:
        """Refuse a seat that this client may not move for. Ask first: a move's own refusal could tell a secret."""
        own = self.own_seat(players)
        if self.any_seat or (seat == CLOCK and self.owner):
            return
        if seat == PUBLIC and self.player is None:
            raise MoveError("Bots play every seat here. `seat NAME person` would take one over.")
        if seat == PUBLIC:
            raise MoveError("An onlooker makes no moves.")
        if seat != own and not self.owner:
            raise MoveError("A guest moves only for their own seat.")
        self.check_sees(players, seat)

    def check_move(self, referee: Referee, seat: SeatId, move: AnyAction) -> None:
        """Refuse a legal move that is not this client's to make."""
        if self.any_seat or seat == CLOCK:
            return
        name, bot = referee.players[seat]
        if bot and not move.is_chat:
            raise MoveError(
                f"A bot plays for {name} now. At the prompt, `seat {name} person` takes the seat back."
            )
        if not self.owner:
            check_for_flooding(referee, seat, move)

    def check_hint(self, seat: SeatId, iterations: int) -> None:
        if seat < 0:
            raise MoveError("An onlooker has nothing to decide.")
        if iterations > MAX_HINT_ITERATIONS and not self.owner:
            raise UsageError(f"A guest's hint may take {MAX_HINT_ITERATIONS:,} iterations at most.")

    def check_bot(self, spec: GameSpec, bot: str) -> None:
        """A guest may not choose how hard the host's machine works, or run an outside bot."""
        if bot and not self.owner and bot not in bots_of(spec):
            raise UsageError(f"A guest may seat {listing([*bots_of(spec), 'person'], 'or')}, not {bot}.")

    def check_reseats(self, players: Players, seat: SeatId, can_be_asked: bool) -> None:
        """A guest decides on their own seat, and may ask a person who is there for theirs."""
        if not (self.owner or seat == self.own_seat(players) or (can_be_asked and self.people(players))):
            raise UsageError(f"Only the host can change who plays for {players[seat].name}.")

    def check_decides_for(self, players: Players, absent: list[SeatId]) -> None:
        if absent and not self.owner:
            names = listing(players.named(absent))
            raise UsageError(f"An undo needs the consent of {names}, who cannot be asked now.")

    def is_seated(self, players: Players) -> bool:
        return self.owner or self.own_seat(players) != PUBLIC

    def check_seated(self, players: Players, deed: str) -> None:
        if not self.is_seated(players):
            raise UsageError(f"Only a player can {deed}.")

    def check_is_no_practice(self) -> None:
        if self.practice:
            raise UsageError("This is only practice. Go back to the review, and leave that first.")

    def check_owner(self, deed: str) -> None:
        if not self.owner:
            raise UsageError(f"Only the host can {deed}.")

    def spend(self, kind: str) -> None:
        """Count one of the `Allowance`'s kinds against it; a ConflictError once it is used up."""
        if self.allowance is not None:
            self.allowance.spend(kind)

    @contextmanager
    def hiding_paths(self, path: str) -> Iterator[None]:
        """For a guest, replace errors about the save with bare ones: they name its path, and may quote a secret."""
        try:
            yield
        except FileError as error:
            if self.owner:
                raise
            raise type(error)(FILE_TROUBLE) from error
        except ConflictError as error:
            if self.owner or harmless(path) not in error.message:
                raise
            raise ConflictError("The game's file is busy. Nothing was written; try again.") from error
