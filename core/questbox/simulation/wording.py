"""A playtest's numbers as sentences and table rows, which the terminal and the HTML report share."""

from questbox.engine.words import counted
from questbox.simulation.compare import RATE_KINDS
from questbox.simulation.document_types import Difference, Problem, SimulateDoc, SummaryDoc, WinRate
from questbox.simulation.plan import spelled

FEW_TRAITS = 6  # such as the places in the turn order, or the decks
DISTRIBUTION_COLUMNS = ["mean", "sd", "9 in 10", "range"]
DIFFERENCE_COLUMNS = ["before", "after", "change", "95% interval", ""]
METRIC_COLUMNS = ["per game", "in games"]
_SCORE_LABELS = {"all": "any player's score", "winning": "winner's score", "gap": "first minus last"}
_MEASURE_LABELS = {"bot": "{} wins", "seat": "seat {} wins", "trait": "{} wins", "ending": "games {}"}

Summaries = list[tuple[str, SummaryDoc]]  # each with its heading


def summaries(document: SimulateDoc) -> Summaries:
    """The sets of games to describe, each with its heading: one for each value of --vary, or else the whole."""
    vary = document["vary"]
    if vary is None:
        return [("", document)]
    return [(f"{vary['key']}={entry['value']}", entry) for entry in vary["values"]]


def settings(document: SimulateDoc) -> str:
    """Such as "seed 1, level=4"."""
    options = [f"{key}={text}" for key, value in document["options"].items() if (text := spelled(value))]
    edition = [] if document["edition"] else ["your own components"]
    return ", ".join([f"seed {document['seed']}", *options, *edition])


def game_count(document: SimulateDoc) -> str:
    sets = summaries(document)
    games = sets[0][1]["games"]
    each = f" for each of {len(sets)} values, on the same seeds" if len(sets) > 1 else ""
    return f"{games:,} game{'s' * (games != 1)}{each}"


def speed(document: SimulateDoc) -> str:
    decisions, seconds = document["decisions"], document["seconds"]
    rate = f", {decisions / seconds:,.0f} a second" if seconds else ""
    return f"{decisions:,} decisions in {number(seconds)} s{rate}."


def endings(summary: SummaryDoc) -> str:
    return ", ".join(f"{times:,} {ending}" for ending, times in summary["endings"].items())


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
    changes = [difference["change"], difference["low"], difference["high"]]
    if kind in RATE_KINDS:
        cells = [f"{level:.1%}" for level in levels] + [f"{100 * change:+.1f}" for change in changes]
    else:
        cells = [number(level) for level in levels] + [number(change, "+") for change in changes]
    return [label, *cells[:3], f"{cells[3]} to {cells[4]}", real_or_noise(difference)]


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
    return (
        "Among so many measures, some interval may miss 0 by luck; 'real' allows for that."
        + f" Noise too: {counted(hidden, 'other measure')}." * (hidden > 0)
    )


def identical(differences: list[Difference]) -> bool:
    return bool(differences) and not any(each["low"] or each["high"] for each in differences)


def conclusion(differences: list[Difference]) -> str:
    """The answer for one value of --vary."""
    real = [difference for difference in differences if difference["significant"]]
    if identical(differences):
        return "The same in every game and measure: what differs never came into play."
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


def _how_often(share: float) -> str:
    return "never" if not share else "<0.1%" if share < 0.001 else f"{share:.1%}"
