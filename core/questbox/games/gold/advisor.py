"""The judgement behind the `heuristic` and `search` bots."""

from math import exp, sqrt
from typing import Final

from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.move import Move
from questbox.games.gold.dealing import at_market, picks, thefts
from questbox.games.gold.haggling import Haggle
from questbox.games.gold.magic import card_moves
from questbox.games.gold.outlook import Outlook, outlook_of
from questbox.games.gold.state import ATTACK, CHOOSE, DIVIDE, MARKET, MEMBERS, NEGOTIATE, STEAL, GoldState
from questbox.games.gold.table import Table
from questbox.games.gold.tactics import EFFORT, Tactics, fight_for, is_late

ATTACKS_TRIED: Final = 5
ROUNDS_AHEAD: Final = 1


class GoldAdvisor(Advisor[GoldState]):
    def __init__(self, table: Table) -> None:
        self.table = table
        # What tokens that still lie on a dragon are worth, whoever gets them.
        self.prices = [
            0.8 * price if not points else float(price)
            for price, points in zip(table.prices, table.points.token, strict=True)
        ]

    def choose(self, state: GoldState, seat: int, rng: Rng) -> Move:
        return self._advice(state, seat, outlook_of(state, seat))

    def _advice(self, state: GoldState, seat: int, outlook: Outlook) -> Move:
        phase = state.phase
        if phase == ATTACK:
            return Tactics(state, seat, outlook).choose()
        if NEGOTIATE <= phase <= CHOOSE:
            haggle = Haggle(state, seat, outlook)
            card = haggle.card(is_late(state)) if state.hands[seat] else None
            if card is not None:
                return card
            if phase == NEGOTIATE:
                return haggle.bargain()
        return self._ranked(state, seat, outlook)[0]

    def _ranked(self, state: GoldState, seat: int, outlook: Outlook) -> list[Move]:
        phase = state.phase
        if phase == ATTACK:
            tactics = Tactics(state, seat, outlook)
            return tactics.attacks()[:ATTACKS_TRIED] + tactics.cards()
        if phase == MARKET:
            return at_market(state, seat, outlook)
        if phase == STEAL:
            return thefts(state, seat, outlook)
        if phase > CHOOSE:
            return picks(state, seat, outlook)[:3]
        haggle = Haggle(state, seat, outlook)
        if phase == NEGOTIATE:
            moves = [haggle.bargain(), *haggle.bargains()]
        else:
            moves = haggle.divisions() if phase == DIVIDE else haggle.choices()
        return moves + card_moves(state, seat)

    def candidates(self, state: GoldState, seat: int) -> list[Move]:
        outlook = outlook_of(state, seat)
        return list(dict.fromkeys([self._advice(state, seat, outlook), *self._ranked(state, seat, outlook)]))

    def worth(self, state: GoldState) -> list[float]:
        outlook = Outlook(state, state.screens)
        points = [self._prospects(state, seat, outlook) for seat in range(self.table.size)]
        unshared = len(state.bag)
        for dragon in state.dragons:
            if dragon is not None:
                unshared += sum(dragon.treasure)
        spread = sqrt(4.0 + 0.6 * unshared)
        top = max(points)
        odds = [exp((own - top) / spread) for own in points]
        total = sum(odds)
        return [own / total for own in odds]

    def _prospects(self, state: GoldState, seat: int, outlook: Outlook) -> float:
        """Tokens, cards, stakes in the fights under way, and adventurers who are free to join others."""
        points = outlook.points(seat) + outlook.card * len(state.hands[seat])
        for dragon in state.dragons:
            if dragon is not None and dragon.fighters:
                points += fight_for(state, dragon, seat, self.prices, outlook.card).now()
        if state.bag:
            for adventurer in MEMBERS[state.ready[seat]]:
                points += 0.5 * EFFORT * self.table.edition.attacks[adventurer]
        return points

    def far_enough(self, start: GoldState, state: GoldState, seat: int, decisions: int) -> bool:
        if state.phase != ATTACK:
            return False
        if start.phase != ATTACK:
            return True
        return self._turns(state) >= self._turns(start) + ROUNDS_AHEAD * self.table.size

    def _turns(self, state: GoldState) -> int:
        return state.round * self.table.size + (state.turn - state.first) % self.table.size

    def iterations(self) -> int:
        return 150
