"""Why a move is refused. No message tells the mover anything that they may not know."""

from typing import Final

from questbox.engine.errors import MoveError
from questbox.engine.move import Move
from questbox.engine.state import NOBODY
from questbox.engine.words import counted, listing
from questbox.games.gold.edition import CARPET, GLOVE, HAND, HORN, LOCK, MASK, ROD, WARD
from questbox.games.gold.magic import is_timely, uses
from questbox.games.gold.market import find_trade
from questbox.games.gold.moves import divide_form, offer_form
from questbox.games.gold.state import (
    ATTACK,
    CHOOSE,
    DIVIDE,
    DRAFT,
    MARKET,
    MEMBERS,
    NEGOTIATE,
    STEAL,
    TAKE,
    GoldState,
)
from questbox.games.gold.theft import victims
from questbox.games.gold.tokens import COLOURS, Heap, add, contains, empty, excess, in_words, to_json, unpack

# Each verb's phases, its rule, and what to say at other times.
_OCCASIONS: Final[dict[str, tuple[list[int], str, str]]] = {
    "attack": ([ATTACK], "gold.attack", "Nobody may attack now."),
    "offer": ([NEGOTIATE], "gold.negotiate", "No hoard is being bargained over."),
    "walk": ([NEGOTIATE], "gold.negotiate", "No hoard is being bargained over."),
    "accept": ([NEGOTIATE, MARKET], "gold.negotiate", "There is no offer to accept."),
    "refuse": ([NEGOTIATE, MARKET], "gold.negotiate", "There is no offer to refuse."),
    "divide": ([DIVIDE], "gold.divide", "No hoard is to be divided."),
    "choose": ([CHOOSE], "gold.divide", "There are no shares to choose from."),
    "steal": ([STEAL], "gold.thief", "No thief is picking a victim."),
    "take": ([TAKE, DRAFT], "gold.thief-wizard", "Nobody is picking a token."),
    "trade": ([MARKET], "gold.market", "The market is not open."),
    "reveal": ([MARKET], "gold.market", "The market is not open."),
    "done": ([MARKET], "gold.market", "The market is not open."),
}
_DUTIES: Final = {
    ATTACK: "to attack",
    NEGOTIATE: "to bargain over the hoard",
    DIVIDE: "to divide the hoard",
    CHOOSE: "to choose a share",
    DRAFT: "to take a token",
    STEAL: "to steal",
    TAKE: "to take a token",
    MARKET: "to trade or be done",
}
_NEEDS: Final = {
    HORN: "an adventurer of yours who is face down",
    CARPET: "an adventurer of yours who is at a dragon",
    MASK: "another player's adventurer who is at a dragon",
    WARD: "a dragon without a ring, and a second one for the others to attack",
    ROD: "a dragon, and tokens in the bag",
    GLOVE: "another player who has a token",
    HAND: "a token of the hoard, other than the black diamond",
    LOCK: "another player's thief at this dragon, and a screen that is not locked yet",
}


def _waiting(state: GoldState) -> str:
    return f"Waiting for {listing(state.table.named(MEMBERS[state.asked]))} {_DUTIES[state.phase]}."


def check_occasion(state: GoldState, seat: int, verb: str) -> None:
    """Refuse a verb that this seat may not use now, whatever follows it."""
    if verb == "play":
        if not state.table.advanced:
            raise MoveError("Magic Object cards belong to the advanced rules.", "gold.magic")
        return
    phases, rule, otherwise = _OCCASIONS[verb]
    if (verb, state.phase) == ("offer", MARKET):
        raise MoveError(
            "At the market, write: trade NAME TOKENS for TOKENS, as in 2silver for 1blue.", "gold.market"
        )
    if (verb, state.phase) == ("offer", DIVIDE):
        raise MoveError(
            f"At this table one slayer divides: {divide_form(state)}. {_waiting(state)}", "gold.divide"
        )
    if (verb, state.phase) in (("trade", NEGOTIATE), ("divide", NEGOTIATE)):
        raise MoveError(f"{otherwise} To split the hoard, write: {offer_form(state)}", rule)
    if state.phase not in phases:
        raise MoveError(f"{otherwise} {_waiting(state)}", rule)
    if state.phase == NEGOTIATE:
        sharing = state.spoils()
        if not sharing.party >> seat & 1:
            slayers = listing(state.table.named(sharing.slayers))
            raise MoveError(f"You did not fight this dragon: only {slayers} have a say.", rule)
    elif state.phase != MARKET and not state.asked >> seat & 1:
        rule = "gold.card-scales" if state.phase == DRAFT else rule
        raise MoveError(f"It is not your turn. {_waiting(state)}", rule)


