"""Printing the invitations for the host's owner."""

import sys
from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict

from questbox.engine.words import harmless
from questbox.table.rights import ONLOOKER
from questbox_cli import output
from questbox_cli.host.addresses import ssh_line
from questbox_cli.host.hosted_table import HostedTable
from questbox_cli.host.invitations import WITHDRAWN
from questbox_cli.host.qr_code import print_qr_code
from questbox_cli.host.room import Room
from questbox_cli.host.room_links import OWNER, ROOM
from questbox_cli.host.ssh.host_key import host_key


class InvitationDoc(TypedDict):
    file: str
    player: str | None
    user: str
    command: str
    url: NotRequired[str]


class WebDoc(TypedDict):
    """`join` is the room's link and `owner` is the owner's, of the first table. One that is withdrawn is null."""

    port: int
    join: str | None
    owner: str | None


class HostDoc(TypedDict):
    """An invitation whose player is null is for onlookers."""

    port: int
    fingerprint: str
    invitations: list[InvitationDoc]
    web: NotRequired[WebDoc]


def document(tables: Iterable[HostedTable], port: int = 0, rooms: Sequence[Room] = ()) -> HostDoc:
    """The JSON document of `host`. Without `port`, it has the one that guests last used."""
    fingerprint = host_key().get_fingerprint()
    invitations: list[InvitationDoc] = []
    for hosted in tables:
        record = hosted.invitations.read()
        port = port or record["port"]
        # The players in the order of their seats, then those of earlier games, then the onlookers.
        holders = dict.fromkeys([*map(hosted.holder_named, hosted.players.names), *record["users"]])
        for holder in sorted(holders, key=lambda holder: holder == ONLOOKER):
            if (token := record["users"].get(holder, WITHDRAWN)) != WITHDRAWN:
                command = ssh_line(token, record["address"], record["port"], fingerprint)
                player = None if holder == ONLOOKER else holder
                invitations.append({"file": hosted.file, "player": player, "user": token, "command": command})
                if record["site"]:
                    invitations[-1]["url"] = f"{record['site']}/seat/{token}"
    announced: HostDoc = {"port": port, "fingerprint": fingerprint, "invitations": invitations}
    if rooms:
        links = rooms[0].links
        announced["web"] = {"port": links.read().port, "join": links.url(ROOM), "owner": links.url(OWNER)}
    return announced


def show(tables: list[HostedTable], as_json: bool, port: int = 0, rooms: Sequence[Room] = ()) -> None:
    announced = document(tables, port, rooms)
    if as_json:
        output.emit(announced)
    else:
        if tables:
            print(*_in_words(tables, announced), "", sep="\n")
        for room in rooms:
            _show_room(room, named=len(rooms) > 1)
    sys.stdout.flush()


def _show_room(room: Room, named: bool) -> None:
    where = f" at {harmless(room.hosted.file)}" if named and room.hosted else ""
    if url := room.links.url(OWNER):
        print(f"For you alone, to choose the games{where}:", url, "", sep="\n")
    if url := room.links.url(ROOM):
        print(f"For everybody, to take a seat{where} from a phone:", url, sep="\n")
        print_qr_code(url)


def tell_of_new(hosted: HostedTable, holder: str) -> None:
    """Print a new player's invitation. It goes to stderr, since stdout holds one document."""
    for each in document([hosted])["invitations"]:
        if each["player"] == holder:
            output.tell(f"{hosted.file}: {holder} has a seat now. Send this line to {holder} alone:")
            output.tell(each["command"])
            if "url" in each:
                output.tell(each["url"])


def _in_words(tables: Iterable[HostedTable], announced: HostDoc) -> list[str]:
    """Each `ssh` line stands alone, so that it can be copied whole."""
    lines = []
    for hosted in tables:
        lines += [f"{hosted.title}, in {harmless(hosted.present_file)}", ""]
        for each in announced["invitations"]:
            if each["file"] == hosted.file:
                ways = [each["url"], each["command"]] if "url" in each else [each["command"]]
                lines += [f"For {each['player'] or 'onlookers'}:", *ways, ""]
    return [
        *lines,
        "Send each line to that person alone: whoever has it has the seat.",
        "The first time, ssh asks whether to trust this host. They answer by pasting",
        announced["fingerprint"],
    ]
