"""Playing the games of a plan, in whichever process is asked to."""

import time
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from questbox.bots.process import running
from questbox.bots.protocol import Chooser
from questbox.bots.playout import play_out
from questbox.bots.roster import Roster
from questbox.engine import referee
from questbox.engine.state import NOBODY
from questbox.engine.words import harmless
from questbox.simulation.plan import Plan

CRASH = "crash"  # the ending of a game in which our own code failed


class Result(NamedTuple):
    """All that a playtest keeps of one game: a row of the CSV. Lists go by seat, and `figures` as in the plan."""

    place: int  # its index in the plan
    ending: str
    rounds: int
    decisions: int
    winners: list[int]
    scores: list[int]
    traits: list[list[str]]
    figures: list[int]
    resigned: int = NOBODY
    reason: str = ""  # for a forfeit or a crash


class Transcript(NamedTuple):
    """The log of a game that is to be written as a save."""

    place: int
    lines: list[str]
    trace: str = ""  # of the crash, if it crashed


class Batch(NamedTuple):
    results: list[Result]
    transcripts: list[Transcript]
    seconds: float


class Bench:
    """The rules and bots of every variant, set up once for any number of games."""

    def __init__(self, plan: Plan, outsiders: Mapping[str, Chooser]) -> None:
        self.plan = plan
        self.rosters = [
            Roster(
                terms.spec, terms.spec.open(terms.names, terms.options, components), terms.options, outsiders
            )
            for _, terms, components in plan.variants
        ]

    def play(self, span: range) -> Batch:
        started = time.perf_counter()
        transcripts: list[Transcript] = []
        results = [self._attempt(index, transcripts) for index in span]
        return Batch(results, transcripts, time.perf_counter() - started)

    def _attempt(self, index: int, transcripts: list[Transcript]) -> Result:
        wanted = self.plan.number(index) in self.plan.to_save
        # Spelling a log is slow, so a game is played again if it crashes. Only our own bots are sure to repeat.
        if not (wanted or self.plan.commands):
            try:
                return self._play(index, None)
            except Exception:
                pass
        log: list[str] = []
        try:
            result = self._play(index, log)
        except Exception as error:
            transcripts.append(Transcript(index, log, traceback.format_exc()))
            reason = harmless(f"{type(error).__name__}: {str(error)[:200]}")
            return Result(index, CRASH, 0, len(log), [], [], [], [], NOBODY, reason)
        if wanted:
            transcripts.append(Transcript(index, log))
        return result

    def _play(self, index: int, log: list[str] | None) -> Result:
        plan = self.plan
        roster = self.rosters[index % len(self.rosters)]
        game, seed = roster.game, plan.seed_of(index)
        bots = [roster.make(plan.bots[place], seat, seed) for seat, place in enumerate(plan.hotseat(index))]
        state = referee.begin(game, seed, {})
        tally: dict[str, int] = {}
        state.tally = tally
        decisions = play_out(game, state, bots, log)
        return Result(
            index,
            state.ending,
            state.round,
            decisions,
            list(referee.winners(game, state)),
            referee.totals(game, state),
            [list(map(_as_filed, game.traits(state, seat))) for seat in range(len(bots))],
            [tally.get(figure, 0) for figure in plan.figures],
            state.resigned,
            "" if state.resigned == NOBODY else bots[state.resigned].forfeit or "resigned",
        )


@lru_cache(1024)
def _as_filed(trait: str) -> str:
    """As it comes back from the CSV, where | parts a seat's traits: a resumed run must see the same ones."""
    return harmless(trait).replace("|", "/")


@contextmanager
def open_bench(plan: Plan) -> Iterator[Bench]:
    """A bench whose outside bots end with the block."""
    with running(plan.commands, plan.bot_seconds) as outsiders:
        yield Bench(plan, outsiders)
