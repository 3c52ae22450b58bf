"""Playing the games of a plan, in whichever process is asked to."""

import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from questbox.bots.bot import Bot
from questbox.bots.playout import play_out
from questbox.bots.process import running
from questbox.bots.protocol import Chooser, OutsideBot, with_retries
from questbox.bots.roster import Roster
from questbox.engine.action import AnyAction
from questbox.engine.chance import Rng
from questbox.engine.game import Game
from questbox.engine.seat_metrics import SeatMetrics
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.state import AnyState
from questbox.engine.words import harmless
from questbox.match.referee import Referee
from questbox.simulation.plan import Plan
from questbox.simulation.proceedings import PlayoutProceedings
from questbox.simulation.results import (
    CRASH,
    RESIGNED,
    Batch,
    BySeat,
    GameLog,
    GameResult,
    Holdings,
    LadderGame,
)
from questbox.simulation.sampling import is_watched, pairing
from questbox.simulation.watching import Watcher


class GameRunner:
    """Plays games by their index. The rules and bots of every variant are set up once."""

    def __init__(self, plan: Plan, outsiders: Mapping[str, Chooser]) -> None:
        self.outsiders = outsiders
        self.switch(plan)

    def switch(self, plan: Plan) -> None:
        self.plan = plan
        self.metrics, self.milestones = set(plan.metrics), set(plan.milestones)
        spec, outsiders = plan.spec, with_retries(self.outsiders, plan.bot_retries)
        self.rosters = [
            Roster(
                spec, spec.open(plan.names, variant.options, variant.edition, variant.components), outsiders
            )
            for variant in plan.variants
        ]

    def play(self, indices: range) -> Batch:
        started = time.perf_counter()
        logs: list[GameLog] = []
        results = [self._play_guarded(index, logs) for index in indices]
        return Batch(results, logs, time.perf_counter() - started)

    def _play_guarded(self, index: int, logs: list[GameLog]) -> GameResult:
        """Play a game, which may crash. If it does, or is to be saved, its log is added to `logs`."""
        to_save = self.plan.number(index) in self.plan.to_save
        # Keeping a log is slow, so try without, and replay after a crash. Outside bots may not play alike twice.
        if not (to_save or self.plan.commands):
            try:
                return self._play(index, None)
            except Exception:
                pass
        lines: list[str] = []
        try:
            result = self._play(index, lines)
        except Exception as error:
            logs.append(GameLog(index, lines, traceback.format_exc()))
            reason = harmless(f"{type(error).__name__}: {str(error)[:200]}")
            return GameResult(index, CRASH, 0, len(lines), [], [], [], [], NOBODY, reason)
        if to_save:
            logs.append(GameLog(index, lines))
        return result

    def _play(self, index: int, lines: list[str] | None) -> GameResult:
        plan = self.plan
        roster = self.rosters[index % len(self.rosters)]
        game, scoring, seed = roster.game, roster.game.scoring, plan.seed_of(index)
        seating = plan.seating(index)
        bots = [roster.make(plan.bots[seating[seat]], seat, seed) for seat in game.seats]
        state = self._opening(game, index, seed)
        dealt = self._holdings(scoring.dealt, state)
        metrics: dict[str, int] = {}
        state.metrics = metrics
        state.seat_metrics = by_seat = SeatMetrics(len(bots)) if plan.by_seat else None
        watcher = Watcher(roster.advisor) if plan.sampled and is_watched(plan.number(index)) else None
        played = self._connect_outside_bots(bots, game, index) if plan.commands else None
        decisions = play_out(state, bots, lines, played, watcher.see if watcher else None)
        assert state.ending is not None
        winners = list(scoring.winners(state))
        return GameResult(
            index,
            state.ending,
            state.round,
            decisions,
            winners,
            scoring.totals(state),
            [list(map(_as_in_csv, scoring.traits(state, seat))) for seat in game.seats],
            [metrics.get(name, 0) for name in plan.metrics],
            state.resigned,
            "" if state.resigned == NOBODY else bots[state.resigned].forfeit or RESIGNED,
            dealt,
            self._holdings(scoring.held, state),
            _only(self.metrics, by_seat.counts) if by_seat else (),
            _only(self.milestones, by_seat.first_rounds) if by_seat else (),
            watcher.record(winners) if watcher else None,
            self._ladder_game(roster, index) if plan.sampled else None,
        )

    def _ladder_game(self, roster: Roster, index: int) -> LadderGame | None:
        """The extra game of the ladder, if one is due."""
        pair = pairing(self.plan.number(index), self.plan.bots)
        if pair is None or not self.plan.has_ladder:
            return None
        game, seed = roster.game, self.plan.seed_of(index)
        try:
            bots = [
                roster.make(pair.bot if seat == pair.seat else pair.against, seat, seed)
                for seat in game.seats
            ]
            state = self._opening(game, index, seed)
            play_out(state, bots)
            return LadderGame(pair.against, pair.seat, list(game.scoring.winners(state)))
        except Exception:  # a bug in the extra game must not fail the game that was asked for
            return None

    def _opening(self, game: Game, index: int, seed: int) -> AnyState:
        position = self.plan.variant(index).position
        if position is None:
            return game.start(seed, self.plan.setup)
        return game.sample(position.view, position.seat, Rng.seeded(seed))

    def _connect_outside_bots(
        self, bots: list[Bot], game: Game, index: int
    ) -> list[tuple[SeatId, AnyAction]]:
        """Give the outside bots access to the game's events. The caller adds each move to the list returned."""

        def opening() -> Referee:
            referee = Referee(self.plan.terms_of(index), game=game)
            if not self.plan.can_save:
                referee.state = self._opening(game, index, referee.terms.seed)
                referee.log.opening.clear()
            return referee

        proceedings = PlayoutProceedings(opening)
        for bot in bots:
            if isinstance(bot, OutsideBot):
                bot.proceedings = proceedings
        return proceedings.played

    def _holdings(self, of: Callable[[AnyState, SeatId], list[str]], state: AnyState) -> Holdings:
        if not self.plan.holdings:
            return ()
        return tuple(tuple(map(_as_in_csv, of(state, seat))) for seat in state.config.seats)


def _only(names: set[str], by_seat: list[dict[str, int]]) -> BySeat:
    """Each seat's non-zero counts of these metrics. That is all the CSV keeps, and a resumed run must agree."""
    return tuple(
        {name: amount for name, amount in own.items() if amount and name in names} for own in by_seat
    )


@lru_cache(1024)
def _as_in_csv(trait: str) -> str:
    """A trait as it comes back from the CSV, where | is a separator, so that a resumed run agrees."""
    return harmless(trait).replace("|", "/")


@contextmanager
def open_runner(plan: Plan) -> Iterator[GameRunner]:
    """A runner whose outside bots end with the block."""
    with running(plan.commands, plan.bot_seconds) as outsiders:
        yield GameRunner(plan, outsiders)
