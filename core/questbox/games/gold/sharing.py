"""Sharing a hoard: alone, by negotiation, by dividing and choosing, or token by token."""

from questbox.engine.words import listing
from questbox.games.gold.state import (
    CHOOSE,
    DIVIDE,
    DRAFT,
    MEMBERS,
    NEGOTIATE,
    GoldState,
    Offer,
    Sharing,
)
from questbox.games.gold.supply import draw_cards
from questbox.games.gold.talk import number_offer, open_talk
from questbox.games.gold.tokens import KINDS, RED, Heap, add, empty, in_a_row, in_words, only, to_json, unpack


def open_sharing(state: GoldState, sharing: Sharing) -> None:
    hoard = sharing.dragon.treasure
    if len(sharing.slayers) == 1:
        state.count("dragons slain alone")
        receive(state, sharing, sharing.slayers[0], hoard.copy(), "gold.alone", "fought alone and takes")
        return
    wizards = MEMBERS[sharing.wizards]
    if hoard[RED] and len(wizards) == 1 and not state.table.advanced:
        receive(
            state, sharing, wizards[0], only(RED, hoard[RED]), "gold.wizard", "has the only wizard and takes"
        )
    if not any(hoard):
        nothing_left(state, sharing)
    elif state.table.dividing:
        ask_divider(state, sharing)
    else:
        open_talk(state, NEGOTIATE, sharing.party)
        state.count("negotiations")
        if state.events is not None:
            slayers = state.table.named(sharing.slayers)
            text = f"{listing(slayers)} must split {in_words(hoard)}."
            state.tell("negotiate", "gold.negotiate", text, {"slayers": slayers, "tokens": to_json(hoard)})


def nothing_left(state: GoldState, sharing: Sharing) -> None:
    state.tell("nothing", "gold.nothing", "There is nothing left to share.")
    _close(state, sharing)


def _close(state: GoldState, sharing: Sharing) -> None:
    sharing.offer = None
    sharing.accepted = 0
    sharing.shares = []
    sharing.queue = []
    state.asked = 0


def receive(
    state: GoldState, sharing: Sharing, seat: int, share: Heap, rule: str, deed: str = "takes"
) -> None:
    """Move tokens from the hoard to a screen, for all to see."""
    hoard, screen, seen = sharing.dragon.treasure, state.screens[seat], state.seen[seat]
    for colour in range(KINDS):
        amount = share[colour]
        if amount:
            hoard[colour] -= amount
            screen[colour] += amount
            seen[colour] += amount
    sharing.cache_splits([])
    if state.events is not None:
        name = state.name(seat)
        state.tell(
            "share", rule, f"{name} {deed} {in_words(share)}.", {"player": name, "tokens": to_json(share)}
        )
    if share[RED] and state.table.advanced and sharing.wizards >> seat & 1:
        draw_cards(state, seat, share[RED], "gold.wizard-advanced")


# Negotiation


def offer(state: GoldState, seat: int, shares: tuple[int, ...]) -> None:
    sharing = state.spoils()
    number = number_offer(state, seat, sharing.party)
    sharing.offer = Offer(number, seat, shares)
    sharing.proposed.append(shares)
    sharing.accepted = 1 << seat
    state.asked = sharing.party ^ sharing.accepted
    state.count("offers made")
    if state.events is not None:
        split = list(zip(state.table.named(sharing.slayers), unpack(shares), strict=True))
        terms = "; ".join([f"{name} gets {in_words(share)}" for name, share in split])
        data = {"player": state.name(seat), "number": number, "shares": {n: to_json(s) for n, s in split}}
        state.tell("offer", "gold.negotiate", f"{state.name(seat)} makes offer {number}: {terms}.", data)


def accept(state: GoldState, seat: int) -> None:
    sharing = state.spoils()
    standing = sharing.offer
    assert standing is not None
    sharing.accepted |= 1 << seat
    state.asked = sharing.party ^ sharing.accepted
    if state.events is not None:
        text = f"{state.name(seat)} accepts offer {standing.number}." + (
            "" if state.asked else " It is a deal!"
        )
        state.tell("accept", "gold.negotiate", text, {"player": state.name(seat), "number": standing.number})
    if not state.asked:
        state.count("deals struck")
        shares = unpack(standing.shares)
        for index, slayer in enumerate(sharing.slayers):
            receive(state, sharing, slayer, shares[index], "gold.negotiate")
        _close(state, sharing)


