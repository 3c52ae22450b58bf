"""`questbox host`."""

import os
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from questbox.engine.errors import UsageError
from questbox.engine.words import harmless
from questbox.match.guests import ONLOOKER
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.host.background import DEFAULT_PORT

if TYPE_CHECKING:
    from questbox_cli.host.game import HostedGame


def host(
    files: Annotated[list[str], Argument(metavar="FILE...", help="Saved games.")],
    listen: Annotated[
        str, Option("--listen", metavar="ADDRESS", help="Where to listen. 0.0.0.0 is every network.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=65535, help="0 picks a free one.")
    ] = DEFAULT_PORT,
    address: Annotated[
        str | None,
        Option("--address", metavar="HOST[:PORT]", help="What invitations name, if guests come by a tunnel."),
    ] = None,
    bots: flags.Outsiders = None,
    bot_retries: flags.BotRetries = 0,
    only_list: Annotated[bool, Option("--list", help="Only print the invitations again.")] = False,
    withdraw: Annotated[
        list[str] | None,
        Option("--withdraw", metavar="NAME", help="Only end this player's invitation; - is the onlookers'."),
    ] = None,
    renew: Annotated[
        list[str] | None, Option("--renew", metavar="NAME", help="Only replace it with a new one.")
    ] = None,
    as_json: flags.AsJson = False,
) -> None:
    """Let friends play over SSH.

    It prints an ssh line for each person's seat and one for onlookers, and runs the bots and the sand timer until
    Ctrl-C. --list, --withdraw and --renew work whether or not the host is running.

    \b
    Examples:
      questbox host g.toml --listen 0.0.0.0
      questbox host g.toml --renew bob
    """
    import asyncio

    from questbox_cli.host import addresses, announcement, running
    from questbox_cli.host.game import HostedGame

    where = addresses.read_listen(listen)
    public = ("", 0) if address is None else addresses.read_public(address)
    games = [HostedGame(file) for file in {os.path.realpath(file): file for file in files}.values()]
    if only_list or withdraw or renew:
        for game in games:
            if not game.invitations.read()["port"]:
                raise UsageError(f"{harmless(game.file)} has no invitations: it has not been hosted yet.")
        if withdraw or renew:
            _change_invitations(games, withdraw or [], renew or [])
        announcement.show(games, as_json)
        return
    with ExitStack() as stack:
        # Each game gets its own processes, so that no bot sees the secrets of two.
        served = {game: stack.enter_context(flags.outsiders_from(bots, bot_retries)) for game in games}
        asyncio.run(running.serve(served, where, port, public, as_json))


def _change_invitations(games: list["HostedGame"], withdraw: list[str], renew: list[str]) -> None:
    from questbox_cli.host.invitations import new_user

    if len(games) > 1:
        raise UsageError("--withdraw and --renew take one file.")
    [game] = games
    users = {
        name if name == ONLOOKER else game.players[game.seat_of(name)].name: user
        for name, user in [*((name, "") for name in withdraw), *((name, new_user()) for name in renew)]
    }
    with game.invitations.editing() as record:
        record["users"] |= users
    for holder, user in users.items():
        whose = "onlookers" if holder == ONLOOKER else holder
        output.tell(f"The invitation for {whose} is {'new' if user else 'withdrawn'}.")
