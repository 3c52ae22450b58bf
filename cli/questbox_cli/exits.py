"""Exit codes, which scripts rely on."""

import os

from questbox.engine.errors import ConflictError, FileError, MoveError, QuestboxError, UsageError
from questbox.engine.words import harmless
from questbox.registry import game_of_module
from questbox.storage.reading import reason

CHECK_FAILED = 1
BAD_FILE = 4
BUG = 70
INTERRUPTED = 130
CLOSED_PIPE = 141


class CheckError(QuestboxError):
    """Something that the user asked to have checked is not so."""

    kind = "check"


class BugError(QuestboxError):
    kind = "bug"

    @staticmethod
    def of(error: Exception) -> QuestboxError:
        """What to report of an exception that nobody expected."""
        if isinstance(error, OSError):  # the system's refusal, such as a full disk behind stdout, is no bug
            where = f" ({harmless(str(error.filename))})" if error.filename else ""
            return FileError(f"Cannot go on: {reason(error)}{where}.")
        if os.environ.get("QUESTBOX_DEBUG"):
            import traceback

            traceback.print_exception(error)
        return BugError(
            f"This is a bug in {_culprit(error)} ({type(error).__name__}: {harmless(str(error)[:200])}). "
            "Saved games are whole. Set QUESTBOX_DEBUG=1 for a traceback to report."
        )


def _culprit(error: Exception) -> str:
    """The game from another package whose code raised an error, or else questbox."""
    from traceback import walk_tb

    games = (game_of_module(frame.f_globals.get("__name__", "")) for frame, _ in walk_tb(error.__traceback__))
    return next((f"the game '{game}'" for game in games if game), "questbox")


_CODES = (
    (CheckError, CHECK_FAILED),
    (UsageError, 2),
    (MoveError, 3),
    (FileError, BAD_FILE),
    (ConflictError, 5),
)


def exit_code(error: QuestboxError) -> int:
    return next((code for kind, code in _CODES if isinstance(error, kind)), BUG)
