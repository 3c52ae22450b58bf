"""The Rue as the engine sees it: each question goes to the module that holds its rules."""

from typing import Final

from questbox.engine.chance import Rng
from questbox.engine.errors import MoveError
from questbox.engine.events import Event, Json
from questbox.engine.section import Section
from questbox.engine.game import Game
from questbox.engine.move import Move
from questbox.engine.options import Options
from questbox.engine.rule import Rule
from questbox.engine.setup import Setup
from questbox.engine.state import ONLY
from questbox.games.rue import (
    cards,
    gates,
    giving,
    hours,
    menu,
    notation,
    opening,
    places,
    scoring,
    turns,
    wording,
)
from questbox.games.rue.explain import explain
from questbox.games.rue.state import RueState
from questbox.games.rue.table import Table
from questbox.games.rue.view import sample, view_of

DEEDS: Final = ("rests", "nights at an inn", "alms", "gifts", "crossings up", "crossings down")


class RueGame(Game[RueState]):
    def __init__(self, names: list[str], options: Options, components: Section) -> None:
        super().__init__(names)
        self.table = Table(names, options, components)
        self.menu = menu.Menu(self.table)

    def start(self, rng: Rng, setup: Setup, events: list[Event] | None) -> RueState:
        return opening.start(self.table, rng, setup, events)

    def waiting_for(self, state: RueState) -> list[int]:
        return [] if state.ending else ONLY[state.turn]

    def legal(self, state: RueState, seat: int) -> list[Move]:
        return self.menu.legal(state) if seat == state.turn and not state.ending else []

    def forms(self, state: RueState, seat: int) -> list[str]:
        return [] if state.ending else menu.forms(state, seat)

    def check(self, state: RueState, seat: int, move: Move) -> None:
        verb, args = move.verb, move.args
        _check_turn(state, seat, verb)
        if verb == "give":
            giving.check_give(state, seat, args)
        elif verb == "go":
            turns.check_go(state, args[0], args[1])
        elif verb == "draw":
            cards.check_draw(state)
        elif verb == "take":
            hours.check_take(state, args[0], args[1])
        elif verb == "put":
            hours.check_put(state, args[0], args[1], args[2], args[3])
        elif verb == "rest":
            turns.check_rest(state)
        elif verb == "use":
            cards.check_use(state, self.table.cards[args[0]], args[1])
        elif verb == "discard":
            cards.check_discard(state)
        elif verb == "gate":
            gates.check_gate(state, args)
        elif verb != "end":
            places.check_deed(state, verb, args)

    def apply(self, state: RueState, seat: int, move: Move) -> None:
        verb, args = move.verb, move.args
        if verb == "give":
            giving.give(state, seat, args)
            return
        state.acted = True
        if verb == "end":
            turns.end(state, args[0] == 1)
        elif verb == "go":
            turns.go(state, args[0], args[1])
        elif verb == "draw":
            cards.draw(state)
        elif verb == "put":
            hours.put(state, args[0], args[1], args[2], args[3])
        elif verb == "take":
            hours.take(state, args[0], args[1])
        elif verb == "rest":
            turns.rest(state)
        elif verb == "use":
            cards.use(state, self.table.cards[args[0]], args[1])
        elif verb == "discard":
            cards.discard(state)
        elif verb == "gate":
            gates.gain(state, args)
        else:
            places.do_deed(state, verb, args)

    def parse(self, state: RueState, seat: int, verb: str, rest: str) -> Move:
        _check_turn(state, seat, verb)
        return notation.parse(state, seat, verb, rest)

    def spell(self, state: RueState, seat: int, move: Move) -> str:
        return notation.spell(state, seat, move)

    def explain(self, state: RueState, seat: int, move: Move) -> str:
        return explain(state, move)

    def obvious(self, state: RueState, seat: int) -> Move | None:
        listed = self.legal(state, seat)
        return menu.obvious(state, listed) if listed else None

    def view(self, state: RueState, viewer: int) -> Json:
        return view_of(state, viewer)

    def sample(self, view: Json, seat: int, rng: Rng) -> RueState:
        return sample(self.table, view, rng)

    def score(self, state: RueState, seat: int, viewer: int) -> dict[str, int | None]:
        return dict(scoring.parts(self.table, state.players[seat]))

    def figures(self) -> list[str]:
        gained = [f"gate: {gate.name}" for gate in self.table.gates]
        dealt = sorted({card for deck in self.table.decks for card in deck.cards})
        return [*DEEDS, *gained, *[f"card: {self.table.card_names[card]}" for card in dealt]]

    def traits(self, state: RueState, seat: int) -> list[str]:
        order = (seat - state.first) % len(self.names) + 1
        return [f"deck: {self.table.decks[seat].name}", f"turn order: {order}"]

    def component_rules(self) -> list[Rule]:
        return wording.component_rules(self.table)


def _check_turn(state: RueState, seat: int, verb: str) -> None:
    if seat != state.turn and verb != "give":
        raise MoveError(f"It is {state.mover.name}'s turn; out of turn you may only 'give'.", "rue.give")
