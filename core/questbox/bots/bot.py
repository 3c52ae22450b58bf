"""The two simple bots, and what all bots share."""

from mypy_extensions import i64, mypyc_attr

from questbox.engine.action import AnyAction
from questbox.engine.advisor import AnyAdvisor
from questbox.engine.chance import WORD, keyed, scramble, split_mix
from questbox.engine.game import Game
from questbox.engine.seats import SeatId
from questbox.engine.state import AnyState


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """One seat's player in one game. Its move depends only on the seed, its seat, the log's length and its view."""

    def __init__(self, game: Game, seat: SeatId, seed: int) -> None:
        self.game = game
        self.actions = game.actions
        self.seat = seat
        # Outputs 1 and 2 seed the game's own chance.
        self.key: i64 = split_mix(seed, 3 + seat) & WORD
        self.forfeit = ""  # why it resigned, if it had to

    def decide(self, state: AnyState, at: int) -> AnyAction:
        """A legal move for its seat, which is waited for after `at` lines of the log."""
        raise NotImplementedError


class RandomBot(Bot):
    """Takes any listed move, each as likely as the next."""

    def decide(self, state: AnyState, at: int) -> AnyAction:
        moves = self.actions.legal(state, self.seat)
        count: i64 = len(moves)
        return moves[0] if count == 1 else moves[(scramble(self.key, at) * count) >> 32]


class HeuristicBot(Bot):
    """Follows the game's Advisor, which sees only a position rebuilt from the view."""

    def __init__(self, game: Game, seat: SeatId, seed: int, advisor: AnyAdvisor) -> None:
        super().__init__(game, seat, seed)
        self.advisor = advisor

    def decide(self, state: AnyState, at: int) -> AnyAction:
        rng = keyed(self.key, at)
        guess = self.game.sample(self.game.view(state, self.seat), self.seat, rng.fork())
        return self.advisor.choose(guess, self.seat, rng)
