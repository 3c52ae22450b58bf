"""The judgement behind the `heuristic` and `search` bots."""

from math import fsum, pow
from typing import Final

from questbox.engine.advisor import Advisor, Ladder
from questbox.engine.chance import Rng
from questbox.engine.estimate import POLICY_FILE, fitted
from questbox.engine.game import Game
from questbox.engine.seats import SeatId
from questbox.games.gold.actions.attack import Attack
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.division import Divide
from questbox.games.gold.actions.magic import playable
from questbox.games.gold.actions.negotiation import Offer
from questbox.games.gold.bot import mistakes, reasons, remarks
from questbox.games.gold.bot.bargaining import Bargainer, by_custom, has_own_ideas
from questbox.games.gold.bot.custom import Customs
from questbox.games.gold.bot.deals import likely_deals
from questbox.games.gold.bot.dividing import Divider, choices
from questbox.games.gold.bot.outlook import best_move, best_plays
from questbox.games.gold.bot.playouts import PlainPlayer, QuickPlayer, attacker_facts
from questbox.games.gold.bot.policy import described_attacks
from questbox.games.gold.bot.prospects import features
from questbox.games.gold.bot.sharing import Slayer
from questbox.games.gold.bot.swaps import likely_trades
from questbox.games.gold.bot.tactics import Tactics, is_late
from questbox.games.gold.bot.trading import at_market, picks, thefts
from questbox.games.gold.bot.valuation import Valuation, best_first, valuation_for
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.state import ATTACK, CHOOSE, DIVIDE, DRAFT, MARKET, NEGOTIATE, STEAL, TAKE, GoldState

# Until the endgame, an attack is searched if the policy gives it this part of the best one's odds.
LEAST_ODDS: Final = 0.1
# Of all players together. Early on, a longer look adds only noise; late, it reaches the moves that decide the game.
EARLY_TURNS: Final = 6
MIDDLE_TURNS: Final = 8
LATE_TURNS: Final = 11
EARLY: Final = 0.55  # the part of all treasure that is still unshared while the game is young
LATE: Final = 0.25  # and from which on it is the endgame
PAUSE: Final = 4.0  # the least seconds for which a bot lets a person open a talk; twice that at most
# The fit sees every screen. At a table of three, chances from a seat's guesses need flattening by this power.
CAUTION_OF_THREE: Final = 0.75


def _unshared(state: GoldState) -> float:
    """The part of all treasure that is in the bag or on a dragon."""
    tokens = len(state.bag)
    for dragon in state.face_up():
        tokens += dragon.treasure.size
    return tokens / max(1, len(state.config.bag))


