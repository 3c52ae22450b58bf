"""The invitations, as the owner gets them."""

import sys
from collections.abc import Iterable
from typing import TypedDict

from questbox.engine.words import harmless
from questbox.table.rights import ONLOOKER
from questbox_cli import output
from questbox_cli.host.addresses import ssh_line
from questbox_cli.host.hosted_table import HostedTable
from questbox_cli.host.invitations import WITHDRAWN
from questbox_cli.host.ssh.host_key import host_key


class InvitationDoc(TypedDict):
    file: str
    player: str | None
    user: str
    command: str


class HostDoc(TypedDict):
    """An invitation whose player is null is for onlookers."""

    port: int
    fingerprint: str
    invitations: list[InvitationDoc]


def document(tables: Iterable[HostedTable], port: int = 0) -> HostDoc:
    """Without a port, it has the one that guests last used."""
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
    return {"port": port, "fingerprint": fingerprint, "invitations": invitations}


def show(tables: list[HostedTable], as_json: bool, port: int = 0) -> None:
    announced = document(tables, port)
    if as_json:
        output.emit(announced)
    else:
        print(*_in_words(tables, announced), "", sep="\n")
    sys.stdout.flush()


def tell_of_new(hosted: HostedTable, holder: str) -> None:
    """On stderr, since stdout holds one document."""
    for each in document([hosted])["invitations"]:
        if each["player"] == holder:
            output.tell(f"{hosted.file}: {holder} has a seat now. Send this line to {holder} alone:")
            output.tell(each["command"])


def _in_words(tables: Iterable[HostedTable], announced: HostDoc) -> list[str]:
    """Each `ssh` line stands alone, so that it can be copied whole."""
    lines = []
    for hosted in tables:
        lines += [f"{hosted.title}, in {harmless(hosted.present_file)}", ""]
        for each in announced["invitations"]:
            if each["file"] == hosted.file:
                lines += [f"For {each['player'] or 'onlookers'}:", each["command"], ""]
    return [
        *lines,
        "Send each line to that person alone: whoever has it has the seat.",
        "The first time, ssh asks whether to trust this host. They answer by pasting",
        announced["fingerprint"],
    ]
