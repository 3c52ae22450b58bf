"""Numbers as text."""

from questbox.simulation.document_types import Estimate


def number(value: float, sign: str = "") -> str:
    """A number to about three digits."""
    size = abs(value)
    if size >= 100 or not size:
        decimals = 0
    elif size >= 10:
        decimals = 1
    elif size >= 0.1:
        decimals = 2
    else:
        decimals = 3
    return f"{value:{sign},.{decimals}f}"


def percent_within(share: Estimate) -> str:
    """Such as "96% (93 to 98)"."""
    return f"{share['value']:.0%} ({100 * share['low']:.0f} to {100 * share['high']:.0f})"


def how_often(share: float) -> str:
    if not share:
        return "never"
    return "<0.1%" if share < 0.001 else f"{share:.1%}"
