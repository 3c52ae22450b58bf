"""The customary split of a hoard, from which the bots measure every offer.

It is worked out from public facts. So all bots agree on it, speaking first gains nothing, and it betrays no screen.
"""

from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.bot.reputation import grudge, unforgiven
from questbox.games.gold.bot.valuation import Valuation, appraise
from questbox.games.gold.heaps import Counts, empty, heap_of
from questbox.games.gold.parts import Shares, Sharing
from questbox.games.gold.pieces import BLACK, COLOURS, RED, Colour
from questbox.games.gold.state import GoldState

STAKE: Final = 6  # a slayer's claim is this, for being able to spoil the deal, plus the attack brought
LEAD_TAX: Final = 0.01  # the part of a claim that is lost for each point ahead of the average slayer
HIGHEST_TAX: Final = 0.15
CLEAR_LEAD: Final = 8.0  # points ahead of another slayer that are worth mentioning
LOOKS: Final = 0.5  # how far a share is measured at the usual prices, so that it also looks fair to a person


def share_values(sharing: Sharing, slayer: SeatId, valuation: Valuation) -> list[float]:
    """What each colour is worth in a slayer's share."""
    values = valuation.values(slayer)
    if slayer in sharing.wizards:
        values[RED] += valuation.red
    values[BLACK] = max(0.05, values[BLACK])  # an unwanted curse is left to the others
    return values


class Custom:
    """A sharing as an onlooker would judge it. Its lists follow the slayers' seat order, as offers do."""

    def __init__(self, state: GoldState, valuation: Valuation | None = None) -> None:
        self.state = state
        self.sharing = sharing = state.spoils()
        valuation = valuation or Valuation(state, [player.seen.counts() for player in state.players])
        self.values = [share_values(sharing, slayer, valuation) for slayer in sharing.slayers]
        self.points = [valuation.points(slayer) for slayer in sharing.slayers]
        self.shares = self._split(self._claims())

    def lead(self, index: int) -> float:
        """By how many points a slayer seems to be ahead of the average one."""
        total = 0.0
        for points in self.points:
            total += points
        return self.points[index] - total / len(self.points)

    def _claims(self) -> list[float]:
        claims: list[float] = []
        for index, slayer in enumerate(self.sharing.slayers):
            tax = max(-HIGHEST_TAX, min(HIGHEST_TAX, LEAD_TAX * self.lead(index)))
            claims.append(
                (self.sharing.blows[slayer] + STAKE) * (1.0 - tax - grudge(self.state.players[slayer]))
            )
        return claims

    def _split(self, claims: list[float]) -> Shares:
        """Whoever has least for their claim picks next, and picks what they prize more than the others do."""
        sharing, prices = self.sharing, self.state.config.prices
        order = [sharing.slayers.index(slayer) for slayer in sharing.ranked]
        left = sharing.hoard.counts().copy()
        worths = [0.01 + appraise(left, values) for values in self.values]
        price = 0
        for colour in COLOURS:
            price += left[colour] * prices[colour]
        shares = [empty() for _ in order]
        filled = [0.0] * len(order)
        for _ in range(sharing.hoard.size):
            picker = order[0]
            for index in order:
                if filled[index] < filled[picker]:
                    picker = index
            colour = self._pick(picker, left)
            left[colour] = left[colour] - 1
            shares[picker][colour] = shares[picker][colour] + 1
            part = (1.0 - LOOKS) * self.values[picker][colour] / worths[picker] + LOOKS * prices[
                colour
            ] / price
            filled[picker] = filled[picker] + part / claims[picker]
        return [heap_of(share) for share in shares]

    def _pick(self, picker: int, left: Counts) -> Colour:
        best, best_merit = 0, -1.0
        for colour in range(len(left)):
            if left[colour]:
                to_all = 0.01
                for values in self.values:
                    to_all += values[colour]
                value = self.values[picker][colour]
                merit = value * value / to_all
                if merit > best_merit:
                    best, best_merit = colour, merit
        return COLOURS[best]


class Customs:
    """Keeps the latest Custom, which seldom changes during a talk, or between a search's tries at one."""

    def __init__(self) -> None:
        self._latest: tuple[list[int], Custom] | None = None

    def of(self, state: GoldState) -> Custom:
        facts, latest = _facts(state), self._latest
        if latest is None or latest[0] != facts:
            latest = self._latest = facts, Custom(state)
        return latest[1]


def _facts(state: GoldState) -> list[int]:
    """All that a Custom depends on, within one game."""
    sharing = state.spoils()
    facts = [int(sharing.hoard.bits), int(state.lost.bits), len(state.bag), *sharing.blows]
    for player in state.players:
        facts.append(player.seen.bits)
    for slayer in sharing.ranked:
        facts.append(slayer)
        facts.append(int(slayer in sharing.wizards))
        facts.append(unforgiven(state.players[slayer]))
    return facts
