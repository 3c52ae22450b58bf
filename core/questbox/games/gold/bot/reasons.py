"""Why a move is good, in a sentence for a hint or a review. It reads only what the seat may know."""

from typing import Final

from questbox.engine.seats import SeatId
from questbox.engine.words import counted, listing
from questbox.games.gold.actions.answers import Accept, Answer
from questbox.games.gold.actions.attack import Attack
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.cards.base import MagicObject
from questbox.games.gold.actions.division import Choose, on_the_table
from questbox.games.gold.actions.magic import Play
from questbox.games.gold.actions.market import Trade
from questbox.games.gold.actions.negotiation import Offer
from questbox.games.gold.actions.theft import Steal, Take
from questbox.games.gold.bot.custom import CLEAR_LEAD, Custom, share_values
from questbox.games.gold.bot.reputation import is_bully
from questbox.games.gold.bot.trading import gains
from questbox.games.gold.bot.valuation import Valuation, appraise, valuation_for
from questbox.games.gold.heaps import Counts, Heap, contains, in_words, only
from questbox.games.gold.narration import some
from questbox.games.gold.pieces import COLOUR_WORDS, GEMS, RED, THIEF, WIZARD
from questbox.games.gold.state import MARKET, GoldState

PLAIN_PLANS: Final = {
    "walk": "Losing one hoard costs less than becoming known for giving in.",
    "divide": "You get the share that the others leave, so make them all about as good.",
    "pass": "A stolen black diamond would curse your gems.",
    "reveal": "Others can propose better trades once they know what you hold.",
    "done": "No further swap looks good both for you and for a partner.",
}


def reason(state: GoldState, seat: SeatId, move: Move) -> str:
    valuation = valuation_for(state, seat)
    if isinstance(move, Attack):
        return _attack(state, seat, move)
    if isinstance(move, Play):
        magic: MagicObject = state.config.magic[move.card]
        return magic.plan or magic.brief
    if isinstance(move, Offer):
        return _offer(state, seat, move, valuation)
    if isinstance(move, Answer):
        if state.phase is MARKET:
            return _trade_answer(state, seat, move, valuation)
        return _offer_answer(state, seat, move, valuation)
    if isinstance(move, Choose):
        return f"That share is worth {_worth(on_the_table(state)[move.number], valuation.values(seat))}."
    if isinstance(move, Take):
        return (
            f"One {COLOUR_WORDS[move.colour]} is worth {_worth(only(move.colour), valuation.values(seat))}."
        )
    if isinstance(move, Steal):
        name, screen = state.name(move.victim), valuation.screens[move.victim]
        return f"You remember {in_words(screen)} behind {name}'s screen." if any(screen) else ""
    if isinstance(move, Trade):
        return f"Getting {in_words(move.want)} is worth {_worth(move.want, valuation.values(seat))}."
    return PLAIN_PLANS.get(move.verb, "")


def _points(points: float) -> str:
    return f"about {counted(round(points), 'point')}" if abs(points) > 0.5 else "next to nothing"


def _worth(heap: Heap | Counts, values: list[float]) -> str:
    """Such as "about 6 points to you (it helps in the race for blue)"."""
    gems = [COLOUR_WORDS[gem] for gem in GEMS if heap[gem] and values[gem] > 1.5]
    return f"{_points(appraise(heap, values))} to you" + (
        f" (it helps in the race for {listing(gems)})" if gems else ""
    )


def _attack(state: GoldState, seat: SeatId, move: Attack) -> str:
    dragon = state.dragon_at(move.place)
    gap = dragon.strength - dragon.damage - state.config.edition.attacks[move.adventurer] - state.bonus
    rivals = listing(state.config.named(sorted({one.seat for one in dragon.fighters if one.seat != seat})))
    loot = in_words(dragon.treasure) if dragon.treasure else "what it hides"
    if not rivals and gap <= 0:
        return f"It slays {dragon.name} alone, so you keep {loot} without bargaining."
    if gap <= 0:
        deed = f"It slays {dragon.name}, to share {loot} with {rivals}"
    elif rivals:
        deed = f"It earns a share of {loot} beside {rivals}, with {counted(gap, 'hit')} to go"
    else:
        deed = f"It stakes a claim to {loot}, with {counted(gap, 'hit')} to go"
    party = [move.adventurer, *[one.adventurer for one in dragon.fighters if one.seat == seat]]
    edition = state.config.edition
    magic = move.adventurer == WIZARD and edition.wizards
    if rivals and edition.steals and THIEF in party and (move.adventurer == THIEF or magic):
        verb = "picks" if WIZARD in party and edition.wizards else "steals"
        return f"{deed}, and then your thief {verb} {some(edition.steals, 'token')}."
    if magic and dragon.treasure[RED]:
        if state.config.advanced:
            return (
                f"{deed}, and with your wizard there a red token draws {some(edition.cards_per_red, 'card')}."
            )
        if all(one.adventurer != WIZARD for one in dragon.fighters):
            return f"{deed}, and a lone wizard takes the red tokens first."
    return f"{deed}."


def _offer(state: GoldState, seat: SeatId, move: Offer, valuation: Valuation) -> str:
    sharing, custom = state.spoils(), Custom(state)
    own, values = sharing.slayers.index(seat), share_values(sharing, seat, valuation)
    gain = appraise(move.shares[own], values) - appraise(custom.shares[own], values)
    worth = f"Your share is worth {_worth(move.shares[own], values)}"
    if gain > 0.5:
        return f"{worth}: more than a bot would offer you, but worth a try."
    if gain < -0.5:
        return f"{worth}: less than is usual, to get a deal."
    for index, slayer in enumerate(sharing.slayers):
        if slayer != seat and custom.lead(index) - custom.lead(own) > CLEAR_LEAD:
            return f"{worth}, and {state.name(slayer)} seems far enough ahead to spare it."
    return f"{worth}, which is fair for the blows that you struck."


def _offer_answer(state: GoldState, seat: SeatId, move: Answer, valuation: Valuation) -> str:
    sharing, offer = state.spoils(), move.standing_offer(state)
    own, values = sharing.slayers.index(seat), share_values(sharing, seat, valuation)
    offered, usual = appraise(offer.shares[own], values), appraise(Custom(state).shares[own], values)
    if isinstance(move, Accept):
        if offered <= 0.5:
            return "You get next to nothing, but the hoard holds little for you, and a refusal is remembered."
        verdict = "a fair share" if offered > usual - 1 else "little, but more than a lost hoard"
        return f"Your share is worth {_worth(offer.shares[own], values)}: {verdict}."
    name = state.name(offer.seat)
    if is_bully(state.players[offer.seat]):
        return f"{name} keeps asking for too much, and will go on if it works."
    if offered > usual - 1:
        return f"{name} would do better out of it than you."
    return f"It gives you {_points(offered)}, where a fair share is {_points(usual)}."


def _trade_answer(state: GoldState, seat: SeatId, move: Answer, valuation: Valuation) -> str:
    trade = move.open_trade(state)
    if trade.partner != seat:
        return ""
    if not contains(state.players[seat].screen, trade.want):
        return f"You do not have {in_words(trade.want)}."
    own, theirs = gains(state, trade, valuation)
    name = state.name(trade.seat)
    outcome = f"{'gains' if own >= 0 else 'costs'} you {_points(abs(own))}"
    return f"The swap {outcome}, and {'gains' if theirs >= 0 else 'costs'} {name} {_points(abs(theirs))}."
