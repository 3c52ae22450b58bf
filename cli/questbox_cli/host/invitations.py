"""A table's invitations. Each is a secret token, which gives one name's rights in all of the table's games."""

import hashlib
import hmac
import json
import os
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from glob import escape, glob
from typing import Any, NamedTuple, TypedDict, cast

from questbox.engine.errors import FileError
from questbox.engine.words import find, harmless
from questbox.match.terms import Terms
from questbox.storage.locks import Lock, locked, sidecar
from questbox.storage.reading import read_bytes
from questbox_cli.host.private_files import host_folder, write_privately

TOKEN_BYTES = 16
WITHDRAWN = ""


class InvitationsFile(TypedDict):
    """The JSON file that holds a table's invitations."""

    users: dict[str, str]  # the token of each player, and of ONLOOKER
    address: str  # where guests last found the host
    port: int
    rematch: list[str]  # the SavedGame of the latest game, unless that is the first
    rematches: int
    site: str  # where browsers last found the host; empty if it served none
    used: list[str]  # the holders who have signed in


class SavedGame(NamedTuple):
    """A save's path, and which game it holds. Another game that is saved there later gets no old invitations."""

    path: str
    identity: str

    @staticmethod
    def of(path: str, terms: Terms) -> "SavedGame":
        return SavedGame(os.path.realpath(path), _digest(terms.identity))

    @property
    def record_path(self) -> str:
        """Where the invitations are, if the table was first hosted at this game."""
        return os.path.join(host_folder(), f"{_digest(self)}.json")


class Invitations:
    """A table's tokens. Every method reads the file afresh, since another process may withdraw an invitation.

    A table that version 1.1 hosted may have a file for each of its games. The tokens of all of them work, and are
    withdrawn together. New ones go into the first of `paths`.
    """

    def __init__(self, paths: list[str]) -> None:
        self.paths = paths

    @staticmethod
    def of(games: list[SavedGame]) -> "Invitations":
        """The invitations of the table that has played these games. The first game's own file is preferred."""
        own = [game.record_path for game in games if os.path.exists(game.record_path)]
        return Invitations(own or list(_records_that_led_to(games)) or [games[0].record_path])

    def read(self) -> InvitationsFile:
        return _read(self.paths[0])

    def holder_of(self, token: str) -> str | None:
        """Whose invitation a token is. It compares in constant time, so that timing gives no token away."""
        given, found = token.encode(errors="replace"), None
        for path in self.paths:
            with suppress(FileError):
                for holder, own in _read(path)["users"].items():
                    if hmac.compare_digest(own.encode(), given) and own != WITHDRAWN:
                        found = holder
        return found

    def invite(self, holders: Iterable[str]) -> list[str]:
        """Make an invitation for each holder who never had one, and return those holders."""
        if not _never_invited(self.read(), holders := list(holders)):
            return []
        with _editing(self.paths[0]) as record:
            invited = _never_invited(record, holders)
            record["users"] |= {holder: new_token() for holder in invited}
        return invited

    def replace(self, tokens: Mapping[str, str]) -> None:
        """Give these holders other tokens, or WITHDRAWN."""
        for path in self.paths:
            with _editing(path) as record:
                record["users"] |= tokens if path == self.paths[0] else dict.fromkeys(tokens, WITHDRAWN)

    def note_address(self, address: str, port: int, site: str = "") -> None:
        with _editing(self.paths[0]) as record:
            record["address"], record["port"], record["site"] = address, port, site

    def note_used(self, holder: str, used: bool = True) -> None:
        if (holder in self.read()["used"]) != used:
            with _editing(self.paths[0]) as record:
                others = [each for each in record["used"] if each != holder]
                record["used"] = [*others, holder] if used else others

    def take_over(self, old: "Invitations") -> None:
        """Move another table's tokens to this one. If that table is hosted again, it makes new ones."""
        known = old.read()
        with _editing(self.paths[0]) as record:
            record["users"], record["used"] = known["users"], known["used"]
        for path in old.paths:
            with _editing(path) as record:
                record["users"], record["used"] = {}, []

    def note_latest(self, game: SavedGame, games: int) -> None:
        """Record the table's latest game, so that it is found again even if the earlier saves are deleted."""
        with _editing(self.paths[0]) as record:
            record["rematch"], record["rematches"] = list(game), games - 1

    @contextmanager
    def claiming(self) -> Iterator[bool]:
        """Be the table's only host while the block lasts. Gives False if it has another."""
        with ExitStack() as held:
            locks = [Lock(sidecar(path, "hosting")) for path in self.paths]
            for lock in locks:
                held.callback(lock.release)
            yield all(lock.take() for lock in locks)


def new_token() -> str:
    return secrets.token_hex(TOKEN_BYTES)


def latest_game(record: InvitationsFile) -> SavedGame | None:
    match record["rematch"]:
        case [str(path), str(identity)]:
            return SavedGame(os.path.realpath(path), identity)
    return None


def _never_invited(record: InvitationsFile, holders: list[str]) -> list[str]:
    return [holder for holder in holders if find(holder, list(record["users"])) < 0]


def _records_that_led_to(games: list[SavedGame]) -> Iterator[str]:
    for path in sorted(glob(os.path.join(escape(host_folder()), "*.json"))):
        with suppress(FileError):  # it may be another table's
            if latest_game(_read(path)) in games:
                yield path


def _read(path: str) -> InvitationsFile:
    blank = InvitationsFile(users={}, address="", port=0, rematch=[], rematches=0, site="", used=[])
    raw = read_bytes(path) if os.path.exists(path) else b""
    with suppress(ValueError, LookupError, TypeError):
        stored: Any = json.loads(raw) if raw else blank
        stored = {"site": "", "used": list(stored["users"])} | stored  # version 1.1 had neither
        sound = all(type(stored[key]) is type(value) for key, value in blank.items())
        if sound and all(isinstance(token, str) for token in stored["users"].values()):
            return cast(InvitationsFile, stored)
    raise FileError(f"{harmless(path)} is damaged. Delete it, and the host makes new invitations.")


@contextmanager
def _editing(path: str) -> Iterator[InvitationsFile]:
    with locked(path):
        record = _read(path)
        yield record
        write_privately(path, json.dumps(record).encode())


def _digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:32]
