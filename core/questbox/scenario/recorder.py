"""Writing a part of a game as a scenario that passes."""

import os
from contextlib import suppress
from typing import Any

from questbox.engine.errors import ConflictError, FileError, UsageError
from questbox.engine.seats import REFEREE
from questbox.engine.section import TomlData
from questbox.engine.words import counted, fold, harmless
from questbox.match import documents
from questbox.match.players import Players
from questbox.match.referee import Referee
from questbox.scenario.changes import Comparer
from questbox.scenario.coverage import rules_behind
from questbox.scenario.layout import assignments
from questbox.scenario.starts import Opening, find_start
from questbox.storage.locks import locked
from questbox.storage.reading import read_toml, shell_word
from questbox.storage.record import is_scenario
from questbox.storage.save import Save
from questbox.storage.writing import replace_file

HEADER = [
    "# The values below were recorded from a game, so they are only what the program did.",
    "# Check them against the rules, and delete what this scenario is not about.",
]


def write_scenario(path: str, referee: Referee, first: int, force: bool = False) -> str:
    """Record the log from line `first` on, and return a sentence on what was written."""
    if not 1 <= first <= len(referee.log):
        raise UsageError(f"There is no line {first} among the {counted(len(referee.log), 'line')} to record.")
    if not path.lower().endswith(".toml"):
        raise UsageError(
            f"A scenario's name must end in .toml, or `batch` would not find it: {harmless(path)}."
        )
    before = [entry for entry in referee.log[: first - 1] if not entry.chat]
    part = [entry for entry in referee.log[first - 1 :] if not entry.chat]
    if not part:
        raise UsageError("Those lines are only chat, so there is no move to record.")
    terms = referee.terms._replace(players=Players.read(referee.names))  # bots stay still in a scenario
    start = find_start(terms, before, part)
    name = f"{referee.spec.title}, lines {first} to {len(referee.log)} of a game"
    content = _text(name, start).encode()
    with locked(path):
        if os.path.lexists(path) and not force:
            raise Save(path).exists()
        if _holds_a_save(path):
            raise ConflictError(f"{harmless(path)} holds a saved game, which no scenario replaces.")
        replace_file(path, content)
    origin = "a set-up" if start.from_setup else "the log"
    return harmless(
        f"Wrote {counted(len(part), 'step')} to {path}, starting from {origin}. It holds every player's secrets. "
        f"To run it: questbox batch {shell_word(path)}"
    )


def write_last_moves(path: str, save: str, count: int, force: bool = False) -> str:
    """Record the last `count` moves of a saved game, for a front end, which has no Referee."""
    referee = Save(save).open()
    numbers = [number for number, entry in enumerate(referee.log, 1) if not entry.chat]
    if not (numbers and count):
        raise UsageError("There is no move to record.")
    return write_scenario(path, referee, numbers[-count:][0], force)


def _holds_a_save(path: str) -> bool:
    with suppress(FileError):
        data = read_toml(path).data if os.path.isfile(path) else {}
        return "game" in map(fold, data) and not is_scenario(data)
    return False


def _text(name: str, start: Opening) -> str:
    terms = start.terms
    referee = Referee(terms)
    referee.replay(start.lead_in)
    unchecked = terms.spec.recording().unchecked if terms.spec.recording else ()
    comparer = Comparer([f"view.{pattern}" for pattern in unchecked])
    steps = [_step(referee, line, comparer) for line in start.steps]
    events = [event for entry in referee.log[len(start.lead_in) :] for event in entry.events]
    defaults = {option.name: option.default for option in terms.spec.options}
    head = {
        "name": name,
        "covers": sorted(rules_behind(events)),
        "game": terms.spec.name,
        "edition": terms.edition if terms.edition != terms.spec.editions[0] else None,
        "seed": terms.seed,
        "secret": terms.secret,
        "players": terms.names,
        "options": {key: value for key, value in terms.options.items() if value not in (defaults[key], [])},
        "moves": start.lead_in,
    }
    lines = [*HEADER, *assignments({key: value for key, value in head.items() if value})]
    tables = [("[setup]", terms.setup), *(("[[step]]", step) for step in steps)]
    for heading, table in [*tables, ("[components]", terms.components)]:
        if table:
            lines += ["", heading, *assignments(table)]
    return "\n".join([*lines, ""])


def _step(referee: Referee, line: str, comparer: Comparer) -> TomlData:
    """Play a line, and expect what it changed."""
    before = _standing(referee)
    kinds = dict.fromkeys(event.kind for event in referee.play_line(line).events)
    expect: TomlData = {}
    exactly: TomlData = {}
    for keys, value in comparer.changes(before, _standing(referee)):
        if isinstance(value, dict):
            exactly[".".join(keys)] = value
            continue
        table = expect
        for key in keys[:-1]:
            table = table.setdefault(key, {})
        table[keys[-1]] = value
    contains = {"events": [{"kind": kind} for kind in kinds]} if kinds else {}
    checks = {"contains": contains, "expect": expect, "exactly": exactly}
    if not any(checks.values()):
        checks["expect"] = {"over": referee.over}  # or a scenario of this step alone would check nothing
    return {"move": line, **{key: table for key, table in checks.items() if table}}


def _standing(referee: Referee) -> dict[str, Any]:
    return {
        "waiting_for": referee.players.named(referee.waiting),
        **documents.score(referee, REFEREE),
        "view": referee.game.view(referee.state, REFEREE),
    }
