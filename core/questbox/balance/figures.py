"""Every figure of a playtest's report, by a name that a goal can use, with its interval.

The document is read by its shape, so a new figure needs no code here. Any table with `low`, `high` and a `value`
or `win_rate` is a figure, and so is one with a `mean` and an `sd`. An entry of a list is named by its first field.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import inf, sqrt
from typing import Any, NamedTuple

from questbox.engine.errors import UsageError
from questbox.engine.state import FINISHED, FORFEIT, ROUND_LIMIT
from questbox.engine.words import fold, listing, quoted, unknown
from questbox.simulation.document_types import SummaryDoc
from questbox.simulation.results import CRASH
from questbox.simulation.stats import nearest_rank, wilson, z_for

PERCENTILES = {"p5": 0.05, "median": 0.5, "p95": 0.95}


class Figure(NamedTuple):
    """A measured number, and the bounds of its true value."""

    value: float
    low: float
    high: float


UNMEASURED = Figure(inf, -inf, inf)


def figures_of(summary: SummaryDoc, histograms: Mapping[str, Counter[int]], z: float) -> dict[str, Figure]:
    """The figures by name, such as "length.rounds". Each interval reaches `z` standard errors to either side."""
    games = summary["games"] - summary["endings"].get(CRASH, 0)
    if not games:
        return {}
    figures = dict(_walk(summary, "", games, z))
    counts = dict.fromkeys([FINISHED, ROUND_LIMIT, FORFEIT], 0) | summary["endings"]
    for ending, times in counts.items():
        figures[f"endings.{slug(ending)}"] = _share(times / summary["games"], games, z)
    figures["ties"] = _share(summary["ties"] / games, games, z)
    for name, histogram in histograms.items():
        for key, share in PERCENTILES.items():
            figures[f"{name}.{key}"] = _percentile(histogram, share, games, z)
    return figures


def slug(name: str) -> str:
    """One word that a shell leaves alone: "card: wages" becomes card-wages, and "what_wins" what-wins."""
    return re.sub(r"[\W_]+", "-", fold(name)).strip("-")


def is_trait(typed: str) -> bool:
    """Whether it names a trait's win rate. Traits cannot be listed until games have been played."""
    return slug(typed.partition(".")[0]) == "traits"


def figure_named(typed: str, names: Iterable[str]) -> str:
    """The figure with this name, or the only one whose name ends with it."""
    wanted = ".".join(map(slug, typed.split("."))).removesuffix(".mean").removesuffix(".win-rate")
    names = list(names)
    if wanted in names:
        return wanted
    fitting = [name for name in names if name.endswith(f".{wanted}")]
    if len(fitting) > 1:
        raise UsageError(f"{quoted(typed)} could be {listing(map(quoted, fitting[:4]), 'or')}.")
    if not fitting:
        raise UsageError(unknown("figure", typed, names) + " `--figures` lists them.")
    return fitting[0]


def _walk(part: Any, name: str, games: int, z: float) -> Iterator[tuple[str, Figure]]:
    """The figures in one part of the document, whose path is `name`."""
    if part is None:  # more games may give it
        yield name, UNMEASURED
    elif isinstance(part, list):
        for label, entry in _labelled(part):
            yield from _walk(entry, f"{name}.{label}", games, z)
    elif isinstance(part, dict):
        value: Any = part.get("value", part.get("win_rate"))
        if all(isinstance(each, int | float) for each in (value, part.get("low"), part.get("high"))):
            yield name, _widened(Figure(value, part["low"], part["high"]), z, name.endswith("change"))
        elif "mean" in part and "sd" in part:
            yield name, _mean(part, part.get("games", games), z)
            if "share" in part:
                yield f"{name}.share", _share(part["share"], games, z)
        for key, inner in part.items():
            yield from _walk(inner, f"{name}.{slug(key)}" if name else slug(key), games, z)


def _labelled(entries: list[Any]) -> Iterator[tuple[str, Any]]:
    """Each entry with a label: the value of its first field, and its number too if others share that value."""
    tables = [entry for entry in entries if isinstance(entry, dict) and entry]
    firsts = [next(iter(table.values())) for table in tables]
    labels = [slug(str(first)) if isinstance(first, str | int) else "" for first in firsts]
    for number, (label, table) in enumerate(zip(labels, tables, strict=True), 1):
        yield label if label and labels.count(label) == 1 else slug(f"{label} {number}"), table


def _widened(figure: Figure, z: float, signed: bool) -> Figure:
    """Scale the report's 95% interval to `z` standard errors. One within 0 to 1 is kept within those."""
    value, low, high = figure
    floor = 0.0 if low >= 0 and not signed else -inf
    ceiling = 1.0 if high <= 1 else inf
    factor = z / z_for()
    return Figure(
        value, max(floor, value - factor * (value - low)), min(ceiling, value + factor * (high - value))
    )


def _share(share: float, games: int, z: float) -> Figure:
    return _widened(Figure(share, *wilson(share, games)), z, signed=False)


def _mean(spread: Mapping[str, float], games: int, z: float) -> Figure:
    """A mean with its interval, which is widened a little for a rare game that has not come yet."""
    mean, reach = spread["mean"], z * sqrt(spread["sd"] ** 2 / games + (2 / games) ** 2)
    floor = 0.0 if spread.get("min", mean) >= 0 else -inf
    return Figure(mean, max(floor, mean - reach), mean + reach)


def _percentile(histogram: Counter[int], share: float, games: int, z: float) -> Figure:
    """A percentile, bounded by the values at the ranks that could hold the true one."""
    reach = z * sqrt(share * (1 - share) / games)
    low = nearest_rank(histogram, 100 * (share - reach)) if share > reach else -inf
    high = nearest_rank(histogram, 100 * (share + reach)) if share + reach < 1 else inf
    return Figure(nearest_rank(histogram, round(100 * share)), low, high)
