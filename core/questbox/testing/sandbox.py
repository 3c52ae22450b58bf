"""A Referee with shortcuts for tests."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from questbox.engine.action import AnyAction
from questbox.engine.chance import Rng
from questbox.engine.events import EventDoc
from questbox.engine.seats import REFEREE, SeatId
from questbox.engine.section import TomlData
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.match.terms import make_terms

NAMES = ("ann", "bob", "cy", "di", "eve", "fay")


class Sandbox(Referee):
    """`Sandbox("ruby", options={"level": 4}, setup={"dice": [5]}).run("ann: roll").view()`.

    `players` is a count or a list of names. With a `setup`, the first player begins unless it says otherwise.
    """

    def __init__(
        self,
        game: str,
        players: int | Sequence[str] = 2,
        *,
        seed: int = 0,
        options: Mapping[str, object] | None = None,
        setup: Mapping[str, object] | None = None,
        components: TomlData | None = None,
        edition: str | None = None,
    ) -> None:
        names = NAMES[:players] if isinstance(players, int) else players
        terms = make_terms(game, names, seed, options, setup and {"first": names[0], **setup})
        super().__init__(terms._replace(components=components, edition=edition or terms.edition))

    def seat(self, name: str) -> SeatId:
        return self.players.seat_of(name)

    def run(self, *lines: str) -> "Sandbox":
        """Play lines of "NAME: MOVE". A refused one raises MoveError."""
        for line in lines:
            self.play_line(line)
        return self

    def canonical(self, line: str) -> str:
        """The words that the log would hold for a line's move, which is not played."""
        name, _, text = line.partition(":")
        return self.judge(self.seat(name), text).spell(self.state, self.seat(name))

    def legal(self, name: str) -> list[str]:
        return documents.legal(self, self.seat(name))["moves"]

    def view(self, viewer: SeatId = REFEREE) -> Any:
        return self.game.view(self.state, viewer)

    def told(self, viewer: SeatId = REFEREE) -> list[EventDoc]:
        return documents.events(self, viewer, 0)

    def advice(self, name: str, seed: int = 0) -> str:
        """What the game's Advisor would play, in a position guessed from that player's view."""
        seat, rng = self.seat(name), Rng.seeded(seed)
        guess = self.game.sample(self.view(seat), seat, rng.fork())
        return self.roster.advisor.choose(guess, seat, rng).spell(self.state, seat)

    def play_on(
        self, choose: Callable[[Any, SeatId, Rng], AnyAction] | None = None, seed: int = 1
    ) -> Iterator[SeatId]:
        """Play to the end, at random or by `choose`, and yield the mover before each move. Every move is checked."""
        actions, rng = self.game.actions, Rng.seeded(seed)
        while not self.over:
            seat = self.waiting[0]
            yield seat
            state = self.state
            move = rng.choice(actions.legal(state, seat)) if choose is None else choose(state, seat, rng)
            actions.check(state, seat, move)
            self.enter(seat, move)
