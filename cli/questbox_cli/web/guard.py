"""Keeps other sites out: they may not reach the host under a name of their own, open its sockets, or frame it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import web

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "questbox",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def guard(app: web.Application, site: Callable[[], str]) -> None:
    """`site` gives the URL that the host's links begin with."""

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        if not _is_ours(host, request, site()):
            raise web.HTTPForbidden(
                text="The host does not go by that name. Its owner can give it with --address."
            )
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}", site()):
            raise web.HTTPForbidden(text="Only the host's own pages may connect.")
        return await handler(request)

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(HEADERS)

    app.middlewares.append(check)
    app.on_response_prepare.append(add_headers)


def _is_ours(host: str, request: web.Request, site: str) -> bool:
    """Whether a request's Host header names this host. Any port will do, since a tunnel may change it."""
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        if name and name in ("localhost", urlsplit(site).hostname):
            return True
        own = request.get_extra_info("sockname")
        return ip_address(name).is_loopback or (own is not None and ip_address(name) == ip_address(own[0]))
    return False
