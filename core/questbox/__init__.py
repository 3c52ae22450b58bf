"""Play, referee and replay three board games. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from questbox.engine.errors import ConflictError, FileError, MoveError, QuestboxError, UsageError
from questbox.version import __version__

if TYPE_CHECKING:
    from questbox.api import Match, load, new
    from questbox.engine.position import Position
    from questbox.positions import bot, guess, start
    from questbox.simulation.api import simulate
else:
    # Each is loaded when it is first asked for, since every command imports this package.
    _HOMES = {
        "Match": "api",
        "load": "api",
        "new": "api",
        "Position": "engine.position",
        "bot": "positions",
        "guess": "positions",
        "simulate": "simulation.api",
        "start": "positions",
    }

    def __getattr__(name: str) -> object:
        if name == "rl":  # not in __all__, since it needs an extra
            return import_module("questbox.rl")
        if name not in _HOMES:
            raise AttributeError(f"module 'questbox' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"questbox.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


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
    "simulate",
    "start",
]
