"""Seeded random play of any game, checked as it goes."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple, get_args

from questbox.bots.bot import RandomBot
from questbox.engine.action import AnyAction
from questbox.engine.errors import MoveError
from questbox.engine.options import Options
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import CLOCK, PUBLIC, REFEREE, SeatId
from questbox.engine.section import Section, TomlData
from questbox.engine.spec import Conformance, GameSpec
from questbox.engine.state import Ending
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.match.terms import make_terms
from questbox.match.undo import undo
from questbox.storage.reading import parse_toml
from questbox.storage.record import read_record, serialise
from questbox.testing.checks import Checks, ConformanceError, require, snapshot

NAMES = ["ann", "Bob", "cy", "Dörte", "eve", "花子", *(f"p{seat}" for seat in range(7, 17))]
MAX_LINES = 50_000
_ENDLESS = f"the game does not end in {MAX_LINES:,} moves"
_ONLY_RNG = "draw all chance from state.rng, and keep all that changes in the state"
CLOSE_LOOKS = 12  # positions of a game that get every check


class Configuration(NamedTuple):
    """One way to play a game: an edition, options and a number of players."""

    game: str
    edition: str
    options: Options
    players: int
    components: TomlData | None = None  # a designer's own

    def __str__(self) -> str:
        settings = [f"{key}={value}" for key, value in self.options.items()]
        return ", ".join([f"edition {self.edition}", f"{self.players} players", *settings])

    def deal(self, seed: int) -> Referee:
        terms = make_terms(self.game, NAMES[: self.players], seed, self.options)
        return Referee(terms._replace(edition=self.edition, components=self.components))


def variants_of(spec: GameSpec, editions: Sequence[str] = ()) -> Iterator[Configuration]:
    """Each edition, by default the game's own, at every player count and with each set of options.

    Those sets are the game's chosen ones, or else each value of each option.
    """
    others = [
        {option.name: value}
        for option in spec.options
        if not isinstance(option.default, tuple)
        for value in option.suggestions()
        if value != str(option.default)
    ]
    for edition in editions or spec.editions:
        for options in spec.conformance().variants or [{}, *others]:
            for players in range(spec.min_players, spec.max_players + 1):
                yield Configuration(spec.name, edition, options, players)


def check_first_moves_end(referee: Referee) -> None:
    """Play a game on in which everybody always takes the first listed move: even that must end."""
    checks = Checks(referee, Conformance(), ())
    while not referee.over:
        require(len(referee.log) < MAX_LINES, f"{_ENDLESS} if everybody takes the first listed move")
        checks.nobody_is_stuck()
        seat = referee.waiting[0]
        referee.enter(seat, referee.game.actions.legal(referee.state, seat)[0])


class RandomGame:
    """Plays one game to its end. Every move gets the cheap checks, and some positions get all of them."""

    def __init__(self, referee: Referee, look_also: Callable[[Referee], None] | None = None) -> None:
        self.referee = referee
        self.hooks = referee.spec.conformance()
        rule_ids = {rule.id for rule in referee.spec.rules_of(referee.game)}
        self.checks = Checks(referee, self.hooks, rule_ids)
        self.chance = Random(referee.terms.seed)
        self.look_also = look_also  # a further check of those positions, such as drawing the board

    def check(self, looks: int = CLOSE_LOOKS) -> None:
        referee, checks = self.referee, self.checks
        if referee.log.opening:
            checks.events("the set-up", referee.log.opening)
        gap = max(1, self._expected_length() // looks)
        marks = []
        while not referee.over:
            require(len(referee.log) < MAX_LINES, "the game does not end")
            checks.nobody_is_stuck()
            checks.pieces(referee.state)
            closely = self.chance.randrange(gap) == 0
            if closely:
                self._look_closely()
                marks.append((len(referee.log), snapshot(referee.state), serialise(referee)))
            seat, move = self.pick_move()
            after = checks.clone(seat, move) if closely else None
            entry = referee.enter(seat, move)
            checks.events(entry.line, entry.events)
            has_secret_event = entry.secret is None or any(
                event.audience is not None for event in entry.events
            )
            require(
                has_secret_event,
                f"{entry.line!r} is a secret move, but all its events are public: use only_for",
            )
            require(
                after is None or after == snapshot(referee.state),
                f"a move plays differently in a clone: {_ONLY_RNG}",
            )
        self._check_the_end()
        if marks:
            self._check_save_and_undo(*self.chance.choice(marks))

    def pick_move(self, oddness: float = 0.12) -> tuple[SeatId, AnyAction]:
        """Mostly a listed move; now and then an open form, a move out of turn or a timeout."""
        referee, chance = self.referee, self.chance
        actions, state = referee.game.actions, referee.state
        luck = chance.random()
        if luck < 0.03 and state.talk() is not None:
            return CLOCK, referee.judge(CLOCK, "timeout")
        seat, move = None, None
        if luck < oddness:
            seat = chance.choice(referee.game.seats)
            listed = [move.spell(state, seat) for move in actions.legal(state, seat)[:2]]
            try:
                move = referee.judge(seat, chance.choice([*self._open_moves(seat), *listed] or ["?"]))
            except MoveError:
                move = None
        if seat is None or move is None:
            seat = chance.choice(referee.waiting)
            move = chance.choice(actions.legal(state, seat))
        self.checks.reads_back(seat, move)
        return seat, move

    def _open_moves(self, seat: SeatId) -> list[str]:
        make = self.hooks.open_moves
        return [] if make is None else make(self.referee.state, seat, self.chance)

    def _expected_length(self) -> int:
        """The length of a quick game like this one. If that goes wrong, the checked game will show how."""
        game, terms = self.referee.game, self.referee.terms
        state = game.start(terms.seed, terms.setup)
        same = snapshot(state) == snapshot(self.referee.state)
        require(same or self.referee.log, f"one seed deals two different games: {_ONLY_RNG}")
        bots = [RandomBot(game, seat, terms.seed) for seat in game.seats]
        for at in range(MAX_LINES):
            try:
                seat = state.waiting_for()[0]
                bots[seat].decide(SeatView(game, state, seat), at).play(state, seat)
            except Exception:
                return at
        raise ConformanceError(f"{_ENDLESS} of random play: does an action set state.ending?")

    def _look_closely(self) -> None:
        referee, chance, state = self.referee, self.chance, self.referee.state
        before = snapshot(state)
        self.checks.views()
        mover = chance.choice(referee.waiting)
        texts = [move.spell(state, mover) for move in referee.game.actions.legal(state, mover)]
        for seat in {mover, chance.choice(referee.game.seats)}:
            self.checks.listed_moves(seat)
            earlier = [
                line.partition(": ")[2] for line in chance.sample(referee.lines, min(4, len(referee.log)))
            ]
            tries = [*self._open_moves(seat), *chance.sample(texts, min(4, len(texts))), *earlier]
            self.checks.secrecy(seat, [text for text in tries if text != "timeout"], chance)
        if self.look_also is not None:
            self.look_also(referee)
        require(snapshot(state) == before, "looking at a position, or refusing a move, changed it")

    def _check_the_end(self) -> None:
        referee = self.referee
        self.checks.nobody_is_stuck()
        self.checks.views()
        self.checks.pieces(referee.state)
        require(
            referee.state.ending in get_args(Ending),
            f"state.ending must be FINISHED, not {referee.state.ending!r}",
        )
        scoring = referee.game.scoring
        require(callable(scoring.metrics), "Scoring.metrics must be a method that returns the names")
        labels = [
            *referee.game.metrics(),
            *scoring.traits(referee.state, referee.game.seats[0]),
        ]
        require(all(isinstance(label, str) for label in labels), "metrics and traits must be text")
        score = documents.score(referee, PUBLIC)
        require(score == documents.score(referee, REFEREE), "the final score must be no secret")
        require(score["winners"], "a finished game has no winner")
        if self.look_also is not None:
            self.look_also(referee)

    def _check_save_and_undo(self, at: int, position: object, saved: bytes) -> None:
        record = read_record(Section(parse_toml(saved).data))
        loaded = Referee(record.terms)
        loaded.replay(record.moves)
        require(snapshot(loaded.state) == position, f"a saved game loads as another position: {_ONLY_RNG}")
        loaded.replay(self.referee.lines[at:])
        require(snapshot(loaded.state) == snapshot(self.referee.state), "a loaded game goes on differently")
        undo(loaded, len(loaded.log) - at, force=True)
        require(snapshot(loaded.state) == position, "undo did not restore everything")
        require(serialise(loaded) == saved, "undo did not restore the save")
