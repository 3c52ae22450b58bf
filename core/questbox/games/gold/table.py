"""What stays the same all through a game: players, options and components."""

from questbox.engine.move import Move
from questbox.engine.options import Options
from questbox.games.gold.edition import PARTY, Edition
from questbox.games.gold.tokens import BLACK, GEMS, KINDS


class Fighter:
    """An adventurer at a dragon. It never changes."""

    def __init__(self, seat: int, adventurer: int, attack: int) -> None:
        self.seat = seat
        self.adventurer = adventurer
        self.attack = attack


class Table:
    def __init__(self, names: list[str], options: Options, edition: Edition) -> None:
        self.names = names
        self.size = len(names)
        self.edition = edition
        self.advanced: bool = options["rules"] == "advanced"
        self.dividing: bool = options["sharing"] == "divide"
        self.timer: int = options["timer"]
        self.offers: int = options["offers"]

        self.points = edition.advanced if self.advanced else edition.basic
        self.lead = self.points.leads[self.size - 3]
        self.deck: list[int] = []
        for card, magic in enumerate(edition.cards):
            self.deck += [card] * (magic.copies if self.advanced else 0)

        # What a token is worth to nobody in particular: the measure of an even split.
        self.prices = [max(1, points) for points in self.points.token]
        for gem in GEMS:
            self.prices[gem] = max(1, 2 * self.lead // max(4, edition.supply[gem]) + int(self.advanced))
        if self.advanced:
            self.prices[BLACK] = max(1, self.prices[BLACK] // 2)  # the curse takes back about half
        self.dearest_first = [colour for _, colour in sorted([(-self.prices[c], c) for c in range(KINDS)])]

        self.fighters = [
            [Fighter(seat, adventurer, edition.attacks[adventurer]) for adventurer in range(PARTY)]
            for seat in range(self.size)
        ]
        self.attacks = [
            [Move("attack", (place, adventurer)) for adventurer in range(PARTY)]
            for place in range(edition.places)
        ]
        self._attack_lists: dict[int, list[Move]] = {}

    def attacks_by(self, ready: int, places: int) -> list[Move]:
        """Every attack by a set of adventurers on a set of places, both given as bits."""
        key = places << PARTY | ready
        moves = self._attack_lists.get(key)
        if moves is None:
            moves = self._attack_lists[key] = [
                self.attacks[place][adventurer]
                for place in range(self.edition.places)
                for adventurer in range(PARTY)
                if places >> place & 1 and ready >> adventurer & 1
            ]
        return moves

    def named(self, seats: list[int]) -> list[str]:
        return [self.names[seat] for seat in seats]
