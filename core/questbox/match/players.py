"""Who plays: names, seats, and which seats are bots."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from questbox.bots.roster import read_bot
from questbox.engine.errors import UsageError
from questbox.engine.seats import CLOCK, SEATS, SeatId
from questbox.engine.section import Section
from questbox.engine.words import choose, find, fold, listing, quoted, read_name, read_word

_SPEAKER = re.compile(r"\s*([^\s:]+)(\s*):")
BOT_NAMES = ("robin", "marian", "tuck", "scarlet", "alan", "much", "john")


class Player(NamedTuple):
    name: str
    bot: str = ""  # empty for a person

    def __str__(self) -> str:
        return f"{self.name}:{self.bot}" if self.bot else self.name

    def seated(self) -> str:
        """A sentence that says who plays this seat from now on."""
        who = f"the {self.bot} bot" if self.bot else "a person"
        return f"{self.name} is now played by {who}."


class Players(tuple[Player, ...]):
    """The players of one game, indexed by seat."""

    @staticmethod
    def read(
        players: str | Sequence[str], outsiders: Collection[str] = (), styles: Collection[str] = ()
    ) -> "Players":
        """From "ann, bob:search" or a list of such words. It may name `outsiders`, and the game's `styles`."""
        seated: dict[str, Player] = {}
        for text in Section({"players": players}).texts("players"):
            name, colon, bot = text.partition(":")
            player = Player(read_name(name), read_bot(bot, outsiders, styles) if colon else "")
            if seated.setdefault(fold(player.name), player) is not player:
                raise UsageError(f"Two players are called {quoted(player.name)}; letter case does not count.")
        return Players(seated.values())

    @property
    def names(self) -> list[str]:
        return [player.name for player in self]

    @property
    def people(self) -> list[SeatId]:
        """The seats that no bot plays."""
        return [SEATS[seat] for seat, player in enumerate(self) if not player.bot]

    def named(self, seats: Iterable[SeatId]) -> list[str]:
        return [self[seat].name for seat in seats]

    def seat_of(self, name: str) -> SeatId:
        """The seat of a name as somebody typed it; a UsageError if there is none."""
        return SEATS[choose(str(name), self.names, "player")]

    def mover_of(self, name: str) -> SeatId:
        """A player's seat, or CLOCK."""
        return CLOCK if fold(str(name)) == "clock" else self.seat_of(name)

    def the_person_among(self, waiting: list[SeatId]) -> SeatId:
        """The one person among the seats that are waited for; a UsageError otherwise."""
        people = [seat for seat in waiting if seat in self.people]
        if len(people) == 1:
            return people[0]
        names = listing(self.named(people or waiting))
        if people:
            raise UsageError(f"{names} are waited for: say which with --as NAME.")
        raise UsageError(f"Only bots are waited for ({names}): use `advance`, or name a player with --as.")

    def split_line(self, line: str) -> tuple[SeatId | None, str]:
        """The seat that "NAME: MOVE" names, if it names one, and the move's words."""
        found = _SPEAKER.match(line)
        if found is None:
            return None, line
        name, gap = found.groups()
        if gap and find(name, [*self.names, "clock"]) < 0:  # a move whose text begins with a colon: `say :)`
            return None, line
        seat = CLOCK if fold(name) == "clock" else SEATS[read_word(name, self.names, "player")]
        return seat, line[found.end() :]

    def with_bot(self, seat: SeatId, bot: str) -> "Players":
        """The same players, with one seat played by this bot, or by a person if it is empty."""
        return Players([*self[:seat], self[seat]._replace(bot=bot), *self[seat + 1 :]])


def filled_with_bots(players: Sequence[Player], count: int, bot: str = "heuristic") -> list[Player]:
    """These players, and as many bots as make `count` in all."""
    taken = [fold(player.name) for player in players]
    bots = [Player(name, bot) for name in BOT_NAMES if name not in taken]
    return [*players, *bots[: max(0, count - len(players))]]
