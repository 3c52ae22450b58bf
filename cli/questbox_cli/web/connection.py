"""One WebSocket: it hands a page the script's messages, and sends the script what has changed."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from questbox.engine.errors import ConflictError, QuestboxError, UsageError
from questbox.table.rates import Bucket
from questbox_cli.host.guest import error_for_guest
from questbox_cli.host.host import NO_LONGER_INVITED
from questbox_cli.host.listener import TRAFFIC
from questbox_cli.web import limits
from questbox_cli.web.page import Message, Page, PageFrame

FAREWELL_SECONDS = 0.5


class WebConnection:
    """`is_open` says whether its link is still valid. The heartbeat or the Listener cuts off a stalled reader."""

    def __init__(self, request: web.Request, processor: Bucket, is_open: Callable[[], bool]) -> None:
        self._is_open = is_open
        self._request = request
        self._processor = processor
        self._socket = web.WebSocketResponse(
            timeout=FAREWELL_SECONDS,
            heartbeat=limits.HEARTBEAT_SECONDS,
            max_msg_size=int(TRAFFIC.burst),  # so that `_read` can explain the real limit
            compress=False,  # a few bytes could unpack to any size
        )
        self._changed = asyncio.Event()
        self._messages = Bucket(limits.MESSAGES)
        self._answered = 0
        self._acting = asyncio.Lock()  # a mover's page is drawn once, with the answer, and after the others'
        self._throttle_seconds = (
            0.0  # seconds to wait, for the processor's time that this guest's messages took
        )
        self._leaving: asyncio.Task[None] | None = None

    async def accept(self) -> None:
        await self._socket.prepare(self._request)

    def redraw(self) -> None:
        self._changed.set()

    async def refuse(self, why: QuestboxError) -> web.WebSocketResponse:
        await self.dismiss(why)
        return self._socket

    async def serve(self, open_page: Callable[[Callable[[], None]], Page]) -> web.WebSocketResponse:
        loop = asyncio.get_running_loop()

        def on_change() -> None:
            with suppress(RuntimeError):  # the host has stopped
                loop.call_soon_threadsafe(self._changed.set)

        page = open_page(on_change)
        sending = asyncio.create_task(self._send_frames(page))
        try:
            await self._read_messages(page)
        finally:
            sending.cancel()
            page.close(dropped=self._socket.close_code != WSCloseCode.OK)
        if self._leaving is not None:
            await self._leaving
        return self._socket

    def dismiss(self, why: QuestboxError) -> asyncio.Task[None]:
        if self._leaving is None:
            self._leaving = asyncio.create_task(self._close(why))
        return self._leaving

    async def _close(self, why: QuestboxError) -> None:
        """Send the reason, and close. After a ConflictError, which may pass, the script soon reconnects."""
        code = WSCloseCode.TRY_AGAIN_LATER if isinstance(why, ConflictError) else WSCloseCode.POLICY_VIOLATION
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(FAREWELL_SECONDS):
                await self._send({"refusal": why.message})
                await self._socket.close(code=code)
                return
        if self._request.transport is not None:
            self._request.transport.abort()

    async def _read_messages(self, page: Page) -> None:
        async for received in self._socket:
            if received.type not in (WSMsgType.TEXT, WSMsgType.BINARY) or self._leaving is not None:
                return
            if not self._messages.take():
                self.dismiss(ConflictError("That is too many taps at once. Wait a little."))
                return
            if not self._is_open():
                self.dismiss(UsageError(NO_LONGER_INVITED))
                return
            try:
                if (message := _read(received.data)).do != "ping":
                    async with self._acting:
                        await page.act(message)
            except Exception as error:
                page.refuse(error_for_guest(error).message)
            self._answered += 1
            self._changed.set()
            await asyncio.sleep(self._throttle_seconds)

    async def _send_frames(self, page: Page) -> None:
        sent: dict[str, str] = {}
        last: PageFrame = {}
        try:
            while self._leaving is None:
                async with self._acting:
                    self._changed.clear()
                    began, frame = time.thread_time(), page.frame()
                if self._answered != last.get("answered"):
                    self._throttle_seconds = self._processor.charge(time.thread_time() - began)
                frame["answered"] = self._answered
                if frame != last:
                    regions, last = frame.get("regions", {}), frame.copy()
                    frame["regions"] = {key: html for key, html in regions.items() if html != sent.get(key)}
                    sent = regions
                    await self._send(frame)
                await self._changed.wait()
        except ConnectionError:
            pass  # the reading side ends the connection
        except Exception as error:
            self.dismiss(error_for_guest(error))

    async def _send(self, frame: PageFrame) -> None:
        await self._socket.send_frame(msgspec.json.encode(frame, enc_hook=str.__str__), WSMsgType.TEXT)


def _read(data: str | bytes) -> Message:
    if len(data.encode() if isinstance(data, str) else data) > limits.MAX_MESSAGE_BYTES:
        raise UsageError(f"That is too long: a message may have {limits.MAX_MESSAGE_BYTES:,} bytes.")
    try:
        return msgspec.json.decode(data, type=Message)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UsageError("The host could not read that.") from error
