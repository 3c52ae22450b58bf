"""A Room: where a group's browsers get their seats, and where its owner chooses the games."""

import asyncio
import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import glob

from questbox.engine.errors import ConflictError, FileError, UsageError
from questbox.engine.spec import LATEST
from questbox.engine.words import choose, find, read_name
from questbox.match.head_starts import with_head_starts
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.match.terms import make_terms
from questbox.registry import all_games
from questbox.storage.editions import with_edition
from questbox.storage.save import Save
from questbox.table.client import Client
from questbox.table.next_game import NextGame
from questbox.table.rights import ONLOOKER, Rights
from questbox_cli import data_folder, output
from questbox_cli.host.host import Host
from questbox_cli.host.hosted_table import HostedTable
from questbox_cli.host.invitations import WITHDRAWN, Invitations, new_token
from questbox_cli.host.private_files import host_folder
from questbox_cli.host.room_links import OWNER, ROOM, RoomLinks


class Room:
    """Each table has one. The lobby is the one room that begins without a table, and that lets newcomers sit.

    A person of the room is somebody with an invitation. Their seat is free until that is first used.
    """

    def __init__(self, links: RoomLinks, hosted: HostedTable | None) -> None:
        self.links = links
        self.hosted = hosted
        self.is_lobby = links.path == _lobby_path("room")
        self._before_games = Invitations([_lobby_path("people")])
        self._present: set[str] = set()
        self._seating = threading.Lock()
        self._starting = asyncio.Lock()

    @staticmethod
    def lobby() -> "Room":
        """The lobby. It resumes its last table, if that save still exists."""
        links = RoomLinks(_lobby_path("room"))
        file = links.read().file
        return Room(links, HostedTable(file) if os.path.exists(file) else None)

    @staticmethod
    def of(hosted: HostedTable) -> "Room":
        own = f"{os.path.splitext(hosted.invitations.paths[0])[0]}.room"
        for path in glob("*.room", root_dir=host_folder()):
            with suppress(FileError):  # it may be another table's
                links = RoomLinks(os.path.join(host_folder(), path))
                if links.read().invitations in hosted.invitations.paths:
                    return Room(links, hosted)
        return Room(RoomLinks(own), hosted)

    @contextmanager
    def opened(self, site: str, port: int) -> Iterator[None]:
        """Be this room's only host while the block lasts. It makes the room's links if it has none."""
        with Invitations([self.links.path]).claiming() as alone:
            if not alone:
                raise ConflictError("The lobby is open already. `host --web --list` shows its links.")
            with self.links.editing() as record:
                record.site, record.port = site, port
                record.tokens = {ROOM: new_token(), OWNER: new_token()} | record.tokens
            self.invitations.invite([ONLOOKER])
            yield

    # Who is in it

    @property
    def invitations(self) -> Invitations:
        return self._before_games if self.hosted is None else self.hosted.invitations

    def game(self) -> Seat | None:
        """The present game, as an onlooker sees it."""
        return None if self.hosted is None else Client(self.hosted.table, Rights.guest(ONLOOKER)).onlooker()

    def people(self) -> list[str]:
        users = self.invitations.read()["users"]
        return [name for name, token in users.items() if token != WITHDRAWN and name != ONLOOKER]

    def free_seats(self) -> list[str]:
        self.note_present()
        used = self.invitations.read()["used"]
        return [name for name in self.people() if name not in used and name not in self._present]

    def note_present(self) -> None:
        """Mark as taken the seats of people who play at a terminal of this machine, without an invitation."""
        if self.hosted is not None:
            before, self._present = self._present, set(self.hosted.present())
            for name in self._present - before:  # not one whose seat was freed, and who is about to leave
                self.invitations.note_used(name)

    def has_space(self) -> bool:
        return len(self.people()) < max(spec.max_players for spec in all_games())

    def token_of(self, name: str) -> str:
        if (token := self.invitations.read()["users"].get(name, WITHDRAWN)) == WITHDRAWN:
            raise UsageError("The host has withdrawn that invitation.")
        return token

    def holder_named(self, name: str) -> str:
        """Whose invitation a typed name means: a person's, ONLOOKER, ROOM or OWNER."""
        if name in (ROOM, OWNER):
            return name
        if self.hosted is not None:
            return self.hosted.holder_named(name)
        holders = list(self.invitations.read()["users"])
        return holders[choose(name, holders, "guest")]

    def replace_token(self, holder: str, token: str) -> None:
        if holder in (ROOM, OWNER):
            with self.links.editing() as record:
                record.tokens[holder] = token
        else:
            self.invitations.replace({holder: token})

    def sit(self, typed: str, as_owner: bool = False) -> str:
        """Take a free seat, or a new one. Returns the name, as its invitation spells it."""
        with self._seating:
            name, free = _read_typed_name(typed), self.free_seats()
            if (index := find(name, free)) >= 0:
                name = free[index]
            elif self.is_lobby or as_owner:
                name = self.add(name, for_a_guest=not as_owner)
            else:
                raise UsageError("That seat is not free.")
            self.invitations.note_used(name)
        if as_owner:
            with self.links.editing() as record:
                record.owner_name = name
        return name

    def add(self, typed: str, for_a_guest: bool = False) -> str:
        """Invite a further person. A guest never gets a seat of the present game in this way, not even a bot's."""
        name, game = _read_typed_name(typed), self.game()
        if find(name, self.people()) >= 0 or (for_a_guest and game and find(name, game.names) >= 0):
            raise UsageError(f"Somebody here is called {name} already. Choose another name.")
        if not self.has_space():
            raise ConflictError("Every seat is taken. You can still look on.")
        holders = list(self.invitations.read()["users"])
        name = holders[index] if (index := find(name, holders)) >= 0 else name
        self._replace(name, new_token())
        return name

    def release(self, name: str, for_good: bool) -> None:
        """Withdraw a person's link. Unless that is `for_good`, their seat becomes free for somebody else."""
        if name in self.people():
            self.note_present()
            self._replace(name, WITHDRAWN if for_good else new_token())

    def _replace(self, name: str, token: str) -> None:
        self.invitations.replace({name: token})
        self.invitations.note_used(name, False)
        with self.links.editing() as record:
            if record.owner_name == name:
                record.owner_name = ""

    # Its games

    async def start(self, host: Host, wanted: NextGame) -> None:
        """Begin a game. One that is under way stays in its save, and the same links lead to a new table."""
        async with self._starting:
            old, game = self.hosted, self.game()
            if old is not None and game is not None and game.over:
                await asyncio.to_thread(Client(old.table, Rights.terminal()).again, wanted)
                return
            hosted = await asyncio.to_thread(_new_table, wanted)
            with self._seating:
                hosted.invitations.take_over(self.invitations)
                self.hosted = hosted
            host.add(hosted)
            with self.links.editing() as record:
                record.file, record.invitations = hosted.file, hosted.invitations.paths[0]
            output.tell(f"{hosted.title} has begun, in {data_folder.as_typed(hosted.file)}")
            if old is not None:
                await host.remove(old)


def _read_typed_name(typed: str) -> str:
    """A name is one word in a move, so Anne-Marie and Uncle Bob get a `_`."""
    return read_name(re.sub(r"\b[ '’-]+\b", "_", typed.strip()))


def _new_table(wanted: NextGame) -> HostedTable:
    terms = with_edition(make_terms(wanted.game, wanted.players, None, wanted.options), LATEST).made_secret()
    referee = Referee(with_head_starts(terms, wanted.head_starts or {}))
    save = Save(os.path.abspath(data_folder.fresh_path(terms.spec.name)))
    save.create(referee)
    data_folder.note_recent(save.path)
    return HostedTable(save.path)


def _lobby_path(kind: str) -> str:
    return os.path.join(host_folder(), f"lobby.{kind}")
