"""A position as one seat may know it."""

from mypy_extensions import i64

from questbox.engine.action import NO_MOVES, AnyAction, spell_listed
from questbox.engine.chance import Rng
from questbox.engine.game import Game
from questbox.engine.logic import View
from questbox.engine.seats import SeatId
from questbox.engine.state import AnyState


class SeatView:
    """One seat's access to a position: its view and its moves. A bot gets nothing else. It builds no text unasked."""

    def __init__(self, game: Game, state: AnyState, seat: SeatId) -> None:
        self.id = seat
        self._game = game
        self._actions = game.actions
        self._state = state
        self._lists = [NO_MOVES] * len(game.actions.blanks)

    @property
    def round(self) -> int:
        return self._state.round

    def view(self) -> View:
        return self._game.view(self._state, self.id)

    def guess(self, rng: Rng) -> AnyState:
        """A position that this seat cannot tell from the real one, made from its view alone."""
        guess = self._game.sample(self.view(), self.id, rng)
        guess.ending = self._state.ending
        return guess

    def moves(self) -> list[AnyAction]:
        return self._actions.legal(self._state, self.id)

    def random_move(self, key: i64, step: i64) -> AnyAction:
        """One of `moves`, picked by a key and a counter."""
        return self._actions.draw(self._state, self.id, key, step, self._lists)

    def forms(self) -> list[str]:
        return self._actions.forms(self._state, self.id)

    def judge(self, text: str) -> AnyAction:
        """The legal move that `text` stands for; a MoveError otherwise."""
        return self._actions.judge(self._state, self.id, text)

    def spell(self, move: AnyAction) -> str:
        return move.spell(self._state, self.id)

    def spell_listed(self, moves: list[AnyAction]) -> list[str]:
        return spell_listed(self._state, self.id, moves)

    def explain(self, move: AnyAction) -> str:
        return move.explain(self._state, self.id)

    def betrays(self, move: AnyAction) -> bool:
        """Whether listing a move would show onlookers a secret."""
        return move.betrays(self._state, self.id)
