"""Reading a scenario file."""

import os
from functools import cache
from typing import NamedTuple

from questbox.engine.spec import GameSpec
from questbox.engine.errors import UsageError
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.engine.events import Json
from questbox.engine.section import Section
from questbox.engine.words import fold, nearest, quoted
from questbox.storage.record import Record, read_record
from questbox.storage.reading import blaming, read_toml

MALFORMED = "malformed"  # for `refused`: words that are no move, so that no rule is cited


class Step(NamedTuple):
    move: str
    refused: str
    viewer: SeatId
    expect: Json
    secret: list[str]
    note: str


class Scenario(NamedTuple):
    name: str
    covers: list[str]
    record: Record
    steps: list[Step]


@cache
def rule_ids(spec: GameSpec) -> list[str]:
    return [rule.id for rule in spec.rules()]


def read_scenario(path: str) -> Scenario:
    """A scenario that checks something; a FileError otherwise."""
    data = read_toml(path).data
    with blaming(path):
        fields = Section(data)
        record = read_record(fields)
        name = fields.text("name", os.path.splitext(os.path.basename(path))[0])
        ids = rule_ids(record.terms.spec)
        if record.terms.components is not None:
            ids = ids + [rule.id for rule in record.terms.open().component_rules()]
        covers = [_rule(fields, "covers", word, ids) for word in fields.texts("covers")]
        steps = [_read_step(step, record.terms.names, ids) for step in fields.sections("step")]
        fields.finish()
        if not any(step.refused or step.expect or step.secret for step in steps):
            raise UsageError("This scenario checks nothing: give a [[step]] an expect, refused or secret.")
    return Scenario(name, covers, record, steps)


def _rule(fields: Section, key: str, word: str, ids: list[str]) -> str:
    if fold(word) not in ids:
        near = nearest(word, ids)
        raise fields.error(
            key, f"Unknown rule {quoted(word)}." + (f" Did you mean '{near}'?" if near else "")
        )
    return fold(word)


def _read_step(fields: Section, names: list[str], ids: list[str]) -> Step:
    move = fields.text("move", "")
    refused = (
        _rule(fields, "refused", fields.text("refused"), [*ids, MALFORMED]) if fields.has("refused") else ""
    )
    if refused and not move:
        raise fields.error("refused", "there is no move to refuse.")
    viewer = REFEREE
    if fields.has("as"):
        # A player who is called "public" or "referee" comes first.
        viewer = [*range(len(names)), PUBLIC, REFEREE][fields.choice("as", [*names, "public", "referee"])]
    expect = fields.raw("expect", {})
    if not isinstance(expect, dict):
        raise fields.error("expect", "expected a table, such as { over = false }.")
    secret = fields.texts("secret")
    if secret and viewer == REFEREE:
        raise fields.error("secret", 'say who must not see it, with as = "NAME" or as = "public".')
    note = fields.raw("note", "")
    return Step(move, refused, viewer, expect, secret, str(note).strip())
