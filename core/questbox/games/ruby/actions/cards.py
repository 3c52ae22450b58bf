"""The cards on the course, and the New and Used piles."""

from questbox.engine.seats import SeatId
from questbox.games.ruby import scoring
from questbox.games.ruby.pieces import NO_CARD, NOWHERE, Card, Place
from questbox.games.ruby.state import RubyState


def deal(state: RubyState, pile: list[Card]) -> None:
    """Shuffle a pile and fill the empty places from it. The rest is the New pile."""
    state.rng.shuffle(pile)
    state.course = [pile.pop() if card is NO_CARD else card for card in state.course]
    state.new = pile


def refill(state: RubyState, place: Place) -> None:
    """Lay a new card face down where one was taken."""
    if not state.new:
        state.new = state.used
        state.used = []
        state.rng.shuffle(state.new)
        if state.events is not None:
            text = "The New pile is empty, so the used cards are shuffled to fill it."
            state.tell("reshuffle", "ruby.reshuffle", text)
    state.course[place.number] = state.new.pop()
    others = ~place.bit
    state.face_up &= others
    state.shown &= others
    state.searched &= others


def discard(state: RubyState, places: list[Place]) -> None:
    for place in places:
        state.used.append(state.card_at(place))
    for place in places:
        refill(state, place)


def face_up_places(state: RubyState) -> list[Place]:
    return [place for place in state.config.places if state.face_up & place.bit]


def known_match(state: RubyState, seat: SeatId) -> Place:
    """A place that the seat knows to pair with the card just turned, or NOWHERE. Face-up ones come first."""
    wanted = state.card_at(state.turned)
    known = state.known_to(seat) & ~state.turned.bit
    found = NOWHERE
    for place in state.config.places:
        if known & place.bit and state.course[place.number] is wanted:
            if state.face_up & place.bit:
                return place
            found = place
    return found


def deal_again_if_stuck(state: RubyState) -> None:
    """Start the course afresh when every symbol card lies face up and no two match."""
    symbols = 0  # a bit for each symbol met so far
    for place in state.config.places:
        card = state.course[place.number]
        if not card.is_danger:
            if not state.face_up & place.bit or symbols & card.bit:
                return
            symbols |= card.bit
    state.new += state.course
    state.rng.shuffle(state.new)
    for place in state.config.places:
        refill(state, place)
    state.reveals += 1
    state.count(scoring.REDEALS)
    state.tell("no-pair", "ruby.no-pair", "No pair is left! All the cards are shuffled and dealt again.")
