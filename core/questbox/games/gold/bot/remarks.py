"""What a bot says when it turns an offer down. It reads only public facts, so its words betray no screen."""

from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.actions.answers import Refuse
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.negotiation import Offer, Walk
from questbox.games.gold.bot.custom import CLEAR_LEAD, Custom
from questbox.games.gold.bot.reputation import is_bully
from questbox.games.gold.memory import is_greedy
from questbox.games.gold.parts import StandingOffer
from questbox.games.gold.pieces import COLOUR_WORDS, COLOURS
from questbox.games.gold.state import MARKET, NEGOTIATE, GoldState

REPEATED: Final = [
    "Saying it again does not make it better, {name}.",
    "I heard you the first time, {name}.",
    "The same offer gets the same answer.",
]
BULLY: Final = [
    "You have been too greedy before, {name}.",
    "No favours for you, {name}, after your last demands.",
    "I remember how you bargain, {name}.",
]
GREEDY: Final = [
    "That is far more than your share, {name}.",
    "Too greedy, {name}. I fought too.",
    "You keep too much, {name}.",
]
LEADER: Final = [
    "You look well ahead of me, {name}. You can spare more.",
    "By my count you are ahead of me, {name}.",
    "Whoever is ahead can afford to be generous.",
]
HARDER: Final = [
    "I hit harder than you, {name}.",
    "I did more of the fighting, and want more for it.",
    "Count the blows, {name}: I struck more.",
]
SHORT: Final = [
    "That leaves me short of {colour}.",
    "Not without more {colour} for me.",
    "You would do better out of that than I would.",
]
LETTING_GO: Final = [
    "I would rather lose the hoard than take that.",
    "Better nothing than a bad deal.",
    "On those terms, let the dragon keep it.",
]
WALKING: Final = ["I have nothing else to offer.", "We will not agree, so let it go."]
NO_TRADE: Final = ["Not that trade, {name}.", "No, thank you, {name}.", "That swap does not suit me."]
NIBBLING: Final = ["Each new try raises my price, {name}.", "You are fishing, {name}."]


def remark(state: GoldState, seat: SeatId, move: Move) -> str:
    """A few words on its first no, on the first repeat, and on a player's last offer; else nothing."""
    if state.phase is MARKET and isinstance(move, Refuse):
        return _on_trade(state, seat, move.number)
    if state.phase is not NEGOTIATE:
        return ""
    sharing = state.spoils()
    offer = sharing.offer
    if isinstance(move, Walk):
        return _one_of(WALKING, state, seat)
    if offer is None or not isinstance(move, (Offer, Refuse)):
        return ""
    if isinstance(move, Refuse) and not state.players[offer.seat].offers_left:
        return _one_of(LETTING_GO, state, seat)
    if sharing.proposed.count(offer.shares) == 2:
        return _one_of(REPEATED, state, offer.seat)
    return _objection(state, seat, offer, move) if state.has_offered_once(offer.seat) else ""


def _objection(state: GoldState, seat: SeatId, offer: StandingOffer, answer: Move) -> str:
    sharing, custom = state.spoils(), Custom(state)
    own, other = sharing.slayers.index(seat), sharing.slayers.index(offer.seat)
    wanted = (answer.shares if isinstance(answer, Offer) else custom.shares)[own]
    lacking = [
        (wanted[colour] - offer.shares[own][colour]) * custom.values[own][colour] for colour in COLOURS
    ]
    if is_bully(state.players[offer.seat]):
        lines = BULLY
    elif is_greedy(state, offer):
        lines = GREEDY
    elif custom.lead(other) - custom.lead(own) > CLEAR_LEAD:
        lines = LEADER
    elif sharing.blows[seat] > sharing.blows[offer.seat] + 1:
        lines = HARDER
    else:
        lines = SHORT if max(lacking) > 0 else SHORT[-1:]
    return _one_of(lines, state, offer.seat, COLOUR_WORDS[lacking.index(max(lacking))])


def _on_trade(state: GoldState, seat: SeatId, number: int) -> str:
    """The same words whatever the terms, and whether or not the bot could pay."""
    for trade in state.trades:
        if trade.number == number and trade.partner == seat:
            tries = state.config.offers - state.players[trade.seat].offers_left
            if tries in (1, 3):
                return _one_of(NO_TRADE if tries == 1 else NIBBLING, state, trade.seat)
    return ""


def _one_of(lines: list[str], state: GoldState, about: SeatId, colour: str = "") -> str:
    line = lines[(state.offers_made + len(state.slain)) % len(lines)]
    return line.format(name=state.name(about), colour=colour)
