"""How the bots cut a hoard, and choose a share of it."""

from typing import Final

from questbox.engine.chance import Rng
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.division import Choose, on_the_table
from questbox.games.gold.bot.sharing import Slayer
from questbox.games.gold.bot.valuation import appraise, best_first
from questbox.games.gold.heaps import NOTHING, ONE, empty, heap_of
from questbox.games.gold.parts import Shares
from questbox.games.gold.pieces import COLOURS

WHIM: Final = 0.8  # the most points by which chance sways a choice, so that no cut can count on a near tie
SAFETY: Final = 0.6  # the points by which a divider wants each chooser to prefer another share to its own
STEPS: Final = 4  # the most tokens that a divider moves or swaps, from an equal cut


def choices(slayer: Slayer, rng: Rng) -> list[Move]:
    """The shares on the table, the best first."""
    shares, values = on_the_table(slayer.state), slayer.values[slayer.own]
    merits = [appraise(share, values) + WHIM * rng.below(101) / 100 for share in shares.values()]
    return best_first([Choose(number) for number in shares], merits)


class Divider:
    """Cuts so that the others, choosing by their own tastes, leave the divider as much as they will.

    `envy` is the weight of what the others get, beside its own share.
    """

    def __init__(self, slayer: Slayer, safety: float = SAFETY, envy: float = 1.0) -> None:
        self.slayer = slayer
        self.safety = safety
        self.envy = envy / (slayer.state.config.size - 1)
        sharing = slayer.sharing
        self.values = [slayer.values[sharing.slayers.index(seat)] for seat in sharing.ranked]  # its own last

    def equal_cut(self, own_part: float) -> Shares:
        """Shares of equal worth. With `own_part` below 1 the divider looks through the choosers' eyes too."""
        count = len(self.values)
        worths = [0.0] * len(COLOURS)
        for index, values in enumerate(self.values):
            part = own_part if index == count - 1 else (1.0 - own_part) / (count - 1)
            for colour in COLOURS:
                worths[colour] += part * (values[colour] + 0.01)
        shares = [empty() for _ in range(count)]
        totals = [0.0] * count
        for _, colour in sorted([(-worths[colour], colour) for colour in COLOURS]):
            for _ in range(self.slayer.hoard[colour]):
                poorest = totals.index(min(totals))
                shares[poorest][colour] += 1
                totals[poorest] += worths[colour]
        return [heap_of(share) for share in shares]

    def cuts(self, steps: int = STEPS) -> list[Shares]:
        """Two equal cuts, each improved by up to so many steps, the better first."""
        cuts = [self.improved(self.equal_cut(own_part), steps) for own_part in (0.5, 0.0)]
        return best_first(cuts, [self.gain(self.worths(cut)) for cut in cuts])

    def improved(self, shares: Shares, steps: int) -> Shares:
        for _ in range(steps):
            better = self._step(shares)
            if better is shares:
                break
            shares = better
        return shares

    def worths(self, shares: Shares) -> list[list[float]]:
        """For each slayer in the order of choosing, what each share is worth."""
        return [[appraise(share, values) for share in shares] for values in self.values]

    def gain(self, worths: list[list[float]]) -> float:
        """What the divider can count on. Of shares that are about as good, a chooser takes the one that it wants."""
        own = worths[-1]
        left = list(range(len(own)))
        gain = 0.0
        for chooser in range(len(own) - 1):
            theirs, best = worths[chooser], -1e9
            for share in left:
                if theirs[share] > best:
                    best = theirs[share]
            taken = -1
            for share in left:
                if theirs[share] >= best - self.safety and (taken < 0 or own[share] > own[taken]):
                    taken = share
            left.remove(taken)
            gain -= self.envy * best
        return gain + own[left[0]]

    def _step(self, shares: Shares) -> Shares:
        """The best cut in which one token has moved or two have changed places; else the same one."""
        worths = self.worths(shares)
        best, best_gain = shares, self.gain(worths) + 0.01
        colours = [share.colours() for share in shares]
        for giver, given in enumerate(shares):
            for taker, taken in enumerate(shares):
                if giver == taker:
                    continue
                returns: list[int] = [*colours[taker]] if giver < taker else []
                if given.size > 1:
                    returns.append(-1)  # nothing
                for colour in colours[giver]:
                    for back in returns:
                        gain = self.gain(self._after(worths, giver, taker, colour, back))
                        if gain > best_gain:
                            returned = NOTHING if back < 0 else ONE[back]
                            best, best_gain = shares.copy(), gain
                            best[giver] = given + returned - ONE[colour]
                            best[taker] = taken + ONE[colour] - returned
        return best

    def _after(
        self, worths: list[list[float]], giver: int, taker: int, colour: int, back: int
    ) -> list[list[float]]:
        after: list[list[float]] = []
        for index, values in enumerate(self.values):
            row, change = worths[index].copy(), values[colour] - (0.0 if back < 0 else values[back])
            row[giver] = row[giver] - change
            row[taker] = row[taker] + change
            after.append(row)
        return after
