"""A hint in sentences."""

from questbox.engine.words import counted, fold
from questbox.match.document_types import HintChoice, HintDoc


def advice(hint: HintDoc) -> list[str]:
    """The lines of a hint: the best move, its reason, and how up to three others compare."""
    best, *others = hint["choices"]
    meaning = "" if fold(best["meaning"]) in fold(hint["reason"]) else f"  ({best['meaning']})"
    lines = [f"Try: {best['move']}{meaning}", f"Why: {hint['reason']}"]
    if not others:
        return lines
    if hint["decided"] is None:
        lines.append(f"With it, {hint['player']} wins about {best['chance']:.0%} of the time.")
    else:
        lead = round(best["margin"])
        where = (
            f"about {counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
        )
        lines.append(
            f"The game is all but {hint['decided']}, so points decide: "
            f"a few turns on, this leaves {hint['player']} {where}."
        )
    for other in others[:3]:
        gap = round(100 * best["chance"]) - round(100 * other["chance"])  # in the points that are shown
        how = _by_points(best, other) if hint["decided"] and not gap else _by_chance(other, gap)
        lines.append(f"Or:  {other['move']}  ({how})")
    return lines


def _by_chance(other: HintChoice, gap: int) -> str:
    noise = max(1, 2 * 100 * other["error"])
    how = "too close to tell apart" if gap <= noise else "clearly worse" if gap > 8 else "a little worse"
    return f"about {other['chance']:.0%}, {how}"


def _by_points(best: HintChoice, other: HintChoice) -> str:
    gap = best["margin"] - other["margin"]
    if abs(gap) <= max(0.5, 2 * other["margin_error"]):
        return "about as many points"
    return f"about {counted(round(abs(gap)), 'point')} {'worse' if gap > 0 else 'better, but slower'}"
