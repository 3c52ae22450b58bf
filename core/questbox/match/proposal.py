"""A change that waits for other people's consent. It lives in the save, so that all terminals share it."""

from typing import NamedTuple

from questbox.bots.roster import read_bot
from questbox.engine.limits import MAX_LOG_LINES
from questbox.engine.seats import NOBODY, SEATS, SeatId
from questbox.engine.section import Section, TomlData
from questbox.match.referee import Referee


class Proposal(NamedTuple):
    """An undo back to line `undo_to`; or if that is None, giving the seat `seat` to the bot `bot`."""

    by: SeatId
    at: int  # the log's length when it was made
    asked: tuple[SeatId, ...]  # who has yet to agree
    undo_to: int | None = None
    seat: SeatId = NOBODY
    bot: str = ""
    denied_by: SeatId = NOBODY

    def stands(self, referee: Referee) -> bool:
        """Whether it is still open. It lapses with the next move, but not with chat."""
        return self.at <= len(referee.log) and all(entry.chat for entry in referee.log[self.at :])

    def to_toml(self, names: list[str]) -> TomlData:
        data: TomlData = {"by": names[self.by], "at": self.at, "asked": [names[seat] for seat in self.asked]}
        if self.undo_to is None:
            data |= {"seat": names[self.seat], "bot": self.bot}
        else:
            data["undo_to"] = self.undo_to
        if self.denied_by != NOBODY:
            data["denied_by"] = names[self.denied_by]
        return data

    @staticmethod
    def read(section: Section, names: list[str], styles: list[str]) -> "Proposal":
        def seat(key: str, default: int | None = None) -> SeatId:
            return SeatId(section.choice(key, names, default, "player"))

        at = section.number("at", high=MAX_LOG_LINES)
        asked = tuple(SEATS[number] for number in section.choices("asked", names, "player"))
        proposal = Proposal(seat("by"), at, asked, denied_by=seat("denied_by", NOBODY))
        if section.has("undo_to"):
            return proposal._replace(undo_to=section.number("undo_to", high=at))
        return proposal._replace(seat=seat("seat"), bot=read_bot(section.text("bot"), styles=styles))
