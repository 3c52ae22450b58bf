"""What the numbers of the JSON document mean, in the words that the terminal and the report share."""

from math import copysign, isclose
from typing import NamedTuple

from questbox.engine.events import Json
from questbox.engine.state import FORFEIT, ROUND_LIMIT
from questbox.engine.words import counted, listing
from questbox.simulation.compare import RATES, bot_labels
from questbox.simulation.plan import spelled
from questbox.simulation.stats import wilson

EVEN, UNEVEN, UNCLEAR, WARNING = "even", "uneven", "unclear", "warning"
TOLERANCE = 0.05  # how far from its share a win rate may lie and still be called even
BOTS, LOOSE_TRAITS = "Bots", "Traits"
FEW_TRAITS = 6  # such as the places in the turn order, or the decks
SPREADS = {
    ("length", "rounds"): "rounds",
    ("length", "decisions"): "decisions",
    ("scores", "all"): "any player's score",
    ("scores", "winning"): "winner's score",
    ("scores", "gap"): "first minus last",
}
SPREAD_COLUMNS = ["mean", "sd", "9 in 10", "range"]
DIFFERENCE_COLUMNS = ["before", "after", "change", "95% interval", ""]
FIGURE_COLUMNS = ["per game", "in games"]
_MEASURES = {"bot": "{} wins", "seat": "seat {} wins", "trait": "{} wins", "ending": "games {}"}


class Group(NamedTuple):
    """Win rates that are judged together: the seats, the bots, or the traits of one sort."""

    title: str
    rates: list[tuple[str, Json]]


class Finding(NamedTuple):
    title: str
    verdict: str
    text: str


def groups(summary: Json) -> list[Group]:
    sorts: dict[str, list[tuple[str, Json]]] = {}
    for entry in summary["traits"]:
        sort, colon, name = entry["trait"].partition(":")
        sorts.setdefault(sort if colon else LOOSE_TRAITS, []).append((name.strip() if colon else sort, entry))
    labels = bot_labels([entry["bot"] for entry in summary["bots"]])
    return [
        Group("Seats", [(f"seat {entry['seat']}", entry) for entry in summary["seats"]]),
        *(Group(sort[:1].upper() + sort[1:], rates) for sort, rates in sorts.items()),
        Group(BOTS, list(zip(labels, summary["bots"], strict=True))),
    ]


def even_share(summary: Json) -> float:
    return 1 / len(summary["seats"])


def judge(group: Group, share: float) -> Finding:
    """The intervals are widened for the group's size: among six fair decks, one often looks odd by itself."""
    mirrored = len(group.rates) == 2 and isclose(sum(entry["win_rate"] for _, entry in group.rates), 1)
    comparisons = 1 if mirrored else len(group.rates)
    odd, furthest = [], 0.0
    for name, entry in sorted(group.rates, key=lambda rate: -abs(rate[1]["win_rate"] - share)):
        low, high = wilson(entry["win_rate"], entry["games"], comparisons)
        furthest = max(furthest, share - low, high - share)
        if _stands_out(entry, share, comparisons):
            label = f"{group.title.lower()} {name}" if name.isdigit() else name
            odd.append(f"{label} wins {entry['win_rate']:.1%}")
    bound = f"within {100 * furthest:.1f} points of {share:.0%}"
    named = listing(odd[:3] + [f"{len(odd) - 3} more stand out"] * (len(odd) > 3))
    if furthest <= TOLERANCE:
        return Finding(group.title, EVEN, f"All are {bound}" + (f", though {named}." if odd else "."))
    if odd:
        return Finding(group.title, UNEVEN, f"Against an even {share:.0%}, {named}.")
    return Finding(group.title, UNCLEAR, f"None stands out, but they are only known to be {bound}.")


def _stands_out(entry: Json, share: float, comparisons: int) -> bool:
    """With half a game's benefit of the doubt, without which a sweep of three games would count."""
    gap = entry["win_rate"] - share
    doubted = share + copysign(max(0.0, abs(gap) - 0.5 / max(1, entry["games"])), gap)
    low, high = wilson(doubted, entry["games"], comparisons)
    return not low <= share <= high


def findings(summary: Json) -> list[Finding]:
    """A verdict on each group of rivals. A trait of no sort, such as holding a prize, is not meant to be even."""
    if not summary["seats"][0]["games"]:
        return [Finding("Seats", UNCLEAR, "No game was played to its end.")]
    judged = [*groups(summary)[:-1], _kinds_of_bot(summary)]
    rivals = [group for group in judged if len(group.rates) > 1 and group.title != LOOSE_TRAITS]
    return _warnings(summary) + [judge(group, even_share(summary)) for group in rivals]


def _warnings(summary: Json) -> list[Finding]:
    """Games that were not played out can make any rules look even."""
    games, found = summary["games"], []
    if forfeits := summary["endings"].get(FORFEIT, 0):
        text = f"{forfeits:,} of {games:,} games ended by forfeit, and count in these rates."
        found.append(Finding("Forfeits", WARNING, text))
    if (stopped := summary["endings"].get(ROUND_LIMIT, 0)) > TOLERANCE * games:
        text = f"{stopped:,} of {games:,} games hit the round limit, and were scored as they stood."
        found.append(Finding("Unfinished", WARNING, text))
    return found


