"""A room's two links, and what else it remembers between runs."""

import hmac
import os
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from questbox.engine.errors import FileError
from questbox.engine.words import harmless
from questbox.storage.locks import locked
from questbox.storage.reading import read_bytes
from questbox_cli.host.invitations import WITHDRAWN
from questbox_cli.host.private_files import write_privately

# As --withdraw and --renew name them; no player can have such a name.
ROOM = ":room"
OWNER = ":owner"


class RoomFile(msgspec.Struct):
    """The JSON file that holds a room's links."""

    tokens: dict[str, str] = {}  # of ROOM and OWNER
    site: str = ""  # where browsers last found the host, such as "http://192.168.1.20:8642"
    port: int = 0
    owner_name: str = ""  # whose seat the owner has, if any
    file: str = ""  # of the last table that the owner began here
    invitations: str = ""  # the path of that table's file of invitations


class RoomLinks:
    """A room's file. Every method reads it afresh, since another process may withdraw a link."""

    def __init__(self, path: str) -> None:
        self.path = path

    def read(self) -> RoomFile:
        raw = read_bytes(self.path) if os.path.exists(self.path) else b""
        try:
            return msgspec.json.decode(raw or b"{}", type=RoomFile)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise FileError(
                f"{harmless(self.path)} is damaged. Delete it, and the host makes new links."
            ) from error

    @contextmanager
    def editing(self) -> Iterator[RoomFile]:
        with locked(self.path):
            record = self.read()
            yield record
            write_privately(self.path, msgspec.json.encode(record))

    def admits(self, link: str, token: str) -> bool:
        own = self.read().tokens.get(link, WITHDRAWN)
        return hmac.compare_digest(own.encode(), token.encode(errors="replace")) and own != WITHDRAWN

    def url(self, link: str) -> str | None:
        """The URL of ROOM or OWNER; None if that link is withdrawn."""
        record = self.read()
        token = record.tokens.get(link, WITHDRAWN)
        return None if token == WITHDRAWN else f"{record.site}/{link.removeprefix(':')}/{token}"
