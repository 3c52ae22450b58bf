"""The listening socket, and the limits on a connection that hold beneath SSH, before anybody has signed in."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import Any, cast

from questbox.table.rates import Bucket
from questbox_cli.host.ssh import limits

Peer = tuple[str, int]


class Listener:
    """asyncssh listens through it, as it would through a tunnel."""

    def __init__(self) -> None:
        self.signing_in: dict[Peer, asyncio.Transport] = {}  # the oldest first

    async def create_server(
        self, speak_ssh: Callable[[str, int], asyncio.Protocol], host: str, port: int
    ) -> asyncio.Server:
        loop = asyncio.get_running_loop()
        return await loop.create_server(lambda: _Meter(self, speak_ssh(host, port)), host, port)

    def admit(self, peer: Peer, transport: asyncio.Transport) -> None:
        """When it is crowded, the busiest address loses its oldest place, so that idlers shut nobody out."""
        self.signing_in[peer] = transport
        if len(self.signing_in) > limits.MAX_SIGNING_IN:
            [(busiest, _)] = Counter(each[0] for each in self.signing_in).most_common(1)
            self.signing_in.pop(next(each for each in self.signing_in if each[0] == busiest)).abort()


class _Meter(asyncio.Protocol):
    """Passes a connection on to SSH, and cuts it if it floods or stops reading."""

    def __init__(self, listener: Listener, ssh: asyncio.Protocol) -> None:
        self._listener = listener
        self._ssh = ssh
        self._traffic = Bucket(limits.TRAFFIC)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(limits.MAX_UNSENT_BYTES)
        self._peer = transport.get_extra_info("peername") or ("", 0)
        self._ssh.connection_made(cast(asyncio.Transport, _QuietTransport(self._transport)))
        self._listener.admit(self._peer, self._transport)

    def data_received(self, data: bytes) -> None:
        if self._traffic.take(len(data)):
            self._ssh.data_received(data)
        else:
            self._transport.abort()

    def pause_writing(self) -> None:
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._listener.signing_in.pop(self._peer, None)
        self._ssh.connection_lost(exc)


class _QuietTransport:
    """Drops what SSH writes before it learns that the connection is lost. asyncio would complain on the console."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def write(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(data)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)
