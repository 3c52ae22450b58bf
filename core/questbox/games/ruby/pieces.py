"""The cards and the parts of the course. A game makes each of them once, so compare them with `is`."""

from typing import Final, final

SIDE_NAMES: Final = "abcd"
START_NAME: Final = "start"

PlaceSet = int  # a bit mask: `state.face_up & place.bit` asks whether a card lies face up


@final
class Card:
    """A symbol or a danger. One object stands for all the copies of a card."""

    def __init__(self, name: str, number: int, is_danger: bool) -> None:
        self.name = name
        self.bit = 1 << number
        self.is_danger = is_danger

    def __repr__(self) -> str:
        return self.name


@final
class Place:
    """Where a card lies, such as b3. Places are numbered clockwise from a1."""

    def __init__(self, name: str, number: int) -> None:
        self.name = name
        self.number = number
        self.bit: PlaceSet = 1 << number

    def __repr__(self) -> str:
        return self.name


NO_CARD: Final = Card("", 0, False)
NOWHERE: Final = Place("", 0)


@final
class Square:
    """Where a knight stands: by a place, on a danger's corner, or at a start beside the ring."""

    def __init__(self, name: str, number: int, place: Place, danger: Card) -> None:
        self.name = name
        self.number = number  # clockwise from the first corner
        self.place = place
        self.danger = danger


@final
class Side:
    """A corner and the places after it, with the starting square of the knight who owns them."""

    def __init__(self, name: str, corner: Square, places: list[Place]) -> None:
        self.name = name
        self.places = places
        self.place_set: PlaceSet = sum([place.bit for place in places])
        self.start = Square(START_NAME, corner.number, NOWHERE, NO_CARD)  # rides count from the corner
