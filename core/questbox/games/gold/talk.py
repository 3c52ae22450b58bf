"""What negotiations and the market have in common: a timer, and a ration of numbered offers."""

from questbox.games.gold.state import MEMBERS, GoldState


def open_talk(state: GoldState, phase: int, seats: int) -> None:
    table = state.table
    state.phase = phase
    state.asked = seats
    state.talks += 1
    state.silent = [0] * table.size
    state.offers_left = [0] * table.size
    for seat in MEMBERS[seats]:
        state.offers_left[seat] = table.offers


def number_offer(state: GoldState, seat: int, listeners: int) -> int:
    """Use up one of a seat's offers, and give it the next number."""
    state.offers_left[seat] -= 1
    state.silent[seat] = listeners & ~(1 << seat)
    state.offers_made += 1
    return state.offers_made


def note_reply(state: GoldState, seat: int) -> None:
    silent = state.silent
    for speaker in range(len(silent)):
        if silent[speaker]:
            silent[speaker] &= ~(1 << seat)
