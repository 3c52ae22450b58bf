"""Writing one game of a run as a save."""

import os
from contextlib import suppress
from itertools import count

import tomli_w

from questbox.engine.words import harmless
from questbox.storage.locks import locked
from questbox.storage.record import begin_file, serialise
from questbox.match.referee import Referee
from questbox.match.terms import Terms
from questbox.storage.reading import read_bytes
from questbox.storage.writing import replace_file
from questbox.simulation.bench import Transcript
from questbox.simulation.plan import Plan


def write_save(plan: Plan, transcript: Transcript, folder: str) -> str:
    """Write it, never over a different file, and return its path."""
    index = transcript.place
    terms = plan.terms_of(index)
    if transcript.trace:
        content = _wreck(terms, transcript)
    else:
        table = Referee(terms)
        table.replay(transcript.lines)
        content = serialise(table)
    letter = chr(ord("a") + index % len(plan.variants)) if plan.varied else ""
    stem = os.path.join(folder, f"{terms.spec.name}-{'crash' if transcript.trace else 'game'}")
    for copy in count(1):
        path = f"{stem}-{plan.number(index)}{letter}{f'.{copy}' if copy > 1 else ''}.toml"
        with locked(path):
            if not os.path.lexists(path):
                replace_file(path, content)
            if os.path.isfile(path) and read_bytes(path) == content:
                break
    return path


def _wreck(terms: Terms, transcript: Transcript) -> bytes:
    """The log as far as it replays. It has no summary, for which we would have to trust the code that failed."""
    sound = 0
    with suppress(Exception):
        table = Referee(terms)
        for line in transcript.lines:
            table.play_line(line)
            sound += 1
    remarks = ["This game crashed. `questbox advance` on this file plays on into the crash."]
    remarks += [f"The next move was {line}" for line in transcript.lines[sound : sound + 1]]
    data = begin_file(terms, transcript.lines[:sound])
    if terms.components is not None:
        data["components"] = terms.components
    comments = "".join(f"# {harmless(line)}\n" for line in [*remarks, *transcript.trace.splitlines()])
    return (comments + tomli_w.dumps(data)).encode()
