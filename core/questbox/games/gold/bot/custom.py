"""The customary split of a hoard, from which the bots measure every offer.

It is worked out from public facts. So all bots agree on it, speaking first gains nothing, and it betrays no screen.
"""

from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.bot.reputation import grudge, unforgiven
from questbox.games.gold.bot.valuation import Valuation, appraise, best_first
from questbox.games.gold.heaps import empty, heap_of
from questbox.games.gold.parts import Shares, Sharing
from questbox.games.gold.pieces import BLACK, COLOURS, RED, Colour
from questbox.games.gold.state import GoldState

STAKE: Final = 6  # a slayer's claim is this, for being able to spoil the deal, plus the attack brought
LEAD_TAX: Final = 0.01  # the part of a claim that is lost for each point ahead of the average slayer
HIGHEST_TAX: Final = 0.15
CLEAR_LEAD: Final = 8.0  # points ahead of another slayer that are worth mentioning
LOOKS: Final = 0.5  # how far a share is measured at the usual prices, so that it also looks fair to a person
CUSTOMS_KEPT: Final = 32


def share_values(sharing: Sharing, slayer: SeatId, valuation: Valuation) -> list[float]:
    """What each colour is worth in a slayer's share."""
    values = valuation.values(slayer)
    if slayer in sharing.wizards:
        values[RED] += valuation.red
    values[BLACK] = max(0.05, values[BLACK])  # an unwanted curse is left to the others
    return values


class Custom:
    """A sharing as an onlooker would judge it. Its lists follow the slayers' seat order, as offers do."""

    def __init__(self, state: GoldState) -> None:
        sharing = state.spoils()
        valuation = Valuation(state, [player.seen.counts() for player in state.players])
        self.values = [share_values(sharing, slayer, valuation) for slayer in sharing.slayers]
        self.points = [valuation.points(slayer) for slayer in sharing.slayers]
        self.shares = self._split(state, self._claims(state))

    def lead(self, index: int) -> float:
        """By how many points a slayer seems to be ahead of the average one."""
        total = 0.0
        for points in self.points:
            total += points
        return self.points[index] - total / len(self.points)

    def _claims(self, state: GoldState) -> list[float]:
        sharing = state.spoils()
        claims: list[float] = []
        for index, slayer in enumerate(sharing.slayers):
            tax = max(-HIGHEST_TAX, min(HIGHEST_TAX, LEAD_TAX * self.lead(index)))
            claims.append((sharing.blows[slayer] + STAKE) * (1.0 - tax - grudge(state.players[slayer])))
        return claims

    def _split(self, state: GoldState, claims: list[float]) -> Shares:
        """Whoever has least for their claim picks next, and picks what they prize more than the others do."""
        sharing, prices = state.spoils(), state.config.prices
        order = [sharing.slayers.index(slayer) for slayer in sharing.ranked]
        left = sharing.hoard.counts().copy()
        worths = [0.01 + appraise(left, values) for values in self.values]
        price = 0
        for colour in COLOURS:
            price += left[colour] * prices[colour]
        wishes = self._wishes(sharing.hoard.colours())
        shares = [empty() for _ in order]
        filled = [0.0] * len(order)
        for _ in range(sharing.hoard.size):
            picker = order[0]
            for index in order:
                if filled[index] < filled[picker]:
                    picker = index
            wanted = wishes[picker]
            while not left[wanted[-1]]:
                wanted.pop()
            colour = wanted[-1]
            left[colour] = left[colour] - 1
            shares[picker][colour] = shares[picker][colour] + 1
            looks = LOOKS * prices[colour] / price
            part = (1.0 - LOOKS) * self.values[picker][colour] / worths[picker] + looks
            filled[picker] = filled[picker] + part / claims[picker]
        return [heap_of(share) for share in shares]

    def _wishes(self, colours: list[Colour]) -> list[list[Colour]]:
        """Each slayer's order of picking the colours, the first choice last."""
        to_all = [0.01] * len(colours)
        for values in self.values:
            for index, colour in enumerate(colours):
                to_all[index] = to_all[index] + values[colour]
        wishes: list[list[Colour]] = []
        for values in self.values:
            merits = [values[colour] * values[colour] / to_all[index] for index, colour in enumerate(colours)]
            wishes.append(best_first(colours, merits)[::-1])
        return wishes


class Customs:
    """Keeps recent Customs, since a talk has many moves, and a search meets the same talks again."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, ...], Custom] = {}

    def of(self, state: GoldState) -> Custom:
        facts = tuple(_facts(state))
        custom = self._known.get(facts)
        if custom is None:
            if len(self._known) >= CUSTOMS_KEPT:
                self._known.clear()
            custom = self._known[facts] = Custom(state)
        return custom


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
