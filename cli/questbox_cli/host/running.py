"""A host's process, from the invitations to Ctrl-C."""

import asyncio
import gc
import signal
from collections.abc import Mapping
from contextlib import suppress

from questbox.bots.protocol import Chooser
from questbox_cli import output
from questbox_cli.host import addresses, announcement
from questbox_cli.host.game import HostedGame
from questbox_cli.host.server import Host


async def serve(
    games: Mapping[HostedGame, Mapping[str, Chooser]],
    listen: addresses.Address,
    port: int,
    public: tuple[str, int],
    as_json: bool,
) -> None:
    """`public` is the name and the port that guests use, where they differ from those listened on."""
    stopped = _stop_on_signals()
    async with Host(games).serving(listen, port) as port:
        for game in games:
            game.invite(public[0] or addresses.reachable(listen), public[1] or port)
        announcement.show(list(games), as_json, port)
        for game in games:
            if game.has_small_seed:
                output.tell(
                    f"warning: {game.file} has a small seed. A guest could find it by trying, and work out every "
                    "secret. Start a game without --seed to play in earnest."
                )
        reach = (
            "only this machine, or a tunnel to it, can connect. --listen 0.0.0.0 opens it to your network"
            if listen.is_loopback
            else "other machines can connect"
        )
        output.tell(f"Listening on {listen}{' (loopback)' * listen.is_loopback}, port {port}: {reach}.")
        output.tell("Ctrl-C stops the host. The same invitations work when it is started again.")
        gc.freeze()  # a full collection of all that is loaded would hold up every table
        await stopped.wait()


def _stop_on_signals() -> asyncio.Event:
    stopped = asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(number := getattr(signal, name)) != signal.SIG_IGN:
            with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the task instead
                asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    return stopped
