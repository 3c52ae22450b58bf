"""What tokens are likely to be worth at the end, for the bots."""

from math import exp, sqrt
from typing import Final

from questbox.engine.move import Move
from questbox.games.gold.memory import remembered
from questbox.games.gold.state import GoldState
from questbox.games.gold.tokens import BLACK, GEMS, GOLD, GREEN, KINDS, RED, SILVER, Heap

SPITE: Final = 0.1  # the part of a gem's worth that lies in keeping it from the others
CARD: Final = 2.0  # points that a Magic Object card is worth, with time to use it
FREED: Final = 0.25  # points that the cursed player gains per gem to come, by leaving it and taking coins


class Race:
    """The contest for one gem colour. A player's odds of leading grow exponentially with each token."""

    def __init__(self, gem: int, screens: list[Heap], at_large: int) -> None:
        self.gem = gem
        left = at_large
        for screen in screens:
            left -= screen[gem]
        self.left = max(0, left)
        self.to_come = 0.1 + self.left / len(screens)  # for each player; thieves keep it above zero
        self.none_comes = exp(-self.to_come)
        self.steepness = 1.3 / sqrt(self.to_come + 0.15)
        odds = 0.0
        for screen in screens:
            odds += exp(self.steepness * screen[gem])
        self.odds = odds

    def lead(self, held: int, change: int) -> float:
        """The chance that a player who holds so many ends in the lead, after a change to that number."""
        own = exp(self.steepness * held)
        changed = exp(self.steepness * (held + change))
        return changed / (max(0.0, self.odds - own) + changed)

    def finds(self, lacking: int) -> float:
        """The chance that a player still gets so many, which is at most two."""
        if lacking <= 0:
            return 1.0
        return 1.0 - self.none_comes * (1.0 if lacking == 1 else 1.0 + self.to_come)


class Outlook:
    """A forecast of the score from the tokens that lie, or are believed to lie, behind the screens."""

    def __init__(self, state: GoldState, screens: list[Heap]) -> None:
        self.table = table = state.table
        self.screens = screens
        self.races = [Race(gem, screens, table.edition.supply[gem] - state.lost[gem]) for gem in GEMS]
        self.card = CARD * min(1.0, 0.3 + len(state.bag) / 30) if table.advanced else 0.0

    def is_cursed(self, seat: int) -> bool:
        return self.table.advanced and self.screens[seat][BLACK] > 0

    def points(self, seat: int) -> float:
        screen, each = self.screens[seat], self.table.points.token
        coins = screen[SILVER] * each[SILVER] + screen[GOLD] * each[GOLD] + screen[RED] * each[RED]
        gems = self._freed() if self.is_cursed(seat) else self._gem_points(screen)
        return coins + screen[BLACK] * each[BLACK] + gems

    def values(self, seat: int) -> list[float]:
        """What one more token of each colour would be worth to a seat."""
        table, screen = self.table, self.screens[seat]
        values = [float(points) for points in table.points.token]
        cursed = self.is_cursed(seat)
        sets = self._sets_held(screen)
        next_set, set_after = self._set_chance(screen, sets + 1), self._set_chance(screen, sets + 2)
        for race in self.races:
            held = screen[race.gem]
            value = table.lead * (race.lead(held, 1) - race.lead(held, 0))
            if cursed:
                value *= SPITE
            elif table.advanced:
                lacking = sets + 1 - held
                closer = next_set * (race.finds(lacking - 1) / race.finds(lacking) - 1.0)
                closer += set_after * (race.finds(lacking) / race.finds(lacking + 1) - 1.0)
                value += table.points.gem_set * closer
            values[race.gem] = value + SPITE
        if table.advanced and not cursed:
            values[BLACK] += self._freed() - self._gem_points(screen)
        return values

    def loss(self, seat: int, colour: int) -> float:
        """Roughly what parting with a coin or a gem would cost a seat."""
        table = self.table
        if colour < GREEN:
            return float(table.points.token[colour])
        if self.is_cursed(seat):
            return 0.0
        screen, race = self.screens[seat], self.races[colour - GREEN]
        held = screen[colour]
        breaks_set = held <= self._sets_held(screen) + 1
        sets = table.points.gem_set * race.none_comes * self._set_chance(screen, held) if breaks_set else 0.0
        return table.lead * (race.lead(held, 0) - race.lead(held, -1)) + sets

    def _freed(self) -> float:
        left = 0
        for race in self.races:
            left += race.left
        return FREED * left

    def _gem_points(self, screen: Heap) -> float:
        leads = 0.0
        for race in self.races:
            leads += race.lead(screen[race.gem], 0)
        held = self._sets_held(screen)
        sets = held + self._set_chance(screen, held + 1) + self._set_chance(screen, held + 2)
        return leads * self.table.lead + sets * self.table.points.gem_set

    def _sets_held(self, screen: Heap) -> int:
        sets = screen[GREEN]
        for gem in GEMS:
            sets = min(sets, screen[gem])
        return sets

    def _set_chance(self, screen: Heap, sets: int) -> float:
        chance = 1.0
        for race in self.races:
            chance *= race.finds(sets - screen[race.gem])
        return chance


def outlook_of(state: GoldState, seat: int) -> Outlook:
    """The forecast that a seat can make from what it holds and remembers."""
    return Outlook(state, [remembered(state, seat, other) for other in range(state.table.size)])


def appraise(heap: Heap, values: list[float]) -> float:
    worth = 0.0
    for colour in range(KINDS):
        amount = heap[colour]
        if amount:
            worth += amount * values[colour]
    return worth


def best_first(moves: list[Move], merits: list[float]) -> list[Move]:
    """Moves by falling merit; equals keep their order."""
    return [moves[index] for _, index in sorted([(-merits[index], index) for index in range(len(moves))])]
