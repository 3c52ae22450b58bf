"""Running a host: starting its servers, printing the invitations, and waiting for Ctrl-C."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from typing import NamedTuple

from questbox_cli import output
from questbox_cli.host import addresses, announcement
from questbox_cli.host.garbage import collect_when_idle
from questbox_cli.host.host import Host
from questbox_cli.host.hosted_table import HostedTable
from questbox_cli.host.notify import Notifier
from questbox_cli.host.room import Room
from questbox_cli.host.ssh.server import SshServer


class Listening(NamedTuple):
    """`public` is the name and the port that guests use, where they differ from those listened on."""

    address: addresses.Address
    port: int
    public: tuple[str, int] = ("", 0)


class Web(NamedTuple):
    """How browsers are served. `listening` runs their transport for a host and its rooms, and gives its port."""

    listening: Callable[[Host, list[Room]], AbstractAsyncContextManager[int]]
    site: str = ""  # a reverse proxy's URL
    lobby: Room | None = None


@asynccontextmanager
async def opening(
    host: Host, open_tables: Callable[[], list[HostedTable]], web: Web | None
) -> AsyncIterator[list[Room]]:
    """Give a running host its tables, and serve browsers while the block lasts. Gives their rooms."""
    rooms: list[Room] = []
    async with AsyncExitStack() as stack:
        if web is not None:
            port = await stack.enter_async_context(web.listening(host, rooms))
            host.site = web.site or addresses.plain_site(host.address[0], port)
        for hosted in open_tables():
            host.add(hosted)
        if web is not None:
            rooms += [web.lobby] if web.lobby else map(Room.of, host.tables)
            for room in rooms:
                stack.enter_context(room.opened(host.site, port))
        yield rooms


@asynccontextmanager
async def serving(host: Host, listening: Listening) -> AsyncIterator[int]:
    """Run a host and its transports while the block lasts. Gives the SSH port."""
    name, public_port = listening.public
    host.on_invited = announcement.tell_of_new
    async with SshServer(host).listening(listening.address, listening.port) as port, host.running():
        host.address = name or addresses.reachable(listening.address), public_port or port
        yield port


async def serve(
    open_tables: Callable[[], list[HostedTable]],
    listening: Listening,
    as_json: bool,
    notifier: Notifier | None = None,
    web: Web | None = None,
) -> None:
    """Host until a signal comes.

    `open_tables` is called only once the port is open, so that no game is saved for a host that cannot start.
    """
    stopped, host = _stop_on_signals(), Host(notifier)
    async with serving(host, listening) as port, opening(host, open_tables, web) as rooms:
        announcement.show(host.tables, as_json, port, rooms)
        for hosted in host.tables:
            if not hosted.is_secret:
                output.tell(
                    f"warning: the chance in {hosted.present_file} is not secret: a guest could work it out, and "
                    "with it every hidden card. To play in earnest, start with `host GAME` or `new --secret`."
                )
        output.tell(_who_can_connect(listening.address, port))
        if web is not None and not listening.address.is_loopback and host.site.startswith("http:"):
            output.tell("The pages are plain HTTP, which others on the network can read, links and all.")
        output.tell("Ctrl-C stops the host. The same invitations work when it is started again.")
        collecting = asyncio.create_task(collect_when_idle())
        await stopped.wait()
        collecting.cancel()


def _who_can_connect(address: addresses.Address, port: int) -> str:
    if not address.is_loopback:
        return f"Listening on {address}, port {port}: other machines can connect."
    return (
        f"Listening on {address} (loopback), port {port}: only this machine, or a tunnel to it, can connect. "
        "--listen 0.0.0.0 opens it to your network."
    )


def _stop_on_signals() -> asyncio.Event:
    stopped = asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(number := getattr(signal, name)) != signal.SIG_IGN:
            with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the task instead
                asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    return stopped
