"""The checks on one position of any game."""

import json
import linecache
from collections.abc import Collection, Sequence
from random import Random
from traceback import FrameSummary, extract_tb

from questbox.bots.bot import HeuristicBot
from questbox.engine.action import AnyAction
from questbox.engine.attributes import fields_of
from questbox.engine.chance import Rng
from questbox.engine.common_actions import Timeout
from questbox.engine.config import Config
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.events import Event
from questbox.engine.phase import Phase
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import NOBODY, PUBLIC, REFEREE, SeatId
from questbox.engine.spec import Conformance
from questbox.engine.state import AnyState
from questbox.match.referee import Referee


class ConformanceError(AssertionError):
    """A game breaks the engine's contract."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ConformanceError(problem)


def snapshot(value: object) -> object:
    """All that a state holds, as plain data. Its Config, its listeners and its caches, named `_x`, do not count."""
    if value is None or isinstance(value, int | str | float | Phase):
        return value
    if isinstance(value, list | tuple):
        return [item if type(item) is int else snapshot(item) for item in value]
    if isinstance(value, dict):
        # A key may be an object that compares by identity, and a loaded game has its own.
        return {repr(snapshot(key)): snapshot(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(repr(snapshot(item)) for item in value)
    if isinstance(value, Config) or callable(value):
        return id(type(value))
    return {
        name: snapshot(item) for name, item in fields_of(value).items() if name not in ("events", "metrics")
    }


def _first_difference(one: object, other: object, path: str = "") -> str:
    """Such as "players.ann.coins is 3, then 0"; empty if they are equal."""
    if one == other:
        return ""
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        return next(filter(None, (_first_difference(one[key], other[key], f"{path}.{key}") for key in one)))
    if isinstance(one, dict) and isinstance(other, dict):
        return f"only one of them has {f'{path}.{min(map(str, one.keys() ^ other.keys()))}'[1:]}"
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return next(
            filter(None, (_first_difference(item, other[n], f"{path}.{n}") for n, item in enumerate(one)))
        )
    return f"{path[1:] or 'it'} is {one!r}, then {other!r}"


def _source(place: FrameSummary) -> str:
    """A statement's code on one line."""
    first = place.lineno or 0
    lines = linecache.getlines(place.filename)[first - 1 : place.end_lineno or first]
    return " ".join("".join(lines).split())


