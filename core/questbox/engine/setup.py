"""A chosen starting position: the `[setup]` section of a game file."""

from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.section import Section, TomlData
from questbox.engine.words import find, fold, unknown


class Setup:
    """The `[setup]` of a game file. The keys that all games share, `first` and `over`, are already read.

    A game reads its own keys from `section` and `players`.
    """

    def __init__(self, names: list[str], data: TomlData) -> None:
        self.names = names
        self.given = bool(data)  # lets a game skip all reading in a playout
        self.section = Section(data, "setup")
        self.first = self.seat("first")
        self.over = self.section.flag("over")
        self._players = self._read_players() if self.given else []

    @property
    def players(self) -> list[Section]:
        """Each seat's own table, empty if the set-up has none."""
        self._players = self._players or self._read_players()
        return self._players

    def _read_players(self) -> list[Section]:
        by_name = self.section.section("players")
        keys = [fold(name) for name in self.names]
        for key in by_name.present():
            if find(key, self.names) < 0:
                raise by_name.error("", unknown("player", key, self.names))
            keys[find(key, self.names)] = key
        return [by_name.section(key) for key in keys]

    def seat(self, key: str) -> SeatId:
        """The seat of the player whom a key of `[setup]` names, or NOBODY."""
        return SeatId(self.section.choice(key, self.names, NOBODY, "player"))
