"""How `novice` and `easy` err: as people do, and never so as to spoil a deal."""

from typing import Final

from questbox.engine.chance import Rng
from questbox.engine.seats import SeatId
from questbox.games.gold.actions.answers import Accept
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.division import Choose, Divide, on_the_table
from questbox.games.gold.actions.flow import victims
from questbox.games.gold.actions.negotiation import Offer
from questbox.games.gold.actions.splits import earned_split, even_split
from questbox.games.gold.actions.theft import STEALS
from questbox.games.gold.bot.tactics import Tactics
from questbox.games.gold.bot.valuation import Valuation, best_first
from questbox.games.gold.heaps import ZEROS
from questbox.games.gold.memory import remembered
from questbox.games.gold.pieces import SEATS_IN
from questbox.games.gold.state import ATTACK, CHOOSE, DIVIDE, NEGOTIATE, STEAL, GoldState

BLUR: Final = 9.0  # the most points by which the most careless bot misjudges an attack
FAIR_LOOKING: Final = 0.85  # the part of an even or an earned share that a careless bot is content with


def forgetful(state: GoldState, seat: SeatId, rng: Rng, carelessness: float) -> Valuation:
    """A forecast that has forgotten what some of the others took."""
    screens = [
        ZEROS if other != seat and rng.chance(carelessness) else remembered(state, seat, other)
        for other in state.config.seats
    ]
    return Valuation(state, screens)


def slip(state: GoldState, seat: SeatId, valuation: Valuation, rng: Rng, carelessness: float) -> Move | None:
    """A move that is made with too little thought, or None if the bot thinks this one through."""
    if not rng.chance(carelessness):
        return None
    phase = state.phase
    if phase is ATTACK:  # it overlooks its cards too
        tactics = Tactics(state, seat, valuation)
        attacks = tactics.all_attacks()
        merits = [tactics.merit_of(attack) + BLUR * carelessness * rng.below(101) / 100 for attack in attacks]
        return best_first(attacks, merits)[0]
    if phase is NEGOTIATE:
        return _easy_terms(state, seat)
    if phase is DIVIDE:
        return Divide(even_split(state))
    if phase is CHOOSE:
        shares, price = on_the_table(state), state.config.price
        return Choose(best_first(list(shares), [float(price(share)) for share in shares.values()])[0])
    if phase is STEAL:
        return STEALS[rng.choice(SEATS_IN[victims(state, seat)])]
    return None


def _easy_terms(state: GoldState, seat: SeatId) -> Move | None:
    """It opens with an even split, and takes an offer that looks fair, whichever gems it needs."""
    sharing = state.spoils()
    if not sharing.proposed:
        return Offer(even_split(state))
    offer, own = sharing.offer, sharing.slayers.index(seat)
    if offer is None:
        return None
    price = state.config.price
    fair = min(price(even_split(state)[own]), price(earned_split(state)[own]))
    return Accept(offer.number) if int(price(offer.shares[own])) >= FAIR_LOOKING * int(fair) else None
