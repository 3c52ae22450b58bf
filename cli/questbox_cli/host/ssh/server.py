"""The SSH server. It signs in by the user name alone, which is the invitation's token."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, cast

import asyncssh

from questbox.engine.errors import QuestboxError
from questbox_cli.host.addresses import Address
from questbox_cli.host.guest import MAX_CONNECTIONS, Guest
from questbox_cli.host.host import Host
from questbox_cli.host.listener import Listener, cannot_listen
from questbox_cli.host.ssh import limits
from questbox_cli.host.ssh.channel import Channel
from questbox_cli.host.ssh.host_key import host_key

FAREWELL_SECONDS = 0.5


class SshServer:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.listener = Listener(limits.MAX_SIGNING_IN)
        self.sessions: Counter[Guest] = Counter()

    @asynccontextmanager
    async def listening(self, address: Address, port: int) -> AsyncIterator[int]:
        """Listen for as long as the block lasts. Gives the port."""
        acceptor = await self._listen(address, port)
        try:
            yield acceptor.get_port()
        finally:
            acceptor.close()
            for transport in list(self.listener.signing_in.values()):
                transport.abort()

    async def _listen(self, address: Address, port: int) -> asyncssh.SSHAcceptor:
        try:
            return await asyncssh.listen(
                str(address),
                port,
                tunnel=cast(Any, self.listener),  # its types ask for more than the one method that it calls
                config=None,
                server_factory=lambda: SshConnection(self),
                server_host_keys=[host_key()],
                server_version="questbox",
                login_timeout=limits.SIGN_IN_SECONDS,
                max_startups=None,  # it would turn guests away at random; the Listener drops idlers instead
                keepalive_interval=limits.KEEPALIVE_SECONDS,
                compression_algs=None,  # a few bytes could unpack to any size
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                gss_host=None,
            )
        except OSError as error:
            raise cannot_listen(address, port, error, "--port") from error


class SshConnection(asyncssh.SSHServer):
    """One connection. It offers no way to sign in but the invitation, and no forwarding."""

    def __init__(self, server: SshServer) -> None:
        self._server = server
        self._guest: Guest | None = None
        self._channels: set[Channel] = set()
        self._leaving: asyncio.Task[None] | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn

    def connection_lost(self, exc: Exception | None) -> None:
        if self._guest is not None:
            self._guest.connections.discard(self)

    def begin_auth(self, username: str) -> bool:
        """Check the token. To asyncssh, False means that the guest needs no further proof. A connection has one try."""
        guest = self._server.host.guest_for(username)
        if guest is None:
            return self._turn_away("That is no invitation of this host. It may have been withdrawn.")
        if len(guest.connections) >= MAX_CONNECTIONS:
            return self._turn_away(f"This invitation has {MAX_CONNECTIONS} connections already.")
        self._guest = guest
        guest.sign_in(self)
        self._server.listener.signing_in.pop(self._connection.get_extra_info("peername"), None)
        return False

    def _turn_away(self, why: str) -> bool:
        self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, why)
        return True

    def session_requested(self) -> Channel:
        guest, sessions = self._guest, self._server.sessions
        if guest is None or self._leaving is not None or not guest.is_invited:
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, "You are not invited.")
        if sessions[guest] >= limits.MAX_SESSIONS:
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_RESOURCE_SHORTAGE,
                f"This invitation has {limits.MAX_SESSIONS} sessions already.",
            )

        def ended() -> None:
            sessions[guest] -= 1
            self._channels.discard(channel)

        channel = Channel(guest, ended)
        sessions[guest] += 1
        self._channels.add(channel)
        return channel

    def dismiss(self, why: QuestboxError) -> asyncio.Task[None]:
        if self._leaving is None:
            for channel in list(self._channels):
                channel.dismiss(why)
            self._leaving = asyncio.create_task(self._close())
        return self._leaving

    async def _close(self) -> None:
        """Give `ssh` a moment to read the reason and disconnect, and then cut it off."""
        try:
            await asyncio.wait_for(asyncio.shield(self._connection.wait_closed()), FAREWELL_SECONDS)
        except TimeoutError:
            self._connection.abort()
