"""The listening socket, and the limits on a connection that hold beneath SSH, before anybody has signed in."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import cast

from questbox_cli.host import limits

Peer = tuple[str, int]


class Door:
    """asyncssh listens through it, as it would through a tunnel."""

    def __init__(self) -> None:
        self.strangers: dict[Peer, asyncio.Transport] = {}  # not signed in yet, the oldest first

    async def create_server(
        self, speak_ssh: Callable[[str, int], asyncio.Protocol], host: str, port: int
    ) -> asyncio.Server:
        loop = asyncio.get_running_loop()
        return await loop.create_server(lambda: _Meter(self, speak_ssh(host, port)), host, port)

    def let_in(self, peer: Peer, transport: asyncio.Transport) -> None:
        """When it is crowded, the busiest address loses its oldest place, so that idlers shut nobody out."""
        self.strangers[peer] = transport
        if len(self.strangers) > limits.MAX_SIGNING_IN:
            [(busiest, _)] = Counter(each[0] for each in self.strangers).most_common(1)
            self.strangers.pop(next(each for each in self.strangers if each[0] == busiest)).abort()


class _Meter(asyncio.Protocol):
    """Passes a connection on to SSH, and cuts it if it floods or stops reading."""

    def __init__(self, door: Door, ssh: asyncio.Protocol) -> None:
        self._door = door
        self._ssh = ssh
        self._traffic = limits.Bucket(limits.TRAFFIC)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(limits.MAX_UNSENT_BYTES)
        self._peer = transport.get_extra_info("peername") or ("", 0)
        self._ssh.connection_made(transport)
        self._door.let_in(self._peer, self._transport)

    def data_received(self, data: bytes) -> None:
        if self._traffic.take(len(data)):
            self._ssh.data_received(data)
        else:
            self._transport.abort()

    def pause_writing(self) -> None:
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.strangers.pop(self._peer, None)
        self._ssh.connection_lost(exc)
