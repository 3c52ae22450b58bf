"""The Ruby of the Dragon, as the engine sees it."""

from typing import Final, final

from questbox.engine.chance import Rng
from questbox.engine.events import Event, Json
from questbox.engine.section import Section
from questbox.engine.game import Game, Secret
from questbox.engine.move import Move
from questbox.engine.options import Options
from questbox.engine.setup import Setup
from questbox.engine.state import NOBODY
from questbox.games.ruby import (
    alarm,
    cards,
    checks,
    figures,
    flow,
    manners,
    notation,
    princess,
    rubies,
    turns,
)
from questbox.games.ruby.edition import Edition
from questbox.games.ruby.moves import Menu
from questbox.games.ruby.sample import sample
from questbox.games.ruby.setup import start
from questbox.games.ruby.state import AGAIN, ALARM, BUY, CRUSADE, SING, TURN, Knight, RubyState
from questbox.games.ruby.table import NOWHERE, PRINCESS_LEVEL, TOP_LEVEL, Table
from questbox.games.ruby.view import view

_NO_SEATS: Final[list[int]] = []
_NO_MOVES: Final[list[Move]] = []


@final
class RubyGame(Game[RubyState]):
    def __init__(self, names: list[str], options: Options, components: Section) -> None:
        super().__init__(names)
        self.table = Table(names, options, Edition(components))
        self.menu = Menu(self.table)

    def start(self, rng: Rng, setup: Setup, events: list[Event] | None) -> RubyState:
        return start(self.table, rng, setup, events)

    def waiting_for(self, state: RubyState) -> list[int]:
        return _NO_SEATS if state.ending else state.waiting

    def legal(self, state: RubyState, seat: int) -> list[Move]:
        if state.ending or seat not in state.waiting:
            return _NO_MOVES
        return self.menu.open_to(state, state.knights[seat])

    def forms(self, state: RubyState, seat: int) -> list[str]:
        if state.ending or self.table.level < TOP_LEVEL:
            return []
        singing = state.phase == SING and seat == state.turn
        return (["sing LINE / LINE"] if singing else []) + ["say TEXT", "swear"]

    def check(self, state: RubyState, seat: int, move: Move) -> None:
        checks.check(state, state.knights[seat], move)

    def apply(self, state: RubyState, seat: int, move: Move) -> None:
        knight = state.knights[seat]
        verb = move.verb
        if verb == "roll":
            turns.roll(state, knight)
        elif verb == "turn":
            turns.turn_second(state, knight, move.args[0])
        elif verb == "pass":
            _pass(state, knight)
        else:
            _apply_rare(state, knight, move)
        if state.has_news:
            flow.settle(state, seat)

    def parse(self, state: RubyState, seat: int, verb: str, rest: str) -> Move:
        return notation.parse(self.table, verb, rest)

    def spell(self, state: RubyState, seat: int, move: Move) -> str:
        return notation.spell(self.table, move)

    def explain(self, state: RubyState, seat: int, move: Move) -> str:
        return notation.explain(state, state.knights[seat], move)

    def obvious(self, state: RubyState, seat: int) -> Move | None:
        moves = self.legal(state, seat)
        if not moves:
            return None
        if state.phase == TURN:
            place = cards.known_match(state, seat)
            # A face-down match is the seat's own secret.
            return self.menu.turns[place] if place != NOWHERE and state.face_up >> place & 1 else None
        return (
            moves[0] if state.phase <= AGAIN or state.phase in (ALARM, CRUSADE) or len(moves) == 1 else None
        )

    def view(self, state: RubyState, viewer: int) -> Json:
        return view(state, viewer)

    def sample(self, view: Json, seat: int, rng: Rng) -> RubyState:
        return sample(self.table, view, rng)

    def secret(self, state: RubyState, seat: int, move: Move) -> Secret | None:
        if state.phase == ALARM and move.verb in ("call", "pass"):
            return Secret([seat], "(a secret answer)")
        return None

    def in_private(self, state: RubyState, seat: int) -> bool:
        return state.phase == ALARM and seat in self.waiting_for(state)

    def betrays(self, state: RubyState, seat: int, move: Move) -> bool:
        return move.verb == "call"

    def score(self, state: RubyState, seat: int, viewer: int) -> dict[str, int | None]:
        knight = state.knights[seat]
        large = rubies.large_points(self.table, knight)
        return {"small": rubies.points(self.table, knight) - large, "large": large}

    def champion(self, state: RubyState) -> list[int]:
        return [] if state.winner == NOBODY else [state.winner]

    def carry_over(self, state: RubyState, winners: list[int]) -> Json:
        if len(winners) != 1:
            return {}
        name = self.names[winners[0]]
        return {"first": name, "princess": name} if self.table.level >= PRINCESS_LEVEL else {"first": name}

    def figures(self) -> list[str]:
        return [figure for added in figures.BY_LEVEL[: self.table.level] for figure in added]

    def traits(self, state: RubyState, seat: int) -> list[str]:
        return [f"turn order: {(seat - state.first) % len(self.names) + 1}"]


def _pass(state: RubyState, knight: Knight) -> None:
    if state.phase == ALARM:
        alarm.answer(state, knight, False)
    elif state.phase == BUY:
        turns.put_back(state, knight)
    else:
        turns.crusade(state, knight, False)


def _apply_rare(state: RubyState, knight: Knight, move: Move) -> None:
    verb = move.verb
    if verb == "buy":
        turns.buy(state, knight)
    elif verb == "stop":
        turns.stop(state, knight)
    elif verb == "exchange":
        rubies.exchange(state, knight, 1)
    elif verb == "call":
        alarm.answer(state, knight, True)
    elif verb == "free":
        princess.find_card(state, knight)
    elif verb == "crusade":
        turns.crusade(state, knight, True)
    elif verb == "remount":
        manners.remount(state, knight)
    elif verb == "award":
        alarm.award(state, knight, state.knights[move.args[0]])
    elif verb == "sing":
        princess.sing(state, knight, move.text)
    elif verb == "decline":
        princess.decline(state, knight)
    elif verb == "vote":
        princess.vote(state, knight, move.args[0] == 1)
    elif verb == "say":
        manners.say(state, knight, move.text)
    else:
        manners.swear(state, knight)
