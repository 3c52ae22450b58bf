"""The points, and what a playtest records."""

from typing import Final

from questbox.engine.scoring import Parts, Scoring
from questbox.engine.seats import SeatId
from questbox.games.rue.config import RueConfig
from questbox.games.rue.pieces import SUITS
from questbox.games.rue.state import Player, RueState

PARTS: Final = {  # each with its rule
    "finish": "rue.points-finish",
    "gates": "rue.points-gates",
    "heavenly": "rue.points-heavenly",
    "empty_lamps": "rue.points-heavenly",
    "missing": "rue.points-missing",
    "earthly": "rue.points-earthly",
}
DEEDS: Final = ("rests", "nights at an inn", "alms", "gifts", "crossings up", "crossings down")


class RueScoring(Scoring[RueState]):
    """Every part of every score is public."""

    def parts(self, state: RueState, seat: SeatId, viewer: SeatId) -> Parts:
        return dict(zip(PARTS, _points(state.config, state.players[seat]), strict=True))

    def rules_of(self, state: RueState, seat: SeatId, part: str) -> list[str]:
        return [PARTS[part]]

    def rules_of_winning(self, state: RueState) -> list[str]:
        return ["rue.winner"]

    def metrics(self, config: RueConfig) -> list[str]:
        gates = [f"gate: {gate.name}" for gate in config.gates]
        dealt = {card for deck in config.decks for card in deck.cards}
        return [*DEEDS, *gates, *[f"card: {card.name}" for card in config.cards if card in dealt]]

    def traits(self, state: RueState, seat: SeatId) -> list[str]:
        return [f"deck: {state.config.decks[seat].name}", *super().traits(state, seat)]


def total(config: RueConfig, player: Player) -> int:
    return sum(_points(config, player))


def _points(config: RueConfig, player: Player) -> list[int]:
    """In the order of PARTS."""
    points = config.points
    tiles = 0
    for suit in SUITS:
        tiles += player.has[suit] > 0
    lamps = player.lamps.active
    return [
        points["finish"] if config.kings in player.gates else 0,
        points["gate"] * len(player.gates),
        points["heavenly"] * (lamps + tiles),
        points["empty_lamp"] * (config.most_lamps - lamps),
        points["missing"] * (len(SUITS) - tiles),
        points["earthly"] * player.bread.active,
    ]
