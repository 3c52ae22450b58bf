"""The tables of "Is it worth playing?". Each is a list of shares with their intervals, and has a chart."""

from typing import NamedTuple

from questbox.engine.words import counted
from questbox.simulation.document_types import ChoicesDoc, Estimate, SummaryDoc, SuspenseDoc
from questbox.simulation.sampling import as_seated
from questbox.simulation.seat_figures import HEAD_START
from questbox.simulation.verdicts import even_share
from questbox.simulation.wording.numbers import number

_MOMENTS = ["at the start", "after a quarter", "at half-time", "after three quarters"]


class RateRow(NamedTuple):
    """A share, and any further cells of its row."""

    label: str
    share: Estimate
    more: tuple[str, ...] = ()

    def cells(self) -> list[str]:
        share = self.share
        return [
            self.label,
            f"{share['value']:.1%}",
            f"{100 * share['low']:.1f} to {share['high']:.1%}",
            *self.more,
        ]


class RateTable(NamedTuple):
    """Shares that belong in one chart."""

    title: str
    columns: list[str]
    rows: list[RateRow]
    note: str
    even: float | None  # the share that chance alone would give


def tables_of(summary: SummaryDoc) -> list[RateTable]:
    even = even_share(summary)
    found = [_skill(summary, even)] if summary["skill"] else []
    if summary["suspense"]:
        found.append(_suspense(summary["suspense"], even))
    if summary["choices"]:
        found.append(_choices(summary["choices"]))
    return [table for table in (*found, _head_starts(summary), _most(summary)) if table.rows]


def _skill(summary: SummaryDoc, even: float) -> RateTable:
    bots, rows = [entry["bot"] for entry in summary["bots"]], []
    for each in summary["skill"]:
        label = f"{as_seated(each['bot'], bots)} against {as_seated(each['against'], bots)}"
        rows.append(RateRow(label, each, (f"{each['games']:,}",)))
    note = "From extra games, in which one bot sits among weaker ones. A tournament ranks any others."
    return RateTable("Skill", ["wins", "95% interval", "games"], rows, note, even)


def _suspense(suspense: SuspenseDoc, even: float) -> RateTable:
    rows = [RateRow(_MOMENTS[each["quarter"]], each) for each in suspense["favourite"]]
    changes, comebacks = suspense["lead_changes"], suspense["comebacks"]
    note = (
        f"By the bots' estimate of the chances, in {counted(suspense['games'], 'game')}. "
        f"Lead changes: {number(changes['mean'])} a game ({number(changes['low'])} to {number(changes['high'])}). "
        f"Comebacks, from a chance below {even / 2:.0%}: {comebacks['value']:.0%} of wins "
        f"({100 * comebacks['low']:.0f} to {comebacks['high']:.0%})."
    )
    return RateTable("The favourite", ["wins", "95% interval"], rows, note, even)


def _choices(choices: ChoicesDoc) -> RateTable:
    rows = [
        RateRow("forced", choices["forced"]),
        RateRow("rote", choices["rote"]),
        RateRow("a real choice", choices["free"]),
    ]
    note = (
        f"In {counted(choices['games'], 'game')}. Forced: the only listed move. "
        "Rote: a move that these bots make at nearly every chance, or nearly always in the same words."
    )
    return RateTable("Decisions", ["share", "95% interval"], rows, note, None)


def _head_starts(summary: SummaryDoc) -> RateTable:
    rows = [
        RateRow(each["figure"], each["wins"], (f"{each['arises']['value']:.1%}",))
        for each in summary["head_starts"]
        if each["early"] and each["wins"]
    ]
    note = (
        f"The wins of a player who gets to it {counted(HEAD_START, 'round')} or more before the rest. "
        "Only what mostly comes in the first third of a game is shown."
    )
    return RateTable(
        "Early luck", ["wins", "95% interval", "in games"], _best_first(rows), note, even_share(summary)
    )


def _most(summary: SummaryDoc) -> RateTable:
    rows = [
        RateRow(each["figure"], each["wins"], (f"{each['arises']['value']:.1%}",))
        for each in summary["seat_figures"]
        if each["wins"]
    ]
    note = "The wins of a player who alone has the most of it at the end, which may only show who was ahead."
    columns = ["wins", "95% interval", "in games"]
    return RateTable("What wins: having the most", columns, _best_first(rows), note, even_share(summary))


def _best_first(rows: list[RateRow]) -> list[RateRow]:
    return sorted(rows, key=lambda row: -row.share["value"])
