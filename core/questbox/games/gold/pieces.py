"""The kinds of piece: tokens, adventurers, places for dragons, and Magic Object cards."""

from typing import Final, Literal, NewType, get_args

from mypy_extensions import i64

from questbox.engine.seats import SEATS, SeatId

Colour = NewType("Colour", int)  # of a treasure token
ColourWord = Literal["silver", "gold", "red", "green", "blue", "purple", "yellow", "white", "black"]
COLOUR_WORDS: Final[list[ColourWord]] = list(get_args(ColourWord))
COLOUR_NAMED: Final = {word: Colour(index) for index, word in enumerate(COLOUR_WORDS)}
COLOURS: Final = list(COLOUR_NAMED.values())
SILVER: Final = Colour(0)
GOLD: Final = Colour(1)
RED: Final = Colour(2)
WHITE: Final = Colour(7)
BLACK: Final = Colour(8)
COINS: Final = [SILVER, GOLD, RED]  # these and the black diamond score by the token, gems by who has most
GEMS: Final = [colour for colour in COLOURS if colour not in COINS and colour != BLACK]
ALL_BUT_BLACK: Final = COINS + GEMS

Adventurer = NewType("Adventurer", int)
KNIGHTS: Final = [Adventurer(0), Adventurer(1)]
THIEF: Final = Adventurer(2)
WIZARD: Final = Adventurer(3)
ADVENTURERS: Final = [*KNIGHTS, THIEF, WIZARD]

Party = int  # some of one player's adventurers, with a bit for each
WHOLE_PARTY: Final = 0b1111
MEMBERS: Final = [[one for one in ADVENTURERS if party >> one & 1] for party in range(WHOLE_PARTY + 1)]

Group = i64  # some of the seats, with a bit for each
SEATS_IN: Final = [[seat for seat in SEATS[:6] if group >> seat & 1] for group in range(1 << 6)]

Place = NewType("Place", int)  # where a dragon lies face up; players count from 1
PLACES: Final = [Place(index) for index in range(6)]

Card = str  # the word of a Magic Object card, such as "sword". Each edition has its own


class Fighter:
    """An adventurer at a dragon. It never changes."""

    def __init__(self, seat: SeatId, adventurer: Adventurer, attack: int) -> None:
        self.seat = seat
        self.adventurer = adventurer
        self.attack = attack
        self.group: Group = 1 << seat  # its player alone
        self.party: Party = 1 << adventurer  # itself alone


def group_of(seats: list[SeatId]) -> Group:
    group: Group = 0
    for seat in seats:
        group |= 1 << seat
    return group


def party_of(adventurers: list[int]) -> Party:
    party = 0
    for adventurer in adventurers:
        party |= 1 << adventurer
    return party