def refuse(state: GoldState, seat: int, number: int) -> None:
    if state.events is not None:
        name = state.name(seat)
        state.tell(
            "refuse", "gold.negotiate", f"{name} refuses offer {number}.", {"player": name, "number": number}
        )
    sharing = state.spoils()
    sharing.refuser = seat
    drop_offer(state, sharing)


def drop_offer(state: GoldState, sharing: Sharing) -> None:
    sharing.offer = None
    sharing.accepted = 0
    state.asked = 0
    for slayer in sharing.slayers:
        if state.offers_left[slayer]:
            state.asked |= 1 << slayer
    if not state.asked:
        break_off(state, "Nobody has an offer left.")


def break_off(state: GoldState, why: str) -> None:
    sharing = state.spoils()
    hoard = sharing.dragon.treasure
    state.count("negotiations failed")
    if state.events is not None:
        text = f"{why} No deal, so nobody gets {in_words(hoard)}."
        state.tell("no-deal", "gold.timer", text, {"tokens": to_json(hoard)})
    add(state.lost, hoard)
    sharing.dragon.treasure = empty()
    _close(state, sharing)


# Divide and choose


def ask_divider(state: GoldState, sharing: Sharing) -> None:
    hoard = sharing.dragon.treasure
    if sum(hoard) < len(sharing.slayers):
        _lay_out(
            state, sharing, [only(colour) for colour in in_a_row(hoard)], "With so few tokens, the shares are"
        )
        return
    divider = sharing.ranked[-1]
    state.ask(DIVIDE, divider)
    if state.events is not None:
        name = state.name(divider)
        tied = sharing.blows[divider] == sharing.blows[sharing.ranked[-2]]
        why = "is the last to come of the weakest" if tied else "fought least"
        text = f"{name} {why}, and must divide {in_words(hoard)} into {len(sharing.slayers)} shares."
        state.tell("divider", "gold.divide", text, {"player": name, "tokens": to_json(hoard)})


def divide(state: GoldState, seat: int, shares: tuple[int, ...]) -> None:
    _lay_out(state, state.spoils(), unpack(shares), f"{state.name(seat)} makes the shares")


def _lay_out(state: GoldState, sharing: Sharing, shares: list[Heap], lead_in: str) -> None:
    sharing.shares = list(shares)
    sharing.queue = sharing.ranked[: len(shares)]
    if state.events is not None:
        terms = "; ".join([f"({index + 1}) {in_words(share)}" for index, share in enumerate(shares)])
        state.tell("divide", "gold.divide", f"{lead_in}: {terms}.", {"shares": [to_json(s) for s in shares]})
    _ask_chooser(state, sharing)


def choose(state: GoldState, index: int) -> None:
    sharing = state.spoils()
    share = sharing.shares[index]
    assert share is not None
    sharing.shares[index] = None
    receive(state, sharing, sharing.queue.pop(0), share, "gold.divide", "chooses")
    _ask_chooser(state, sharing)


def _ask_chooser(state: GoldState, sharing: Sharing) -> None:
    if len(sharing.queue) > 1:
        state.ask(CHOOSE, sharing.queue[0])
    else:
        receive(
            state, sharing, sharing.queue[0], sharing.dragon.treasure.copy(), "gold.divide", "is left with"
        )
        _close(state, sharing)


# Token by token


def open_draft(state: GoldState, seat: int) -> None:
    sharing = state.spoils()
    seats = sorted(sharing.queue or sharing.slayers)
    start = seats.index(seat)
    _close(state, sharing)
    sharing.queue = seats[start:] + seats[:start]
    _ask_drafter(state, sharing)


def draft(state: GoldState, colour: int) -> None:
    sharing = state.spoils()
    seat = sharing.queue.pop(0)
    sharing.queue.append(seat)
    receive(state, sharing, seat, only(colour), "gold.card-scales")
    _ask_drafter(state, sharing)


def _ask_drafter(state: GoldState, sharing: Sharing) -> None:
    hoard = sharing.dragon.treasure
    most = max(hoard)
    if sum(hoard) > most:
        state.ask(DRAFT, sharing.queue[0])
        return
    # One colour leaves no choice, so it is dealt round.
    colour = hoard.index(most)
    takers = len(sharing.queue)
    for index, seat in enumerate(sharing.queue[:most]):
        receive(state, sharing, seat, only(colour, (most - index + takers - 1) // takers), "gold.card-scales")
    _close(state, sharing)
