"""A chosen starting position: the `[setup]` table of a game file."""

from questbox.engine.events import Json
from questbox.engine.fields import Fields
from questbox.engine.state import NOBODY
from questbox.engine.words import find, fold, unknown


class Setup:
    """The keys that all games share, read; and the rest, for the game to read."""

    def __init__(self, names: list[str], data: Json) -> None:
        self.names = names
        self.given = bool(data)  # lets a game skip all reading in a playout
        self.table = Fields(data, "setup")
        self.first = self.seat("first")
        self.over = self.table.flag("over")
        by_name = self.table.table("players")
        for name in by_name.present():
            if find(name, names) < 0:
                raise by_name.error("", unknown("player", name, names))
        self.players = [by_name.table(fold(name)) for name in names]

    def seat(self, key: str) -> int:
        """The seat of the player whom a key of `[setup]` names, or NOBODY."""
        return self.table.choice(key, self.names, NOBODY, "player")
