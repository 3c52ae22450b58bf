"""The HTML reports: one page that needs no other file, no network and no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from questbox.engine.words import harmless
from questbox.simulation import charts, verdicts
from questbox.simulation.document_types import WinRate
from questbox.simulation.playtest import Playtest
from questbox.simulation.run import Run
from questbox.simulation.tournament import Tournament
from questbox.simulation.wording import changes, interest, ranking, runs, tables


def page(run: Run) -> str:
    if isinstance(run, Tournament):
        return _render("tournament.html", run, document=run.document())
    assert isinstance(run, Playtest)
    return playtest_page(run, "playtest.html")


def playtest_page(run: Playtest, template: str, **more: object) -> str:
    """`template` is playtest.html, or one that extends it and needs `more`."""
    document = run.document()
    summaries = runs.summaries(document)
    totals = run.by_value or [run.overall]
    by_metric = zip(*(tables.metric_rows(summary) for _, summary in summaries), strict=True)
    return _render(
        template,
        run,
        document=document,
        summaries=summaries,
        rate_series=_rate_series(summaries),
        histograms={
            "Rounds in a game": [summary.lengths.rounds for summary in totals],
            "Decisions in a game": [summary.lengths.decisions for summary in totals],
            "Any player's score": [summary.scores.all for summary in totals],
            "Best score minus worst": [summary.scores.gap for summary in totals],
        },
        metric_rows=[[each[0][0], *(cell for row in each for cell in row[1:])] for each in by_metric],
        **more,
    )


def _rate_series(summaries: runs.Summaries) -> dict[str, list[dict[str, WinRate]]]:
    """For each group of win rates, such as the seats: its rates under each value of --vary."""
    by_value = [
        {group.title: dict(group.rates) for group in verdicts.rate_groups(summary)}
        for _, summary in summaries
    ]
    return {title: [each.get(title, {}) for each in by_value] for groups in by_value for title in groups}


def _render(template: str, run: Run, **values: object) -> str:
    environment = Environment(
        loader=PackageLoader("questbox.simulation"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_without_control_codes,
        trim_blocks=True,
    )
    environment.globals.update(charts=charts, colours=charts.COLOURS, verdicts=verdicts)
    environment.globals.update(changes=changes, interest=interest, ranking=ranking, runs=runs, tables=tables)
    environment.filters.update(as_title=runs.as_title, piece_row=tables.piece_row)
    return (
        environment.get_template(template).render(plan=run.plan, title=run.plan.spec.title, **values).lstrip()
    )


def _without_control_codes(value: object) -> object:
    """Make control codes harmless, which HTML escaping does not. Markup is our own, and is left alone."""
    return harmless(value) if type(value) is str else value