def next_step(found: list[Finding]) -> str:
    """What a designer should try after these verdicts, if anything."""
    if any(finding.verdict == WARNING for finding in found):
        return "Until the games are played out, these verdicts may mislead."
    if any((finding.title, finding.verdict) == (BOTS, UNEVEN) for finding in found):
        return "Unequal bots can hide an unfair rule. To judge the rules, seat equal ones."
    if any(finding.verdict == UNCLEAR for finding in found):
        return "More --games would settle what is unclear."
    return ""


def _kinds_of_bot(summary: Json) -> Group:
    """Copies of one bot differ only by luck, so they are judged by their mean."""
    copies: dict[str, list[float]] = {}
    for entry in summary["bots"]:
        copies.setdefault(entry["bot"], []).append(entry["win_rate"])
    games = summary["bots"][0]["games"]
    rates = [
        (bot if len(each) == 1 else f"each {bot}", {"win_rate": sum(each) / len(each), "games": games})
        for bot, each in copies.items()
    ]
    return Group(BOTS, rates)


def parts(document: Json) -> list[tuple[str, Json]]:
    """The sets of games to describe, each with its heading: one for each value of --vary, or else the whole."""
    vary = document["vary"]
    if vary is None:
        return [("", document)]
    return [(f"{vary['key']}={entry['value']}", entry) for entry in vary["values"]]


def setting(document: Json) -> str:
    options = [f"{key}={text}" for key, value in document["options"].items() if (text := spelled(value))]
    edition = [] if document["edition"] else ["your own components"]
    return ", ".join([f"seed {document['seed']}", *options, *edition])


def extent(document: Json) -> str:
    sets = parts(document)
    games = sets[0][1]["games"]
    each = f" for each of {len(sets)} values, on the same seeds" if len(sets) > 1 else ""
    return f"{games:,} game{'s' * (games != 1)}{each}"


def pace(document: Json) -> str:
    decisions, seconds = document["decisions"], document["seconds"]
    speed = f", {decisions / seconds:,.0f} a second" if seconds else ""
    return f"{decisions:,} decisions in {number(seconds)} s{speed}."


def endings(summary: Json) -> str:
    return ", ".join(f"{times:,} {ending}" for ending, times in summary["endings"].items())


def problem(entry: Json) -> str:
    game = f"Game {entry['game']}" + (f" ({entry['value']})" if entry["value"] else "")
    if entry["bot"] is None:
        return f"{game} crashed: {entry['reason']}"
    return f"{game}: {entry['bot']} {entry['reason']}"


def number(value: float, sign: str = "") -> str:
    """About three digits."""
    size = abs(value)
    return (
        f"{value:{sign},.{0 if size >= 100 or not size else 1 if size >= 10 else 2 if size >= 0.1 else 3}f}"
    )


def difference_row(difference: Json) -> list[str]:
    """What was measured, before, after, the change and its interval. Rates change by percentage points."""
    kind, name = difference["kind"], difference["name"]
    label = SPREADS["scores", name] if kind == "score" else _MEASURES.get(kind, "{}").format(name)
    levels = [difference["before"], difference["after"]]
    changes = [difference["change"], difference["low"], difference["high"]]
    if kind in RATES:
        cells = [f"{level:.1%}" for level in levels] + [f"{100 * change:+.1f}" for change in changes]
    else:
        cells = [number(level) for level in levels] + [number(change, "+") for change in changes]
    return [label, *cells[:3], f"{cells[3]} to {cells[4]}", real_or_noise(difference)]


def real_or_noise(difference: Json) -> str:
    return "real" if difference["significant"] else "noise"


def worth_showing(differences: list[Json]) -> list[Json]:
    """A game may have a hundred figures and traits, so most are shown only if they changed."""
    rivals = [each for each in differences if each["kind"] == "trait" and ":" in each["name"]]
    always = rivals if len(rivals) <= FEW_TRAITS else []
    return [
        each
        for each in differences
        if each["significant"] or each["kind"] not in ("figure", "trait") or each in always
    ]


def caution(differences: list[Json]) -> str:
    hidden = len(differences) - len(worth_showing(differences))
    return (
        "Among so many measures, some interval may miss 0 by luck; 'real' allows for that."
        + f" Noise too: {counted(hidden, 'other measure')}." * (hidden > 0)
    )


def identical(differences: list[Json]) -> bool:
    return bool(differences) and not any(each["low"] or each["high"] for each in differences)


def conclusion(differences: list[Json]) -> str:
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


def comparisons(document: Json) -> list[tuple[str, list[Json]]]:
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


def rate_cells(entry: Json) -> list[str]:
    return [
        f"{entry['win_rate']:.1%}",
        f"{100 * entry['low']:.1f} to {entry['high']:.1%}",
        f"{entry['games']:,}",
    ]


def spread_rows(summary: Json) -> list[list[str]]:
    rows = []
    for (topic, key), label in SPREADS.items():
        if (spread := summary[topic][key]) is not None:
            ranges = [f"{spread[low]:,} to {spread[high]:,}" for low, high in (("p5", "p95"), ("min", "max"))]
            rows.append([label, number(spread["mean"]), number(spread["sd"]), *ranges])
    return rows


def figure_rows(summary: Json) -> list[list[str]]:
    return [[each["figure"], number(each["mean"]), _how_often(each["share"])] for each in summary["figures"]]


def _how_often(share: float) -> str:
    return "never" if not share else "<0.1%" if share < 0.001 else f"{share:.1%}"