class GoldAdvisor(Advisor[GoldState]):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.estimate = fitted(game)
        self.policy = fitted(game, POLICY_FILE)
        self.config: GoldConfig = game.config
        self.customs = Customs()
        self._quick: QuickPlayer | None = None  # the latest, which serves all of a search
        # What tokens that still lie on a dragon are worth, whoever gets them.
        self.prices = [
            0.8 * price if not points else float(price)
            for price, points in zip(self.config.prices, self.config.points.token, strict=True)
        ]

    def choose(self, state: GoldState, seat: SeatId, rng: Rng) -> Move:
        if state.phase is NEGOTIATE and not state.players[seat].hand:
            return self._bargain(state, seat, None, rng)
        return self._decide(state, seat, valuation_for(state, seat), rng)

    def _decide(self, state: GoldState, seat: SeatId, valuation: Valuation, rng: Rng) -> Move:
        phase = state.phase
        if phase is ATTACK:
            return best_move(Tactics(state, seat, valuation))
        if (phase is NEGOTIATE or phase is DIVIDE or phase is CHOOSE) and playable(state, seat):
            card = Slayer(state, seat, valuation).card(is_late(state))
            if card is not None:
                return card
        if phase is NEGOTIATE:
            return self._bargain(state, seat, valuation, rng)
        return self._ranked(state, seat, valuation, rng)[0]

    def _bargain(self, state: GoldState, seat: SeatId, valuation: Valuation | None, rng: Rng) -> Move:
        custom = self.customs.of(state)
        move = by_custom(state, seat, custom)
        if move is not None and not has_own_ideas(state, rng):
            return move
        return Bargainer(Slayer(state, seat, valuation or valuation_for(state, seat)), custom).reply(rng)

    def err(self, state: GoldState, seat: SeatId, rng: Rng, carelessness: float) -> Move:
        valuation = mistakes.forgetful(state, seat, rng, carelessness)
        move = mistakes.slip(state, seat, valuation, rng, carelessness)
        if move is not None:
            return move
        if state.phase is NEGOTIATE:  # with a gap in its memory, it would haggle over what is fair
            return self.choose(state, seat, rng)
        return self._decide(state, seat, valuation, rng)

    def ladder(self) -> Ladder:
        if self.config.advanced:
            return Ladder(novice=0.65, easy=0.4, hard=4, expert=310)
        return Ladder(novice=0.65, easy=0.4, hard=6, expert=280)

    def for_playout(self, start: GoldState, move: Move | None) -> Advisor[GoldState]:
        if move is None or start.phase is not ATTACK:
            return PlainPlayer(self, self.customs)
        quick = self._quick
        if quick is None or quick.facts != attacker_facts(start):
            quick = self._quick = QuickPlayer(self, self.customs, start)
        return quick

    def _ranked(self, state: GoldState, seat: SeatId, valuation: Valuation, rng: Rng) -> list[Move]:
        phase = state.phase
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
        elif phase is DIVIDE:
            moves = [Divide(cut) for cut in Divider(slayer).cuts()]
        else:
            moves = choices(slayer, rng)
        return [*moves, *playable(state, seat)]

    def candidates(self, state: GoldState, seat: SeatId) -> list[Move]:
        rng, valuation = state.rng.clone(), valuation_for(state, seat)  # a guess's dice are the bot's own
        advice = self.choose(state, seat, rng)
        if state.phase is not ATTACK:
            return list(dict.fromkeys([advice, *self._ranked(state, seat, valuation, rng)]))
        tactics = Tactics(state, seat, valuation)
        moves = [*self.likely_attacks(tactics), *best_plays(tactics)]
        return moves if isinstance(advice, Attack) else list(dict.fromkeys([advice, *moves]))

    def long_shots(self, state: GoldState, seat: SeatId) -> list[Move]:
        if state.phase is MARKET:
            return likely_trades(state, seat, valuation_for(state, seat))
        if state.phase is not NEGOTIATE:
            return []
        valuation = valuation_for(state, seat)
        side = Bargainer(Slayer(state, seat, valuation), self.customs.of(state))
        return [Offer(split) for split in likely_deals(side, valuation)]

    def likely_attacks(self, tactics: Tactics) -> list[Move]:
        """Attacks in the policy's order. It knows too little of the score to rule any out in the endgame."""
        attacks, rows = described_attacks(tactics)
        odds = self.policy.chances(rows)
        least = 0.0 if _unshared(tactics.state) <= LATE else LEAST_ODDS * max(odds)
        return [attacks[index] for index in best_first(list(range(len(odds))), odds) if odds[index] >= least]

    def hesitation(self, state: GoldState, seat: SeatId, rng: Rng) -> float:
        opens_talk = state.phase is NEGOTIATE and not state.spoils().proposed
        return PAUSE * (1.0 + rng.below(101) / 100) if opens_talk else 0.0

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
        turns = self._turns(state) - self._turns(start)
        if turns < EARLY_TURNS:
            return False
        unshared = _unshared(start)
        return unshared > EARLY or turns >= (MIDDLE_TURNS if unshared > LATE else LATE_TURNS)

    def _turns(self, state: GoldState) -> int:
        return state.round * self.config.size + (state.turn - state.first) % self.config.size

    def iterations(self) -> int:
        return 400

    def effort(self, state: GoldState) -> float:
        if state.phase is NEGOTIATE:
            return 0.12  # a split is judged at once, with little luck in it
        return 0.75 if state.phase is ATTACK and _unshared(state) <= LATE else 1.0

    def margin(self) -> float:
        return 0.5

    def trial(self) -> int:
        return 12

    def review_playouts(self) -> int:
        return 4800
