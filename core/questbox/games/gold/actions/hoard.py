"""The death of a dragon, and the steps by which its hoard is handed out."""

from mypy_extensions import i64

from questbox.engine.events import EventData
from questbox.engine.seats import NO_SEATS, NOBODY, ONLY, SeatId
from questbox.games.gold import narration
from questbox.games.gold.actions.draws import draw_cards, draw_tokens, tell_if_emptied, tell_of_curse
from questbox.games.gold.heaps import Heap, in_a_row, in_words, only, to_json
from questbox.games.gold.parts import NOT_LAID_OUT, Dragon, Shares, Sharing
from questbox.games.gold.pieces import BLACK, RED, SEATS_IN, THIEF, WIZARD, Group
from questbox.games.gold.state import CHOOSE, DIVIDE, DRAFT, NEGOTIATE, GoldState


def slay(state: GoldState, dragon: Dragon) -> None:
    """Kill a dragon: draw its hidden treasure, and begin to share the hoard."""
    sharing = state.sharing = sharing_of(state, dragon)
    state.last_blow = dragon.fighters[-1].seat
    if state.warded:
        state.set_ward(dragon, NOBODY)
    found = draw_tokens(state, dragon.hidden)
    dragon.treasure = dragon.treasure + found
    state.count("dragons slain")
    if state.events is not None:
        text = f"{dragon.name} is slain by {narration.slayers(state)}!"
        text += f" It hid {in_words(found)}." if found else ""
        slayers = state.config.named(sharing.slayers)
        data = {"place": dragon.place + 1, "slayers": slayers, "tokens": to_json(sharing.hoard)}
        state.tell("kill", "gold.kill", text, data)
        tell_if_emptied(state, found)
    _open_sharing(state, sharing)
    if state.events is not None:
        # A lone slayer has taken the hoard by now, but a diamond that was hidden is news all the same.
        tell_of_curse(state, dragon, found if found[BLACK] else sharing.hoard)


def sharing_of(state: GoldState, dragon: Dragon) -> Sharing:
    """The Sharing among a dragon's fighters: who they are, how hard each hit, and their thieves and wizards."""
    blows = state.config.zeros.copy()
    ranked: list[SeatId] = []
    slayers: Group = 0
    wizards: Group = 0
    thieves = NO_SEATS
    for fighter in dragon.fighters:
        seat = fighter.seat
        if slayers & fighter.group:
            blows[seat] = blows[seat] + fighter.attack
        else:
            slayers |= fighter.group
            ranked.append(seat)
            blows[seat] = fighter.attack
        if fighter.adventurer == THIEF:
            thieves = thieves + ONLY[seat] if thieves else ONLY[seat]
        elif fighter.adventurer == WIZARD:
            wizards |= fighter.group
    _strongest_first(ranked, blows)
    sharing = Sharing(dragon, blows, slayers, ranked)
    edition = state.config.edition
    if edition.wizards:
        sharing.wizards = SEATS_IN[wizards]
    if thieves and len(ranked) > 1:
        steals = edition.steals
        sharing.thieves = thieves if steals == 1 else [thief for thief in thieves for _ in range(steals)]
    return sharing


def _strongest_first(seats: list[SeatId], blows: list[int]) -> None:
    """Of equals, the earlier stays ahead. Compiled, this is several times as quick as `sort` with a key."""
    index: i64 = 1
    while index < len(seats):
        seat, rank = seats[index], index
        own = blows[seat]
        while rank and blows[seats[rank - 1]] < own:
            seats[rank] = seats[rank - 1]
            rank -= 1
        if rank != index:
            seats[rank] = seat
        index += 1


def _open_sharing(state: GoldState, sharing: Sharing) -> None:
    hoard, slayers = sharing.hoard, sharing.slayers
    if len(slayers) == 1:
        state.count("dragons slain alone")
        receive(state, slayers[0], hoard, "gold.alone", "fought alone and takes")
        return
    if not state.config.advanced and len(sharing.wizards) == 1 and hoard[RED]:
        receive(
            state, sharing.wizards[0], only(RED, hoard[RED]), "gold.wizard", "has the only wizard and takes"
        )
    if not sharing.hoard.size:
        nothing_left(state)
    elif state.config.dividing:
        ask_divider(state)
    else:
        state.open_talk(NEGOTIATE, sharing.group)
        state.count("negotiations")
        if state.events is not None:
            text = f"{narration.slayers(state)} must split {in_words(sharing.hoard)}."
            data: EventData = {"slayers": state.config.named(slayers), "tokens": to_json(sharing.hoard)}
            state.tell("negotiate", "gold.negotiate", text, data, slayers[0])


def receive(state: GoldState, seat: SeatId, share: Heap, rule: str, verb: str = "takes") -> None:
    """Move tokens from the hoard to a screen, for all to see."""
    sharing = state.spoils()
    player = state.players[seat]
    sharing.dragon.treasure = sharing.hoard - share
    player.screen = player.screen + share
    player.seen = player.seen + share
    sharing.cache_offers(None)
    if state.events is not None:
        state.narrate(seat, "share", rule, f"{verb} {in_words(share)}.", {"tokens": to_json(share)})
    if share[RED] and state.config.advanced and seat in sharing.wizards:
        draw_cards(state, seat, share[RED] * state.config.edition.cards_per_red, "gold.wizard-advanced")


def nothing_left(state: GoldState) -> None:
    state.tell("nothing", "gold.nothing", "There is nothing left to share.")
    close(state)


def close(state: GoldState) -> None:
    """End the sharing-out: clear the offer and the shares, and wait for nobody."""
    sharing = state.spoils()
    sharing.offer = None
    sharing.shares = NOT_LAID_OUT
    sharing.queue = state.asked = NO_SEATS


def ask_divider(state: GoldState) -> None:
    """The weakest slayer divides, unless there are too few tokens to go round."""
    sharing = state.spoils()
    hoard, count = sharing.hoard, len(sharing.slayers)
    if hoard.size < count:
        lay_out(state, [only(colour) for colour in in_a_row(hoard.counts())])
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
    sharing.shares = [*shares]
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
        receive(state, sharing.queue[0], sharing.hoard, "gold.divide", "is left with")
        close(state)


def ask_drafter(state: GoldState) -> None:
    """Under the Fair Scales the next slayer takes a token. One colour leaves no choice, so it is dealt round."""
    sharing = state.spoils()
    colours = sharing.hoard.colours()
    if len(colours) > 1:
        state.ask(DRAFT, sharing.queue[0])
        return
    left, takers = sharing.hoard.size, len(sharing.queue)
    for index, seat in enumerate(sharing.queue[:left]):
        receive(state, seat, only(colours[0], (left - index + takers - 1) // takers), "gold.card-scales")
    close(state)
