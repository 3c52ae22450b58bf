"""Numbers as text."""

from questbox.simulation.document_types import (
    Estimate,
)


def number(value: float, sign: str = "") -> str:
    """A number to about three digits."""
    size = abs(value)
    return (
        f"{value:{sign},.{0 if size >= 100 or not size else 1 if size >= 10 else 2 if size >= 0.1 else 3}f}"
    )


def percent_within(share: Estimate) -> str:
    """Such as "96% (93 to 98)"."""
    return f"{share['value']:.0%} ({100 * share['low']:.0f} to {100 * share['high']:.0f})"


def how_often(share: float) -> str:
    return "never" if not share else "<0.1%" if share < 0.001 else f"{share:.1%}"
