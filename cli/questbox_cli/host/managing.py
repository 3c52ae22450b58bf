"""`host --list`, `--withdraw` and `--renew`. They work on the files, whether or not a host is running."""

from questbox.engine.errors import UsageError
from questbox.engine.words import harmless
from questbox.table.rights import ONLOOKER
from questbox_cli import output
from questbox_cli.host import announcement
from questbox_cli.host.invitations import WITHDRAWN, new_token
from questbox_cli.host.room import Room


def manage_invitations(rooms: list[Room], withdraw: list[str], renew: list[str], as_json: bool) -> None:
    """Withdraw and renew the named invitations, and print all that are valid."""
    tables = [room.hosted for room in rooms if room.hosted is not None]
    for hosted in tables:
        if not hosted.invitations.read()["port"]:
            raise UsageError(f"{harmless(hosted.file)} has no invitations: it has not been hosted yet.")
    on_the_web = [room for room in rooms if room.links.read().site]
    if not (tables or on_the_web):
        raise UsageError("The lobby has no links: it has not been opened yet.")
    if withdraw or renew:
        if len(rooms) > 1:
            raise UsageError("--withdraw and --renew take one file.")
        [room] = rooms
        tokens = {room.holder_named(name): WITHDRAWN for name in withdraw}
        tokens |= {room.holder_named(name): new_token() for name in renew}
        for holder, token in tokens.items():
            room.replace_token(holder, token)
            whose = "onlookers" if holder == ONLOOKER else holder.replace(":", "the ")
            output.tell(f"The invitation for {whose} is {'withdrawn' if token == WITHDRAWN else 'new'}.")
    announcement.show(tables, as_json, rooms=on_the_web)
