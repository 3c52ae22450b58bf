"""How the seats play in a search's imagined games."""

from typing import Final

from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.seats import SeatId
from questbox.games.gold.actions.attack import ATTACKS, Attack
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.division import Divide
from questbox.games.gold.actions.magic import playable
from questbox.games.gold.actions.market import Done
from questbox.games.gold.bot.bargaining import by_custom
from questbox.games.gold.bot.custom import Customs
from questbox.games.gold.bot.dividing import Divider
from questbox.games.gold.bot.outlook import best_move
from questbox.games.gold.bot.reputation import risk
from questbox.games.gold.bot.sharing import Slayer
from questbox.games.gold.bot.tactics import Tactics, fight_for, hidden_guess
from questbox.games.gold.bot.trading import thefts
from questbox.games.gold.bot.valuation import best_first, valuation_for
from questbox.games.gold.memory import remembered
from questbox.games.gold.parts import Dragon
from questbox.games.gold.pieces import ADVENTURERS, MEMBERS
from questbox.games.gold.state import ATTACK, DIVIDE, MARKET, NEGOTIATE, STEAL, GoldState

ATTACKS_EXPECTED: Final = 4  # half the time, a rival makes any of its so many best attacks
MERITS_KEPT: Final = 2000  # fights; only a very long search meets more


class PlainPlayer(Advisor[GoldState]):
    """Plays as `heuristic`, but shares in the plainest way and proposes no trade. That saves time and noise."""

    def __init__(self, heuristic: Advisor[GoldState], customs: Customs) -> None:
        super().__init__(heuristic.game)
        self.heuristic = heuristic
        self.customs = customs

    def choose(self, state: GoldState, seat: SeatId, rng: Rng) -> Move:
        phase = state.phase
        if phase is MARKET and all(trade.partner != seat for trade in state.trades):
            return Done()
        if (phase is NEGOTIATE or phase is DIVIDE) and not playable(state, seat):
            if phase is DIVIDE:
                return Divide(Divider(Slayer(state, seat, valuation_for(state, seat))).equal_cut(0.5))
            plain = by_custom(state, seat, self.customs.of(state))
            if plain is not None:
                return plain
        return self.heuristic.choose(state, seat, rng)


def attacker_facts(state: GoldState) -> list[object]:
    """All that a QuickPlayer reads of its `start`. It is the same in every world that the attacker guesses."""
    screens = [remembered(state, state.turn, seat) for seat in state.config.seats]
    risks = [risk(player) for player in state.players]
    return [screens, risks, state.lost, len(state.bag), len(state.slain)]


class QuickPlayer(PlainPlayer):
    """Plays the few turns after an attacker's move.

    Everybody picks fights by the attacker's forecast at `start`, so that a fight is judged only once in a whole search.
    Hoards are split as they really would be: which gems a slayer gets often decides the game.
    """

    def __init__(self, heuristic: Advisor[GoldState], customs: Customs, start: GoldState) -> None:
        super().__init__(heuristic, customs)
        self.start = start.clone()
        self.facts = attacker_facts(start)
        self.valuation = valuation_for(start, start.turn)
        self._merits: dict[tuple[int, float, int], list[float]] = {}

    def choose(self, state: GoldState, seat: SeatId, rng: Rng) -> Move:
        if state.phase is STEAL:
            return thefts(state, seat, self.valuation)[0]
        if state.phase is not ATTACK:
            return super().choose(state, seat, rng)
        if state.bonus or state.extra_turns or state.warded or playable(state, seat):
            return best_move(Tactics(state, seat, self.valuation))
        return self._attack(state, seat, 1, rng)

    def expect(self, state: GoldState, seat: SeatId, rng: Rng) -> Move:
        """A rival plays no card before an attack. Its hand is only a guess."""
        if state.phase is ATTACK:
            return self._attack(state, seat, 1 if rng.below(2) else ATTACKS_EXPECTED, rng)
        return self.choose(state, seat, rng)

    def _attack(self, state: GoldState, seat: SeatId, among: int, rng: Rng) -> Attack:
        """Any of a seat's so many best attacks."""
        ready = MEMBERS[state.players[seat].ready]
        attacks: list[Attack] = []
        merits: list[float] = []
        for dragon in state.dragons:
            if dragon is not None and dragon.is_open_to(seat):
                row, by_adventurer = ATTACKS[dragon.place], self._merits_at(dragon, seat)
                for adventurer in ready:
                    attacks.append(row[adventurer])
                    merits.append(by_adventurer[adventurer])
        # One draw either way, so that the playouts of one world stay in step.
        rank = rng.below(min(among, len(attacks)))
        return best_first(attacks, merits)[rank] if rank else attacks[merits.index(max(merits))]

    def _merits_at(self, dragon: Dragon, seat: SeatId) -> list[float]:
        """The merit of sending each adventurer."""
        fighting = dragon.strength << 3 | seat  # packed, since a number is a quicker key than tuples
        for fighter in dragon.fighters:
            fighting = fighting << 14 | fighter.attack << 5 | fighter.seat << 2 | fighter.adventurer
        key = int(dragon.treasure.bits), hidden_guess(self.start, dragon, seat), fighting
        merits = self._merits.get(key)
        if merits is None:
            if len(self._merits) >= MERITS_KEPT:
                self._merits.clear()
            fight = fight_for(self.start, dragon, seat, self.valuation.values(seat), self.valuation.red)
            merits = self._merits[key] = [fight.merit(adventurer, 0) for adventurer in ADVENTURERS]
        return merits
