"""Where a recorded scenario starts: from a `[setup]` that is seen to play the same, or else from the log."""

from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from questbox.engine.errors import MoveError, UsageError
from questbox.engine.seats import REFEREE
from questbox.engine.spec import Recording
from questbox.match import documents
from questbox.match.log import Entry
from questbox.match.referee import Referee
from questbox.match.terms import Terms
from questbox.scenario.changes import Comparer

_LONGEST_LEAD_IN = 30  # a set-up describes only the start of a turn, so a few lines may have to follow it
_MOST_SEEDS = 300  # in all, for chance that no key pins, such as the next dragon
_SEEDS_TO_GIVE_UP = 12  # if so many go wrong in the very same way, chance is not the cause


class Opening(NamedTuple):
    """How a recorded scenario begins, and the lines of its steps."""

    terms: Terms
    lead_in: list[str]  # played unchecked, as the file's `moves`
    steps: list[str]
    from_setup: bool = False


def find_start(terms: Terms, before: list[Entry], part: list[Entry]) -> Opening:
    """How to begin a scenario of `part`, in a game whose earlier moves were `before`."""
    by_log = Opening(terms, [entry.line for entry in before], [entry.line for entry in part])
    if terms.spec.recording is None or (terms.setup and not before):
        return by_log
    recording, entries = terms.spec.recording(), before + part
    earliest = max(0, len(before) - _LONGEST_LEAD_IN)
    referee = Referee(terms)
    referee.replay(by_log.lead_in[:earliest])
    states, outcomes = [referee.state.clone()], [_outcome(referee)]
    for entry in entries[earliest:]:
        referee.play_line(entry.line)
        states.append(referee.state.clone())
        outcomes.append(_outcome(referee))
    tries = iter(range(_MOST_SEEDS))
    for at in range(len(before), earliest - 1, -1):
        events = [event for entry in entries[at:] for event in entry.events]
        setup = recording.setup(states[at - earliest :], events)
        if setup is None:
            continue
        lines = [recording.respell(states[at - earliest], entry.move, entry.line) for entry in entries[at:]]
        trial = _Trial(recording, lines, outcomes[at - earliest :])
        if (found := trial.seeded(terms._replace(setup=setup, secret=""), tries)) is not None:
            short = _without_defaults(found)
            lead = len(before) - at
            return Opening(found if trial.fault(short) else short, lines[:lead], lines[lead:], True)
    return by_log


def _outcome(referee: Referee) -> dict[str, object]:
    """The position, and the rules by which the last move led to it."""
    events = referee.log[-1].events if referee.log else []
    return {
        **documents.score(referee, REFEREE),
        "waiting_for": referee.players.named(referee.waiting),
        "view": referee.game.view(referee.state, REFEREE),
        "events": [(event.kind, event.rule) for event in events],
    }


class _Trial:
    """Lines, and what came of them in the real game. The first outcome is the position before them."""

    def __init__(self, recording: Recording, lines: list[str], outcomes: list[dict[str, object]]) -> None:
        self.comparer = Comparer([f"view.{pattern}" for pattern in recording.unsaid])
        self.lines = lines
        self.outcomes = [outcomes[0] | {"events": []}, *outcomes[1:]]

    def seeded(self, terms: Terms, tries: Iterator[int]) -> Terms | None:
        """The terms with a seed under which all goes as it did, if there is one."""
        faults = set()
        for seed, _ in enumerate(tries):
            if not (fault := self.fault(terms._replace(seed=seed))):
                return terms._replace(seed=seed)
            faults.add(fault)
            if seed == _SEEDS_TO_GIVE_UP and len(faults) == 1:
                break
        return None

    def fault(self, terms: Terms) -> str:
        """The first thing that goes otherwise under these terms; empty if nothing does."""
        try:
            referee = Referee(terms)
            for line, real in zip(["", *self.lines], self.outcomes, strict=True):
                if line:
                    referee.play_line(line)
                for change in self.comparer.changes(real, _outcome(referee)):
                    return f"{len(referee.log)}: {change}"
        except (MoveError, UsageError) as error:
            return error.message
        return ""


def _without_defaults(terms: Terms) -> Terms:
    """Leave out each player's keys that make no difference to the opening position."""
    wanted = _first_outcome(terms)
    terms = terms._replace(setup=deepcopy(terms.setup))

    def prune(table: dict[str, object]) -> None:
        for key, value in list(table.items()):
            del table[key]
            if _first_outcome(terms) != wanted:
                table[key] = value
                if isinstance(value, dict):
                    prune(value)

    prune(terms.setup.get("players", {}))
    return terms._replace(setup={key: value for key, value in terms.setup.items() if value != {}})


def _first_outcome(terms: Terms) -> dict[str, object] | None:
    try:
        return _outcome(Referee(terms))
    except UsageError:
        return None
