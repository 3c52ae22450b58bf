"""Reading a scenario file."""

import os
from functools import cache
from typing import NamedTuple

from questbox.engine.errors import UsageError
from questbox.engine.rule import Rule
from questbox.engine.rule_search import rules_matching
from questbox.engine.seats import PUBLIC, REFEREE, SEATS, SeatId
from questbox.engine.section import Section, TomlData
from questbox.engine.words import fold, nearest, quoted
from questbox.registry import find_game
from questbox.scenario.expect import leaves
from questbox.storage.reading import TomlFile, blaming, read_toml
from questbox.storage.record import Record, read_record

MALFORMED = "malformed"  # for `refused`: words that are no move, so that no rule is cited


class Step(NamedTuple):
    """One [[step]]: a move to play, and the checks that follow it."""

    move: str
    refused: str
    viewer: SeatId
    expect: TomlData
    exactly: TomlData
    absent: list[str]
    contains: TomlData
    secret: list[str]
    note: str

    @property
    def paths(self) -> list[str]:
        """Every path that it checks."""
        nested = [leaf.path for table in (self.expect, self.contains) for leaf in leaves(table)]
        return [*nested, *self.exactly, *self.absent, *self.secret]


class Scenario(NamedTuple):
    name: str
    covers: list[str]
    record: Record
    steps: list[Step]
    source: bytes


@cache
def _rules_of(game: str, edition: str) -> list[Rule]:
    return find_game(game).rules(edition)


def rule_ids(game: str, edition: str) -> list[str]:
    return [rule.id for rule in _rules_of(game, edition)]


def read_scenario(path: str) -> Scenario:
    """A scenario that checks something; a FileError otherwise."""
    return scenario_in(read_toml(path), path)


def scenario_in(file: TomlFile, path: str) -> Scenario:
    """Like `read_scenario`, for a file that is already read."""
    with blaming(path):
        section = Section(file.data)
        record = read_record(section)
        name = section.text("name", os.path.splitext(os.path.basename(path))[0])
        rules = _rules_of(record.terms.spec.name, record.terms.edition)
        if record.terms.components is not None:
            rules = rules + record.terms.open().component_rules()
        covers = [_rule(section, "covers", word, rules) for word in section.texts("covers")]
        steps = [_read_step(step, record.terms.names, rules) for step in section.sections("step")]
        section.finish()
        if not any(step.refused or step.paths for step in steps):
            checks = "expect, exactly, absent, contains, refused or secret"
            raise UsageError(f"This scenario checks nothing: give a [[step]] one of {checks}.")
    return Scenario(name, covers, record, steps, file.raw)


def _rule(section: Section, key: str, word: str, rules: list[Rule], *others: str) -> str:
    ids = [*(rule.id for rule in rules), *others]
    if fold(word) not in ids:
        near = _meant(fold(word).rpartition(".")[2], rules) or nearest(word, ids)
        raise section.error(
            key, f"Unknown rule {quoted(word)}." + (f" Did you mean '{near}'?" if near else "")
        )
    return fold(word)


def _meant(word: str, rules: list[Rule]) -> str | None:
    """The id that a word is a slip for, or else that of the rule which `questbox rules` finds by it."""
    ids = {rule.short_id: rule.id for rule in rules}
    if slip := nearest(word, ids, likeness=0.75):
        return ids[slip]
    return next((rule.id for rule in rules_matching(rules, word)), None)


def _read_step(section: Section, names: list[str], rules: list[Rule]) -> Step:
    move = section.text("move", "")
    refused = (
        _rule(section, "refused", section.text("refused"), rules, MALFORMED) if section.has("refused") else ""
    )
    if refused and not move:
        raise section.error("refused", "there is no move to refuse.")
    viewer = REFEREE
    if section.has("as"):
        # A player who is called "public" or "referee" comes first.
        viewer = [*SEATS[: len(names)], PUBLIC, REFEREE][section.choice("as", [*names, "public", "referee"])]
    expect = _table(section, "expect", "{ over = false }")
    exactly = _table(section, "exactly", '{ "view.lost" = { gold = 2 } }')
    contains = _table(section, "contains", '{ events = [{ kind = "kill" }] }')
    for leaf in leaves(contains):
        items = leaf.value if isinstance(leaf.value, list) else [leaf.value]
        if not items or {} in items or "" in items:
            raise section.error("contains", f"say what {quoted(leaf.path)} must contain.")
    absent = section.texts("absent")
    secret = section.texts("secret")
    if secret and viewer == REFEREE:
        raise section.error("secret", 'say who must not see it, with as = "NAME" or as = "public".')
    note = section.raw("note", "")
    return Step(move, refused, viewer, expect, exactly, absent, contains, secret, str(note).strip())


def _table(section: Section, key: str, example: str) -> TomlData:
    table = section.raw(key, {})
    if not isinstance(table, dict):
        raise section.error(key, f"expected a table, such as {example}.")
    return table
