"""A browser at a table: its seat, or for a while a stop of its review."""

from collections.abc import Callable

from questbox.engine.errors import UsageError
from questbox.engine.words import read_number
from questbox.table.client import Client
from questbox.table.walk import Walk
from questbox_cli.web.page import THINKING, Message, PageFrame, in_thread
from questbox_cli.web.seat_page import SeatPage
from questbox_cli.web.stop_page import StopPage


class TablePage:
    """Shows the seat's page, or a stop of its review. The seat stays open meanwhile, so the player stays present."""

    def __init__(self, client: Client, on_change: Callable[[], None], owner_path: str = "") -> None:
        self._client = client
        self._on_change = on_change
        self._seat = SeatPage(client, on_change, owner_path)
        self._walk: Walk | None = None
        self._shown = self._seat

    def frame(self) -> PageFrame:
        if self._walk is not None and self._walk.is_outdated:
            self._end_walk()
        return self._shown.frame()

    def refuse(self, words: str) -> None:
        self._shown.refuse(words)

    def close(self, dropped: bool) -> None:
        self._end_walk()
        self._seat.close(dropped)

    async def act(self, message: Message) -> None:
        match message.do:
            case "walk":
                walk = self._walk = self._walk or await in_thread(self._client.walk, THINKING)
                index = read_number(message.value, "The moment") - 1
                self._show(StopPage(walk, await in_thread(lambda: walk.go_to(index)), self._on_change))
                await self._seat.act(Message("close"))
            case "play on":
                if (open_walk := self._walk) is None:
                    raise UsageError("The review is closed.")
                client = await in_thread(lambda: open_walk.play_on(message.value))
                self._show(StopPage(open_walk, client, self._on_change, plays_on=True))
            case "end walk":
                self._end_walk()
            case _:
                await self._shown.act(message)

    def _show(self, page: SeatPage) -> None:
        if self._shown is not self._seat:
            self._shown.close(dropped=False)
        self._shown = page

    def _end_walk(self) -> None:
        self._show(self._seat)
        if self._walk is not None:
            self._walk.close()
        self._walk = None
