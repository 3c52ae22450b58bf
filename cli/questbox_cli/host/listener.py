"""The listening socket, and the limits on a connection that hold beneath SSH and HTTP, before anybody has signed in."""

import asyncio
import os
from collections import Counter
from collections.abc import Callable
from typing import Any, cast

from questbox.engine.errors import ConflictError
from questbox.table.rates import Bucket, Rate

TRAFFIC = Rate(2**20, 2**14)  # bytes that one connection sends, of any kind
MAX_UNSENT_BYTES = 2**22

Peer = tuple[str, int]


class Listener:
    """Accepts connections and limits them. A transport removes one from `signing_in` once it knows its guest."""

    def __init__(self, most_signing_in: int) -> None:
        self._most_signing_in = most_signing_in
        self.signing_in: dict[Peer, asyncio.Transport] = {}  # the oldest first

    async def create_server(
        self, speak: Callable[[str, int], asyncio.Protocol], host: str, port: int
    ) -> asyncio.Server:
        loop = asyncio.get_running_loop()
        return await loop.create_server(lambda: _Meter(self, speak(host, port)), host, port)

    def admit(self, peer: Peer, transport: asyncio.Transport) -> None:
        """Count a new connection. If too many are signing in, the busiest address loses its oldest one."""
        self.signing_in[peer] = transport
        if len(self.signing_in) > self._most_signing_in:
            [(busiest, _)] = Counter(each[0] for each in self.signing_in).most_common(1)
            self.signing_in.pop(next(each for each in self.signing_in if each[0] == busiest)).abort()


def cannot_listen(address: object, port: int, error: OSError, flag: str) -> ConflictError:
    why = os.strerror(error.errno).lower() if error.errno else "it is no address of this machine"
    return ConflictError(f"Cannot listen on {address}, port {port}: {why}. See {flag} and --listen.")


class _Meter(asyncio.Protocol):
    """Passes a connection on to its protocol, and cuts it if it floods or stops reading."""

    def __init__(self, listener: Listener, protocol: asyncio.Protocol) -> None:
        self._listener = listener
        self._protocol = protocol
        self._traffic = Bucket(TRAFFIC)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(MAX_UNSENT_BYTES)
        self._peer = transport.get_extra_info("peername") or ("", 0)
        self._protocol.connection_made(cast(asyncio.Transport, _QuietTransport(self._transport)))
        self._listener.admit(self._peer, self._transport)

    def data_received(self, data: bytes) -> None:
        if self._traffic.take(len(data)):
            self._protocol.data_received(data)
        else:
            self._transport.abort()

    def pause_writing(self) -> None:
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._listener.signing_in.pop(self._peer, None)
        self._protocol.connection_lost(exc)


class _QuietTransport:
    """Drops what a protocol writes before it learns that the connection is lost. asyncio would complain of it."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def write(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(data)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)
