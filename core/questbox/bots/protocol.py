"""The protocol for bots that are not ours: any object with a `choose` method."""

import pickle
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple, NotRequired, Protocol, TypedDict, cast

from questbox.bots.bot import Bot
from questbox.bots.news import News, Proceedings
from questbox.engine.action import AnyAction
from questbox.engine.common_actions import RESIGN
from questbox.engine.errors import MoveError
from questbox.engine.game import Game
from questbox.engine.limits import MAX_BOT_RETRIES
from questbox.engine.logic import View
from questbox.engine.options import OptionValue
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import SeatId
from questbox.engine.section import Section, TomlData
from questbox.engine.spec import GameSpec
from questbox.engine.words import harmless, quoted

PROTOCOL = 1
# A bot that only ever chats or trades would otherwise keep a game from ending.
MAX_MOVES_A_ROUND = 1000


class Refusal(TypedDict):
    """Why a bot's last answer was not played. `rule` is null for words that are no move."""

    message: str
    rule: str | None


class Request(News):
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
    refusal: NotRequired[Refusal]  # only when it is asked again


class Chooser(Protocol):
    def choose(self, request: Request) -> str:
        """The words of a move. The request has the seat's `view`, its listed `moves` and the open `forms`."""


class ForfeitError(Exception):
    """Raised by a Chooser that cannot answer. The message completes "The bot ...", as "gave no answer" does."""


class Retrying(NamedTuple):
    """A Chooser that is asked again after a refused move, up to `retries` times for one decision."""

    chooser: Chooser
    retries: int

    def choose(self, request: Request) -> str:
        return self.chooser.choose(request)


def read_retries(given: object) -> int:
    return Section({"bot_retries": given}).number("bot_retries", high=MAX_BOT_RETRIES)


def with_retries(choosers: Mapping[str, Chooser], retries: int) -> dict[str, Chooser]:
    retries = read_retries(retries)
    return {name: Retrying(chooser, retries) if retries else chooser for name, chooser in choosers.items()}


class OutsideBot(Bot):
    """Asks a Chooser, and resigns for it if it fails or answers illegally. Set `proceedings` before it decides."""

    proceedings: Proceedings

    def __init__(self, game: Game, seat: SeatId, seed: int, spec: GameSpec, chooser: Chooser) -> None:
        super().__init__(game, seat, seed)
        self.spec = spec
        self.chooser, self.retries = chooser if isinstance(chooser, Retrying) else (chooser, 0)
        self.told: int | None = None  # in a match, the log's length when it was last asked
        self._components = pickle.dumps(game.own_components)  # copies several times faster than deepcopy
        self._seed = seed
        self._round = 0
        self._moves_this_round = 0
        self._asked_again = 0  # for this decision, after chat or a refusal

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
        listed = seat.moves()
        words = seat.spell_listed(listed)
        refusal: Refusal | None = None
        retries = self.retries
        while True:
            answer = self._answer(self._request(seat, at, words.copy(), refusal))
            try:
                move = listed[words.index(answer)] if answer in words else self._judge(seat, answer)
            except MoveError as error:
                if not retries:
                    rule = f" [{error.rule}]" if error.rule else ""
                    raise ForfeitError(f"answered {quoted(answer)}: {error.message}{rule}") from error
                refusal = {"message": error.message, "rule": error.rule or None}
                retries -= 1
                self._asked_again += 1
            else:
                self._asked_again = self._asked_again + 1 if move.is_chat else 0
                return move

    def _answer(self, request: Request) -> str:
        try:
            answer: object = self.chooser.choose(request)
        except ForfeitError:
            raise
        except Exception as error:
            raise ForfeitError(f"raised {type(error).__name__}: {str(error)[:200]}") from error
        if not isinstance(answer, str):
            raise ForfeitError(f"answered {quoted(answer)}, which is not text")
        return answer

    def _judge(self, seat: SeatView, answer: str) -> AnyAction:
        move = seat.judge(answer)
        if move.verb == "say":
            self.proceedings.check_remark(seat.id, move)
        return move

    def _request(self, seat: SeatView, at: int, moves: list[str], refusal: Refusal | None) -> Request:
        game = self.game
        # A bot that goes by `random` would otherwise repeat its chat, or its slip, for ever.
        again = f" {self._asked_again}" if self._asked_again else ""
        request: dict[str, Any] = {
            "protocol": PROTOCOL,
            "game": self.spec.name,
            "edition": game.edition,
            "options": dict(game.options),
            "players": list(game.names),
            "player": game.names[seat.id],
            "at": at,
            # A hash, since our own generator could be run backwards to the seed.
            "random": int.from_bytes(sha256(f"{self._seed} {seat.id} {at}{again}".encode()).digest()[:4]),
            "view": seat.view(),
            "moves": moves,
            "forms": seat.forms(),
        }
        if game.own_components is not None:
            request["components"] = pickle.loads(self._components)
        if refusal is not None:
            request["refusal"] = refusal
        return cast(Request, self.proceedings.with_news(request, seat.id))
