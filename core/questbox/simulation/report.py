"""The HTML report: one page that needs no other file, no network and no script."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import repeat

from questbox.engine.words import harmless
from questbox.simulation import charts, verdicts, wording
from questbox.simulation.document_types import SimulateDoc
from questbox.simulation.playtest import Playtest
from questbox.simulation.wording import Summaries

METHOD = (
    "Bots move on by one seat from game to game, and a shared win counts as its fraction. Intervals are "
    "Wilson's, at 95%. A verdict widens them for the number of rates that it judges: even means that all lie "
    "within 5 points of an even share, and uneven that one misses that share. Bots are not people: "
    "a rule may favour a way of playing that these bots do not know."
)


class Html(str):
    """Markup. Any other text is escaped on its way into a tag."""


def tag(opening: str, *children: str | Iterable[str]) -> Html:
    """`tag("p class=note", "a < b")` is `<p class=note>a &lt; b</p>`."""
    flat = (text for child in children for text in ([child] if isinstance(child, str) else child))
    inner = "".join(text if isinstance(text, Html) else escape(harmless(text)) for text in flat)
    return Html(f"<{opening}>{inner}</{opening.partition(' ')[0]}>")


def page(playtest: Playtest, document: SimulateDoc) -> str:
    plan, summaries = playtest.plan, wording.summaries(document)
    title = plan.spec.title
    head = tag(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        Html("""<meta http-equiv="Content-Security-Policy" content="default-src 'none'; """),
        Html("""style-src 'unsafe-inline'">"""),
        tag("title", f"Playtest of {title}"),
        tag("style", Html(files("questbox.simulation").joinpath("report.css").read_text("utf-8"))),
    )
    header = tag(
        "header",
        tag("h1", title),
        tag("p", f"A playtest of {wording.game_count(document)}. Players: {', '.join(plan.bots)}."),
        tag("p", wording.settings(document)),
    )
    main = tag(
        "main",
        _comparisons(document),
        _verdicts(summaries),
        _win_rates(summaries),
        _distributions(playtest, summaries),
        _metrics(summaries),
        _endings(document, summaries),
    )
    footer = tag("footer", tag("p", METHOD), tag("p", f"questbox {plan.version}: {wording.speed(document)}"))
    return f"<!doctype html>\n{tag('html lang=en', head, tag('body', header, main, footer))}\n"


def _table(head: Sequence[str], rows: Iterable[Sequence[str]], classes: Iterable[str] = ()) -> Html:
    openings = [f"tr class={name}" for name in classes] or repeat("tr")
    body = (tag(opening, (tag("td", c) for c in row)) for opening, row in zip(openings, rows, strict=False))
    heads = tag("thead", tag("tr", (tag("th", cell) for cell in head)))
    return tag("div class=scroll", tag("table", heads, tag("tbody", body)))


def _card(*children: str | Iterable[str]) -> Html:
    return tag("section class=card", *children)


def _swatch(place: int, text: str) -> Html:
    return tag("span", tag(f'span class=swatch style="background:{charts.COLOURS[place]}"'), text)


def _legend(summaries: Summaries) -> Html:
    return tag("p class=legend", (_swatch(place, name) for place, (name, _) in enumerate(summaries) if name))


def _heading(place: int, name: str) -> list[Html]:
    return [tag("h3", _swatch(place, name))] if name else []


def _comparisons(document: SimulateDoc) -> Iterator[Html]:
    for heading, differences in wording.comparisons(document):
        shown = wording.worth_showing(differences)
        yield tag("h2", heading)
        details = [
            _table(
                ["", *wording.DIFFERENCE_COLUMNS],
                map(wording.difference_row, shown),
                map(wording.real_or_noise, shown),
            ),
            tag("p class=note", wording.caution(differences)),
        ]
        conclusion = tag("h3", wording.conclusion(differences))
        yield _card(conclusion, [] if wording.identical(differences) else details)


def _verdicts(summaries: Summaries) -> Iterator[Html]:
    yield tag("h2", "Is it fair?")
    for place, (name, summary) in enumerate(summaries):
        found = verdicts.judge_summary(summary)
        cards = (
            tag(
                f'div class="card verdict {verdict}"',
                tag("strong", verdict),
                tag("h3", title),
                tag("p", text),
            )
            for title, verdict, text in found
        )
        yield from _heading(place, name)
        yield tag("div class=grid", cards)
        if step := verdicts.next_step(found):
            yield tag("p class=note", step)


def _win_rates(summaries: Summaries) -> Iterator[Html]:
    yield tag("h2", "Who wins")
    yield tag(
        "p class=note", "Each line is a 95% interval. The green band is an even share, give or take 5 points."
    )
    yield _legend(summaries)
    by_value = [
        {group.title: dict(group.rates) for group in verdicts.rate_groups(summary)}
        for _, summary in summaries
    ]
    for title in dict.fromkeys(title for groups in by_value for title in groups):
        series = [groups.get(title, {}) for groups in by_value]
        rows = [
            [_swatch(place, name) if len(summaries) > 1 else name, *wording.rate_cells(rates[name])]
            for name in dict.fromkeys(name for rates in series for name in rates)
            for place, rates in enumerate(series)
            if name in rates
        ]
        chart = Html(charts.win_rates(title, series, verdicts.even_share(summaries[0][1])))
        table = _table(["", "wins", "95% interval", "games"], rows)
        yield _card(tag("h3", title), tag('div class="grid two"', chart, table))


def _distributions(playtest: Playtest, summaries: Summaries) -> Iterator[Html]:
    totals = playtest.by_value or [playtest.overall]
    histograms = {
        "Rounds in a game": [summary.lengths.rounds for summary in totals],
        "Decisions in a game": [summary.lengths.decisions for summary in totals],
        "Any player's score": [summary.scores.all for summary in totals],
        "First minus last": [summary.scores.gap for summary in totals],
    }
    yield tag("h2", "Length and scores")
    yield _legend(summaries)
    cards = (_card(tag("h3", name), Html(charts.histogram(name, each))) for name, each in histograms.items())
    yield tag('div class="grid two"', cards)
    for place, (name, summary) in enumerate(summaries):
        yield _card(
            _heading(place, name),
            _table(["", *wording.DISTRIBUTION_COLUMNS], wording.distribution_rows(summary)),
        )


def _metrics(summaries: Summaries) -> Iterator[Html]:
    if not summaries[0][1]["figures"]:
        return
    head = [
        _swatch(place, column) if name else column
        for place, (name, _) in enumerate(summaries)
        for column in wording.METRIC_COLUMNS
    ]
    by_metric = zip(*(wording.metric_rows(summary) for _, summary in summaries), strict=True)
    rows = ([each[0][0], *(cell for row in each for cell in row[1:])] for each in by_metric)
    yield tag("h2", "The game's own figures")
    yield _legend(summaries)
    yield _card(_table(["", *head], rows))


def _endings(document: SimulateDoc, summaries: Summaries) -> Iterator[Html]:
    yield tag("h2", "Endings")
    yield _card(
        (tag("p", f"{name}: " if name else "", wording.endings(summary), ".") for name, summary in summaries),
        (tag("p class=note", wording.problem(entry)) for entry in document["problems"]),
    )
