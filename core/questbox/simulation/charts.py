"""The report's charts, as SVG that goes inside the page. Only this module needs the `report` extra."""

import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from questbox.engine.words import harmless
from questbox.simulation.document_types import PieceDoc, Rating, WinRate
from questbox.simulation.verdicts import TOLERANCE
from questbox.simulation.wording.interest import RateTable

# One for each value of --vary. The first four are Okabe and Ito's, which colour-blind readers can tell apart.
COLOURS = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#7a5c00", "#332288"),
    *("#56b4e9", "#882255", "#999933", "#e69f00", "#44aa99", "#555555"),
)
MAX_BINS = 30
MAX_LABEL = 26
_STYLE: Any = {
    "svg.fonttype": "none",  # text stays text, set by the browser in any script
    "svg.hashsalt": "questbox",  # the same run gives the same picture
    "text.parse_math": False,  # a $ in a name is a dollar
    "font.size": 10,
    "text.color": "#22262b",
    "axes.edgecolor": "#c9c4b8",
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "grid.color": "#ebe7dd",
    "xtick.color": "#646a73",
    "ytick.color": "#22262b",
    "ytick.major.size": 0,
}


def names_in(series: list[dict[str, WinRate]]) -> list[str]:
    return list(dict.fromkeys(name for rates in series for name in rates))


def win_rates(title: str, series: list[dict[str, WinRate]], share: float) -> Markup:
    """Each rate as a dot on its interval, against the band that counts as even. A series is a value of --vary."""
    names = names_in(series)
    with _axes(5.6, 0.5 + len(names) * (0.16 + 0.14 * len(series))) as axes:
        axes.axvspan(share - TOLERANCE, share + TOLERANCE, color="#e4f1e6", zorder=0)
        axes.axvline(share, color="#5f9469", linewidth=1)
        for place, (rates, colour) in enumerate(zip(series, COLOURS, strict=False)):
            shift = (place - (len(series) - 1) / 2) * 0.7 / len(series)
            for name, each in rates.items():
                _interval(
                    axes, names.index(name) + shift, each["low"], each["win_rate"], each["high"], colour
                )
        left, right = axes.get_xlim()
        axes.set_xlim(max(0, min(left, share - 2 * TOLERANCE)), min(1, max(right, share + 2 * TOLERANCE)))
        _name_rows(axes, names)
        axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
        return _svg(axes, f"Win rates: {title}")


def changes(title: str, pieces: list[PieceDoc], place: int) -> Markup:
    """How each piece changes its holder's wins, in points."""
    with _axes(4.2, 0.5 + 0.33 * len(pieces)) as axes:
        axes.axvline(0, color="#5f9469", linewidth=1)
        for row, piece in enumerate(pieces):
            if (each := piece["change"]) is not None:
                _interval(
                    axes, row, 100 * each["low"], 100 * each["value"], 100 * each["high"], COLOURS[place]
                )
        _name_rows(axes, [piece["name"] for piece in pieces])
        return _svg(axes, f"Change in wins: {title}")


def shares(table: RateTable, place: int) -> Markup:
    """Each row's share as a dot on its interval, from 0 to 100%."""
    with _axes(5.6, 0.5 + 0.33 * len(table.rows)) as axes:
        if table.even is not None:
            axes.axvline(table.even, color="#5f9469", linewidth=1)
        for row, (_, share, _) in enumerate(table.rows):
            _interval(axes, row, share["low"], share["value"], share["high"], COLOURS[place])
        axes.set_xlim(0, 1)
        _name_rows(axes, [row.label for row in table.rows])
        axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
        return _svg(axes, table.title)


def ratings(ranking: list[Rating]) -> Markup:
    with _axes(5.6, 0.5 + 0.36 * len(ranking)) as axes:
        axes.axvline(0, color="#5f9469", linewidth=1)
        for row, each in enumerate(ranking):
            _interval(axes, row, each["low"], each["rating"], each["high"], COLOURS[0])
        _name_rows(axes, [each["bot"] for each in ranking])
        return _svg(axes, "Ratings")


def _interval(axes: Any, row: float, low: float, value: float, high: float, colour: str) -> None:
    axes.plot([low, high], [row, row], color=colour, linewidth=2, solid_capstyle="butt")
    axes.plot(value, row, "o", color=colour, markersize=6.5, markeredgecolor="white", clip_on=False)


def _name_rows(axes: Any, names: list[str]) -> None:
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.set_yticks(range(len(names)), [_label(name) for name in names])
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.grid(axis="x")


def histogram(title: str, series: list[Counter[int]]) -> Markup:
    """How often each whole number came, in bins that all hold equally many numbers."""
    values = [value for counts in series for value in counts] or [0]
    low, span = min(values), max(values) - min(values) + 1
    width = -(-span // MAX_BINS)
    edges = [low - 0.5 + width * step for step in range(-(-span // width) + 1)]
    with _axes(4.6, 2.1) as axes:
        for counts, colour in zip(series, COLOURS, strict=False):
            heights, size = [0.0] * (len(edges) - 1), counts.total()
            for value, times in counts.items():
                heights[(value - low) // width] += times / size
            if len(series) == 1:
                axes.bar([edge + width / 2 for edge in edges[:-1]], heights, 0.88 * width, color=colour)
            else:
                axes.stairs(heights, edges, color=colour, fill=True, alpha=0.15)
                axes.stairs(heights, edges, color=colour, linewidth=1.5)
        margin = max(width, (10 - span) / 2)
        left = edges[0] - margin
        axes.set_xlim(left if low < 0 else max(left, -0.9), edges[-1] + margin)  # no game has -2 rounds
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
        axes.tick_params(axis="y", labelcolor="#646a73")
        axes.grid(axis="y")
        return _svg(axes, f"Histogram: {title}")


def _label(name: str) -> str:
    name = harmless(name)
    return name if len(name) <= MAX_LABEL else name[: MAX_LABEL - 1] + "…"


@contextmanager
def _axes(width: float, height: float) -> Iterator[Any]:
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()  # whatever the user's own matplotlibrc says
        matplotlib.rcParams.update(_STYLE)
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser has fonts of its own
        yield Figure((width, height), layout="constrained").subplots()


def _svg(axes: Any, description: str) -> Markup:
    text = io.StringIO()
    no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
    axes.figure.savefig(text, format="svg", transparent=True, metadata=no_metadata)
    # Inside HTML it needs no prologue or namespaces, and its groups' ids would repeat from chart to chart.
    picture = re.search(r'(viewBox="[^"]*")[^>]*>(.*)', text.getvalue(), re.DOTALL)
    assert picture is not None
    body = re.sub(r'<g id="\w+"', "<g", picture[2])
    # matplotlib has escaped the labels in its part, and `format` escapes the description.
    return Markup('<svg role="img" aria-label="{}" ').format(harmless(description)) + Markup(
        f"{picture[1]}>{body}"
    )
