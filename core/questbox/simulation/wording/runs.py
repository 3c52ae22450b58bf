"""What was played, and how it ended."""

from collections.abc import Mapping
from typing import cast

from questbox.engine.components import describe
from questbox.simulation.document_types import (
    Problem,
    RunDoc,
    SimulateDoc,
    SummaryDoc,
    TournamentDoc,
    VaryDoc,
)
from questbox.simulation.variants import spelled
from questbox.simulation.wording.numbers import how_often, number

Summaries = list[tuple[str, SummaryDoc]]  # each with its heading


def summaries(document: SimulateDoc) -> Summaries:
    """The sets of games to describe, each with its heading: one for each value of --vary, or else the whole."""
    vary = document["vary"]
    if vary is None:
        return [("", document)]
    return [(f"{vary['key']}={entry['value']}", entry) for entry in vary["values"]]


def settings(document: RunDoc) -> str:
    """Such as "seed 1, level=4"."""
    options = [f"{key}={text}" for key, value in document["options"].items() if (text := spelled(value))]
    parts = [f"seed {document['seed']}", *options]
    if not document["edition"]:
        parts.append("your own components")
    elif document["base"] != "1":
        parts.append(f"edition {document['base']}")
    if document["setup"]:
        parts.append("from your set-up")
    return ", ".join(parts)


def what_differs(document: RunDoc) -> list[tuple[str, list[str]]]:
    """The components that are not the built-in edition's, under headings: those of all games, then of each value."""
    found = [(f"What differs from edition {document['base']}", document["changes"])]
    vary = cast("VaryDoc | None", document.get("vary"))
    if vary and vary["key"] == "edition":  # a varied path says it all in the value's name
        for each in vary["values"]:
            own = [change for change in each["changes"] if change not in document["changes"]]
            found.append((f"How {each['value']} differs from edition {each['base']}", own))
    return [(heading, list(map(describe, changes))) for heading, changes in found if changes]


def as_title(text: str) -> str:
    return text[:1].upper() + text[1:]


def game_count(document: SimulateDoc) -> str:
    sets = summaries(document)
    games = sets[0][1]["games"]
    each = f" for each of {len(sets)} values, on the same seeds" if len(sets) > 1 else ""
    return f"{games:,} {'game' if games == 1 else 'games'}{each}"


def speed(document: SimulateDoc | TournamentDoc) -> str:
    decisions, seconds = document["decisions"], document["seconds"]
    rate = f", {decisions / seconds:,.0f} a second" if seconds else ""
    return f"{decisions:,} decisions in {number(seconds)} s{rate}."


def endings(games: Mapping[str, int]) -> str:
    return ", ".join(f"{times:,} {ending}" for ending, times in games.items())


def ties(summary: SummaryDoc) -> str:
    shared = summary["ties"]
    return f"Ties: {shared:,} ({how_often(shared / summary['games'])})." if shared else "No ties."


def problem(entry: Problem) -> str:
    game = f"Game {entry['game']}" + (f" ({entry['value']})" if entry["value"] else "")
    if entry["bot"] is None:
        return f"{game} crashed: {entry['reason']}"
    return f"{game}: {entry['bot']} {entry['reason']}"
