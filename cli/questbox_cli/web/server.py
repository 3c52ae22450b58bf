"""The web server. A link's token is all that signs a browser in, and fetching a page changes nothing."""

import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from questbox.engine.errors import ConflictError
from questbox_cli.host.addresses import Address
from questbox_cli.host.guest import MAX_CONNECTIONS, Guest
from questbox_cli.render.boards import board_of
from questbox_cli.web.connection import WebConnection
from questbox_cli.web.seat_page import SeatPage
from questbox_cli.web.templating import STATIC, board_assets, read_asset, render

NOT_INVITED = "This link is no invitation of this host. It may have been withdrawn."
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class WebServer:
    def __init__(self, guest_for: Callable[[str], Guest | None]) -> None:
        self._guest_for = guest_for
        self._static = {path.name: read_asset(STATIC, path.name) for path in STATIC.iterdir()}

    @asynccontextmanager
    async def listening(self, address: Address, port: int) -> AsyncIterator[int]:
        """Listen for as long as the block lasts. Gives the port."""
        app = web.Application()
        app.router.add_get("/static/{name}", self._static_file)
        app.router.add_get("/seat/{token}", self._seat)
        app.router.add_get("/seat/{token}/socket", self._seat_socket)
        app.on_response_prepare.append(self._add_headers)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        try:
            await web.TCPSite(runner, str(address), port).start()
            yield runner.addresses[0][1]
        finally:
            await runner.cleanup()

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Content-Security-Policy"] = "default-src 'self'"

    async def _static_file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._static:
            raise web.HTTPNotFound
        return web.Response(text=str(self._static[name]), content_type=MEDIA_TYPES[os.path.splitext(name)[1]])

    async def _seat(self, request: web.Request) -> web.Response:
        if (guest := self._guest_for(request.match_info["token"])) is None:
            raise web.HTTPNotFound(text=NOT_INVITED)
        seat = guest.client().onlooker()
        assets = board_assets(board_of(seat))
        self._static[f"{seat.spec.name}.board.css"] = assets["board_css"]
        is_onlooker = guest.client().seat().id < 0
        html = render("seat.html", spec=seat.spec, art=assets["art"], is_onlooker=is_onlooker)
        return web.Response(text=str(html), content_type="text/html")

    async def _seat_socket(self, request: web.Request) -> web.StreamResponse:
        if (guest := self._guest_for(request.match_info["token"])) is None:
            raise web.HTTPNotFound(text=NOT_INVITED)
        connection = WebConnection(request, guest.processor)
        if len(guest.connections) >= MAX_CONNECTIONS:
            why = ConflictError(f"This invitation has {MAX_CONNECTIONS} connections already.")
            return await connection.refuse(why)
        guest.connections.add(connection)
        try:
            return await connection.serve(lambda on_change: SeatPage(guest.client(), on_change))
        finally:
            guest.connections.discard(connection)
