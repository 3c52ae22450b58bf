"""The protocol for bots that are not ours: any object with a `choose` method."""

from copy import deepcopy
from hashlib import sha256
from typing import NotRequired, Protocol, TypedDict

from questbox.bots.bot import Bot
from questbox.engine.action import AnyAction
from questbox.engine.common_actions import RESIGN
from questbox.engine.errors import MoveError
from questbox.engine.game import Game
from questbox.engine.logic import View
from questbox.engine.options import OptionValue
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import SeatId
from questbox.engine.section import TomlData
from questbox.engine.spec import GameSpec
from questbox.engine.words import harmless, quoted

PROTOCOL = 1
# A bot that only ever chats or trades would otherwise keep a game from ending.
MAX_MOVES_A_ROUND = 1000


class Request(TypedDict):
    """What an outside bot is given for one decision. `random` is a number for it to seed its own choices with."""

    protocol: int
    game: str
    edition: str
    options: dict[str, OptionValue]
    players: list[str]
    player: str
    at: int
    random: int
    view: View
    moves: list[str]
    forms: list[str]
    components: NotRequired[TomlData]  # only a designer's own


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

    def decide(self, seat: SeatView, at: int) -> AnyAction:
        try:
            self._count_move(seat)
            return self._ask(seat, at)
        except ForfeitError as failure:
            self.forfeit = harmless(str(failure))
            return RESIGN

    def _count_move(self, seat: SeatView) -> None:
        self._moves_this_round = self._moves_this_round + 1 if seat.round == self._round else 1
        self._round = seat.round
        if self._moves_this_round > MAX_MOVES_A_ROUND:
            raise ForfeitError(f"made {MAX_MOVES_A_ROUND:,} moves in one round")

    def _ask(self, seat: SeatView, at: int) -> AnyAction:
        request = self._request(seat, at)
        try:
            answer: object = self.chooser.choose(request)
        except ForfeitError:
            raise
        except Exception as error:
            raise ForfeitError(f"raised {type(error).__name__}: {str(error)[:200]}") from error
        if not isinstance(answer, str):
            raise ForfeitError(f"answered {quoted(answer)}, which is not text")
        try:
            return seat.judge(answer)
        except MoveError as error:
            rule = f" [{error.rule}]" if error.rule else ""
            raise ForfeitError(f"answered {quoted(answer)}: {error.message}{rule}") from error

    def _request(self, seat: SeatView, at: int) -> Request:
        game = self.game
        request: Request = {
            "protocol": PROTOCOL,
            "game": self.spec.name,
            "edition": game.edition,
            "options": dict(game.options),
            "players": list(game.names),
            "player": game.names[seat.id],
            "at": at,
            # A hash, since our own generator could be run backwards to the seed.
            "random": int.from_bytes(sha256(f"{self._seed} {seat.id} {at}".encode()).digest()[:4]),
            "view": seat.view(),
            "moves": [seat.spell(move) for move in seat.moves()],
            "forms": seat.forms(),
        }
        if game.own_components is not None:
            request["components"] = deepcopy(game.own_components)
        return request
