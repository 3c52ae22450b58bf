"""The web server. A link's token is all that signs a browser in, and fetching a page changes nothing.

Each page's script opens a WebSocket at the page's own path, followed by /socket.
"""

import asyncio
import logging
import os
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import cast

from aiohttp import web
from aiohttp.http import HttpProcessingError
from markupsafe import Markup

from questbox.engine.errors import ConflictError, QuestboxError, UsageError
from questbox.table.rates import Bucket
from questbox_cli.host.addresses import Address
from questbox_cli.host.guest import MAX_CONNECTIONS, PROCESSOR
from questbox_cli.host.host import CHECK_SECONDS, NO_LONGER_INVITED, STOPPED, Host
from questbox_cli.host.listener import Listener, cannot_listen
from questbox_cli.host.room import Room
from questbox_cli.render.boards import board_of
from questbox_cli.web import limits
from questbox_cli.web.connection import WebConnection
from questbox_cli.web.guard import guard
from questbox_cli.web.links import Destination, find_destination
from questbox_cli.web.lobby_page import LobbyPage
from questbox_cli.web.page import Page
from questbox_cli.web.table_page import TablePage
from questbox_cli.web.templating import STATIC, board_assets, read_asset, render

MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
LINKS = ("/{kind:seat|room|owner}/{token}", "/{kind:owner}/{token}/{view:table}")


@asynccontextmanager
async def listen_for_browsers(
    address: Address, port: int, host: Host, rooms: list[Room]
) -> AsyncIterator[int]:
    """Listen for as long as the block lasts. Gives the port."""
    server = WebServer(host, rooms)
    quiet = logging.Logger("questbox.web")  # a stranger's malformed request is no news for the owner
    quiet.addFilter(
        lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
    )
    runner = web.AppRunner(server.app(), access_log=None, logger=quiet, shutdown_timeout=0.5)
    await runner.setup()
    speak_http = cast(web.Server, runner.server)
    try:
        listening = await server.listener.create_server(lambda *_: speak_http(), str(address), port)
    except OSError as error:
        await runner.cleanup()
        raise cannot_listen(address, port, error, "--web-port") from error
    checking = asyncio.create_task(server.check_links())
    try:
        yield listening.sockets[0].getsockname()[1]
    finally:
        checking.cancel()
        listening.close()
        await asyncio.gather(*[each.dismiss(ConflictError(STOPPED)) for each in server.connections])
        await runner.cleanup()


class WebServer:
    def __init__(self, host: Host, rooms: list[Room]) -> None:
        self.listener = Listener(limits.MAX_PLAIN_CONNECTIONS)
        self.connections: dict[WebConnection, Destination] = {}
        self._host = host
        self._rooms = rooms
        self._in_lobby: Counter[str] = Counter()  # by token
        self._lobby_processor = Bucket(PROCESSOR)
        self._static = {path.name: read_asset(STATIC, path.name) for path in STATIC.iterdir()}

    def app(self) -> web.Application:
        app = web.Application(client_max_size=limits.MAX_MESSAGE_BYTES)
        guard(app, lambda: self._host.site)
        app.router.add_get("/static/{name}", self._static_file)
        for path in LINKS:
            app.router.add_get(path, self._page)
            app.router.add_get(f"{path}/socket", self._socket)
        app.router.add_get("/{anything:.*}", self._nowhere)
        return app

    async def check_links(self) -> None:
        """Notice, again and again, when another process withdraws a room's link or changes what a lobby shows."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            for connection, destination in list(self.connections.items()):
                if destination.room is not None and not destination.is_open():
                    connection.dismiss(UsageError(NO_LONGER_INVITED))
            for room in self._rooms:
                with suppress(QuestboxError):
                    room.note_present()
                await asyncio.sleep(0)  # let guests be served meanwhile
            self._redraw_lobbies()

    def _redraw_lobbies(self) -> None:
        for connection, destination in self.connections.items():
            if destination.guest is None:
                connection.redraw()

    # Plain requests

    async def _static_file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._static:
            raise web.HTTPNotFound
        return web.Response(text=str(self._static[name]), content_type=MEDIA_TYPES[os.path.splitext(name)[1]])

    async def _nowhere(self, request: web.Request) -> web.Response:
        return _html(render("nowhere.html"), status=404)

    def _destination(self, request: web.Request) -> Destination | None:
        link = request.match_info
        return find_destination(self._host, self._rooms, link["kind"], link["token"], "view" in link)

    async def _page(self, request: web.Request) -> web.Response:
        if (destination := self._destination(request)) is None:
            return await self._nowhere(request)
        if destination.guest is None:
            return _html(render("lobby.html"))
        seat = destination.guest.client().seat()
        assets = board_assets(board_of(seat))
        self._static[f"{seat.spec.name}.board.css"] = assets["board_css"]
        return _html(render("seat.html", spec=seat.spec, art=assets["art"], is_onlooker=seat.id < 0))

    # WebSockets

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if (destination := self._destination(request)) is None:
            return await self._nowhere(request)
        guest, token = destination.guest, request.match_info["token"]
        connection = WebConnection(
            request, guest.processor if guest else self._lobby_processor, destination.is_open
        )
        await connection.accept()
        if guest is not None:
            count, most = len(guest.connections), MAX_CONNECTIONS
        else:
            count, most = self._in_lobby[token], limits.MAX_IN_LOBBY
        if count >= most:
            return await connection.refuse(ConflictError(f"This link has {most} connections already."))
        self.listener.signing_in.pop(request.get_extra_info("peername"), None)
        self.connections[connection] = destination
        if guest is not None:
            guest.sign_in(connection)
        else:
            self._in_lobby[token] += 1
        try:
            return await connection.serve(partial(self._open_page, destination))
        finally:
            del self.connections[connection]
            if guest is not None:
                guest.connections.discard(connection)
            else:
                self._in_lobby[token] -= 1

    def _open_page(self, destination: Destination, on_change: Callable[[], None]) -> Page:
        if destination.guest is not None:
            return TablePage(destination.guest.client(), on_change, destination.owner_path)
        return LobbyPage(self._host, destination, self._redraw_lobbies)


def _html(page: Markup, status: int = 200) -> web.Response:
    return web.Response(text=str(page), content_type="text/html", status=status)
