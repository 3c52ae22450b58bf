"""Refusals of a table that a front end answers in its own way."""

from questbox.engine.errors import ConflictError, UsageError


class ConfirmationError(UsageError):
    """The message is a question for the player. If they agree, send the command again with `confirmed=True`."""


class StaleError(ConflictError):
    """The command was meant for a position that the game has left."""
