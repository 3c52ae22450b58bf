"""The parts that a game's code hands to the engine."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from questbox.engine.action import Action
from questbox.engine.chance import Rng
from questbox.engine.common_actions import Timeout
from questbox.engine.config import Config
from questbox.engine.events import Event
from questbox.engine.options import Options
from questbox.engine.phase import Phase
from questbox.engine.rule import Rule
from questbox.engine.scoring import Scoring
from questbox.engine.seats import SeatId
from questbox.engine.section import Components
from questbox.engine.setup import Setup
from questbox.engine.state import State

View = Mapping[str, object]  # each game narrows it to a TypedDict

C = TypeVar("C", bound=Config)
S = TypeVar("S", bound=State[Any])
V = TypeVar("V", bound=View)


class Verbs(Generic[S]):
    """A game's action classes, in the order that help shows. The rest is optional.

    `listing_order`, `form_order`: the order of listed moves and of forms, where it is another.
    `rearrange`: for a phase whose moves are not listed verb by verb, a function that returns them in order.
    `obvious`: picks the listed move that a bare Enter plays, if any. By default that is an only move.
    `editions`: by edition, subclasses that replace the classes of their verbs, and classes that add a verb.
    An edition inherits those of the editions before it.
    `base`: the class that another package's actions must derive from, if the game's own rely on one.
    """

    def __init__(
        self,
        actions: Sequence[type[Action[S]]],
        *,
        listing_order: Sequence[type[Action[S]]] = (),
        form_order: Sequence[type[Action[S]]] = (),
        rearrange: Mapping[Phase, Callable[[S, list[Action[S]]], list[Action[S]]]] | None = None,
        obvious: Callable[[S, SeatId, list[Action[S]]], Action[S] | None] | None = None,
        timeout: type[Timeout[S]] = Timeout,
        editions: Mapping[str, Sequence[type[Action[S]]]] | None = None,
        base: type[Action[S]] = Action,
    ) -> None:
        self.actions = actions
        self.base = base
        self.listing_order = listing_order
        self.form_order = form_order
        self.rearrange = rearrange or {}
        self.obvious = obvious
        self.timeout = timeout
        self.editions = editions or {}


class GameLogic(Generic[C, S, V]):
    """A game's rules as code. None of it does I/O or reads a clock.

    `config` reads the options and the edition's components; what is wrong with them is a UsageError.
    `start` makes the opening position, which tells its events to the list that it is given. An impossible
    set-up is a UsageError. With `setup.over` it deals and pays nothing that would change the score.
    `view` gives all that a seat, PUBLIC or REFEREE may see and remember, as fresh JSON data. A secret is null.
    `sample` makes a position that the seat cannot tell from the one behind its view, with fresh chance.
    `component_rules` gives the rules that are written on the edition's cards.
    `pieces`: by edition, the pieces that it adds as code, such as a class for each card. `config` finds those of its
    edition, and of all before it, in `components.pieces`.
    """

    def __init__(
        self,
        *,
        config: Callable[[list[str], Options, Components], C],
        start: Callable[[C, Rng, Setup, list[Event] | None], S],
        verbs: Verbs[S],
        view: Callable[[S, SeatId], V],
        sample: Callable[[C, V, SeatId, Rng], S],
        scoring: Scoring[S],
        component_rules: Callable[[C], list[Rule]] | None = None,
        pieces: Mapping[str, Sequence[object]] | None = None,
    ) -> None:
        self.config = config
        self.start = start
        self.verbs = verbs
        self.view = view
        self.sample = sample
        self.scoring = scoring
        self.component_rules = component_rules
        self.pieces = pieces or {}


AnyLogic = GameLogic[Any, Any, Any]
