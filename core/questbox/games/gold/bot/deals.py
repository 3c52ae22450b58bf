"""Splits that a search tries to get: better for its slayer than the customary one, and still bearable to the other."""

from typing import Final

from questbox.games.gold.bot.bargaining import WASTE, WORTH_ASKING, Bargainer, neighbours
from questbox.games.gold.bot.sharing import Slayer
from questbox.games.gold.bot.valuation import Valuation, as_known_to, best_first
from questbox.games.gold.heaps import add
from questbox.games.gold.parts import Shares
from questbox.games.gold.pieces import RED

TRIES: Final = 3  # offers of its own in one talk; after them it settles
LEAST_CHANCE: Final = 0.6  # of a yes
DEALS_FORECAST: Final = 16  # the best by the worth of single tokens
DEALS_TRIED: Final = 3


def likely_deals(side: Bargainer, valuation: Valuation) -> list[Shares]:
    """The best splits within two swaps of the customary one, while the slayer can afford a refusal."""
    if not side.may_ask(TRIES):
        return []
    usual = side.custom.shares
    deals: list[tuple[Shares, float]] = []
    merits: list[float] = []
    for other, seat in enumerate(side.sharing.slayers):
        if other == side.own:
            continue
        partner = Bargainer(Slayer(side.state, seat, as_known_to(side.state, seat, valuation)), side.custom)
        for split in _nearby(usual, side.own, other):
            chance = _chance_of_a_yes(partner, split, side.own)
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


def _chance_of_a_yes(partner: Bargainer, split: Shares, asker: int) -> float:
    """From a bot, whose mood is anywhere from 0 to 1."""
    theirs = partner.gain(split, partner.own)
    edge = partner.gain(split, asker) - theirs
    least, most = partner.allowance(asker, 0.0), partner.allowance(asker, 1.0)
    if edge > most or theirs < -WASTE * partner.due:
        return 0.0
    return 1.0 if edge <= least else (most - edge) / (most - least)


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
