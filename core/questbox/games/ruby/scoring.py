"""Points, the winner, and what a playtest counts."""

from typing import Final, final

from questbox.engine.scoring import Parts, Scoring
from questbox.engine.seats import NOBODY, SeatId
from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.state import RubyState

PAIRS: Final = "pairs found"
COLLISIONS: Final = "collisions"
REDEALS: Final = "courses dealt again"
ALARMS: Final = "alarms"
SAVES: Final = "times the princess was saved"
PURCHASES: Final = "danger cards bought"
DUELS: Final = "duels"
CRUSADES: Final = "crusades"
CRUSADE_RUBIES: Final = "rubies won on crusades"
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
        return [state.config.win_rule]

    def champions(self, state: RubyState) -> list[SeatId]:
        return [] if state.winner == NOBODY else [state.winner]

    def carry_over(self, state: RubyState, winners: list[SeatId], config: RubyConfig) -> dict[str, str]:
        if len(winners) != 1:
            return {}
        name = state.name(winners[0])
        return {"first": name, "princess": name} if config.has_princess else {"first": name}

    def metrics(self, config: RubyConfig) -> list[str]:
        can_happen = {
            PAIRS: True,
            COLLISIONS: config.has_collisions,
            **dict.fromkeys([ALARMS, SAVES, PURCHASES, REDEALS], config.has_dangers),
            DUELS: config.has_duels,
            CRUSADES: config.has_crusade,
            CRUSADE_RUBIES: config.has_crusade,
            SONGS: config.has_songs,
            JACKPOTS: config.has_jackpot,
            REMOUNTS: config.has_walking,
        }
        return [metric for metric, is_possible in can_happen.items() if is_possible]
