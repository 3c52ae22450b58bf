"""Every error that questbox raises on purpose."""


class QuestboxError(Exception):
    """A failure with a message fit for the user. `kind` and `rule` go into the JSON error document."""

    kind = "error"

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.rule = rule


class UsageError(QuestboxError):
    """An unknown game, player, bot or option, or a value that cannot be used."""

    kind = "usage"


class MoveError(QuestboxError):
    """A move that the rules refuse; `rule` is the id of the one that does."""

    kind = "refused"
    further_rules: tuple[str, ...] = ()

    def also_from(self, *rules: str) -> "MoveError":
        """Name further rules behind the refusal, as `Event.also_from` does."""
        self.further_rules += rules
        return self


class MalformedMoveError(MoveError):
    """Words that are no move of this game."""

    kind = "malformed"


class FileError(QuestboxError):
    """A file that cannot be read, understood or written."""

    kind = "file"


class IllegalLogError(FileError):
    """A well-formed save with a line that the rules refuse."""

    kind = "illegal-log"


class ConflictError(QuestboxError):
    """A clash with somebody else's change: the file exists, is locked, or has changed since it was read."""

    kind = "conflict"
