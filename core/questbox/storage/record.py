"""The format of a game file: from TOML data to a Record, and from a Referee to TOML."""

import re
from typing import TYPE_CHECKING, Final, NamedTuple, cast

import tomli_w

from questbox.engine.errors import UsageError
from questbox.engine.limits import MAX_LOG_LINES, MAX_SEED
from questbox.engine.options import read_options
from questbox.engine.section import Section, TomlData
from questbox.engine.spec import GameSpec
from questbox.engine.words import find, fold, quoted, unknown
from questbox.match import documents
from questbox.match.clock import SandTimer
from questbox.match.players import Players
from questbox.match.proposal import Proposal
from questbox.match.referee import Referee
from questbox.match.terms import SECRET_BYTES, Terms
from questbox.registry import UnknownGameError, find_game

if TYPE_CHECKING:  # building these types would slow every move
    from questbox.storage.file_types import Clock, ProposalTable, SaveFile, Summary

FORMAT: Final = 1
SCENARIO_KEYS = ("name", "covers", "step")


class Record(NamedTuple):
    """A game file, read but not yet replayed."""

    terms: Terms
    moves: list[str]
    summary: "Summary"
    timer: SandTimer | None
    proposal: Proposal | None


def is_scenario(data: TomlData) -> bool:
    return any(fold(key) in SCENARIO_KEYS for key in data)


def read_record(section: Section) -> Record:
    """Read the keys that saves and scenarios share. The caller finishes `section`."""
    found = section.number("format", FORMAT, low=1)
    if found > FORMAT:
        raise section.error(
            "format", f"this file has format {found}; upgrade questbox, which reads {FORMAT}."
        )
    spec = _read_game(section)
    _check_placement(section, spec)
    terms = Terms(
        spec,
        _read_edition(section, spec),
        section.number("seed", 0, high=MAX_SEED),
        Players.read(section.raw("players"), styles=spec.style_names),
        read_options(spec.options, section.raw("options", {})),
        section.raw("setup", {}),
        section.raw("components") if section.has("components") else None,
        _read_secret(section),
    )
    if section.has("tweaks"):
        terms = _tweaked(terms, section)
    timer = SandTimer.read(section.section("clock")) if section.has("clock") else None
    proposal = (
        Proposal.read(section.section("proposal"), terms.names, spec.style_names)
        if section.has("proposal")
        else None
    )
    moves = _read_moves(section)
    return Record(terms, moves, _read_summary(section.section("summary"), terms.names), timer, proposal)


def _tweaked(terms: Terms, section: Section) -> Terms:
    from questbox.storage.editions import tweaks_in, with_tweaks

    if not any(key in SCENARIO_KEYS for key in section.present()):
        raise section.error("tweaks", "only a scenario has this table. Start a game with --tweak instead.")
    tweaks = tweaks_in(section.raw("tweaks"), "tweaks")
    terms.spec.check_players(len(terms.players))  # or the tweaks would be blamed for it
    try:
        return with_tweaks(terms, tweaks)
    except UsageError as error:
        raise section.error("tweaks", error.message) from error


def _read_game(section: Section) -> GameSpec:
    try:
        return find_game(section.text("game"))
    except UnknownGameError as error:
        raise UsageError(
            f"Its game is not installed: install the package that has it, or mend the name. {error.message}"
        ) from error


def _read_secret(section: Section) -> str:
    secret = fold(section.text("secret", ""))
    if section.has("secret") and not re.fullmatch(f"[0-9a-f]{{{2 * SECRET_BYTES}}}", secret):
        raise section.error("secret", f"expected {2 * SECRET_BYTES} hexadecimal digits in quotes.")
    return secret


def _read_edition(section: Section, spec: GameSpec) -> str:
    edition = section.text("edition", spec.editions[0])
    if find(edition, spec.editions) < 0 and find(edition, spec.all_editions()) < 0:
        advice = "Install the package that has it, upgrade questbox, or mend the name."
        known = unknown("edition", edition, spec.all_editions())
        raise section.error("edition", f"this edition of {spec.name} is not installed. {advice} {known}")
    return spec.edition_named(edition)


