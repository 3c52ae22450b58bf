"""What a host remembers between runs: its key, and each game's invitations. Only their owner can read them."""

import hashlib
import hmac
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypedDict, cast

from questbox.engine.errors import FileError
from questbox.engine.words import harmless
from questbox.match.terms import Terms
from questbox.storage.locks import Lock, cannot_write, locked, sidecar
from questbox.storage.reading import read_bytes
from questbox.storage.writing import replace_file
from questbox_cli import data_folder

if TYPE_CHECKING:
    from asyncssh import SSHKey

USER_BYTES = 16


class Record(TypedDict):
    users: dict[str, str]  # the secret SSH user name of each player, and of ONLOOKER; "" once withdrawn
    address: str  # where guests last found the host
    port: int
    rematch: list[str]  # the path and identity of the latest, if there was one
    rematches: int


def identity(terms: Terms) -> str:
    """Tells a game from another that is later saved under the same name."""
    return _digest([terms.spec.name, terms.seed, terms.names])


class Invitations:
    """Those of one game and its rematches. Every question reads the file, since another process may withdraw one."""

    def __init__(self, path: str, terms: Terms) -> None:
        self._path = os.path.join(_folder(), f"{_digest([os.path.realpath(path), identity(terms)])}.json")
        self.hosting = Lock(sidecar(self._path, "hosting"))

    def read(self) -> Record:
        record = Record(users={}, address="", port=0, rematch=[], rematches=0)
        raw = read_bytes(self._path) if os.path.exists(self._path) else b""
        try:
            stored: Any = json.loads(raw) if raw else record
            sound = all(type(stored[key]) is type(blank) for key, blank in record.items())
            if sound and all(isinstance(user, str) for user in stored["users"].values()):
                return cast(Record, stored)
        except (ValueError, LookupError, TypeError):
            pass
        raise FileError(f"{harmless(self._path)} is damaged. Delete it, and the host makes new invitations.")

    @contextmanager
    def editing(self) -> Iterator[Record]:
        with locked(self._path):
            record = self.read()
            yield record
            _write_privately(self._path, json.dumps(record).encode())

    def holder_of(self, user: str) -> str | None:
        """Whose invitation this is. How long it takes does not depend on how near a guess is."""
        try:
            users = self.read()["users"]
        except FileError:
            return None
        given = user.encode(errors="replace")
        found = [name for name, own in users.items() if hmac.compare_digest(own.encode(), given) and own]
        return found[0] if found else None


def new_user() -> str:
    return secrets.token_hex(USER_BYTES)


def host_key() -> "SSHKey":
    """The same for all games of this user. It is made when first needed."""
    import asyncssh

    path = os.path.join(_folder(), "key")
    with locked(path):
        if not (os.path.exists(path) and os.path.getsize(path)):
            _write_privately(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    try:
        return asyncssh.import_private_key(read_bytes(path))
    except ValueError as error:
        raise FileError(f"{harmless(path)} is damaged. Delete it, and the host makes a new key.") from error


def _folder() -> str:
    folder = os.path.join(data_folder.location(), "host")
    try:
        os.makedirs(folder, 0o700, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error
    return folder


def _write_privately(path: str, content: bytes) -> None:
    try:
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600))
        os.chmod(path, 0o600)
    except OSError as error:
        raise cannot_write(path, error) from error
    replace_file(path, content)  # which keeps the mode


def _digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:32]
