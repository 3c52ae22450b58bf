"""Which picture of art.svg stands for a space, a gate, a card or a move."""

from questbox.games.rue import places
from questbox.games.rue.city import Space
from questbox.games.rue.edition import Card, Gate
from questbox.games.rue.pieces import NAMES

_SIGNS = (
    "seekers",
    "sowers",
    "stewards",
    "scribes",
    "camel",
    "watchmans",
    "samaritans",
    "pearl",
    "shepherds",
    "pilgrims",
    "virgins",
    "kings",
)
_GREEN_STREETS = ("garden", "green", "court", "yard")
_VERBS = {
    "draw": "cards",
    "discard": "cards",
    "pray": "chapel",
    "sleep": "inn",
    "light": "lamp",
    "refill": "fountain",
}


def of_space(space: Space) -> str:
    if space.gate is not None:
        return "royal-gate" if space.gate.name == "kings" else "gate"
    if space.place is places.STREET and space.name in _GREEN_STREETS:
        return "tree"
    return space.place.name


def sign_of(gate: Gate) -> str:
    """What hangs in a gate's arch. A designer's gate has a star."""
    return f"sign-{gate.name}" if gate.name in _SIGNS else "sign"


def of_card(card: Card) -> str:
    """By what it gives, so that a designer's card has a picture too."""
    if card.to:
        return card.to[0].name
    gains = {
        "steps": card.steps,
        "homeless": card.alms,
        "bread": card.bread + card.rebake,
        "lamp": card.lamps + card.refill + card.light,
        "1hr": card.hours,
        "day": card.new_day,
        "day-clock": card.clock,
        "bench": card.bench,
        "gift": card.others,
        "silver": card.silver,
    }
    return next((picture for picture, amount in gains.items() if amount), "copper")


def of_move(move: str) -> str:
    """By its verb, or else by the last thing that it names."""
    verb, *words = move.split()
    things = [word for word in words if word in NAMES.values()]
    return _VERBS.get(verb) or (things[-1] if things else "lamp")
