"""Writing one game of a run as a save."""

import os
from contextlib import suppress
from itertools import count

import tomli_w

from questbox.engine.words import harmless
from questbox.match.referee import Referee
from questbox.match.terms import Terms
from questbox.simulation.plan import Plan
from questbox.simulation.results import GameLog
from questbox.storage.locks import locked
from questbox.storage.reading import read_bytes
from questbox.storage.record import begin_file, serialise
from questbox.storage.writing import replace_file


def write_save(plan: Plan, log: GameLog, folder: str) -> str:
    """Write a game's save, never over a different file, and return its path."""
    index = log.game_index
    terms = plan.terms_of(index)
    if log.traceback:
        content = _crash_save(terms, log)
    else:
        referee = Referee(terms)
        referee.replay(log.lines)
        content = serialise(referee)
    letter = chr(ord("a") + index % len(plan.variants)) if plan.varied else ""
    stem = os.path.join(folder, f"{terms.spec.name}-{'crash' if log.traceback else 'game'}")
    for copy in count(1):
        suffix = f".{copy}" if copy > 1 else ""
        path = f"{stem}-{plan.number(index)}{letter}{suffix}.toml"
        with locked(path):
            if not os.path.lexists(path):
                replace_file(path, content)
            if os.path.isfile(path) and read_bytes(path) == content:
                break
    return path


def _crash_save(terms: Terms, log: GameLog) -> bytes:
    """The log as far as it replays. It has no summary, for which we would have to trust the code that failed."""
    replayed = 0
    with suppress(Exception):
        referee = Referee(terms)
        for line in log.lines:
            referee.play_line(line)
            replayed += 1
    remarks = ["This game crashed. `questbox advance` on this file plays on into the crash."]
    remarks += [f"The next move was {line}" for line in log.lines[replayed : replayed + 1]]
    data = begin_file(terms, log.lines[:replayed])
    if terms.components is not None:
        data["components"] = terms.components
    comments = "".join(f"# {harmless(line)}\n" for line in [*remarks, *log.traceback.splitlines()])
    return (comments + tomli_w.dumps(data)).encode()
