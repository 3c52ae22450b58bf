"""A game's logic, bound to its players, options and edition."""

from typing import Any

from questbox.engine.action import AnyAction
from questbox.engine.chance import Rng, SecretRng
from questbox.engine.dispatch import ActionRegistry
from questbox.engine.editions import Lineage
from questbox.engine.events import Event
from questbox.engine.logic import AnyLogic, View
from questbox.engine.options import Options
from questbox.engine.rule import Rule
from questbox.engine.scoring import Scoring
from questbox.engine.seats import SeatId
from questbox.engine.section import Components, Section, TomlData
from questbox.engine.setup import Setup
from questbox.engine.state import FINISHED, AnyState


class Game:
    """The rules as one group plays them. It is all public and never changes; positions are `State` objects."""

    def __init__(
        self,
        logic: AnyLogic,
        names: list[str],
        options: Options,
        components: Components,
        actions: ActionRegistry[AnyState],
        lineage: Lineage,
    ) -> None:
        self.config: Any = logic.config(names, options, components)  # the game's own subclass of Config
        _read_added_figures(self.config, components, lineage)
        components.finish()
        self.unused = components.unused_paths
        self.warnings = components.warnings
        self.names = names
        self.seats: list[SeatId] = self.config.seats
        self.options = options
        self.lineage = lineage
        self.edition = lineage.name
        self.own_components: TomlData | None = None  # set if `components` are a designer's, not the edition's
        self.actions = actions
        self.scoring: Scoring[AnyState] = logic.scoring
        self._logic = logic

    def start(
        self, seed: int, setup: TomlData, events: list[Event] | None = None, secret: str = ""
    ) -> AnyState:
        """The opening position. Its events are appended to `events`. An impossible set-up is a UsageError."""
        chosen = Setup(self.names, setup)
        rng = SecretRng(bytes.fromhex(secret)) if secret else Rng.seeded(seed)
        state: AnyState = self._logic.start(self.config, rng, chosen, events)
        chosen.section.finish()
        if chosen.over:
            state.ending = FINISHED
        return state

    def view(self, state: AnyState, viewer: SeatId) -> View:
        """All that a seat, PUBLIC or REFEREE may see and remember."""
        view: View = self._logic.view(state, viewer)
        return view

    def sample(self, view: View, seat: SeatId, rng: Rng) -> AnyState:
        """A position that the seat cannot tell from the one behind its view."""
        state: AnyState = self._logic.sample(self.config, view, seat, rng)
        return state

    def metrics(self) -> list[str]:
        """The names of all that a playtest counts."""
        added = [name for each in self.lineage.editions.values() for name in each.metrics]
        return list(dict.fromkeys([*self.scoring.metrics(self.config), *added]))

    def verbs_in_play(self) -> list[AnyAction]:
        """A blank instance of each action, for help, except those of chapters that this game is played without."""
        return [blank for blank in self.actions.blanks if not blank.left_out(self.config)]

    def component_rules(self) -> list[Rule]:
        """The rules that are written on the edition's cards."""
        describe = self._logic.component_rules
        return [] if describe is None else describe(self.config)


def _read_added_figures(config: Any, components: Components, lineage: Lineage) -> None:
    tables: dict[str, Section] = {}
    for each in lineage.editions.values():
        for path in each.figures:
            table, _, key = path.partition(".")
            if table not in tables:
                tables[table] = components.section(table)
            config.added_figures[path] = tables[table].number(key)
