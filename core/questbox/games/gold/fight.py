"""Turns: attacks, the death of a dragon, and the slayers' return."""

from questbox.engine.state import NOBODY
from questbox.engine.words import listing
from questbox.games.gold.edition import THIEF, WIZARD
from questbox.games.gold.sharing import open_sharing
from questbox.games.gold.state import ATTACK, Dragon, GoldState, Sharing
from questbox.games.gold.supply import draw_tokens, tell_if_emptied
from questbox.games.gold.table import Fighter
from questbox.games.gold.tokens import add, in_words, to_json


def open_places(state: GoldState, seat: int) -> int:
    """The places that a seat may attack, as bits."""
    places = 0
    bit = 1
    for dragon in state.dragons:
        if dragon is not None and (dragon.ward == NOBODY or dragon.ward == seat):
            places |= bit
        bit <<= 1
    return places


def begin_turn(state: GoldState) -> None:
    """Ask the next player who can attack. If nobody can, a dragon falls."""
    seat = state.turn
    if not (state.ready[seat] or state.resting[seat]):
        if not (any(state.ready) or any(state.resting)):
            _break_stalemate(state)
            return
        _lift_wards(state, seat)
        if state.events is not None:
            text = f"{state.name(seat)} has nobody at home, and misses a turn."
            state.tell("skip", "gold.refresh", text, {"player": state.name(seat)})
        _pass_turn(state)
        return
    if state.table.advanced:
        _lift_wards(state, seat)
    if not state.ready[seat]:
        state.ready[seat] = state.resting[seat]
        state.resting[seat] = 0
        if state.events is not None:
            text = f"{state.name(seat)}'s adventurers wake up."
            state.tell("refresh", "gold.refresh", text, {"player": state.name(seat)})
    state.ask(ATTACK, seat)


def _pass_turn(state: GoldState) -> None:
    if state.extra_turns:
        state.extra_turns -= 1
        return
    state.turn = (state.turn + 1) % state.table.size
    if state.turn == state.first:
        state.round += 1


def _lift_wards(state: GoldState, seat: int) -> None:
    """Put out a seat's own rings, and the others too if they leave it nothing to attack."""
    for dragon in state.dragons:
        if dragon is not None and dragon.ward != NOBODY:
            break
    else:
        return
    shut_out = not open_places(state, seat)
    for dragon in state.dragons:
        if dragon is not None and (shut_out or dragon.ward == seat):
            dragon.ward = NOBODY
            if state.events is not None:
                state.tell("ward", "gold.card-ward", f"The ring round {state.dragon_name(dragon)} goes out.")


def attack(state: GoldState, seat: int, place: int, adventurer: int) -> None:
    dragon = state.dragon_at(place)
    fighter = state.table.fighters[seat][adventurer]
    if state.bonus:
        fighter = Fighter(seat, adventurer, fighter.attack + state.bonus)
        state.bonus = 0
    dragon.join(fighter)
    state.ready[seat] ^= 1 << adventurer
    state.asked = 0
    if state.events is not None:
        name, word = state.name(seat), state.table.edition.adventurers[adventurer]
        text = f"{name}'s {word} hits {state.dragon_name(dragon)} ({dragon.damage}/{dragon.strength})."
        state.tell("attack", "gold.attack", text, {"player": name, "place": place + 1, "adventurer": word})
    _pass_turn(state)
    if dragon.damage >= dragon.strength:
        _slay(state, place)


def _break_stalemate(state: GoldState) -> None:
    gaps = [
        (dragon.strength - dragon.damage, place)
        for place, dragon in enumerate(state.dragons)
        if dragon is not None and dragon.fighters
    ]
    place = min(gaps)[1]
    state.count("stalemates")
    if state.events is not None:
        text = (
            f"Nobody has an adventurer left to send. {state.dragon_name(state.dragon_at(place))} is worn out."
        )
        state.tell("stalemate", "gold.stalemate", text, {"place": place + 1})
    _slay(state, place)


def muster(place: int, dragon: Dragon, size: int) -> Sharing:
    """The sharing that a dragon's fighters would hold."""
    blows = [0] * size
    arrivals: list[int] = []
    thieves: list[int] = []
    wizards = 0
    for fighter in dragon.fighters:
        seat = fighter.seat
        if not blows[seat]:
            arrivals.append(seat)
        blows[seat] += fighter.attack
        if fighter.adventurer == THIEF:
            thieves.append(seat)
        elif fighter.adventurer == WIZARD:
            wizards |= 1 << seat
    ranked: list[int] = []
    for seat in arrivals:
        rank = len(ranked)
        while rank and blows[ranked[rank - 1]] < blows[seat]:  # of equals, the earlier stays ahead
            rank -= 1
        ranked.insert(rank, seat)
    sharing = Sharing(place, dragon, blows, ranked)
    sharing.wizards = wizards
    sharing.thieves = thieves if len(ranked) > 1 else []
    return sharing


def _slay(state: GoldState, place: int) -> None:
    dragon = state.dragon_at(place)
    sharing = state.sharing = muster(place, dragon, state.table.size)
    state.last_blow = dragon.fighters[-1].seat
    dragon.ward = NOBODY
    found = draw_tokens(state, dragon.hidden)
    add(dragon.treasure, found)
    state.count("dragons slain")
    if state.events is not None:
        slayers = state.table.named(sharing.slayers)
        text = f"{state.dragon_name(dragon)} is slain by {listing(slayers)}!"
        text += f" It hid {in_words(found)}." if any(found) else ""
        data = {"place": place + 1, "slayers": slayers, "tokens": to_json(dragon.treasure)}
        state.tell("kill", "gold.kill", text, data)
        tell_if_emptied(state, found)
    open_sharing(state, sharing)


def go_home(state: GoldState, sharing: Sharing) -> None:
    for fighter in sharing.dragon.fighters:
        state.resting[fighter.seat] |= 1 << fighter.adventurer
    state.slain.append(sharing.dragon.card)
    state.dragons[sharing.place] = None
    state.sharing = None
    if state.events is not None:
        state.tell("return", "gold.return", "The slayers go home to rest.", {"place": sharing.place + 1})
