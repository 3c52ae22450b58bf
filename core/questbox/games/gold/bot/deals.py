"""Splits that a search tries to get: better for its slayer than the customary one, and still bearable to the other."""

from typing import Final

from questbox.games.gold.bot.bargaining import ROUNDING, WASTE, WORTH_ASKING, Bargainer, neighbours
from questbox.games.gold.bot.valuation import Valuation, appraise, best_first
from questbox.games.gold.heaps import add
from questbox.games.gold.parts import Shares
from questbox.games.gold.pieces import RED

LEAST_CHANCE: Final = 0.4  # of a yes
DEALS_FORECAST: Final = (
    16  # the best by the worth of single tokens, which misses what they are worth together
)
DEALS_TRIED: Final = 3


def likely_deals(side: Bargainer, valuation: Valuation) -> list[Shares]:
    """The best splits within two swaps of the customary one, if the slayer has yet to make an offer."""
    if not side.may_open():
        return []
    usual = side.custom.shares
    deals: list[tuple[Shares, float]] = []
    merits: list[float] = []
    for other in range(len(usual)):
        for split in _nearby(usual, side.own, other) if other != side.own else []:
            chance = _chance_of_a_yes(side, split, other)
            if chance >= LEAST_CHANCE and split not in side.sharing.proposed:
                deals.append((split, chance))
                merits.append(chance * (side.gain(split, side.own) - side.gain(split, other) / 3))
    deals = best_first(deals, merits)[:DEALS_FORECAST]
    before = _lead(side, valuation, usual)
    gains = [chance * (_lead(side, valuation, split) - before) for split, chance in deals]
    worthwhile = sum([gain > WORTH_ASKING for gain in gains])
    return [split for split, _ in best_first(deals, gains)[: min(worthwhile, DEALS_TRIED)]]


def _nearby(usual: Shares, own: int, other: int) -> list[Shares]:
    """Each split that one or two swaps between two slayers lead to."""
    found = {usual[own]: usual}
    for _ in range(2):
        for start in list(found.values()):
            for split in neighbours(start, other, own) + neighbours(start, own, other):
                found.setdefault(split[own], split)
    return list(found.values())[1:]


def _chance_of_a_yes(side: Bargainer, split: Shares, other: int) -> float:
    """From a bot. It knows this slayer's screen only as an onlooker does, and its mood is anywhere from 0 to 1."""
    theirs, due = side.gain(split, other), side.usual[other]
    if theirs < -WASTE * due:
        return 0.0
    seeming = side.custom.values[side.own]
    edge = appraise(split[side.own], seeming) - appraise(side.custom.shares[side.own], seeming) - theirs
    beyond = edge - ROUNDING * due
    if beyond <= 0.0:
        return 1.0
    leeway = side.allowance(side.own, 1.0) - side.allowance(side.own, 0.0)
    return 1.0 - beyond / leeway if beyond < leeway else 0.0


def _lead(side: Bargainer, valuation: Valuation, split: Shares) -> float:
    """The slayer's forecast after a split, less the average rival's."""
    state, sharing = side.state, side.sharing
    screens = [screen.copy() for screen in valuation.screens]
    for slayer, share in zip(sharing.slayers, split, strict=True):
        add(screens[slayer], share.counts())
    after, lead = Valuation(state, screens), 0.0
    for seat in state.config.seats:
        points = after.points(seat)
        if seat in sharing.wizards:
            points += after.red * split[sharing.index_of(seat)][RED]
        lead += points if seat == side.seat else -points / (state.config.size - 1)
    return lead
