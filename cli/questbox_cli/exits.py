"""Exit codes, which scripts rely on."""

import os

from questbox.engine.errors import ConflictError, FileError, MoveError, QuestboxError, UsageError
from questbox.engine.words import harmless
from questbox.registry import blame
from questbox.storage.reading import reason

CHECK_FAILED = 1
BAD_FILE = 4
BUG = 70
INTERRUPTED = 130
CLOSED_PIPE = 141


class CheckError(QuestboxError):
    """A check that the user asked for has failed."""

    kind = "check"


class BugError(QuestboxError):
    """An exception that nobody expected."""

    kind = "bug"

    @staticmethod
    def of(error: Exception) -> QuestboxError:
        """The error to report in place of an unexpected exception."""
        if isinstance(error, OSError):  # the system's refusal, such as a full disk behind stdout, is no bug
            where = f" ({harmless(str(error.filename))})" if error.filename else ""
            return FileError(f"Cannot go on: {reason(error)}{where}.")
        if os.environ.get("QUESTBOX_DEBUG"):
            import traceback

            traceback.print_exception(error)
        return BugError(
            f"{harmless(blame(error))} Saved games are whole. Set QUESTBOX_DEBUG=1 for a traceback to report."
        )


_CODES = (
    (CheckError, CHECK_FAILED),
    (UsageError, 2),
    (MoveError, 3),
    (FileError, BAD_FILE),
    (ConflictError, 5),
)


def exit_code(error: QuestboxError) -> int:
    return next((code for kind, code in _CODES if isinstance(error, kind)), BUG)
