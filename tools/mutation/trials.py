"""Short stretches of seeded play, recorded with the true rules, which show whether a mutant changes play."""

import zlib
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from questbox.engine.dispatch import log_line
from questbox.engine.errors import MoveError
from questbox.engine.seats import CLOCK, PUBLIC, REFEREE, SeatId
from questbox.match.terms import Terms
from questbox.registry import find_game
from questbox.scenario.script import Scenario
from questbox.storage.save import Save
from tools.golden import SAVES
from tools.mutation.reach import reached

MOVES = 6  # in a trial


class TrialStart(NamedTuple):
    """A position, as terms and a log, and the lines of its whole game or scenario, to try out of place."""

    terms: Terms
    log: list[str]
    lines: list[str]
    follows: int  # how many moves are first taken from `lines`; the others are random


class Checkpoint(NamedTuple):
    """One position of a trial: what to ask of it, a digest of the answers, and the move that leads on."""

    viewer: SeatId
    tries: list[tuple[SeatId, str]]
    digest: int
    line: str


def starts(game: str, scenarios: list[Scenario]) -> Iterator[TrialStart]:
    """Positions all along the golden games, and all along the scenarios, which reach the rare rules."""
    for path in sorted(SAVES.glob(f"{game}-*-finished.toml")):
        record = Save(str(path)).read()
        for at in range(0, len(record.moves), MOVES):
            yield TrialStart(record.terms, record.moves[:at], record.moves, MOVES if at % (2 * MOVES) else 0)
    for scenario in scenarios:
        steps = [step for step in scenario.steps if step.move]
        log = [*scenario.record.moves, *[step.move for step in steps if not step.refused]]
        lines = log + [step.move for step in steps if step.refused]
        for at in range(0, len(log) + 1, 1 + len(log) // 6):
            yield TrialStart(scenario.record.terms, log[:at], lines, min(len(log) - at, 1))


class Trial:
    """A few moves of a game, played without events, so that wording plays no part."""

    def __init__(self, start: TrialStart) -> None:
        self.start = start
        self.players = start.terms.players
        self.game = start.terms.open()
        self.state = self.game.start(start.terms.seed, start.terms.setup)
        opening = reached.copy()
        for line in start.log:
            self._play(line)
        reached.intersection_update(opening)  # other trials watch those moves

    def record(self) -> list[Checkpoint]:
        start, state, seats = self.start, self.state, self.game.seats
        random = Random(repr((start.terms.setup, start.log)))
        open_moves = find_game(start.terms.spec.name).conformance().open_moves
        checkpoints = []
        for number in range(MOVES + 1):
            mover = random.choice(state.waiting_for() or seats)
            other = random.choice(seats)
            listed = [(mover, text) for text in self._listed(mover)]
            tries = random.sample(listed, min(2, len(listed)))
            tries += [(other, text) for _, text in tries[:1]]
            tries += [(mover, text) for text in open_moves(state, mover, random)]
            tries += [(other, random.choice(open_moves(state, other, random))), (CLOCK, "timeout")]
            for line in random.sample(start.lines, min(4, len(start.lines))):
                tries.append((mover, line.partition(": ")[2]))
            viewer = random.choice([mover, other, PUBLIC])
            digest, line = self._digest(viewer, tries), ""
            if number < start.follows and state.ending is None:
                line = start.lines[len(start.log) + number]
            elif state.ending is None:
                odd = [one for one in tries if self._verdict(*one)[0]]
                line = self._verdict(*random.choice(odd if odd and random.random() < 0.4 else listed))[0]
            checkpoints.append(Checkpoint(viewer, tries, digest, line if number < MOVES else ""))
            if not checkpoints[-1].line:
                break
            self._play(line)
        return checkpoints

    def repeats(self, checkpoints: list[Checkpoint]) -> bool:
        for checkpoint in checkpoints:
            if self._digest(checkpoint.viewer, checkpoint.tries) != checkpoint.digest:
                return False
            if checkpoint.line:
                self._play(checkpoint.line)
        return True

    def _play(self, line: str) -> None:
        seat, text = self.players.split_line(line)
        self.game.actions.judge(self.state, seat, text).play(self.state, seat)

    def _listed(self, seat: SeatId) -> list[str]:
        return [move.spell(self.state, seat) for move in self.game.actions.legal(self.state, seat)]

    def _verdict(self, seat: SeatId, text: str) -> tuple[str, str | None]:
        """The line that would be logged, or else the rule that refuses it."""
        try:
            return log_line(self.state, seat, self.game.actions.judge(self.state, seat, text)), None
        except MoveError as refusal:
            return "", refusal.rule

    def _digest(self, viewer: SeatId, tries: list[tuple[SeatId, str]]) -> int:
        game, state = self.game, self.state
        facts = [state.waiting_for(), state.ending, game.scoring.winners(state)]
        facts += [self._verdict(seat, text) for seat, text in tries]
        for seat in game.seats:
            # The words of a song that is only suggested are wording.
            facts += ["sing" if text.startswith("sing ") else text for text in self._listed(seat)]
            facts.append(len(game.actions.forms(state, seat)))
        for each in (viewer, REFEREE):
            facts += [game.view(state, each), [game.scoring.parts(state, seat, each) for seat in game.seats]]
        return zlib.crc32(repr(facts).encode())
