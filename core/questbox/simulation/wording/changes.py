"""The differences that --vary finds."""

from questbox.engine.words import counted
from questbox.simulation.compare import RATE_KINDS
from questbox.simulation.document_types import Difference, SimulateDoc
from questbox.simulation.wording.numbers import number
from questbox.simulation.wording.tables import SCORE_LABELS

FEW_TRAITS = 6  # such as the places in the turn order, or the decks
DIFFERENCE_COLUMNS = ["before", "after", "change", "95% interval", ""]
_MEASURE_LABELS = {"bot": "{} wins", "seat": "seat {} wins", "trait": "{} wins", "ending": "games {}"}


def difference_row(difference: Difference) -> list[str]:
    """What was measured, before, after, the change and its interval. Rates change by percentage points."""
    kind, name = difference["kind"], difference["name"]
    label = SCORE_LABELS[name] if kind == "score" else _MEASURE_LABELS.get(kind, "{}").format(name)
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
    """The differences to print. A game may have a hundred metrics and traits, so most appear only if they changed."""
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
