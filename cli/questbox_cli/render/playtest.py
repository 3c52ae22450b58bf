"""A playtest, tournament or search in the terminal: its progress, then the verdicts and the numbers behind them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich import progress
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from questbox.balance import wording as balance_wording
from questbox.balance.document_types import BalanceDoc
from questbox.engine.words import harmless
from questbox.simulation import verdicts
from questbox.simulation.document_types import (
    Difference,
    RunDoc,
    SimulateDoc,
    SummaryDoc,
    TournamentDoc,
    Verdict,
    WinRate,
)
from questbox.simulation.wording import changes, interest, ranking, runs, tables
from questbox_cli.render.screen import Screen

VERDICT_STYLES = {
    **dict.fromkeys(["even", "sound", "settled", "met", "matters", "open", "varied", "mild"], "bold green"),
    **dict.fromkeys(["uneven", "dominant", "dead", "missed", "slight", "early", "decisive"], "bold red"),
    "linked": "bold cyan",
}
WIDTH = 80
GAUGE = 21
LONGEST_TITLE = 18  # beside a verdict; a longer one gets a line of its own
PROBLEMS_SHOWN = 5
CHANGES_SHOWN = 12


@contextmanager
def games_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function that takes a label, the games done and the games wanted. A new label starts a new bar."""
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), "games,", progress.TimeRemainingColumn()
    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    with progress.Progress(
        "{task.description}", *columns, "left", console=console, transient=True, refresh_per_second=4
    ) as bar:

        def show(label: str, done: int, total: int) -> None:
            if bar.tasks and bar.tasks[0].description != label:
                bar.remove_task(bar.task_ids[0])
            if not bar.tasks:
                bar.add_task(label, total=total, completed=done)
            bar.update(bar.task_ids[0], total=total, completed=done)

        yield show


def show_summary(screen: Screen, title: str, document: SimulateDoc) -> None:
    screen.say(f"{title}: {runs.game_count(document)}", "bold")
    _settings(screen, document)
    for heading, differences in changes.comparisons(document):
        _comparison(screen, heading, differences)
    for heading, summary in runs.summaries(document):
        _verdicts(screen, f"Is it fair with {heading}?" if heading else "Is it fair?", summary["verdicts"])
        if step := verdicts.next_step(summary["verdicts"], summary):
            screen.say(step, "dim", "  ")
        if summary["findings"]:
            question = f"Is it worth playing with {heading}?" if heading else "Is it worth playing?"
            _verdicts(screen, question, summary["findings"])
        _win_rates(screen, summary)
        if not heading:
            for table in interest.tables_of(summary):
                _table(screen, [table.title, *table.columns], [row.cells() for row in table.rows])
                screen.say(table.note, "dim", "  ")
            for kind, pieces, note in tables.piece_groups(summary):
                head = [f"What wins: {kind.lower()}", *tables.piece_columns(pieces)]
                _table(screen, head, [tables.piece_row(piece) for piece in pieces])
                screen.say(note, "dim", "  ")
            _table(
                screen,
                ["Length and scores", *tables.DISTRIBUTION_COLUMNS],
                tables.distribution_rows(summary),
            )
            _table(screen, ["The game's own figures", *tables.METRIC_COLUMNS], tables.metric_rows(summary))
        screen.say()
        screen.say(f"{runs.endings(summary['endings'])}. {runs.ties(summary)}", lead="Endings: ")
    _footer(screen, document)


def show_tournament(screen: Screen, title: str, document: TournamentDoc) -> None:
    screen.say(f"{title}: {ranking.tournament_size(document)}", "bold")
    _settings(screen, document)
    _verdicts(screen, "Who is best?", document["verdicts"])
    _table(screen, ["Ranking", *ranking.RATING_COLUMNS], ranking.rating_rows(document))
    screen.say(ranking.RATING_NOTE, "dim", "  ")
    ranks = [f"{rank}." for rank in range(1, len(document["ranking"]) + 1)]
    _table(screen, ["Head to head", *ranks], ranking.head_to_head_rows(document))
    screen.say(ranking.HEAD_TO_HEAD_NOTE, "dim", "  ")
    screen.say()
    screen.say(f"{runs.endings(document['endings'])}.", lead="Endings: ")
    _footer(screen, document)


def show_balance(screen: Screen, title: str, document: BalanceDoc) -> None:
    screen.say(f"{title}: {balance_wording.headline(document)}", "bold")
    _table(screen, ["Components", *balance_wording.VALUE_COLUMNS], balance_wording.value_rows(document))
    _verdicts(screen, "Goals", balance_wording.goal_verdicts(document))
    screen.say(balance_wording.effort(document), "dim", "  ")
    if document["values"] != document["original"]:
        for _, differences in changes.comparisons(document["playtest"]):
            _comparison(screen, "Before and after", differences)
    screen.say()
    for entry in document["playtest"]["problems"][:PROBLEMS_SHOWN]:
        screen.say(runs.problem(entry), lead="  ")
    for lead, path in (("Edition: ", document["file"]), ("Report: ", document["report"])):
        if path is not None:
            screen.say(path, lead=lead)


def _settings(screen: Screen, document: RunDoc) -> None:
    screen.say(runs.settings(document))
    for heading, lines in runs.what_differs(document):
        screen.say()
        screen.say(heading, "bold")
        for line in lines[:CHANGES_SHOWN]:
            screen.say(line, lead="  ")
        more = len(lines) - CHANGES_SHOWN
        if more > 0:
            screen.say(f"and {more} more, which --json and the report list", lead="  ")


def _footer(screen: Screen, document: SimulateDoc | TournamentDoc) -> None:
    for entry in document["problems"][:PROBLEMS_SHOWN]:
        screen.say(runs.problem(entry), lead="  ")
    for path in document["saves"]:
        screen.say(path, lead="Saved: ")
    screen.say(runs.speed(document), "dim")


def _comparison(screen: Screen, heading: str, differences: list[Difference]) -> None:
    screen.say()
    screen.say(heading, "bold")
    screen.say(changes.conclusion(differences), lead="  ")
    if changes.identical(differences):
        return
    rows = [changes.difference_row(difference) for difference in changes.worth_showing(differences)]
    _table(screen, ["", *changes.DIFFERENCE_COLUMNS], rows)
    screen.say(changes.caution(differences), "dim", "  ")


def _verdicts(screen: Screen, question: str, found: list[Verdict]) -> None:
    screen.say()
    screen.say(question, "bold")
    titles = [harmless(runs.as_title(each["about"])) for each in found]
    width = max((cell_len(title) for title in titles if cell_len(title) <= LONGEST_TITLE), default=0)
    for each, title in zip(found, titles, strict=True):
        if cell_len(title) > width:
            screen.say(title, lead="  ")
        name = screen.look.fit(title if cell_len(title) <= width else "", width, "")
        word = f"{each['verdict']:9}", VERDICT_STYLES.get(each["verdict"], "bold yellow")
        screen.say(each["text"], lead=Text.assemble("  ", name, "  ", word))


def _win_rates(screen: Screen, summary: SummaryDoc) -> None:
    share = verdicts.even_share(summary)
    groups = verdicts.rate_groups(summary)
    reach = max(max(share - e["low"], e["high"] - share) for group in groups for _, e in group.rates)
    rows = []
    for group in groups:
        rows.append([runs.as_title(group.title)])
        for name, entry in group.rates:
            rate, interval, games = tables.rate_cells(entry)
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
    """Print a table. The first column shrinks to fit, and the others align right. A row of one cell is a heading."""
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
