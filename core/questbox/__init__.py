"""Play, referee and replay three board games. Only the names in `__all__` are public."""

from questbox.api import Match, load, new
from questbox.engine.errors import ConflictError, FileError, MoveError, QuestboxError, UsageError

__version__ = "1.0.0"

__all__ = [
    "ConflictError",
    "FileError",
    "Match",
    "MoveError",
    "QuestboxError",
    "UsageError",
    "__version__",
    "load",
    "new",
]
