"""A playtest's numbers as sentences and table rows, which the terminal and the HTML report share."""

from collections.abc import Mapping
from typing import cast

from questbox.engine.components import describe
from questbox.engine.words import counted
from questbox.simulation.compare import RATE_KINDS
from questbox.simulation.document_types import (
    Difference,
    Estimate,
    PieceDoc,
    Problem,
    RunDoc,
    SimulateDoc,
    SummaryDoc,
    TournamentDoc,
    VaryDoc,
    WinRate,
)
from questbox.simulation.variants import spelled

FEW_TRAITS = 6  # such as the places in the turn order, or the decks
DISTRIBUTION_COLUMNS = ["mean", "sd", "9 in 10", "range"]
DIFFERENCE_COLUMNS = ["before", "after", "change", "95% interval", ""]
METRIC_COLUMNS = ["per game", "in games"]
RATING_COLUMNS = ["rating", "95% interval", "wins", "games"]
RATING_NOTE = "The scale is Elo's. A bot rated 0 wins half its games against the others."
HEAD_TO_HEAD_NOTE = "Each row's wins against each column. A ? marks a pair that is not settled."
_PIECE_GROUPS = {
    "dealt": (
        "Cards",
        "Had: in so many games. Used: in so many of those. Change: in the wins of a seat that is dealt it early.",
    ),
    "held": (
        "Prizes",
        "Had: in so many games. Change: in the wins of a seat that holds it, which may only show who was ahead.",
    ),
}
_SCORE_LABELS = {"all": "any player's score", "winning": "winner's score", "gap": "best score minus worst"}
_MEASURE_LABELS = {"bot": "{} wins", "seat": "seat {} wins", "trait": "{} wins", "ending": "games {}"}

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
    return f"Ties: {shared:,} ({_how_often(shared / summary['games'])})." if shared else "No ties."


def problem(entry: Problem) -> str:
    game = f"Game {entry['game']}" + (f" ({entry['value']})" if entry["value"] else "")
    if entry["bot"] is None:
        return f"{game} crashed: {entry['reason']}"
    return f"{game}: {entry['bot']} {entry['reason']}"


def number(value: float, sign: str = "") -> str:
    """A number to about three digits."""
    size = abs(value)
    return (
        f"{value:{sign},.{0 if size >= 100 or not size else 1 if size >= 10 else 2 if size >= 0.1 else 3}f}"
    )


def difference_row(difference: Difference) -> list[str]:
    """What was measured, before, after, the change and its interval. Rates change by percentage points."""
    kind, name = difference["kind"], difference["name"]
    label = _SCORE_LABELS[name] if kind == "score" else _MEASURE_LABELS.get(kind, "{}").format(name)
    levels = [difference["before"], difference["after"]]
    changes = [
        each for each in (difference["change"], difference["low"], difference["high"]) if each is not None
    ]
    if kind in RATE_KINDS:
        cells = [f"{level:.1%}" for level in levels] + [f"{100 * change:+.1f}" for change in changes]
    else:
        cells = [number(level) for level in levels] + [number(change, "+") for change in changes]
    return [label, *cells[:3], " to ".join(cells[3:]) or "too few games", real_or_noise(difference)]


def real_or_noise(difference: Difference) -> str:
    return "real" if difference["significant"] else "noise"


def worth_showing(differences: list[Difference]) -> list[Difference]:
    """A game may have a hundred metrics and traits, so most are shown only if they changed."""
    rivals = [each for each in differences if each["kind"] == "trait" and ":" in each["name"]]
    always = rivals if len(rivals) <= FEW_TRAITS else []
    return [
        each
        for each in differences
        if each["significant"] or each["kind"] not in ("figure", "trait") or each in always
    ]


def caution(differences: list[Difference]) -> str:
    hidden = len(differences) - len(worth_showing(differences))
    text = "Among so many measures, some interval may miss 0 by luck; 'real' allows for that."
    return f"{text} Noise too: {counted(hidden, 'other measure')}." if hidden else text


def identical(differences: list[Difference]) -> bool:
    return bool(differences) and not any(each["differing"] for each in differences)


def conclusion(differences: list[Difference]) -> str:
    """The answer for one value of --vary."""
    real = [difference for difference in differences if difference["significant"]]
    if identical(differences):
        return (
            "The same in every game and measure: the rules are equal, or what differs never came into play."
        )
    if not real:
        return f"No more than noise, in any of {counted(len(differences), 'measure')}."
    wins = any(difference["kind"] in ("bot", "seat", "trait") for difference in real)
    return (
        f"More than noise: {len(real)} of {counted(len(differences), 'measure')} really changed. "
        f"{'It changes who wins.' if wins else 'No win rate is among them.'}"
    )


