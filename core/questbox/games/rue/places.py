"""The kinds of space that a piece can stand on."""

from typing import Final

from questbox.engine.phase import Phase


class Place:
    """A kind of space. Each is a phase of its own, so that only its verbs are asked for moves."""

    def __init__(self, name: str, purpose: str = "", title: str = "") -> None:
        self.name = name
        self.purpose = purpose  # why one would walk there
        self.title = title
        self.rule = f"rue.{name}"
        self.phase = Phase(name, "move")


CHAPEL: Final = Place("chapel", "a free lamp")
MARKET: Final = Place("market")
SHOP: Final = Place("shop")
CART: Final = Place("cart")
LIBRARY: Final = Place("library", "use any card, earn its tile")
BENCH: Final = Place("bench", "change money")
INN: Final = Place("inn", "a new day")
HOMELESS: Final = Place("homeless", "give alms", title="homeless man")
FOUNTAIN: Final = Place("fountain", "spent lamps back")
UP: Final = Place("up", title="way up")
DOWN: Final = Place("down", title="way down")
STREET: Final = Place("street", "a plain street")
GATE: Final = Place("gate")
START: Final = Place("start")

SELLERS: Final = [MARKET, SHOP, CART]
WAYPOINTS: Final = [UP, DOWN]
# Those whose spaces bear the name of their kind.
NAMED: Final = {
    place.name: place for place in [CHAPEL, *SELLERS, LIBRARY, BENCH, INN, HOMELESS, FOUNTAIN, *WAYPOINTS]
}
IN_CITY: Final = [*NAMED.values(), STREET, GATE]
