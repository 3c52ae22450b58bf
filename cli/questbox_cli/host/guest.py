"""Somebody who holds an invitation."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Protocol

from questbox.engine.errors import FileError, QuestboxError
from questbox.table.client import Client
from questbox.table.rates import Allowance, Bucket, Rate
from questbox.table.rights import Rights
from questbox_cli import output
from questbox_cli.exits import BugError
from questbox_cli.host.hosted_table import HostedTable

MAX_CONNECTIONS = 10
# The host's processor time, in seconds, that one invitation may use before it is slowed down.
PROCESSOR = Rate(5.0, 0.25)


class Connection(Protocol):
    """What the host needs of a connection, on any transport."""

    def dismiss(self, why: QuestboxError) -> Awaitable[None]:
        """Tell the guest why, and start to close. The result is done when the connection is closed."""


class Guest:
    """The limits and connections of one invitation. It outlasts them, so that reconnecting resets no limit."""

    def __init__(self, hosted: HostedTable, name: str, token: str) -> None:
        self.name = name  # a player's, or ONLOOKER
        self.processor = Bucket(PROCESSOR)
        self.connections: set[Connection] = set()  # a transport removes its own
        self.hosted = hosted
        self._token = token
        self._rights = Rights.guest(name, Allowance())

    @property
    def is_invited(self) -> bool:
        return self.hosted.invitations.holder_of(self._token) == self.name

    def sign_in(self, connection: Connection) -> None:
        """Register a connection. From then on, the room's link does not offer this seat."""
        self.connections.add(connection)
        with suppress(FileError):  # no reason to turn a guest away
            self.hosted.invitations.note_used(self.name)

    def client(self) -> Client:
        """A new Client, for one prompt, page or command."""
        return Client(self.hosted.table, self._rights)


def error_for_guest(error: Exception) -> QuestboxError:
    """What to tell a guest of a failure. A bug's details may hold a path or a secret, so only the owner gets them."""
    if isinstance(error, QuestboxError):
        return error
    output.tell(f"While serving a guest: {BugError.of(error).message}")
    return BugError("Something went wrong at the host. The game is saved; tell its owner.")
