"""The invitations, as the owner gets them."""

import sys
from collections.abc import Iterable
from typing import TypedDict

from questbox.engine.words import harmless
from questbox.match.guests import ONLOOKER
from questbox_cli import output
from questbox_cli.host.addresses import ssh_line
from questbox_cli.host.game import HostedGame
from questbox_cli.host.invitations import host_key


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


def document(games: Iterable[HostedGame], port: int = 0) -> HostDoc:
    """Without a port, it has the one that guests last used."""
    fingerprint = host_key().get_fingerprint()
    invitations: list[InvitationDoc] = []
    for game in games:
        record = game.invitations.read()
        port = port or record["port"]
        for holder in [*game.players.names, ONLOOKER]:
            if user := record["users"].get(holder):
                command = ssh_line(user, record["address"], record["port"], fingerprint)
                player = None if holder == ONLOOKER else holder
                invitations.append({"file": game.file, "player": player, "user": user, "command": command})
    return {"port": port, "fingerprint": fingerprint, "invitations": invitations}


def show(games: list[HostedGame], as_json: bool, port: int = 0) -> None:
    hosted = document(games, port)
    if as_json:
        output.emit(hosted)
    else:
        print(*_in_words(games, hosted), "", sep="\n")
    sys.stdout.flush()


def _in_words(games: Iterable[HostedGame], hosted: HostDoc) -> list[str]:
    """Each `ssh` line stands alone, so that it can be copied whole."""
    lines = []
    for game in games:
        lines += [f"{game.title}, in {harmless(game.file)}", ""]
        for each in hosted["invitations"]:
            if each["file"] == game.file:
                lines += [f"For {each['player'] or 'onlookers'}:", each["command"], ""]
    return [
        *lines,
        "Send each line to that person alone: whoever has it has the seat.",
        "The first time, ssh asks whether to trust this host. They answer by pasting",
        hosted["fingerprint"],
    ]