def _check_placement(section: Section, spec: GameSpec) -> None:
    """In TOML a key belongs to the last [table] above it, which is easily forgotten."""
    for option in spec.options:
        if option.name in section.present():
            raise section.error(option.name, "this is an option: put it under the line [options].")
    for heading in ("options", "summary", "setup", "tweaks"):
        for key in Section(section.raw(heading, {}), heading).present():
            if key in ("moves", "seed", "secret") or (key == "players" and heading != "setup"):
                raise section.error(
                    heading, f"'{key}' does not belong here: move it above the first [table]."
                )


def _read_moves(section: Section) -> list[str]:
    moves = section.raw("moves", [])
    if not isinstance(moves, list):
        raise section.error("moves", 'expected a list, such as ["ann: roll"].')
    if len(moves) > MAX_LOG_LINES:
        raise section.error("moves", f"a log may have {MAX_LOG_LINES:,} lines at most.")
    for number, line in enumerate(moves, 1):
        if not isinstance(line, str):
            raise section.error("moves", f"line {number} of the log is not text: {quoted(line)}.")
    return moves


def _read_summary(section: Section, names: list[str]) -> "Summary":
    def spelled(name: str, key: str) -> str:
        if find(name, names) < 0:
            raise section.error(key, unknown("player", name, names))
        return names[find(name, names)]

    def in_seat_order(key: str) -> list[str]:
        return sorted((spelled(name, key) for name in section.texts(key)), key=names.index)

    summary: Summary = {}
    if section.has("at"):
        summary["at"] = section.number("at")
    if section.has("over"):
        summary["over"] = section.flag("over")
    if section.has("ending"):
        summary["ending"] = fold(section.text("ending"))
    if section.has("waiting_for"):
        summary["waiting_for"] = in_seat_order("waiting_for")
    if section.has("winners"):
        summary["winners"] = in_seat_order("winners")
    if section.has("scores"):
        scores = section.section("scores")
        summary["scores"] = {
            spelled(name, "scores"): scores.number(name, low=-MAX_SEED, high=MAX_SEED)
            for name in scores.present()
        }
    return summary


def summarise(referee: Referee) -> "Summary":
    """The standing as an onlooker sees it, so that a glance at the file spoils nothing."""
    score = documents.score(referee)
    summary: Summary = {"at": len(referee.log), "over": referee.over}
    if score["ending"] is not None:
        summary |= {"ending": score["ending"], "winners": score["winners"]}
    else:
        summary["waiting_for"] = referee.players.named(referee.waiting)
    totals = {name: entry["total"] for name, entry in score["scores"].items() if entry["total"] is not None}
    if totals:
        summary["scores"] = totals
    return summary


def begin_file(terms: Terms, lines: list[str]) -> "SaveFile":
    """The keys that open every save: its terms and its log."""
    data: SaveFile = {
        "format": FORMAT,
        "game": terms.spec.name,
        "edition": terms.edition,
        "seed": terms.seed,
        "players": [str(player) for player in terms.players],
        "moves": lines,
        "options": terms.options,
    }
    if terms.secret:
        data["secret"] = terms.secret
    if terms.setup:
        data["setup"] = terms.setup
    return data


def contents(
    referee: Referee, timer: SandTimer | None = None, proposal: Proposal | None = None
) -> "SaveFile":
    terms = referee.terms
    data = begin_file(terms, referee.lines)
    data["summary"] = summarise(referee)
    if timer is not None and timer.belongs_to(referee.state):
        data["clock"] = cast("Clock", timer.to_toml())
    if proposal is not None and proposal.stands(referee):
        data["proposal"] = cast("ProposalTable", proposal.to_toml(referee.names))
    if terms.components is not None:
        data["components"] = terms.components
    return data


def serialise(referee: Referee, timer: SandTimer | None = None, proposal: Proposal | None = None) -> bytes:
    data = contents(referee, timer, proposal)
    try:
        return tomli_w.dumps(data).encode()
    except TypeError as error:
        raise UsageError(f"The set-up holds a value that TOML cannot: {error}.") from error
