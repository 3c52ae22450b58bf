"""--setup: the position from which every game of a run starts."""

from typing import NamedTuple

from questbox.engine.errors import MoveError, UsageError
from questbox.engine.logic import View
from questbox.engine.seats import SeatId
from questbox.engine.section import Section, TomlData
from questbox.engine.spec import GameSpec
from questbox.engine.words import fold, quoted
from questbox.match.players import Players
from questbox.match.referee import Referee
from questbox.match.terms import Terms
from questbox.storage.reading import blaming, read_toml
from questbox.storage.record import Record, read_record


class Start(NamedTuple):
    """What a set-up file says."""

    setup: TomlData
    names: list[str]  # of all the players, or empty if it does not say
    record: Record | None = None  # if it is a save or a scenario
    path: str = ""

    @property
    def from_log(self) -> bool:
        """Whether it takes the file's seed and moves to reach the position."""
        return self.record is not None and bool(self.record.moves or not self.setup)


class SeenPosition(NamedTuple):
    """A position as the player to move sees it. Each game deals anew what that player cannot know."""

    seat: SeatId
    view: View


def read_start(spec: GameSpec, path: str) -> Start:
    """Read a save, a scenario, a file with a `[setup]`, or one with just the keys of a set-up."""
    data = read_toml(path).data
    with blaming(path):
        section = Section(data)
        if section.has("game"):
            record = read_record(section)
            if record.terms.spec.name != spec.name:
                raise UsageError(f"this is a game of {record.terms.spec.name}, not of {spec.name}.")
            return Start(record.terms.setup, record.terms.names, record, path)
        if not section.has("setup"):
            return start_from(spec, data)._replace(path=path)
        start = start_from(spec, section.raw("setup"))._replace(path=path)
        if section.has("players"):
            start = start._replace(names=Players.read(section.raw("players")).names)
        section.finish()
        return start


def start_from(spec: GameSpec, setup: TomlData) -> Start:
    """A bare set-up. Unless it calls the players p1, p2 and so on, it names them all, in seat order."""
    section = Section(setup, "setup")
    named = section.section("players").present()
    numbered = [name for name in named if name[:1] == "p" and name[1:].isdigit()]
    if numbered == named:
        return Start(setup, [])
    if numbered:  # the other name is likely a typo, and would take a numbered player's seat
        other = next(name for name in named if name not in numbered)
        raise section.error(
            "players",
            f"{quoted(other)} stands beside {quoted(numbered[0])}. Number all players, or name them all.",
        )
    named += [f"p{seat + 1}" for seat in range(len(named), spec.min_players)]
    return Start(setup, Players.read([fold(name) for name in named]).names)


def check_start(start: Start, terms: Terms) -> SeenPosition | None:
    """Make sure that there is a game to play under these terms. Gives the position, if a log leads to it."""
    record = start.record if start.from_log else None
    try:
        dealt = record.terms if record else terms
        referee = Referee(terms._replace(setup=start.setup, seed=dealt.seed, secret=dealt.secret))
        referee.replay(record.moves if record else [])
    except MoveError as error:
        raise UsageError(f"Its moves do not replay under these rules: {error.message}") from error
    if referee.over:
        raise UsageError("The game is over in this position, so there is nothing to play.")
    seat = referee.waiting[0]
    return SeenPosition(seat, referee.game.view(referee.state, seat)) if record else None
