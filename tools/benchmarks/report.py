"""Measuring a row, and writing it as Markdown."""

from statistics import median

HEADER = "| Measure | Ours | Against | Its figure | Ratio | Spread | Aim | Met |\n|---|--:|---|--:|--:|--:|--:|---|"


def measure(bench, row):
    """Pairs of (ours, other), taken back to back, and in turns first, so that a drifting machine hits both."""
    pairs = []
    for number in range(min(row.rounds, 2) if bench.quick else row.rounds):
        order = -1 if number % 2 else 1
        pairs.append([side(bench, number) for side in (row.ours, row.other)[::order]][::order])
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
