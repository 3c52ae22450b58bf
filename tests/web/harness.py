"""A real host that serves browsers, and guests who speak its protocol without a browser."""

import asyncio
import json
from contextlib import AsyncExitStack
from functools import partial
from html.parser import HTMLParser
from ipaddress import ip_address
from socket import SHUT_RDWR

import aiohttp

from questbox_cli.host import announcement
from questbox_cli.host.host import Host
from questbox_cli.host.hosted_table import HostedTable
from questbox_cli.host.room import Room
from questbox_cli.host.running import Listening, Web, opening, serving
from questbox_cli.web.server import listen_for_browsers
from tests.host.harness import Party, until
from tools.ssh_client import LOOPBACK


class Html(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, text):
        self.texts.append(text)

    def values(self, attribute):
        return [value for name, value in self.attributes if name == attribute]

    @property
    def text(self):
        return " ".join("".join(self.texts).split())


class Socket:
    """`frames` has all that was received, as it came, and `shown` the frame that a page would now show."""

    def __init__(self, party, socket):
        self.frames, self.regions, self.shown, self.closed = [], {}, {}, False
        self.raw, self._party, self._sent = socket, party, 0
        self._reading = asyncio.run_coroutine_threadsafe(self._read(), party.loop)
        until(lambda: self.frames)

    async def _read(self):
        async for message in self.raw:
            frame = json.loads(message.data)
            self.regions |= frame.get("regions", {})
            self.shown = self.shown | frame
            self.frames.append(message.data)
        self.closed = True

    def send_text(self, text):
        self._sent += 1
        self._party.run(self.raw.send_str(text))
        until(lambda: self.shown.get("answered") == self._sent or self.closed)
        return self

    def send(self, do, value="", position=None, **fields):
        position = self.shown.get("position", "") if position is None else position
        return self.send_text(json.dumps({"do": do, "value": value, "fields": fields, "position": position}))

    def text(self, region):
        return Html(self.regions.get(region, "")).text

    def until(self, region, words):
        until(lambda: words in self.text(region), lambda: self.text(region))
        return self

    def drop(self):
        """With no farewell."""
        self._party.loop.call_soon_threadsafe(self.raw.get_extra_info("socket").shutdown, SHUT_RDWR)

    def refusal(self):
        until(lambda: self.closed)
        return self.shown.get("refusal")


class WebParty(Party):
    def host(self, *files, site="", port=0):
        """With no file, the lobby."""
        self.server, self._serving = Host(), AsyncExitStack()
        self._stack.push_async_exit(self._serving)
        lobby = None if files else Room.lobby()
        tables = [lobby.hosted] if lobby and lobby.hosted else [HostedTable(str(file)) for file in files]
        web = Web(partial(listen_for_browsers, ip_address(LOOPBACK), port), site, lobby)
        enter = self._serving.enter_async_context
        self._port = self.run(enter(serving(self.server, Listening(ip_address(LOOPBACK), 0))))
        self.rooms = self.run(enter(opening(self.server, lambda: tables, web)))
        self.announce()

    def announce(self):
        self.hosted = announcement.document(self.server.tables, self._port, self.rooms)

    @property
    def web(self):
        return self.hosted["web"]

    def url(self, player):
        return self.invitation(player)["url"]

    def local(self, link):
        """A link or a path, at the address that the host listens on."""
        path = link if link.startswith("/") else "/" + link.split("/", 3)[3]
        return f"http://{LOOPBACK}:{self.web['port']}{path}"

    async def session(self):
        return await self._stack.enter_async_context(aiohttp.ClientSession())

    def get(self, link, **headers):
        async def fetch():
            async with (
                aiohttp.ClientSession() as session,
                session.get(self.local(link), headers=headers) as answer,
            ):
                answer.page = await answer.text()
                return answer

        return self.run(fetch())

    def socket(self, link, **headers):
        session = self.run(self.session())
        return Socket(self, self.run(session.ws_connect(self.local(link) + "/socket", headers=headers)))
