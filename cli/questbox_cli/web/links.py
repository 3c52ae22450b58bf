"""Where a link leads: to a seat at a table, or to a room's lobby as its owner, one of its people or a newcomer."""

from collections.abc import Callable
from typing import NamedTuple

from questbox.engine.errors import FileError
from questbox.table.rights import ONLOOKER
from questbox_cli.host.guest import Guest
from questbox_cli.host.host import Host
from questbox_cli.host.room import Room
from questbox_cli.host.room_links import OWNER, ROOM


class Destination(NamedTuple):
    is_open: Callable[[], bool]  # False once the link is withdrawn
    guest: Guest | None = None  # at a table; otherwise it is in the lobby of `room`
    room: Room | None = None
    holder: str = ""  # ROOM, OWNER, ONLOOKER or a person
    owner_path: str = ""  # only for the owner


def find_destination(
    host: Host, rooms: list[Room], kind: str, token: str, at_table: bool
) -> Destination | None:
    """`kind` is the first word of the link's path. The owner's link leads to the table too, if that is asked for."""
    if kind == "seat":
        return _seat(host, rooms, token)
    link = OWNER if kind == "owner" else ROOM
    if (room := next((each for each in rooms if _admits(each, link, token)), None)) is None:
        return None
    destination = Destination(
        lambda: _admits(room, link, token), None, room, link, f"/owner/{token}" if link == OWNER else ""
    )
    if not at_table:
        return destination
    users = room.invitations.read()["users"]
    guest = host.guest_for(users.get(room.links.read().owner_name) or users[ONLOOKER])
    return destination._replace(guest=guest)


def _seat(host: Host, rooms: list[Room], token: str) -> Destination | None:
    if (guest := host.guest_for(token)) is not None:
        return Destination(lambda: guest.is_invited, guest)
    room = next((each for each in rooms if each.hosted is None), None)
    if room is None or (holder := room.invitations.holder_of(token)) is None:
        return None
    return Destination(lambda: room.invitations.holder_of(token) == holder, None, room, holder)


def _admits(room: Room, link: str, token: str) -> bool:
    try:
        return room.links.admits(link, token)
    except FileError:
        return False
