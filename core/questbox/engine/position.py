"""A bare position for programs: no log and no text, so it is fast."""

from typing import Any, cast, final

from questbox.engine.action import NO_MOVES, Action, AnyAction
from questbox.engine.errors import MoveError, UsageError
from questbox.engine.game import Game
from questbox.engine.seats import NOBODY, PUBLIC, SeatId
from questbox.engine.state import AnyState
from questbox.engine.words import quoted


@final
class Position:
    """A game to play on, copy and try moves in. Get one from `questbox.start` or `questbox.guess`.

    Seats are numbers from 0. A move is an opaque value from `legal` or `parse`, which can be compared and hashed.

    >>> position = questbox.start("ruby", 2, seed=7)
    >>> seat = position.waiting_for[0]
    >>> position.apply(seat, position.parse(seat, "roll"))
    """

    def __init__(self, game: Game, state: AnyState) -> None:
        self._game = game
        self._actions = game.actions
        self._seats = game.seats
        self._state = state
        # The moves last listed in this very position, which `apply` need not check again.
        self._listed: list[AnyAction] = NO_MOVES
        self._listed_for: SeatId = NOBODY

    @property
    def players(self) -> list[str]:
        """The seats' names, as views and moves spell them."""
        return self._game.names.copy()

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._state.ending is not None

    @property
    def waiting_for(self) -> list[SeatId]:
        """The seats that must decide next; empty only when the game is over."""
        return self._state.waiting_for().copy()

    @property
    def winners(self) -> list[SeatId]:
        """The seats that have won; empty until the game is over."""
        return self._game.scoring.winners(self._state).copy()

    @property
    def scores(self) -> list[int]:
        """Each seat's points as they stand, secret ones too."""
        return self._game.scoring.totals(self._state)

    def legal(self, seat: object) -> list[AnyAction]:
        """A seat's listed moves. `parse` also gives those that are too many to list, such as Gold's offers."""
        self._listed_for = self._seat(seat)
        self._listed = self._actions.legal(self._state, self._listed_for)
        return self._listed.copy()

    def apply(self, seat: object, move: object) -> None:
        """Play a move. An illegal one raises MoveError and changes nothing."""
        mover = self._seat(seat)
        action = self._checked(mover, move)
        self._listed = NO_MOVES
        action.play(self._state, mover)

    def clone(self) -> "Position":
        """An independent copy, with the same secrets and the same dice to come."""
        copy = Position(self._game, self._state.clone())
        copy._listed = self._listed
        copy._listed_for = self._listed_for
        return copy

    def view(self, seat: object = None) -> Any:
        """What a seat sees, or by default an onlooker: the "view" of `questbox show`."""
        return self._game.view(self._state, PUBLIC if seat is None else self._seat(seat))

    def spell(self, seat: object, move: object) -> str:
        """A legal move as text, in the form that `parse` and `Match.play` take."""
        mover = self._seat(seat)
        return self._checked(mover, move).spell(self._state, mover)

    def parse(self, seat: object, text: object) -> AnyAction:
        """The legal move that the words stand for; a MoveError otherwise."""
        if not isinstance(text, str):
            raise MoveError(f"A move's words are text, not {quoted(text)}.")
        mover = self._seat(seat)
        move = self._actions.judge(self._state, mover, text)
        self._listed = [move]
        self._listed_for = mover
        return move

    def __copy__(self) -> "Position":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Position":
        return self.clone()

    def __repr__(self) -> str:
        return f"<Position in round {self._state.round}, waiting for {self.waiting_for}>"

    def _seat(self, seat: object) -> SeatId:
        if isinstance(seat, int):
            if 0 <= seat < len(self._seats):
                return self._seats[seat]
        elif hasattr(seat, "__index__"):  # such as NumPy's
            return self._seat(seat.__index__())
        raise UsageError(f"A seat is a number from 0 to {len(self._seats) - 1}, not {quoted(seat)}.")

    def _checked(self, seat: SeatId, move: object) -> AnyAction:
        if not isinstance(move, Action):
            raise MoveError(f"{quoted(move)} is no move. Take one from `legal`, or `parse` its words.")
        if seat == self._listed_for:
            # Untyped, or compiled code would check each one's class.
            just_listed = cast("list[object]", self._listed)
            for same in just_listed:
                if same is move:
                    return move
        self._actions.refuse_if_over(self._state)
        for listed in self._actions.legal(self._state, seat):
            if listed == move:
                return listed
        # It may come from anywhere, even from another game, so it counts only if its words give it back here.
        try:
            read = self._actions.judge(self._state, seat, move.spell(self._state, seat))
        except Exception as error:
            if isinstance(error, MoveError) and error.rule:
                raise
            raise MoveError("That move belongs to another position.") from error
        if read != move:
            raise MoveError("That move belongs to another position.")
        return read
