"""The tables of a playtest: win rates, lengths, scores, metrics and pieces."""

from questbox.simulation.document_types import (
    Estimate,
    PieceDoc,
    SummaryDoc,
    WinRate,
)
from questbox.simulation.wording.numbers import how_often, number
from questbox.simulation.wording.runs import as_title

DISTRIBUTION_COLUMNS = ["mean", "sd", "9 in 10", "range"]
METRIC_COLUMNS = ["per game", "in games"]
SCORE_LABELS = {"all": "any player's score", "winning": "winner's score", "gap": "best score minus worst"}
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
        SCORE_LABELS["all"]: scores["all"],
        SCORE_LABELS["winning"]: scores["winning"],
        SCORE_LABELS["gap"]: scores["gap"],
    }
    rows = []
    for label, spread in labelled.items():
        if spread is not None:
            ranges = [f"{spread['p5']:,} to {spread['p95']:,}", f"{spread['min']:,} to {spread['max']:,}"]
            rows.append([label, number(spread["mean"]), number(spread["sd"]), *ranges])
    return rows


def metric_rows(summary: SummaryDoc) -> list[list[str]]:
    return [[each["figure"], number(each["mean"]), how_often(each["share"])] for each in summary["figures"]]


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
