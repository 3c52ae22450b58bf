"""Bots that are not ours: any object with a `choose` method."""

from hashlib import sha256
from typing import Any, Protocol

from questbox.bots.bot import Bot
from questbox.engine.spec import GameSpec
from questbox.engine.errors import MoveError
from questbox.engine.events import Json
from questbox.engine.game import Game
from questbox.engine.move import Move
from questbox.engine.options import Options
from questbox.engine.referee import RESIGN, judge
from questbox.engine.state import State
from questbox.engine.words import harmless, quoted

PROTOCOL = 1
# A bot that only ever chats or trades would otherwise keep a game from ending.
MAX_MOVES_A_ROUND = 1000


class Chooser(Protocol):
    def choose(self, request: Json) -> str:
        """The words of a move. The request has the seat's `view`, its listed `moves` and the open `forms`."""


class ForfeitError(Exception):
    """Raised by a Chooser that cannot answer. The message completes "The bot ...", as "gave no answer" does."""


class OutsideBot(Bot):
    """Asks a Chooser, and resigns for it if it fails or answers illegally."""

    def __init__(self, game: Game[Any], seat: int, seed: int, box: GameSpec, options: Options, chooser: Chooser):
        super().__init__(game, seat, seed)
        self.box = box
        self.options = options
        self.chooser = chooser
        self._seed = seed
        self._round = 0
        self._moves_this_round = 0

    def decide(self, state: State, at: int) -> Move:
        try:
            self._count_move(state)
            return self._ask(state, at)
        except ForfeitError as failure:
            self.forfeit = harmless(str(failure))
            return RESIGN

    def _count_move(self, state: State) -> None:
        self._moves_this_round = self._moves_this_round + 1 if state.round == self._round else 1
        self._round = state.round
        if self._moves_this_round > MAX_MOVES_A_ROUND:
            raise ForfeitError(f"made {MAX_MOVES_A_ROUND:,} moves in one round")

    def _ask(self, state: State, at: int) -> Move:
        request = self._request(state, at)
        try:
            answer: object = self.chooser.choose(request)
        except ForfeitError:
            raise
        except Exception as error:
            raise ForfeitError(f"raised {type(error).__name__}: {str(error)[:200]}") from error
        if not isinstance(answer, str):
            raise ForfeitError(f"answered {quoted(answer)}, which is not text")
        try:
            return judge(self.box, self.game, state, self.seat, answer)
        except MoveError as error:
            rule = f" [{error.rule}]" if error.rule else ""
            raise ForfeitError(f"answered {quoted(answer)}: {error.message}{rule}") from error

    def _request(self, state: State, at: int) -> Json:
        game, seat = self.game, self.seat
        return {
            "protocol": PROTOCOL,
            "game": self.box.name,
            "options": dict(self.options),
            "players": list(game.names),
            "player": game.names[seat],
            "at": at,
            # A hash, since our own generator could be run backwards to the seed.
            "random": int.from_bytes(sha256(f"{self._seed} {seat} {at}".encode()).digest()[:4]),
            "view": game.view(state, seat),
            "moves": [game.spell(state, seat, move) for move in game.legal(state, seat)],
            "forms": list(game.forms(state, seat)),
        }