def comparisons(document: SimulateDoc) -> list[tuple[str, list[Difference]]]:
    """For each value of --vary after the first, a heading and its differences."""
    vary = document["vary"]
    if vary is None:
        return []
    first, *others = (entry["value"] for entry in vary["values"])
    return [
        (
            f"From {vary['key']}={first} to {vary['key']}={value}",
            [difference for difference in vary["differences"] if difference["value"] == value],
        )
        for value in others
    ]


def rate_cells(entry: WinRate) -> list[str]:
    return [
        f"{entry['win_rate']:.1%}",
        f"{100 * entry['low']:.1f} to {entry['high']:.1%}",
        f"{entry['games']:,}",
    ]


def distribution_rows(summary: SummaryDoc) -> list[list[str]]:
    length, scores = summary["length"], summary["scores"]
    labelled = {
        "rounds": length["rounds"],
        "decisions": length["decisions"],
        _SCORE_LABELS["all"]: scores["all"],
        _SCORE_LABELS["winning"]: scores["winning"],
        _SCORE_LABELS["gap"]: scores["gap"],
    }
    rows = []
    for label, spread in labelled.items():
        if spread is not None:
            ranges = [f"{spread['p5']:,} to {spread['p95']:,}", f"{spread['min']:,} to {spread['max']:,}"]
            rows.append([label, number(spread["mean"]), number(spread["sd"]), *ranges])
    return rows


def metric_rows(summary: SummaryDoc) -> list[list[str]]:
    return [[each["figure"], number(each["mean"]), _how_often(each["share"])] for each in summary["figures"]]


def piece_groups(summary: SummaryDoc) -> list[tuple[str, list[PieceDoc], str]]:
    """The cards and the prizes, each with the best first, and a note on how to read them."""
    pieces = sorted(
        summary["what_wins"], key=lambda piece: -piece["change"]["value"] if piece["change"] else 2
    )
    groups = []
    for compared, (title, note) in _PIECE_GROUPS.items():
        if group := [piece for piece in pieces if piece["compared"] == compared]:
            sorts = {piece["name"].rpartition(": ")[0] for piece in group}
            sort = sorts.pop() if len(sorts) == 1 else ""  # such as "gate"
            short: list[PieceDoc] = [
                {**piece, "name": piece["name"].removeprefix(f"{sort}: ")} for piece in group
            ]
            groups.append((as_title(f"{sort}s") if sort else title, short, note))
    return groups


def piece_columns(pieces: list[PieceDoc]) -> list[str]:
    shares = ["had", "used"] if pieces[0]["compared"] == "dealt" else ["had"]
    return [*shares, "change", "95% interval"]


def piece_row(piece: PieceDoc) -> list[str]:
    def share(rate: Estimate | None) -> str:
        return (
            "" if rate is None else f"{rate['value']:.0%} ({100 * rate['low']:.0f}-{100 * rate['high']:.0f})"
        )

    cells = [piece["name"], share(piece["had"])]
    if piece["compared"] == "dealt":
        cells.append(share(piece["used"]))
    if (change := piece["change"]) is None:
        return [*cells, "", "too few"]
    return [
        *cells,
        f"{100 * change['value']:+.1f}",
        f"{100 * change['low']:+.1f} to {100 * change['high']:+.1f}",
    ]


def tournament_size(document: TournamentDoc) -> str:
    return f"{len(document['ranking'])} bots, in {document['games']:,} games of {document['seats']} players"


def rating_rows(document: TournamentDoc) -> list[list[str]]:
    return [
        [
            f"{rank}. {each['bot']}",
            f"{each['rating']:+.0f}",
            f"{each['low']:+.0f} to {each['high']:+.0f}",
            f"{each['win_rate']:.1%}",
            f"{each['games']:,}",
        ]
        for rank, each in enumerate(document["ranking"], 1)
    ]


def head_to_head_rows(document: TournamentDoc) -> list[list[str]]:
    bots = [each["bot"] for each in document["ranking"]]
    cells = {
        (each["bot"], each["against"]): ("" if each["settled"] else "? ") + f"{each['win_rate']:.1%}"
        for each in document["head_to_head"]
    }
    return [
        [f"{rank}. {bot}", *(cells.get((bot, other), "-") for other in bots)]
        for rank, bot in enumerate(bots, 1)
    ]


def _how_often(share: float) -> str:
    return "never" if not share else "<0.1%" if share < 0.001 else f"{share:.1%}"
