"""The death of a dragon, and the steps by which its hoard is handed out."""

from questbox.engine.events import EventData
from questbox.engine.seats import NO_SEATS, NOBODY, ONLY, SeatId
from questbox.games.gold import narration
from questbox.games.gold.actions.draws import draw_cards, draw_tokens, tell_if_emptied, tell_of_curse
from questbox.games.gold.heaps import NOTHING, Heap, add, colours_in, in_a_row, in_words, only, to_json
from questbox.games.gold.pieces import BLACK, COLOURS, RED, THIEF, WIZARD
from questbox.games.gold.state import CHOOSE, DIVIDE, DRAFT, NEGOTIATE, Dragon, GoldState, Shares, Sharing


def slay(state: GoldState, dragon: Dragon) -> None:
    sharing = state.sharing = sharing_of(state, dragon)
    state.last_blow = dragon.fighters[-1].seat
    dragon.ward = NOBODY
    found = draw_tokens(state, dragon.hidden)
    add(sharing.hoard, found)
    state.count("dragons slain")
    if state.events is not None:
        text = f"{dragon.name} is slain by {narration.slayers(state)}!"
        text += f" It hid {in_words(found)}." if any(found) else ""
        slayers = state.config.named(sharing.slayers)
        data = {"place": dragon.place + 1, "slayers": slayers, "tokens": to_json(sharing.hoard)}
        state.tell("kill", "gold.kill", text, data)
        tell_if_emptied(state, found)
    _open_sharing(state, sharing)
    if state.events is not None:
        # A lone slayer has taken the hoard by now, but a diamond that was hidden is news all the same.
        tell_of_curse(state, dragon, found if found[BLACK] else sharing.hoard)


def sharing_of(state: GoldState, dragon: Dragon) -> Sharing:
    """The sharing that a dragon's fighters would hold."""
    blows = state.config.zeros.copy()
    arrivals: list[SeatId] = []
    thieves = wizards = NO_SEATS
    for fighter in dragon.fighters:
        seat = fighter.seat
        if not blows[seat]:
            arrivals.append(seat)
        blows[seat] = blows[seat] + fighter.attack
        if fighter.adventurer == THIEF:
            thieves = thieves + ONLY[seat] if thieves else ONLY[seat]
        elif fighter.adventurer == WIZARD:
            wizards = wizards + ONLY[seat] if wizards else ONLY[seat]
    ranked: list[SeatId] = []
    for seat in arrivals:
        rank = len(ranked)
        while rank and blows[ranked[rank - 1]] < blows[seat]:  # of equals, the earlier stays ahead
            rank -= 1
        ranked.insert(rank, seat)
    arrivals.sort()
    sharing = Sharing(dragon, blows, arrivals, ranked)
    edition = state.config.edition
    if edition.wizards:
        sharing.wizards = wizards
    if thieves and len(ranked) > 1:
        steals = edition.steals
        sharing.thieves = thieves if steals == 1 else [thief for thief in thieves for _ in range(steals)]
    return sharing


def _open_sharing(state: GoldState, sharing: Sharing) -> None:
    hoard, slayers = sharing.hoard, sharing.slayers
    if len(slayers) == 1:
        state.count("dragons slain alone")
        receive(state, slayers[0], hoard.copy(), "gold.alone", "fought alone and takes")
        return
    if hoard[RED] and len(sharing.wizards) == 1 and not state.config.advanced:
        receive(
            state, sharing.wizards[0], only(RED, hoard[RED]), "gold.wizard", "has the only wizard and takes"
        )
    if hoard == NOTHING:
        nothing_left(state)
    elif state.config.dividing:
        ask_divider(state)
    else:
        state.open_talk(NEGOTIATE)
        state.count("negotiations")
        if state.events is not None:
            text = f"{narration.slayers(state)} must split {in_words(hoard)}."
            data: EventData = {"slayers": state.config.named(slayers), "tokens": to_json(hoard)}
            state.tell("negotiate", "gold.negotiate", text, data, slayers[0])


def receive(state: GoldState, seat: SeatId, share: Heap, rule: str, verb: str = "takes") -> None:
    """Move tokens from the hoard to a screen, for all to see."""
    sharing = state.spoils()
    hoard, screen, seen = sharing.hoard, state.screens[seat], state.seen[seat]
    for colour in COLOURS:
        amount = share[colour]
        if amount:
            hoard[colour] = hoard[colour] - amount
            screen[colour] = screen[colour] + amount
            seen[colour] = seen[colour] + amount
    sharing.cache_offers(None)
    if state.events is not None:
        state.narrate(seat, "share", rule, f"{verb} {in_words(share)}.", {"tokens": to_json(share)})
    if share[RED] and state.config.advanced and seat in sharing.wizards:
        draw_cards(state, seat, share[RED] * state.config.edition.cards_per_red, "gold.wizard-advanced")


def nothing_left(state: GoldState) -> None:
    state.tell("nothing", "gold.nothing", "There is nothing left to share.")
    close(state)


def close(state: GoldState) -> None:
    """Forget offers and shares, and ask nobody."""
    sharing = state.spoils()
    sharing.offer = None
    sharing.shares.clear()
    sharing.queue = state.asked = NO_SEATS


def ask_divider(state: GoldState) -> None:
    """The weakest slayer divides, unless there are too few tokens to go round."""
    sharing = state.spoils()
    hoard, count = sharing.hoard, len(sharing.slayers)
    if sum(hoard) < count:
        lay_out(state, [only(colour) for colour in in_a_row(hoard)])
        return
    divider = sharing.ranked[-1]
    state.ask(DIVIDE, divider)
    if state.events is not None:
        tied = sharing.blows[divider] == sharing.blows[sharing.ranked[-2]]
        why = "is the last to come of the weakest" if tied else "fought least"
        deed = f"{why}, and must divide {in_words(hoard)} into {count} shares."
        state.narrate(divider, "divider", "gold.divide", deed, {"tokens": to_json(hoard)})


def lay_out(state: GoldState, shares: Shares, divider: SeatId = NOBODY) -> None:
    """Put shares on the table, for the slayers to choose from, strongest first."""
    sharing = state.spoils()
    sharing.shares = [share.copy() for share in shares]
    sharing.queue = sharing.ranked[: len(shares)]
    if state.events is not None:
        by_hand = divider != NOBODY
        lead = f"{state.name(divider)} makes the shares" if by_hand else "With so few tokens, the shares are"
        terms = "; ".join([f"({index + 1}) {in_words(share)}" for index, share in enumerate(shares)])
        shown = [to_json(share) for share in shares]
        state.tell("divide", "gold.divide", f"{lead}: {terms}.", {"shares": shown}, divider)
    ask_chooser(state)


def ask_chooser(state: GoldState) -> None:
    sharing = state.spoils()
    if len(sharing.queue) > 1:
        state.ask(CHOOSE, sharing.queue[0])
    else:
        receive(state, sharing.queue[0], sharing.hoard.copy(), "gold.divide", "is left with")
        close(state)


def ask_drafter(state: GoldState) -> None:
    """Under the Fair Scales the next slayer takes a token. One colour leaves no choice, so it is dealt round."""
    sharing = state.spoils()
    colours = colours_in(sharing.hoard)
    if len(colours) > 1:
        state.ask(DRAFT, sharing.queue[0])
        return
    left, takers = sum(sharing.hoard), len(sharing.queue)
    for index, seat in enumerate(sharing.queue[:left]):
        receive(state, seat, only(colours[0], (left - index + takers - 1) // takers), "gold.card-scales")
    close(state)
