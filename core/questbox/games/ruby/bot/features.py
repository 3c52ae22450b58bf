"""What the estimate of winning looks at. After a change here, run `python -m tools.tuning fit ruby`.

Rubies count by what a castle still lacks, so that they mean the same in another edition.
"""

from math import sqrt
from typing import Final

from questbox.games.ruby.actions import cards
from questbox.games.ruby.config import TOP_LEVEL
from questbox.games.ruby.pieces import NOWHERE
from questbox.games.ruby.state import AGAIN, CRUSADE, ROLL, SECOND_CARD, Knight, RubyState

NAMES: Final = [
    *["pairs to find", "pairs behind", "small to find", "large to find", "lead", "turns to wait"],
    *["to roll", "to roll again", "to turn a card", "open cards to roll for"],
    *["protector", "last protector", "on foot", "bought cards", "jackpot", "spare large"],
    *["princess", "dangers", "duels", "players", "open cards", "rounds left"],
]


def features(state: RubyState) -> list[list[float]]:
    """A row for each seat, in the order of NAMES."""
    config, knights = state.config, state.knights
    open_cards = state.face_up.bit_count() / len(config.places)
    table = [
        float(config.has_princess),
        float(config.has_dangers),
        float(config.level >= TOP_LEVEL),
        float(len(knights)),
        open_cards,
        float(min(config.max_rounds - state.round, 15)),
    ]
    lacks = [_lacks(state, knight) for knight in knights]
    # The luck of a race grows with the root of its length, so roots make leads comparable.
    races = [sqrt(_pairs_to_find(state, small, large)) for small, large in lacks]
    rows = []
    for knight in knights:
        seat = knight.seat
        small, large = lacks[seat]
        others = [other for other in knights if other is not knight]
        phase = state.phase if seat == state.turn else None
        own = [
            races[seat],
            races[seat] - min([races[other.seat] for other in others]),
            sqrt(max(small, 0)),
            sqrt(max(large, 0)),
            float(knight.points() - max([other.points() for other in others])),
            (seat - state.turn) % len(knights) / len(knights),
            float(phase is ROLL),
            float(phase is AGAIN),
            float(phase is SECOND_CARD),
            open_cards if phase is ROLL or phase is AGAIN else 0.0,
            float(state.princess.protector == seat),
            float(state.princess.previous == seat),
            float(knight.on_foot),
            float(len(knight.bought)),
            state.jackpot_small * (knight.saves + 1) / config.edition.jackpot_saves,
            float(min(max(-large, 0), 4)),
        ]
        rows.append(own + table)
    return rows


def _lacks(state: RubyState, knight: Knight) -> tuple[int, int]:
    """The small and large rubies that a castle lacks, less those that the decision under way is sure to bring."""
    edition = state.config.edition
    small = state.config.small_spaces - knight.small
    large = state.config.large_spaces - knight.large
    if knight.seat == state.turn:
        if state.phase is CRUSADE:
            small -= edition.crusade_reward(state.face_up.bit_count())
        elif state.phase is SECOND_CARD and cards.known_match(state, knight.seat) is not NOWHERE:
            small -= edition.pair_reward
            if state.princess.protector == knight.seat:
                large -= edition.protector_reward
    return small, large


def _pairs_to_find(state: RubyState, small: int, large: int) -> float:
    """Roughly how many more pairs would bring so many rubies."""
    edition = state.config.edition
    gifts = edition.protector_reward if state.config.has_princess else 0  # with each pair, roughly
    rate, reward = edition.large_price, edition.pair_reward
    return max(small / reward, (small + rate * large) / (reward + rate * gifts), 0.0)
