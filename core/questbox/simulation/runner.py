"""Playing the games of a plan, in whichever process is asked to."""

import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from questbox.bots.playout import play_out
from questbox.bots.process import running
from questbox.bots.protocol import Chooser
from questbox.bots.roster import Roster
from questbox.engine.chance import Rng
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.state import AnyState
from questbox.engine.words import harmless
from questbox.simulation.plan import Plan
from questbox.simulation.results import CRASH, RESIGNED, Batch, GameLog, GameResult, Holdings


class GameRunner:
    """Plays games by their index. The rules and bots of every variant are set up once."""

    def __init__(self, plan: Plan, outsiders: Mapping[str, Chooser]) -> None:
        self.outsiders = outsiders
        self.switch(plan)

    def switch(self, plan: Plan) -> None:
        self.plan = plan
        spec, outsiders = plan.spec, self.outsiders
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
        # Spelling a log is slow, so a game is played again if it crashes. Only our own bots are sure to repeat.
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
        position = plan.variant(index).position
        if position is None:
            state = game.start(seed, plan.setup)
        else:
            state = game.sample(position.view, position.seat, Rng.seeded(seed))
        dealt = self._holdings(scoring.dealt, state)
        metrics: dict[str, int] = {}
        state.metrics = metrics
        decisions = play_out(state, bots, lines)
        assert state.ending is not None
        return GameResult(
            index,
            state.ending,
            state.round,
            decisions,
            list(scoring.winners(state)),
            scoring.totals(state),
            [list(map(_as_in_csv, scoring.traits(state, seat))) for seat in game.seats],
            [metrics.get(name, 0) for name in plan.metrics],
            state.resigned,
            "" if state.resigned == NOBODY else bots[state.resigned].forfeit or RESIGNED,
            dealt,
            self._holdings(scoring.held, state),
        )

    def _holdings(self, of: Callable[[AnyState, SeatId], list[str]], state: AnyState) -> Holdings:
        if not self.plan.holdings:
            return ()
        return tuple(tuple(map(_as_in_csv, of(state, seat))) for seat in state.config.seats)


@lru_cache(1024)
def _as_in_csv(trait: str) -> str:
    """A trait as it comes back from the CSV, where | parts a seat's traits: a resumed run must see the same."""
    return harmless(trait).replace("|", "/")


@contextmanager
def open_runner(plan: Plan) -> Iterator[GameRunner]:
    """A runner whose outside bots end with the block."""
    with running(plan.commands, plan.bot_seconds) as outsiders:
        yield GameRunner(plan, outsiders)
