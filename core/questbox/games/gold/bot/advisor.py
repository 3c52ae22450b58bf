"""The judgement behind the `heuristic` and `search` bots."""

from math import fsum, pow
from typing import Final

from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.estimate import fitted
from questbox.engine.game import Game
from questbox.engine.seats import SeatId
from questbox.games.gold.actions.attack import Attack
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.magic import playable
from questbox.games.gold.actions.negotiation import Offer
from questbox.games.gold.bot import reasons, remarks
from questbox.games.gold.bot.bargaining import Bargainer, bargain
from questbox.games.gold.bot.custom import Customs
from questbox.games.gold.bot.outlook import best_move, best_plays
from questbox.games.gold.bot.prospects import features
from questbox.games.gold.bot.sharing import Slayer
from questbox.games.gold.bot.tactics import Tactics, is_late
from questbox.games.gold.bot.trading import at_market, picks, thefts
from questbox.games.gold.bot.valuation import valuation_for
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.state import ATTACK, CHOOSE, DIVIDE, DRAFT, MARKET, NEGOTIATE, STEAL, TAKE, GoldState

ATTACKS_TRIED: Final = 6
ATTACKS_EXPECTED: Final = 4  # half the time, a rival in a playout makes any of its so many best attacks
TURNS_AHEAD: Final = 8  # of all players together
# The fit sees every screen. At a table of three, chances from a seat's guesses need flattening by this power.
CAUTION_OF_THREE: Final = 0.75


class GoldAdvisor(Advisor[GoldState]):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.estimate = fitted(game)
        self.config: GoldConfig = game.config
        self.customs = Customs()
        # What tokens that still lie on a dragon are worth, whoever gets them.
        self.prices = [
            0.8 * price if not points else float(price)
            for price, points in zip(self.config.prices, self.config.points.token, strict=True)
        ]

    def choose(self, state: GoldState, seat: SeatId, rng: Rng) -> Move:
        phase = state.phase
        if phase is ATTACK:
            return best_move(Tactics(state, seat, valuation_for(state, seat)))
        if (phase is NEGOTIATE or phase is DIVIDE or phase is CHOOSE) and playable(state, seat):
            card = Slayer(state, seat, valuation_for(state, seat)).card(is_late(state))
            if card is not None:
                return card
        if phase is NEGOTIATE:
            return bargain(state, seat, self.customs.of(state), rng)
        return self._ranked(state, seat)[0]

    def expect(self, state: GoldState, seat: SeatId, rng: Rng) -> Move:
        if state.phase is ATTACK and rng.below(2):
            tactics = Tactics(state, seat, valuation_for(state, seat))
            move = best_move(tactics)
            return rng.choice(tactics.attacks()[:ATTACKS_EXPECTED]) if isinstance(move, Attack) else move
        return self.choose(state, seat, rng)

    def _ranked(self, state: GoldState, seat: SeatId) -> list[Move]:
        phase, valuation = state.phase, valuation_for(state, seat)
        if phase is ATTACK:
            tactics = Tactics(state, seat, valuation)
            return tactics.attacks()[:ATTACKS_TRIED] + best_plays(tactics)
        if phase is MARKET:
            return at_market(state, seat, valuation)
        if phase is STEAL:
            return thefts(state, seat, valuation)
        if phase is DRAFT or phase is TAKE:
            return picks(state, seat, valuation)[:3]
        slayer = Slayer(state, seat, valuation)
        moves: list[Move]
        if phase is NEGOTIATE:
            # Never a yes that the advice withholds: a search sees the hoard at stake, and not the bullying to come.
            moves = [Offer(split) for split in Bargainer(slayer, self.customs.of(state)).hard_bargains()]
        else:
            moves = slayer.divisions() if phase is DIVIDE else slayer.choices()
        return [*moves, *playable(state, seat)]

    def candidates(self, state: GoldState, seat: SeatId) -> list[Move]:
        advice = self.choose(state, seat, state.rng.clone())  # a guess's dice are the bot's own
        return list(dict.fromkeys([advice, *self._ranked(state, seat)]))

    def worth(self, state: GoldState) -> list[float]:
        chances = self.estimate.chances(features(state, self.prices))
        if self.config.size > 3:
            return chances
        odds = [pow(chance, CAUTION_OF_THREE) for chance in chances]
        total = fsum(odds)
        return [own / total for own in odds]

    def reason(self, state: GoldState, seat: SeatId, move: Move) -> str:
        return reasons.reason(state, seat, move)

    def remark(self, state: GoldState, seat: SeatId, move: Move) -> str:
        return remarks.remark(state, seat, move)

    def far_enough(self, start: GoldState, state: GoldState, seat: SeatId, decisions: int) -> bool:
        if state.phase is not ATTACK:
            return False
        if start.phase is not ATTACK:
            return True
        return self._turns(state) >= self._turns(start) + TURNS_AHEAD

    def _turns(self, state: GoldState) -> int:
        return state.round * self.config.size + (state.turn - state.first) % self.config.size

    def iterations(self) -> int:
        return 400

    def review_playouts(self) -> int:
        return 4800