def check(state: GoldState, seat: int, move: Move) -> None:
    verb, args = move.verb, move.args
    check_occasion(state, seat, verb)
    if verb == "play":
        _check_card(state, seat, move)
    elif state.phase == MARKET:
        _check_market(state, seat, move)
    elif verb == "attack":
        _check_attack(state, seat, args[0], args[1])
    elif verb == "offer":
        _check_ration(state, seat, "gold.negotiate")
        _check_whole(state, unpack(args), "gold.negotiate")
    elif verb in ("accept", "refuse"):
        _check_answer(state, seat, verb, args[0])
    elif verb == "divide":
        _check_division(state, unpack(args))
    elif verb == "choose":
        _check_choice(state, args[0])
    elif verb == "steal":
        _check_victim(state, seat, args[0])
    elif verb == "take":
        _check_take(state, args[0])


def _check_attack(state: GoldState, seat: int, place: int, adventurer: int) -> None:
    dragon = state.dragons[place] if 0 <= place < len(state.dragons) else None
    if dragon is None:
        places = [str(index + 1) for index, other in enumerate(state.dragons) if other is not None]
        raise MoveError(
            f"Place {place + 1} has no dragon. Attack place {listing(places, 'or')}.", "gold.attack"
        )
    if not state.ready[seat] >> adventurer & 1:
        words = state.table.edition.adventurers
        where = "resting, face down" if state.resting[seat] >> adventurer & 1 else "already at a dragon"
        ready = listing([words[other] for other in MEMBERS[state.ready[seat]]], "or")
        raise MoveError(f"Your {words[adventurer]} is {where}. Send your {ready}.", "gold.attack")
    if dragon.ward not in (NOBODY, seat):
        text = f"{state.name(dragon.ward)}'s ring guards {state.dragon_name(dragon)}. Attack elsewhere."
        raise MoveError(text, "gold.card-ward")


def _check_ration(state: GoldState, seat: int, rule: str) -> None:
    if not state.offers_left[seat]:
        made = counted(state.table.offers, "offer")
        raise MoveError(f"You have made your {made}. You may still accept or refuse those of others.", rule)


def _check_whole(state: GoldState, shares: list[Heap], rule: str) -> None:
    hoard = state.spoils().dragon.treasure
    given = empty()
    for share in shares:
        add(given, share)
    if not contains(hoard, given):
        text = f"That gives out {in_words(excess(given, hoard))} too many: the hoard is {in_words(hoard)}."
        raise MoveError(text, rule)
    if given != hoard:
        hint = "NAME=rest" if state.phase == NEGOTIATE else "'rest' as a share"
        text = f"That leaves out {in_words(excess(hoard, given))}. Give out every token, or use {hint}."
        raise MoveError(text, rule)


def _check_answer(state: GoldState, seat: int, verb: str, number: int) -> None:
    sharing = state.spoils()
    standing = sharing.offer
    if standing is None:
        raise MoveError(f"No offer stands, so there is none to {verb}. {_waiting(state)}", "gold.negotiate")
    if number != standing.number:
        text = f"Offer {number} does not stand; {state.name(standing.seat)}'s offer {standing.number} does."
        raise MoveError(text, "gold.negotiate")
    if verb == "accept" and sharing.accepted >> seat & 1:
        raise MoveError(f"You have already agreed to offer {number}. {_waiting(state)}", "gold.negotiate")


