"""The judgement behind the `heuristic` and `search` bots."""

from math import exp, sqrt
from typing import Final

from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.game import Game
from questbox.engine.seats import SeatId
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.magic import playable
from questbox.games.gold.bot.bargaining import Bargainer
from questbox.games.gold.bot.tactics import EFFORT, Tactics, fight_for, is_late
from questbox.games.gold.bot.trading import at_market, picks, thefts
from questbox.games.gold.bot.valuation import Valuation, valuation_for
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.heaps import size
from questbox.games.gold.pieces import MEMBERS
from questbox.games.gold.state import ATTACK, CHOOSE, DIVIDE, DRAFT, MARKET, NEGOTIATE, STEAL, TAKE, GoldState

ATTACKS_TRIED: Final = 5
ROUNDS_AHEAD: Final = 1


class GoldAdvisor(Advisor[GoldState]):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.config: GoldConfig = game.config
        # What tokens that still lie on a dragon are worth, whoever gets them.
        self.prices = [
            0.8 * price if not points else float(price)
            for price, points in zip(self.config.prices, self.config.points.token, strict=True)
        ]

    def choose(self, state: GoldState, seat: SeatId, rng: Rng) -> Move:
        return self._advice(state, seat, valuation_for(state, seat))

    def _advice(self, state: GoldState, seat: SeatId, valuation: Valuation) -> Move:
        phase = state.phase
        if phase is ATTACK:
            return Tactics(state, seat, valuation).choose()
        if phase is NEGOTIATE or phase is DIVIDE or phase is CHOOSE:
            bargainer = Bargainer(state, seat, valuation)
            card = bargainer.card(is_late(state)) if state.hands[seat] else None
            if card is not None:
                return card
            if phase is NEGOTIATE:
                return bargainer.bargain()
        return self._ranked(state, seat, valuation)[0]

    def _ranked(self, state: GoldState, seat: SeatId, valuation: Valuation) -> list[Move]:
        phase = state.phase
        if phase is ATTACK:
            tactics = Tactics(state, seat, valuation)
            return tactics.attacks()[:ATTACKS_TRIED] + tactics.cards()
        if phase is MARKET:
            return at_market(state, seat, valuation)
        if phase is STEAL:
            return thefts(state, seat, valuation)
        if phase is DRAFT or phase is TAKE:
            return picks(state, seat, valuation)[:3]
        bargainer = Bargainer(state, seat, valuation)
        if phase is NEGOTIATE:
            moves = [bargainer.bargain(), *bargainer.bargains()]
        else:
            moves = bargainer.divisions() if phase is DIVIDE else bargainer.choices()
        return [*moves, *playable(state, seat)]

    def candidates(self, state: GoldState, seat: SeatId) -> list[Move]:
        valuation = valuation_for(state, seat)
        return list(
            dict.fromkeys([self._advice(state, seat, valuation), *self._ranked(state, seat, valuation)])
        )

    def worth(self, state: GoldState) -> list[float]:
        valuation = Valuation(state, state.screens)
        points = [self._prospects(state, seat, valuation) for seat in self.config.seats]
        unshared = len(state.bag)
        for dragon in state.face_up():
            unshared += size(dragon.treasure)
        spread = sqrt(4.0 + 0.6 * unshared)
        top = max(points)
        odds = [exp((own - top) / spread) for own in points]
        total = sum(odds)
        return [own / total for own in odds]

    def _prospects(self, state: GoldState, seat: SeatId, valuation: Valuation) -> float:
        """Tokens, cards, stakes in the fights under way, and adventurers who are free to join others."""
        points = valuation.points(seat) + valuation.card * len(state.hands[seat])
        for dragon in state.dragons:
            if dragon is not None and dragon.fighters:
                points += fight_for(state, dragon, seat, self.prices, valuation.card).now()
        if state.bag:
            for adventurer in MEMBERS[state.ready[seat]]:
                points += 0.5 * EFFORT * self.config.edition.attacks[adventurer]
        return points

    def far_enough(self, start: GoldState, state: GoldState, seat: SeatId, decisions: int) -> bool:
        if state.phase is not ATTACK:
            return False
        if start.phase is not ATTACK:
            return True
        return self._turns(state) >= self._turns(start) + ROUNDS_AHEAD * self.config.size

    def _turns(self, state: GoldState) -> int:
        return state.round * self.config.size + (state.turn - state.first) % self.config.size

    def iterations(self) -> int:
        return 150
