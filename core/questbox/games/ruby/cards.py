"""The cards on the course, and the New and Used piles."""

from questbox.games.ruby import figures, story
from questbox.games.ruby.edition import FIRST_SYMBOL
from questbox.games.ruby.state import Knight, RubyState
from questbox.games.ruby.table import NOWHERE


def show(state: RubyState, place: int) -> int:
    """Turn a card for all to see. Only a symbol card stays face up."""
    card = state.course[place]
    bit = 1 << place
    if not state.shown & bit:
        state.shown |= bit
        state.reveals += 1
    if card >= FIRST_SYMBOL:
        state.face_up |= bit
    return card


def refill(state: RubyState, place: int) -> None:
    """Lay a new card face down where one was taken."""
    if not state.new:
        state.new = state.used
        state.used = []
        state.rng.shuffle(state.new)
        if state.events is not None:
            story.reshuffle(state)
    state.course[place] = state.new.pop()
    others = ~(1 << place)
    state.face_up &= others
    state.shown &= others
    state.searched &= others


def discard(state: RubyState, places: list[int]) -> None:
    for place in places:
        state.used.append(state.course[place])
    for place in places:
        refill(state, place)


def use_danger_card(state: RubyState, knight: Knight, place: int) -> None:
    """Put the card that saves the princess on the Used pile: the one at `place`, or else a bought one."""
    if place == NOWHERE:
        knight.bought.remove(state.danger)
        state.used.append(state.danger)
    else:
        discard(state, [place])


def search_side(state: RubyState, seat: int) -> int:
    """The first place on a knight's own side that holds the present danger, or NOWHERE."""
    for place in state.table.own_places[seat]:
        if state.course[place] == state.danger:
            return place
    return NOWHERE


def face_up_places(state: RubyState) -> list[int]:
    return [place for place in range(state.table.places) if state.face_up >> place & 1]


def known_match(state: RubyState, seat: int) -> int:
    """A place that the seat knows to pair with the card just turned, or NOWHERE. Face-up ones come first."""
    wanted = state.course[state.turned]
    known = state.known_to(seat) & ~(1 << state.turned)
    found: int = NOWHERE
    for place, card in enumerate(state.course):
        if card == wanted and known >> place & 1:
            if state.face_up >> place & 1:
                return place
            found = place
    return found


def deal_again_if_stuck(state: RubyState) -> None:
    """Start the course afresh when every symbol card lies face up and no two match."""
    face_up = state.face_up
    symbols: list[int] = []
    for card in state.course:
        if card >= FIRST_SYMBOL:
            if not face_up & 1 or card in symbols:
                return
            symbols.append(card)
        face_up >>= 1
    state.new += state.course
    state.rng.shuffle(state.new)
    for place in range(state.table.places):
        refill(state, place)
    state.reveals += 1
    state.count(figures.REDEALS)
    if state.events is not None:
        story.no_pair(state)
