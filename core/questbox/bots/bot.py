"""The bots that do not search, and what all bots share."""

from functools import lru_cache
from struct import Struct
from typing import Final

from mypy_extensions import i64, mypyc_attr

from questbox.engine.action import AnyAction
from questbox.engine.advisor import AnyAdvisor
from questbox.engine.chance import keyed
from questbox.engine.game import Game
from questbox.engine.hashing import blake2b
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import SeatId

_SIXTEEN_KEYS: Final = Struct("<16I")


@lru_cache(maxsize=1)
def _keys(seed: int) -> tuple[int, ...]:
    """A key for each seat. A bot's choices give its key away, so the way back to the seed must be a hash."""
    return _SIXTEEN_KEYS.unpack(blake2b(b"%d" % seed).digest())


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """One seat's player in one game. Its move depends only on the seed, its seat, the number of moves and its view."""

    def __init__(self, game: Game, seat: SeatId, seed: int) -> None:
        self.game = game
        self.seat = seat
        self.key: i64 = _keys(seed)[seat]
        self.forfeit = ""  # why it resigned, if it had to

    def decide(self, seat: SeatView, at: int) -> AnyAction:
        """A legal move for its seat, which is waited for after `at` moves. Chat is no move."""
        raise NotImplementedError

    def remark(self, seat: SeatView, move: AnyAction) -> str:
        """What it says aloud before it makes this move, if anything."""
        return ""


class RandomBot(Bot):
    """Takes any listed move, each as likely as the next."""

    def decide(self, seat: SeatView, at: int) -> AnyAction:
        return seat.random_move(self.key, at)


class HeuristicBot(Bot):
    """Follows the game's Advisor, which sees only a position rebuilt from the view."""

    def __init__(self, game: Game, seat: SeatId, seed: int, advisor: AnyAdvisor) -> None:
        super().__init__(game, seat, seed)
        self.advisor = advisor

    def decide(self, seat: SeatView, at: int) -> AnyAction:
        rng = keyed(self.key, at)
        guess = seat.guess(rng.fork())
        return self.advisor.choose(guess, self.seat, rng)

    def remark(self, seat: SeatView, move: AnyAction) -> str:
        return self.advisor.remark(seat.guess(keyed(self.key, 0)), self.seat, move)


class CarelessBot(HeuristicBot):
    """Follows the game's Advisor, but makes a person's mistakes."""

    def __init__(self, game: Game, seat: SeatId, seed: int, advisor: AnyAdvisor, carelessness: float) -> None:
        super().__init__(game, seat, seed, advisor)
        self.carelessness = carelessness

    def decide(self, seat: SeatView, at: int) -> AnyAction:
        rng = keyed(self.key, at)
        guess = seat.guess(rng.fork())
        return self.advisor.err(guess, self.seat, rng, self.carelessness)
