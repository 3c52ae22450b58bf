"""Points, the winner, and what a playtest counts."""

from typing import Final, final

from questbox.engine.scoring import Parts, Scoring
from questbox.engine.seats import NOBODY, SeatId
from questbox.games.ruby.config import DANGER_LEVEL, PRINCESS_LEVEL, TOP_LEVEL, RubyConfig
from questbox.games.ruby.state import RubyState

PAIRS: Final = "pairs found"
COLLISIONS: Final = "collisions"
REDEALS: Final = "courses dealt again"
ALARMS: Final = "alarms"
SAVES: Final = "times the princess was saved"
PURCHASES: Final = "danger cards bought"
DUELS: Final = "duels"
CRUSADES: Final = "crusades"
SONGS: Final = "songs sung"
JACKPOTS: Final = "jackpots won"
REMOUNTS: Final = "horses bought back"


@final
class RubyScoring(Scoring[RubyState]):
    def parts(self, state: RubyState, seat: SeatId, viewer: SeatId) -> Parts:
        knight = state.knights[seat]
        large = knight.large_points()
        return {"small": knight.points() - large, "large": large}

    def rules_of(self, state: RubyState, seat: SeatId, part: str) -> list[str]:
        return ["ruby.exchange"] if part == "large" else ["ruby.pair"]

    def rules_of_winning(self, state: RubyState) -> list[str]:
        return ["ruby.win-four" if state.config.level == TOP_LEVEL else "ruby.win"]

    def champions(self, state: RubyState) -> list[SeatId]:
        return [] if state.winner == NOBODY else [state.winner]

    def carry_over(self, state: RubyState, winners: list[SeatId], config: RubyConfig) -> dict[str, str]:
        if len(winners) != 1:
            return {}
        name = state.name(winners[0])
        return {"first": name, "princess": name} if config.level >= PRINCESS_LEVEL else {"first": name}

    def metrics(self, config: RubyConfig) -> list[str]:
        metrics = [PAIRS, COLLISIONS]
        if config.level >= DANGER_LEVEL:
            metrics += [ALARMS, SAVES, PURCHASES, REDEALS]
        if config.level == TOP_LEVEL:
            metrics += [DUELS, CRUSADES, SONGS, JACKPOTS, REMOUNTS]
        return metrics
