"""The points, and what a playtest records."""

from typing import Final

from questbox.engine.scoring import Parts, Scoring
from questbox.engine.seats import SeatId
from questbox.games.rue.config import RueConfig
from questbox.games.rue.edition import Card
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
COUNTED: Final = ("rests", "nights at an inn", "alms", "gifts", "crossings up", "crossings down")

EARLY_CARDS: Final = 8  # the top of a deck counts as dealt: nearly every game draws that far


class RueScoring(Scoring[RueState]):
    """Every part of every score is public."""

    def parts(self, state: RueState, seat: SeatId, viewer: SeatId) -> Parts:
        return dict(zip(PARTS, _points(state.config, state.players[seat]), strict=True))

    def rules_of(self, state: RueState, seat: SeatId, part: str) -> list[str]:
        return [PARTS[part]]

    def rules_of_winning(self, state: RueState) -> list[str]:
        return ["rue.winner"]

    def metrics(self, config: RueConfig) -> list[str]:
        counted = [name for name in COUNTED if name != "gifts" or config.chapters.gifts]
        return [*counted, *self.prizes(config), *self.cards(config)]

    def milestones(self, config: RueConfig) -> dict[str, str]:
        deed = "enters the city" if config.welcome_map else "draws a map card and enters the city"
        return {f"gate: {config.seekers.name}": deed}

    def cards(self, config: RueConfig) -> dict[str, str]:
        in_decks = {card for deck in config.decks for card in deck.cards}
        return {name: name for name in _names([card for card in config.cards if card in in_decks])}

    def prizes(self, config: RueConfig) -> list[str]:
        return [f"gate: {gate.name}" for gate in config.gates]

    def dealt(self, state: RueState, seat: SeatId) -> list[str]:
        return _names(state.players[seat].deck[-EARLY_CARDS:])

    def held(self, state: RueState, seat: SeatId) -> list[str]:
        player = state.players[seat]
        gates = [f"gate: {gate.name}" for gate in state.config.gates if gate in player.gates]
        return _names(player.cards + player.spent_cards) + gates

    def traits(self, state: RueState, seat: SeatId) -> list[str]:
        return [f"deck: {state.config.decks[seat].name}", *super().traits(state, seat)]


def _names(cards: list[Card]) -> list[str]:
    return [f"card: {card.name}" for card in dict.fromkeys(cards)]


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
