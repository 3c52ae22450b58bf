"""Reading a scenario file."""

import os
from functools import cache
from typing import NamedTuple

from questbox.engine.errors import UsageError
from questbox.engine.seats import PUBLIC, REFEREE, SEATS, SeatId
from questbox.engine.section import Section, TomlData
from questbox.engine.words import fold, nearest, quoted
from questbox.registry import find_game
from questbox.storage.reading import blaming, read_toml
from questbox.storage.record import Record, read_record

MALFORMED = "malformed"  # for `refused`: words that are no move, so that no rule is cited


class Step(NamedTuple):
    move: str
    refused: str
    viewer: SeatId
    expect: TomlData
    secret: list[str]
    note: str


class Scenario(NamedTuple):
    name: str
    covers: list[str]
    record: Record
    steps: list[Step]


@cache
def rule_ids(game: str, edition: str) -> list[str]:
    return [rule.id for rule in find_game(game).rules(edition)]


def read_scenario(path: str) -> Scenario:
    """A scenario that checks something; a FileError otherwise."""
    data = read_toml(path).data
    with blaming(path):
        section = Section(data)
        record = read_record(section)
        name = section.text("name", os.path.splitext(os.path.basename(path))[0])
        ids = rule_ids(record.terms.spec.name, record.terms.edition)
        if record.terms.components is not None:
            ids = ids + [rule.id for rule in record.terms.open().component_rules()]
        covers = [_rule(section, "covers", word, ids) for word in section.texts("covers")]
        steps = [_read_step(step, record.terms.names, ids) for step in section.sections("step")]
        section.finish()
        if not any(step.refused or step.expect or step.secret for step in steps):
            raise UsageError("This scenario checks nothing: give a [[step]] an expect, refused or secret.")
    return Scenario(name, covers, record, steps)


def _rule(section: Section, key: str, word: str, ids: list[str]) -> str:
    if fold(word) not in ids:
        near = nearest(word, ids)
        raise section.error(
            key, f"Unknown rule {quoted(word)}." + (f" Did you mean '{near}'?" if near else "")
        )
    return fold(word)


def _read_step(section: Section, names: list[str], ids: list[str]) -> Step:
    move = section.text("move", "")
    refused = (
        _rule(section, "refused", section.text("refused"), [*ids, MALFORMED])
        if section.has("refused")
        else ""
    )
    if refused and not move:
        raise section.error("refused", "there is no move to refuse.")
    viewer = REFEREE
    if section.has("as"):
        # A player who is called "public" or "referee" comes first.
        viewer = [*SEATS[: len(names)], PUBLIC, REFEREE][section.choice("as", [*names, "public", "referee"])]
    expect = section.raw("expect", {})
    if not isinstance(expect, dict):
        raise section.error("expect", "expected a table, such as { over = false }.")
    secret = section.texts("secret")
    if secret and viewer == REFEREE:
        raise section.error("secret", 'say who must not see it, with as = "NAME" or as = "public".')
    note = section.raw("note", "")
    return Step(move, refused, viewer, expect, secret, str(note).strip())
