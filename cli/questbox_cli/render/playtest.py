"""A playtest in the terminal: its progress, then the verdicts and the numbers behind them."""

from collections.abc import Iterator, Sequence

from rich import progress
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from questbox.engine.words import harmless
from questbox.simulation import verdicts, wording
from questbox.simulation.document_types import Difference, SimulateDoc, SummaryDoc, WinRate
from questbox_cli.render.screen import Screen

VERDICT_STYLES: dict[str, str] = {verdicts.EVEN: "bold green", verdicts.UNEVEN: "bold red"}
WIDTH = 80
GAUGE = 21
PROBLEMS_SHOWN = 5


def show_progress(steps: Iterator[int], done: int, total: int) -> None:
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), "games,", progress.TimeRemainingColumn()
    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    with progress.Progress(*columns, "left", console=console, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=total, completed=done)
        for played in steps:
            bar.update(task, completed=played)


def show_summary(screen: Screen, title: str, document: SimulateDoc) -> None:
    screen.say(f"{title}: {wording.game_count(document)}", "bold")
    screen.say(wording.settings(document))
    for heading, differences in wording.comparisons(document):
        _comparison(screen, heading, differences)
    for heading, summary in wording.summaries(document):
        _verdicts(screen, heading, summary)
        _win_rates(screen, summary)
        if not heading:
            _table(
                screen,
                ["Length and scores", *wording.DISTRIBUTION_COLUMNS],
                wording.distribution_rows(summary),
            )
            _table(screen, ["The game's own figures", *wording.METRIC_COLUMNS], wording.metric_rows(summary))
        screen.say()
        screen.say(wording.endings(summary) + ".", lead="Endings: ")
    for entry in document["problems"][:PROBLEMS_SHOWN]:
        screen.say(wording.problem(entry), lead="  ")
    for path in document["saves"]:
        screen.say(path, lead="Saved: ")
    screen.say(wording.speed(document), "dim")


def _comparison(screen: Screen, heading: str, differences: list[Difference]) -> None:
    screen.say()
    screen.say(heading, "bold")
    screen.say(wording.conclusion(differences), lead="  ")
    if wording.identical(differences):
        return
    rows = [wording.difference_row(difference) for difference in wording.worth_showing(differences)]
    _table(screen, ["", *wording.DIFFERENCE_COLUMNS], rows)
    screen.say(wording.caution(differences), "dim", "  ")


def _verdicts(screen: Screen, heading: str, summary: SummaryDoc) -> None:
    screen.say()
    screen.say(f"Is it fair with {heading}?" if heading else "Is it fair?", "bold")
    found = verdicts.judge_summary(summary)
    width = min(16, max(cell_len(verdict.title) for verdict in found))
    for title, word, text in found:
        name = screen.look.fit(harmless(title), width, "")
        screen.say(
            text,
            lead=Text.assemble("  ", name, "  ", (f"{word:9}", VERDICT_STYLES.get(word, "bold yellow"))),
        )
    if step := verdicts.next_step(found):
        screen.say(step, "dim", "  ")


def _win_rates(screen: Screen, summary: SummaryDoc) -> None:
    share = verdicts.even_share(summary)
    groups = verdicts.rate_groups(summary)
    reach = max(max(share - e["low"], e["high"] - share) for group in groups for _, e in group.rates)
    rows = []
    for group in groups:
        rows.append([group.title])
        for name, entry in group.rates:
            rate, interval, games = wording.rate_cells(entry)
            gauge = _gauge(screen, entry, share, max(0.1, reach))
            rows.append([f"  {name}", rate, interval, gauge, games])
    _table(screen, ["Win rates", "wins", "95% interval", f"{share:.0%}".center(GAUGE), "games"], rows)


def _gauge(screen: Screen, entry: WinRate, share: float, reach: float) -> str:
    """The interval as a line around the rate, on a scale whose middle is the even share."""
    glyph = screen.look.glyph
    low, rate, high = (
        GAUGE // 2 + round((value - share) / reach * (GAUGE // 2))
        for value in (entry["low"], entry["win_rate"], entry["high"])
    )
    cells = [glyph("─", "-") if low <= cell <= high else " " for cell in range(GAUGE)]
    cells[GAUGE // 2] = glyph("┼", "+") if low <= GAUGE // 2 <= high else glyph("│", "|")
    cells[rate] = glyph("●", "o")
    return "".join(cells)


def _table(screen: Screen, head: list[str], rows: Sequence[list[str]]) -> None:
    """A first column that gives way to the screen, and others set to the right. A row of one cell is a heading."""
    if not rows:
        return
    lines = [head, *rows]
    widths = [max(cell_len(row[n]) for row in lines if n < len(row)) + 2 for n in range(len(head))]
    first = max(8, min(widths[0], min(WIDTH, screen.look.width) - sum(widths[1:])))
    screen.say()
    for row in lines:
        line = screen.look.fit(harmless(row[0] if row is head else f"  {row[0]}"), first, "")
        line.append("".join(cell.rjust(width) for cell, width in zip(row[1:], widths[1:], strict=False)))
        line.rstrip()
        line.stylize("bold" if row is head else "")
        screen.draw([line])
