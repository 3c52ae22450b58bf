"""Play, referee and replay three board games. Only the names in `__all__` are public."""

from questbox.api import Match, load, new
from questbox.engine.errors import ConflictError, FileError, MoveError, QuestboxError, UsageError
from questbox.engine.position import Position
from questbox.positions import bot, guess, start
from questbox.version import __version__

__all__ = [
    "ConflictError",
    "FileError",
    "Match",
    "MoveError",
    "Position",
    "QuestboxError",
    "UsageError",
    "__version__",
    "bot",
    "guess",
    "load",
    "new",
    "start",
]
