"""A seat at a review's practice table."""

from collections.abc import Callable

from questbox.table.client import Client
from questbox.table.walk import Walk
from questbox_cli.frontend.review_wording import about_better_move, about_second_try, about_stop
from questbox_cli.web.page import Message, PageFrame
from questbox_cli.web.seat_page import SeatPage
from questbox_cli.web.templating import render


class StopPage(SeatPage):
    """A move is judged and not played, unless the player `plays_on`. The walk's buttons take the chat's place."""

    def __init__(
        self, walk: Walk, client: Client, on_change: Callable[[], None], plays_on: bool = False
    ) -> None:
        super().__init__(client, on_change)
        self._walk = walk
        self._plays_on = plays_on
        self._story.add_notice(
            "This is practice against bots, and is not saved."
            if plays_on
            else about_stop(walk).replace("`", "")
        )

    def frame(self) -> PageFrame:
        frame = super().frame()
        frame["regions"]["tools"] = render("seat/walk.html", walk=self._walk, plays_on=self._plays_on)
        return frame

    async def act(self, message: Message) -> None:
        stop = self._walk.stop
        if message.do == "better":
            self._tell("The better move", lambda: (stop["better"], about_better_move(stop)))
        else:
            await super().act(message)

    async def _play(self, move: str, position: str) -> None:
        if self._plays_on:
            await super()._play(move, position)
            return

        def judge() -> tuple[str, str]:
            result = self._walk.judge(move)
            return result["move"], about_second_try(self._walk.stop, result)

        self._controls.picking.picked = ()
        self._tell("Your second try", judge)

    def _tell(self, heading: str, move_and_words: Callable[[], tuple[str, str]]) -> None:
        self._sheets.think(
            "second_try", lambda: {"second_try": move_and_words()}, heading=heading, walk=self._walk
        )
