"""The features from which data/estimate-1.json works out each player's chance of winning."""

from math import fsum, sqrt
from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.bot.custom import STAKE
from questbox.games.gold.bot.tactics import PICKED_THEFT, THEFT, fight_for
from questbox.games.gold.bot.valuation import Valuation, appraise
from questbox.games.gold.parts import Sharing
from questbox.games.gold.pieces import MEMBERS, Party
from questbox.games.gold.state import GoldState

# All are in points, over the spread of the points to come. Those called "early" fade as the treasure is shared.
FEATURES: Final = [
    "points",
    "points, early",
    "points, by table size",
    "points, over table size",
    "points, advanced",
    "points, in a sharing",
    "points, as the gems are settled",
    "points, flattened",
    "cards",
    "stakes",
    "ready",
    "ready, early",
    "resting",
    "wait",
]


def features(state: GoldState, prices: list[float]) -> list[list[float]]:
    """A row for each seat. `prices` are what tokens on a dragon are worth, whoever gets them."""
    config, sharing = state.config, state.sharing
    valuation = Valuation(state, state.screens())
    stakes = [0.0] * config.size
    unshared = len(state.bag)
    for dragon in state.face_up():
        unshared += dragon.treasure.size
        if sharing is None or sharing.dragon is not dragon:
            counted = 0  # a bit for each seat
            for fighter in dragon.fighters:
                seat = fighter.seat
                if not counted >> seat & 1:
                    counted |= 1 << seat
                    stakes[seat] = stakes[seat] + fight_for(state, dragon, seat, prices, valuation.red).now
    early = unshared / max(1, len(config.bag))
    scale = 1.0 / sqrt(8.0 + 0.6 * unshared)
    totals = [valuation.points(seat) + config.head_start(seat, state.first) for seat in config.seats]
    settled = 1.0 / sqrt(1.0 + scale * scale * _gem_variance(state, valuation))
    if sharing is not None:
        for seat in sharing.slayers:
            totals[seat] = totals[seat] + _spoils(sharing, seat, prices)
    average = fsum(totals) / config.size
    rows: list[list[float]] = []
    for seat in config.seats:
        points = scale * (totals[seat] - average)
        ready, resting = (
            scale * _attack(state, state.players[seat].ready),
            scale * _attack(state, state.players[seat].resting),
        )
        wait = scale * ((seat - state.turn) % config.size) / config.size if unshared else 0.0
        rows.append(
            [
                points,
                points * early,
                points * (config.size - 4),
                points / config.size,
                points if config.advanced else 0.0,
                0.0 if sharing is None else points,
                points * settled,
                points / sqrt(4.0 + points * points),
                scale * valuation.card * len(state.players[seat].hand),
                scale * stakes[seat],
                ready,
                ready * early,
                resting,
                wait,
            ]
        )
    return rows


def _gem_variance(state: GoldState, valuation: Valuation) -> float:
    """How uncertain the points for leading in gems still are. Each lead that changes hands counts for two players."""
    doubt = 0.0
    for race in valuation.gems.races:
        keeps = max(race.leads)
        doubt += keeps * (1.0 - keeps)
    return 2.0 * doubt * state.config.lead * state.config.lead


def _attack(state: GoldState, party: Party) -> float:
    attack = 0
    for adventurer in MEMBERS[party]:
        attack += state.config.edition.attacks[adventurer]
    return float(attack)


def _spoils(sharing: Sharing, seat: SeatId, prices: list[float]) -> float:
    """What a slayer is about to get from the hoard, and by theft."""
    claims = sharing.dragon.damage + STAKE * len(sharing.slayers)
    points = appraise(sharing.hoard, prices) * (sharing.blows[seat] + STAKE) / claims
    points += sharing.thieves.count(seat) * (PICKED_THEFT if seat in sharing.wizards else THEFT)
    return points
