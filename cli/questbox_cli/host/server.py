"""The SSH server. It signs in by the user name alone, which is the invitation."""

import asyncio
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, cast

import asyncssh

from questbox.bots.protocol import Chooser
from questbox.engine.errors import ConflictError, QuestboxError, UsageError
from questbox.engine.words import harmless
from questbox_cli.host import limits
from questbox_cli.host.addresses import Address
from questbox_cli.host.door import Door
from questbox_cli.host.game import HostedGame
from questbox_cli.host.guest import Guest
from questbox_cli.host.invitations import host_key
from questbox_cli.host.keeper import Keeper
from questbox_cli.host.session import Session
from questbox_cli.host.workers import Workers

SWEEP_SECONDS = 1.0  # how soon a withdrawn invitation loses its connections
FAREWELL_SECONDS = 0.5


class Host:
    """`games` maps each game to the outside bots that are its alone."""

    def __init__(self, games: Mapping[HostedGame, Mapping[str, Chooser]]) -> None:
        self.door = Door()
        self.visits: set[Visit] = set()  # those who have signed in
        self.command_slots = asyncio.Semaphore(limits.MAX_COMMANDS_RUNNING)
        self._games = games
        self._guests: dict[str, Guest] = {}
        # Apart, so that a hint never waits for a bot that thinks long.
        self._bot_workers, self._hint_workers = Workers(2), Workers(1)

    @asynccontextmanager
    async def serving(self, address: Address, port: int) -> AsyncIterator[int]:
        """Serve for as long as the block lasts. Gives the port."""
        async with AsyncExitStack() as stack:
            stack.callback(self._bot_workers.close)
            stack.callback(self._hint_workers.close)
            for game in self._games:
                if not game.invitations.hosting.take():
                    raise ConflictError(
                        f"{harmless(game.file)} is being hosted already. --list shows its invitations."
                    )
                stack.callback(game.invitations.hosting.release)
            listener = await self._listen(address, port)
            stack.callback(listener.close)
            for game, outsiders in self._games.items():
                keeper = Keeper(game, outsiders, self._bot_workers)
                keeper.start()
                stack.callback(keeper.stop)
            stack.push_async_callback(self._say_farewell)
            stack.callback(listener.close)
            stack.callback(asyncio.create_task(self._sweep()).cancel)
            yield listener.get_port()

    async def _listen(self, address: Address, port: int) -> asyncssh.SSHAcceptor:
        try:
            return await asyncssh.listen(
                str(address),
                port,
                tunnel=cast(Any, self.door),  # its types ask for more than the one method that it calls
                config=None,
                server_factory=lambda: Visit(self),
                server_host_keys=[host_key()],
                server_version="questbox",
                login_timeout=limits.SIGN_IN_SECONDS,
                keepalive_interval=limits.KEEPALIVE_SECONDS,
                compression_algs=None,  # a few bytes could unpack to any size
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                gss_host=None,
            )
        except OSError as error:
            why = os.strerror(error.errno).lower() if error.errno else "it is no address of this machine"
            raise ConflictError(
                f"Cannot listen on {address}, port {port}: {why}. See --port and --listen."
            ) from error

    def guest_for(self, user: str) -> Guest | None:
        holders = [(game, game.invitations.holder_of(user)) for game in self._games]
        for game, holder in holders:
            if holder is not None:
                return self._guests.setdefault(user, Guest(game, holder, user, self._hint_workers))
        return None

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            withdrawn = {
                guest for guest in {visit.guest for visit in self.visits} if guest and not guest.is_invited
            }
            for visit in [visit for visit in self.visits if visit.guest in withdrawn]:
                visit.dismiss(UsageError("The host has withdrawn this invitation."))

    async def _say_farewell(self) -> None:
        for transport in list(self.door.strangers.values()):
            transport.abort()
        why = ConflictError("The host has stopped. The game is saved, and your invitation stays good.")
        await asyncio.gather(*[visit.dismiss(why) for visit in list(self.visits)])


class Visit(asyncssh.SSHServer):
    """One connection. It offers no way to sign in but the invitation, and no forwarding."""

    def __init__(self, host: Host) -> None:
        self.guest: Guest | None = None
        self._host = host
        self._sessions: set[Session] = set()
        self._leaving: asyncio.Task[None] | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn

    def connection_lost(self, exc: Exception | None) -> None:
        self._host.visits.discard(self)

    def begin_auth(self, username: str) -> bool:
        """False lets the guest in. A connection has one try."""
        guest = self._host.guest_for(username)
        if guest is None:
            return self._turn_away("That is no invitation of this host. It may have been withdrawn.")
        if sum(visit.guest is guest for visit in self._host.visits) >= limits.MAX_CONNECTIONS:
            return self._turn_away(f"This invitation has {limits.MAX_CONNECTIONS} connections already.")
        self.guest = guest
        self._host.visits.add(self)
        self._host.door.strangers.pop(self._connection.get_extra_info("peername"), None)
        return False

    def _turn_away(self, why: str) -> bool:
        self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, why)
        return True

    def session_requested(self) -> Session:
        if self.guest is None or self._leaving is not None or not self.guest.is_invited:
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, "You are not invited.")
        if self.guest.sessions >= limits.MAX_SESSIONS:
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_RESOURCE_SHORTAGE,
                f"This invitation has {limits.MAX_SESSIONS} sessions already.",
            )
        session = Session(self.guest, self._host.command_slots, self._sessions.discard)
        self._sessions.add(session)
        return session

    def dismiss(self, why: QuestboxError) -> asyncio.Task[None]:
        if self._leaving is None:
            for session in list(self._sessions):
                session.dismiss(why)
            self._leaving = asyncio.create_task(self._close())
        return self._leaving

    async def _close(self) -> None:
        """`ssh` goes by itself once it has read why."""
        try:
            await asyncio.wait_for(asyncio.shield(self._connection.wait_closed()), FAREWELL_SECONDS)
        except TimeoutError:
            self._connection.abort()
