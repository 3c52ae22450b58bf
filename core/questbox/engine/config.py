"""What is fixed for the length of one game."""

from collections.abc import Iterable

from mypy_extensions import mypyc_attr

from questbox.engine.seats import NOBODY, SEATS, SeatId


@mypyc_attr(allow_interpreted_subclasses=True)
class Config:
    """The players. A game's subclass adds its options and components. All of it is public, and never changes."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.seats = SEATS[: len(names)]
        self.added_figures: dict[str, int] = {}  # see `Edition.figures`

    def after(self, seat: SeatId) -> SeatId:
        """The next seat clockwise."""
        return self.seats[(seat + 1) % len(self.seats)]

    def named(self, seats: Iterable[SeatId]) -> list[str]:
        """The names of the players in these seats."""
        return [self.names[seat] for seat in seats]

    def name_or_none(self, seat: SeatId) -> str | None:
        """A seat's name for a view, or None for NOBODY."""
        return None if seat == NOBODY else self.names[seat]

    def seat_of(self, name: str | None) -> SeatId:
        """The seat of a name from a view, or NOBODY for None."""
        return NOBODY if name is None else self.seats[self.names.index(name)]
