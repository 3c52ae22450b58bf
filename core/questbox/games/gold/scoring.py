"""Points, part by part, and what a playtest records."""

from questbox.engine.scoring import Parts, Scoring
from questbox.engine.seats import NOBODY, REFEREE, SeatId
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.pieces import BLACK, COINS, COLOUR_WORDS, GEMS, Colour
from questbox.games.gold.state import GoldState


class GoldScoring(Scoring[GoldState]):
    """Most points win. Screens keep the scores secret until the end."""

    def parts(self, state: GoldState, seat: SeatId, viewer: SeatId) -> Parts:
        """Tokens by colour, then sets, then the lead in each gem."""
        points, screen = state.config.points, state.screens[seat]
        cursed = state.config.advanced and screen[BLACK] > 0
        sees_all = viewer == REFEREE or state.ending is not None
        parts: Parts = {}
        for colour in [*COINS, BLACK]:
            parts[COLOUR_WORDS[colour]] = screen[colour] * points.token[colour]
        if state.config.advanced:
            parts["sets"] = 0 if cursed else min([screen[gem] for gem in GEMS]) * points.gem_set
        for gem in GEMS:
            lead = 0 if cursed else _lead(state, seat, gem)
            parts[COLOUR_WORDS[gem]] = lead if sees_all else None  # it depends on the other screens
        if state.config.fair:
            parts["start"] = state.config.head_start(seat, state.first)
        return parts if sees_all or viewer == seat else dict.fromkeys(parts)

    def rules_of(self, state: GoldState, seat: SeatId, part: str) -> list[str]:
        cursed = state.config.advanced and state.screens[seat][BLACK] > 0
        if part == "start":
            return ["gold.fair-start"]
        if part == "sets":
            rule = "gold.score-sets"
        elif part in [COLOUR_WORDS[gem] for gem in GEMS]:
            rule = "gold.score-advanced" if state.config.advanced else "gold.score-basic"
        elif part == COLOUR_WORDS[BLACK] and cursed:
            return ["gold.score-tokens", "gold.score-curse"]
        else:
            return ["gold.score-tokens"]
        return [rule, "gold.score-curse"] if cursed else [rule]

    def rules_of_winning(self, state: GoldState) -> list[str]:
        return ["gold.end"]

    def carry_over(self, state: GoldState, winners: list[SeatId], config: GoldConfig) -> dict[str, str]:
        return {} if state.last_blow == NOBODY else {"first": state.name(state.last_blow)}

    def metrics(self, config: GoldConfig) -> list[str]:
        metrics = ["dragons slain", "dragons slain alone", "stalemates", "tokens stolen", "trades made"]
        if not config.dividing:
            metrics += ["negotiations", "deals struck", "negotiations failed", "offers made"]
            metrics += ["negotiations ended by a card"] if config.advanced else []
        return metrics + list(self.cards(config).values())

    def cards(self, config: GoldConfig) -> dict[str, str]:
        return {f"card: {card}": config.edition.cards[card].metric for card in config.deck}

    def dealt(self, state: GoldState, seat: SeatId) -> list[str]:
        """Only the opening hand: later cards go to those who win red tokens."""
        return self.held(state, seat)

    def held(self, state: GoldState, seat: SeatId) -> list[str]:
        return [f"card: {card}" for card in dict.fromkeys(state.hands[seat])]

    def traits(self, state: GoldState, seat: SeatId) -> list[str]:
        traits = super().traits(state, seat)
        return [*traits, "holds the black diamond"] if state.screens[seat][BLACK] else traits


def _lead(state: GoldState, seat: SeatId, gem: Colour) -> int:
    """The points for having most of a gem. The advanced rules halve them in a tie of two, and void a wider one."""
    own, leaders = state.screens[seat][gem], 0
    for screen in state.screens:
        if not own or screen[gem] > own:
            return 0
        if screen[gem] == own:
            leaders += 1
    if not state.config.advanced or leaders == 1:
        return state.config.lead
    return state.config.lead // 2 if leaders == 2 else 0