class Checks:
    """Checks of the position that a referee holds. Each raises ConformanceError, and none changes the game."""

    def __init__(self, referee: Referee, hooks: Conformance, rule_ids: Collection[str]) -> None:
        self.referee = referee
        self.game = referee.game
        self.actions = referee.game.actions
        self.hooks = hooks
        self.rule_ids = rule_ids

    def pieces(self, state: AnyState) -> None:
        if self.hooks.audit is None:
            return
        try:
            self.hooks.audit(state)
        except AssertionError as error:
            place = extract_tb(error.__traceback__)[-1]
            raise ConformanceError(
                f"the position is one that the game's audit does not allow: {str(error) or _source(place)} "
                f"(at {place.filename}:{place.lineno})"
            ) from error

    def nobody_is_stuck(self) -> None:
        state = self.referee.state
        waiting = state.waiting_for()
        require(bool(waiting) != self.referee.over, "waiting_for must be empty exactly when the game is over")
        require(waiting == sorted(set(waiting)), f"waiting_for must be in seat order, not {waiting}")
        talk = self.referee.talk
        require(
            talk is None or not talk.seconds or type(self.actions.timeout) is not Timeout,
            "a timer runs, but nothing happens when it ends: pass a subclass of Timeout as Verbs(timeout=...)",
        )
        for seat in waiting:
            if not self.actions.legal(state, seat):
                raise ConformanceError(
                    f"{state.name(seat)} is waited for in the phase {state.phase.name!r} and has no move: "
                    "see each action's `phases` and `listed`, and whether the game should have ended"
                )

    def reads_back(self, seat: SeatId, move: AnyAction) -> None:
        text = move.spell(self.referee.state, seat)
        try:
            read = self.referee.judge(seat, text)
        except MoveError as error:
            raise ConformanceError(f"{text!r} is listed or advised, but refused: {error.message}") from error
        require(read == move, f"{move!r} is spelled {text!r}, which does not read back: it gives {read!r}")

    def listed_moves(self, seat: SeatId) -> None:
        state = self.referee.state
        moves = self.actions.legal(state, seat)
        texts = [move.spell(state, seat) for move in moves]
        require(len(set(texts)) == len(texts), f"a move is listed twice: {texts}")
        require("resign" not in texts, "resign is never listed")
        for move in moves:
            self.reads_back(seat, move)
        for text in texts[:3]:
            shouted = self._verdict(state, seat, text.upper())
            require(shouted.casefold() == text.casefold(), f"{text!r} depends on letter case: {shouted}")
        require(self.actions.obvious(state, seat) in (None, *moves), "the obvious move is not listed")

    def views(self) -> None:
        for viewer in (PUBLIC, REFEREE, *self.game.seats):
            view = self.game.view(self.referee.state, viewer)
            where = _first_difference(view, json.loads(json.dumps(view, default=str)))
            require(not where, f"a view must be plain JSON, with no tuple or other object: {where}")

    def secrecy(self, seat: SeatId, texts: Sequence[str], chance: Random) -> None:
        """A seat learns nothing, by any channel, that would tell the position from a sample of its view."""
        state = self.referee.state
        view = json.loads(json.dumps(self.game.view(state, seat)))
        twin = self.game.sample(view, seat, Rng.seeded(chance.getrandbits(60)))
        self.pieces(twin)
        real, guessed = self._known(state, seat, texts), self._known(twin, seat, texts)
        for key in real:
            where = _first_difference(real[key], guessed[key])
            require(not where, f"{state.name(seat)}'s {key} differs in a sample of their view: {where}")
        if seat in self.referee.waiting:
            self._advisor(twin, seat)

    def clone(self, seat: SeatId, move: AnyAction) -> object:
        """Returns what the position must be after the move: listening to events makes no difference."""
        state = self.referee.state
        before = snapshot(state)
        copy = state.clone()
        where = _first_difference(before, snapshot(copy))
        require(not where, f"a clone differs from its original: {where}")
        move.play(copy, seat)
        require(snapshot(state) == before, "a clone shares something with its original")
        return snapshot(copy)

    def events(self, line: str, events: list[Event]) -> None:
        if events and events[0].kind == "say" and not events[0].rule:  # chat is no part of the rules
            return
        require(events, f"{line!r} tells no event")
        for event in events:
            require(event.text, f"{line!r} tells an event with no text")
            require(
                event.rule in self.rule_ids,
                f"{event.text!r} cites {event.rule!r}, which is not in rules.toml",
            )
            for text in (event.text, event.veiled):
                subject = text.partition(" ")[0].removesuffix("'s").rstrip(":,")
                actor = None if event.actor == NOBODY else self.game.names[event.actor]
                require(
                    subject not in self.game.names or subject == actor, f"{text!r} does not name its actor"
                )

    def _known(self, state: AnyState, seat: SeatId, texts: Sequence[str]) -> dict[str, object]:
        moves = self.actions.legal(state, seat)
        return {
            "view": self.game.view(state, seat),
            "public view": self.game.view(state, PUBLIC),
            "waiting_for": state.waiting_for(),
            "list of moves": [
                (move.spell(state, seat), move.explain(state, seat), move.betrays(state, seat))
                for move in moves
            ],
            "list of forms": self.actions.forms(state, seat),
            "obvious move": self.actions.obvious(state, seat),
            "score": [self.game.scoring.parts(state, other, seat) for other in self.game.seats],
            "refusal": [(text, self._verdict(state, seat, text)) for text in texts],
        }

    def _verdict(self, state: AnyState, seat: SeatId, text: str) -> str:
        """The move's canonical words if it is legal, else the refusal."""
        try:
            return self.actions.judge(state, seat, text).spell(state, seat)
        except MoveError as error:
            cited = isinstance(error, MalformedMoveError) or error.rule in self.rule_ids
            require(
                error.message and cited,
                f"the refusal of {text!r} cites no rule of rules.toml: {error.message}",
            )
            return f"{error.message} [{error.rule}]"

    def _advisor(self, twin: AnyState, seat: SeatId) -> None:
        referee, advisor = self.referee, self.referee.roster.advisor
        before = snapshot(twin)
        bot = HeuristicBot(self.game, seat, referee.terms.seed, advisor)
        move = bot.decide(SeatView(self.game, referee.state, seat), len(referee.log))
        require(
            move == bot.decide(SeatView(self.game, twin, seat), len(referee.log)),
            "the heuristic bot plays differently in a sample",
        )
        blind = [advisor.choose(state, seat, Rng.seeded(1)) for state in (referee.state, twin)]
        require(blind[0] == blind[1], f"the advisor reads a secret: {blind}")
        for advised in (move, *advisor.candidates(twin, seat)):
            self.reads_back(seat, advised)
        chances = advisor.worth(twin)
        sound = len(chances) == len(referee.names) and all(0 <= chance <= 1 for chance in chances)
        require(sound, f"the advisor's worth must be a chance for each seat, not {chances}")
        require(snapshot(twin) == before, "the advisor changed its position")
