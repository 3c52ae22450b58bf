"""Points, part by part, and what a playtest records."""

from questbox.engine.scoring import Parts, Scoring
from questbox.engine.seats import NOBODY, REFEREE, SeatId
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.heaps import Counts
from questbox.games.gold.pieces import BLACK, COINS, COLOUR_WORDS, GEMS, Colour
from questbox.games.gold.state import GoldState


class GoldScoring(Scoring[GoldState]):
    """Most points win. Screens keep the scores secret until the end."""

    def parts(self, state: GoldState, seat: SeatId, viewer: SeatId) -> Parts:
        parts = parts_for(state.config, state.screens(), seat, state.first)
        if viewer == REFEREE or state.ending is not None:
            return parts
        if viewer != seat:
            return dict.fromkeys(parts)
        for gem in GEMS:
            parts[COLOUR_WORDS[gem]] = None  # a lead depends on the other screens
        return parts

    def rules_of(self, state: GoldState, seat: SeatId, part: str) -> list[str]:
        cursed = state.config.curse and state.players[seat].screen[BLACK] > 0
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
        metrics = ["dragons slain", "dragons slain alone", "stalemates"]
        for metric, chapter in (("tokens stolen", "thieves"), ("trades made", "market")):
            if chapter not in config.edition.left_out:
                metrics.append(metric)
        if not config.dividing:
            metrics += ["negotiations", "deals struck", "negotiations failed", "offers made"]
            if config.advanced:
                metrics.append("negotiations ended by a card")
        return metrics + list(self.cards(config).values())

    def cards(self, config: GoldConfig) -> dict[str, str]:
        return {f"card: {card}": config.edition.cards[card].metric for card in config.deck}

    def dealt(self, state: GoldState, seat: SeatId) -> list[str]:
        """Only the opening hand: later cards go to those who win red tokens."""
        return self.held(state, seat)

    def held(self, state: GoldState, seat: SeatId) -> list[str]:
        return [f"card: {card}" for card in dict.fromkeys(state.players[seat].hand)]

    def traits(self, state: GoldState, seat: SeatId) -> list[str]:
        traits = super().traits(state, seat)
        return [*traits, "holds the black diamond"] if state.players[seat].screen[BLACK] else traits


def parts_for(config: GoldConfig, screens: list[Counts], seat: SeatId, first: SeatId) -> Parts:
    """A seat's points with these screens: tokens by colour, then sets, then the lead in each gem."""
    points, screen = config.points, screens[seat]
    cursed = config.curse and screen[BLACK] > 0
    parts: Parts = {}
    for colour in [*COINS, BLACK]:
        parts[COLOUR_WORDS[colour]] = screen[colour] * points.token[colour]
    if config.advanced:
        parts["sets"] = 0 if cursed else min([screen[gem] for gem in GEMS]) * points.gem_set
    for gem in GEMS:
        parts[COLOUR_WORDS[gem]] = 0 if cursed else _lead(config, screens, seat, gem)
    if config.fair:
        parts["start"] = config.head_start(seat, first)
    return parts


def _lead(config: GoldConfig, screens: list[Counts], seat: SeatId, gem: Colour) -> int:
    """The points for having most of a gem. The advanced rules split them in a tie, and give none if too many tie."""
    own, leaders = screens[seat][gem], 0
    for screen in screens:
        if not own or screen[gem] > own:
            return 0
        if screen[gem] == own:
            leaders += 1
    if not config.advanced or leaders == 1:
        return config.lead
    return config.lead // leaders if leaders <= config.edition.most_tied else 0
