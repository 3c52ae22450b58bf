"""Measuring a row, and writing it as Markdown."""

from statistics import median

HEADER = "| Measure | Ours | Against | Its figure | Ratio | Spread | Aim | Met |\n|---|--:|---|--:|--:|--:|--:|---|"


def measure(bench, row):
    """Pairs of (ours, other). The sides take turns to go first, so that a drift in the machine's speed hits both."""
    pairs = []
    for number in range(min(row.rounds, 2) if bench.quick else row.rounds):
        if number % 2:
            other, ours = row.other(bench, number), row.ours(bench, number)
        else:
            ours, other = row.ours(bench, number), row.other(bench, number)
        pairs.append([ours, other])
    return pairs


def line(row, pairs):
    ratios = [ours / other for ours, other in pairs]
    ratio = median(ratios)
    ours, other = (f"{median(side):,.0f}{row.unit}" for side in zip(*pairs, strict=True))
    spread = f"{min(ratios):.2f}–{max(ratios):.2f}" if len(ratios) > 1 else ""
    aim = met = ""
    if row.at_least is not None:
        aim, met = f"≥ {row.at_least}", "yes" if ratio >= row.at_least else "**no**"
    elif row.at_most is not None:
        aim, met = f"≤ {row.at_most}", "yes" if ratio <= row.at_most else "**no**"
    return f"| {' | '.join([row.measure, ours, row.against, other, f'{ratio:.2f}', spread, aim, met])} |"