def _check_division(state: GoldState, shares: list[Heap]) -> None:
    slayers = len(state.spoils().slayers)
    if len(shares) != slayers:
        raise MoveError(f"Make {slayers} shares, one for each slayer, with / between them.", "gold.divide")
    _check_whole(state, shares, "gold.divide")
    for index, share in enumerate(shares):
        if not any(share):
            raise MoveError(f"Share {index + 1} is empty. Each needs at least one token.", "gold.divide")


def _check_choice(state: GoldState, index: int) -> None:
    left = [number for number, share in enumerate(state.spoils().shares) if share is not None]
    if index not in left:
        numbers = listing([str(number + 1) for number in left], "or")
        raise MoveError(f"Share {index + 1} is not on the table. Choose {numbers}.", "gold.divide")


def _check_victim(state: GoldState, seat: int, victim: int) -> None:
    sharing = state.spoils()
    allowed = victims(state, sharing, seat)
    if victim in allowed:
        return
    name, rule = state.name(victim), "gold.thief"
    if victim == seat:
        why = "You cannot rob yourself."
    elif victim not in sharing.slayers:
        why = f"{name} did not fight this dragon."
    elif sharing.locked >> victim & 1:
        why, rule = f"{name}'s screen is locked.", "gold.card-lock"
    else:
        why = f"{name} has no tokens."
    raise MoveError(f"{why} Steal from {listing(state.table.named(allowed), 'or')}.", rule)


def _check_take(state: GoldState, colour: int) -> None:
    sharing = state.spoils()
    drafting = state.phase == DRAFT
    heap = sharing.dragon.treasure if drafting else state.screens[sharing.victim]
    if not heap[colour]:
        text = f"There is no {COLOURS[colour]} to take. Take {listing(to_json(heap), 'or')}."
        raise MoveError(text, "gold.card-scales" if drafting else "gold.thief-wizard")


def _check_market(state: GoldState, seat: int, move: Move) -> None:
    if move.verb in ("accept", "refuse"):
        _check_reply(state, seat, move.verb, move.args[0])
    elif state.done >> seat & 1:
        raise MoveError("You are done trading, and may only answer the trades of others.", "gold.market")
    elif move.verb == "reveal" and state.revealed >> seat & 1:
        raise MoveError("You have shown your loot once already.", "gold.market")
    elif move.verb == "trade":
        give, want = unpack(move.args[1:])
        _check_ration(state, seat, "gold.market")
        if move.args[0] == seat:
            raise MoveError("Name another player to trade with.", "gold.market")
        if not any(give) and not any(want):
            raise MoveError("A trade needs at least one token.", "gold.market")
        _check_means(state, seat, give, "Offer only what you hold.")


def _check_reply(state: GoldState, seat: int, verb: str, number: int) -> None:
    trade = find_trade(state, number)
    if trade is None:
        raise MoveError(f"Trade {number} is not on the table.", "gold.market")
    if trade.partner != seat and (verb == "accept" or trade.seat != seat):
        raise MoveError(f"Trade {number} is for {state.name(trade.partner)} to answer.", "gold.market")
    if verb == "accept":
        _check_means(state, seat, trade.want, "Refuse it: nobody will learn why.")


def _check_means(state: GoldState, seat: int, price: Heap, advice: str) -> None:
    screen = state.screens[seat]
    if not contains(screen, price):
        raise MoveError(f"You are {in_words(excess(price, screen))} short. {advice}", "gold.market")


def _check_card(state: GoldState, seat: int, move: Move) -> None:
    card = move.args[0]
    magic = state.table.edition.cards[card]
    # The hand comes last, so that on a shared screen a mistimed card betrays nothing.
    if not is_timely(state, seat, card):
        when = (
            "on your turn, before you attack"
            if card < HAND
            else "when you are asked to bargain, divide or choose"
        )
        raise MoveError(f"The {magic.name} is played {when}.", "gold.magic")
    if move not in uses(state, seat, card):
        raise MoveError(f"The {magic.name} needs {_NEEDS[card]}.", magic.rule)
    if card not in state.hands[seat]:
        raise MoveError(f"You do not hold the {magic.name}.", "gold.magic")
