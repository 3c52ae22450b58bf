"""What outside bots are told of a match. It all comes from the log, so a restart loses nothing."""

from copy import deepcopy
from typing import Any

from questbox.bots.bot import Bot
from questbox.bots.news import News
from questbox.bots.protocol import OutsideBot
from questbox.engine.action import AnyAction
from questbox.engine.seats import SeatId
from questbox.match import documents
from questbox.match.flooding import check_for_flooding
from questbox.match.referee import Referee


def news_for(referee: Referee, seat: SeatId, told: int | None = None) -> News:
    """`told` is the log's length at the seat's last request, if known: chat may have come in while it thought."""
    log = referee.log
    first = next((at for at in range(len(log), 0, -1) if log[at - 1].seat == seat), 0)
    if told is not None and told < first and all(entry.chat for entry in log[told : first - 1]):
        first = told + 1
    # A bot may change what it is given, and the log's events are also told to others.
    events = [event | {"data": deepcopy(event["data"])} for event in documents.events(referee, seat, first)]
    return {"events": events, "meanings": documents.meanings(referee, seat)}


class MatchProceedings:
    """The Proceedings of a game that has a Referee."""

    def __init__(self, referee: Referee, told: int | None) -> None:
        self._referee = referee
        self._told = told

    def with_news(self, request: dict[str, Any], seat: SeatId) -> dict[str, Any]:
        return {**request, **news_for(self._referee, seat, self._told)}

    def check_remark(self, seat: SeatId, move: AnyAction) -> None:
        check_for_flooding(self._referee, seat, move)


def connect(bot: Bot, referee: Referee) -> None:
    """Give an outside bot access to this game's events, for its next decision."""
    assert isinstance(bot, OutsideBot)
    bot.proceedings = MatchProceedings(referee, bot.told)
    bot.told = len(referee.log)
