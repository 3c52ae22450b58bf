"""The format of a game file: from TOML data to a Record, and from a Table to TOML."""

from typing import NamedTuple

import tomli_w

from questbox.engine.spec import GameSpec
from questbox.engine.errors import UsageError
from questbox.engine.events import Json
from questbox.engine.section import Section
from questbox.engine.limits import MAX_LOG_LINES, MAX_SEED
from questbox.engine.options import read_options
from questbox.engine.words import find, fold, quoted, unknown
from questbox.games import find_box
from questbox.match import documents
from questbox.match.clock import Sand
from questbox.match.table import Table
from questbox.match.terms import Terms, read_players

FORMAT = 1
SCENARIO_KEYS = ("name", "covers", "step")


class Record(NamedTuple):
    """A game file, read but not yet replayed."""

    terms: Terms
    moves: list[str]
    summary: Json
    sand: Sand | None


def is_scenario(data: Json) -> bool:
    return any(fold(key) in SCENARIO_KEYS for key in data)


def read_record(fields: Section) -> Record:
    """Read the keys that saves and scenarios share. The caller finishes `fields`."""
    found = fields.number("format", FORMAT, low=1)
    if found > FORMAT:
        raise fields.error("format", f"this file has format {found}; upgrade questbox, which reads {FORMAT}.")
    box = find_box(fields.text("game"))
    _check_places(fields, box)
    terms = Terms(
        box,
        box.editions[fields.choice("edition", box.editions, 0, "edition")],
        fields.number("seed", 0, high=MAX_SEED),
        read_players(fields.raw("players")),
        read_options(box.options, fields.raw("options", {})),
        fields.raw("setup", {}),
        fields.raw("components") if fields.has("components") else None,
    )
    sand = Sand.read(fields.section("clock")) if fields.has("clock") else None
    return Record(terms, _read_moves(fields), _read_summary(fields.section("summary"), terms.names), sand)


def _check_places(fields: Section, box: GameSpec) -> None:
    """In TOML a key belongs to the last [table] above it, which is easily forgotten."""
    for option in box.options:
        if option.name in fields.present():
            raise fields.error(option.name, "this is an option: put it under the line [options].")
    for table in ("options", "summary", "setup"):
        for key in Section(fields.raw(table, {}), table).present():
            if key in ("moves", "seed") or (key == "players" and table != "setup"):
                raise fields.error(table, f"'{key}' does not belong here: move it above the first [table].")


def _read_moves(fields: Section) -> list[str]:
    moves = fields.raw("moves", [])
    if not isinstance(moves, list):
        raise fields.error("moves", 'expected a list, such as ["ann: roll"].')
    if len(moves) > MAX_LOG_LINES:
        raise fields.error("moves", f"a log may have {MAX_LOG_LINES:,} lines at most.")
    for number, line in enumerate(moves, 1):
        if not isinstance(line, str):
            raise fields.error("moves", f"line {number} of the log is not text: {quoted(line)}.")
    return moves


def _read_summary(fields: Section, names: list[str]) -> Json:
    def spelled(name: str, key: str) -> str:
        if find(name, names) < 0:
            raise fields.error(key, unknown("player", name, names))
        return names[find(name, names)]

    summary: Json = {}
    if fields.has("at"):
        summary["at"] = fields.number("at")
    if fields.has("over"):
        summary["over"] = fields.flag("over")
    if fields.has("ending"):
        summary["ending"] = fold(fields.text("ending"))
    for key in ("waiting_for", "winners"):
        if fields.has(key):
            summary[key] = sorted((spelled(name, key) for name in fields.texts(key)), key=names.index)
    if fields.has("scores"):
        scores = fields.section("scores")
        summary["scores"] = {
            spelled(name, "scores"): scores.number(name, low=-MAX_SEED, high=MAX_SEED)
            for name in scores.present()
        }
    return summary


def summarise(table: Table) -> Json:
    """The standing as an onlooker sees it, so that a glance at the file spoils nothing."""
    score = documents.score(table)
    summary: Json = {"at": len(table.log), "over": table.over}
    if table.over:
        summary |= {"ending": score["ending"], "winners": score["winners"]}
    else:
        summary["waiting_for"] = table.named(table.waiting)
    totals = {name: entry["total"] for name, entry in score["scores"].items() if entry["total"] is not None}
    return summary | ({"scores": totals} if totals else {})


def begin_file(terms: Terms, lines: list[str]) -> Json:
    """The keys that open every save: its terms and its log."""
    data: Json = {
        "format": FORMAT,
        "game": terms.box.name,
        "edition": terms.edition,
        "seed": terms.seed,
        "players": [str(player) for player in terms.players],
        "moves": lines,
        "options": terms.options,
    }
    if terms.setup:
        data["setup"] = terms.setup
    return data


def serialise(table: Table, sand: Sand | None = None) -> bytes:
    terms = table.terms
    data = begin_file(terms, table.lines)
    data["summary"] = summarise(table)
    talk = None if table.over else table.game.talk(table.state)
    if sand is not None and talk is not None and talk.number == sand.talk:
        data["clock"] = sand.to_table()
    if terms.components is not None:
        data["components"] = terms.components
    try:
        return tomli_w.dumps(data).encode()
    except TypeError as error:
        raise UsageError(f"The set-up holds a value that TOML cannot: {error}.") from error
