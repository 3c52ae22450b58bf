"""A chosen starting position: the `[setup]` section of a game file."""

from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.section import Section, TomlData
from questbox.engine.words import find, fold, unknown


class Setup:
    """The keys that all games share, already read. A game reads its own from `section` and `players`."""

    def __init__(self, names: list[str], data: TomlData) -> None:
        self.names = names
        self.given = bool(data)  # lets a game skip all reading in a playout
        self.section = Section(data, "setup")
        self.first = self.seat("first")
        self.over = self.section.flag("over")
        by_name = self.section.section("players")
        for name in by_name.present():
            if find(name, names) < 0:
                raise by_name.error("", unknown("player", name, names))
        self.players = [by_name.section(fold(name)) for name in names]

    def seat(self, key: str) -> SeatId:
        """The seat of the player whom a key of `[setup]` names, or NOBODY."""
        return SeatId(self.section.choice(key, self.names, NOBODY, "player"))
