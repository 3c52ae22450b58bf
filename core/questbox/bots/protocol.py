"""The protocol for bots that are not ours: any object with a `choose` method."""

from hashlib import sha256
from typing import Protocol, TypedDict

from questbox.bots.bot import Bot
from questbox.engine.action import AnyAction
from questbox.engine.common_actions import RESIGN
from questbox.engine.errors import MoveError
from questbox.engine.game import Game
from questbox.engine.logic import View
from questbox.engine.options import OptionValue
from questbox.engine.seats import SeatId
from questbox.engine.spec import GameSpec
from questbox.engine.state import AnyState
from questbox.engine.words import harmless, quoted

PROTOCOL = 1
# A bot that only ever chats or trades would otherwise keep a game from ending.
MAX_MOVES_A_ROUND = 1000


class Request(TypedDict):
    """What an outside bot is given for one decision. `random` is a number for it to seed its own choices with."""

    protocol: int
    game: str
    options: dict[str, OptionValue]
    players: list[str]
    player: str
    at: int
    random: int
    view: View
    moves: list[str]
    forms: list[str]


class Chooser(Protocol):
    def choose(self, request: Request) -> str:
        """The words of a move. The request has the seat's `view`, its listed `moves` and the open `forms`."""


class ForfeitError(Exception):
    """Raised by a Chooser that cannot answer. The message completes "The bot ...", as "gave no answer" does."""


class OutsideBot(Bot):
    """Asks a Chooser, and resigns for it if it fails or answers illegally."""

    def __init__(self, game: Game, seat: SeatId, seed: int, spec: GameSpec, chooser: Chooser) -> None:
        super().__init__(game, seat, seed)
        self.spec = spec
        self.chooser = chooser
        self._seed = seed
        self._round = 0
        self._moves_this_round = 0

    def decide(self, state: AnyState, at: int) -> AnyAction:
        try:
            self._count_move(state)
            return self._ask(state, at)
        except ForfeitError as failure:
            self.forfeit = harmless(str(failure))
            return RESIGN

    def _count_move(self, state: AnyState) -> None:
        self._moves_this_round = self._moves_this_round + 1 if state.round == self._round else 1
        self._round = state.round
        if self._moves_this_round > MAX_MOVES_A_ROUND:
            raise ForfeitError(f"made {MAX_MOVES_A_ROUND:,} moves in one round")

    def _ask(self, state: AnyState, at: int) -> AnyAction:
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
            return self.actions.judge(state, self.seat, answer)
        except MoveError as error:
            rule = f" [{error.rule}]" if error.rule else ""
            raise ForfeitError(f"answered {quoted(answer)}: {error.message}{rule}") from error

    def _request(self, state: AnyState, at: int) -> Request:
        game, seat = self.game, self.seat
        return {
            "protocol": PROTOCOL,
            "game": self.spec.name,
            "options": dict(game.options),
            "players": list(game.names),
            "player": game.names[seat],
            "at": at,
            # A hash, since our own generator could be run backwards to the seed.
            "random": int.from_bytes(sha256(f"{self._seed} {seat} {at}".encode()).digest()[:4]),
            "view": game.view(state, seat),
            "moves": [move.spell(state, seat) for move in game.actions.legal(state, seat)],
            "forms": game.actions.forms(state, seat),
        }
