"""The events for outside bots in a playtest, whose games keep no log and build no text."""

from collections.abc import Callable
from functools import partial
from typing import Any

from questbox.bots.news import LazyRequest, News
from questbox.engine.action import AnyAction
from questbox.engine.seats import SeatId
from questbox.match.flooding import check_for_flooding
from questbox.match.proceedings import news_for
from questbox.match.referee import Referee


class PlayoutProceedings:
    """Keeps only a game's moves. A Referee replays them to get the events, if and when a bot asks for those."""

    def __init__(self, opening: Callable[[], Referee]) -> None:
        self.played: list[tuple[SeatId, AnyAction]] = []
        self._opening = opening
        self._referee: Referee | None = None

    def with_news(self, request: dict[str, Any], seat: SeatId) -> dict[str, Any]:
        lazy = LazyRequest(request)
        lazy.fetch = partial(self._news, seat, len(self.played))
        return lazy

    def check_remark(self, seat: SeatId, move: AnyAction) -> None:
        check_for_flooding(self._after(len(self.played)), seat, move)

    def _news(self, seat: SeatId, lines: int) -> News:
        return news_for(self._after(lines), seat)

    def _after(self, lines: int) -> Referee:
        """A Referee after this many moves. It may have to start again, since a bot can read an old request late."""
        if self._referee is None or len(self._referee.log) > lines:
            self._referee = self._opening()
        for seat, move in self.played[len(self._referee.log) : lines]:
            self._referee.enter(seat, move)
        return self._referee
