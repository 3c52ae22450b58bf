"""Dragon's Gold as the engine sees it."""

from questbox.engine.chance import Rng
from questbox.engine.events import REFEREE, Event, Json
from questbox.engine.section import Section
from questbox.engine.game import Game, Secret, Talk
from questbox.engine.move import Move
from questbox.engine.options import Options
from questbox.engine.rule import Rule
from questbox.engine.setup import Setup
from questbox.engine.state import NOBODY
from questbox.games.gold import flow, moves
from questbox.games.gold.checks import check
from questbox.games.gold.edition import Edition
from questbox.games.gold.magic import TARGETS
from questbox.games.gold.parse import parse
from questbox.games.gold.sample import sample
from questbox.games.gold.scoring import score
from questbox.games.gold.setup import start
from questbox.games.gold.spell import explain, spell
from questbox.games.gold.state import DIVIDE, MARKET, MEMBERS, NEGOTIATE, TAKE, GoldState
from questbox.games.gold.table import Table
from questbox.games.gold.tokens import BLACK, COLOURS, GEMS
from questbox.games.gold.view import sees_behind, view


class GoldGame(Game[GoldState]):
    def __init__(self, names: list[str], options: Options, components: Section) -> None:
        super().__init__(names)
        self.table = Table(names, options, Edition(components))

    def start(self, rng: Rng, setup: Setup, events: list[Event] | None) -> GoldState:
        return start(self.table, rng, setup, events)

    def waiting_for(self, state: GoldState) -> list[int]:
        return MEMBERS[0 if state.ending else state.asked]

    def legal(self, state: GoldState, seat: int) -> list[Move]:
        return moves.legal(state, seat)

    def forms(self, state: GoldState, seat: int) -> list[str]:
        return moves.forms(state, seat)

    def check(self, state: GoldState, seat: int, move: Move) -> None:
        check(state, seat, move)

    def apply(self, state: GoldState, seat: int, move: Move) -> None:
        flow.apply(state, seat, move)

    def talk(self, state: GoldState) -> Talk | None:
        talking = state.phase in (NEGOTIATE, MARKET) and not state.ending
        return Talk(state.talks, self.table.timer) if talking else None

    def time_out(self, state: GoldState) -> None:
        flow.time_out(state)

    def awaited_replies(self, state: GoldState, seat: int) -> list[int]:
        return [] if self.talk(state) is None else MEMBERS[state.silent[seat]]

    def parse(self, state: GoldState, seat: int, verb: str, rest: str) -> Move:
        return parse(state, seat, verb, rest)

    def spell(self, state: GoldState, seat: int, move: Move) -> str:
        return spell(state, seat, move)

    def explain(self, state: GoldState, seat: int, move: Move) -> str:
        return explain(state, seat, move)

    def obvious(self, state: GoldState, seat: int) -> Move | None:
        if state.phase in (NEGOTIATE, DIVIDE, MARKET):
            return None
        # Cards do not count: a prompt that changed with them would betray a hand.
        listed = [move for move in moves.legal(state, seat) if move.verb != "play"]
        return listed[0] if len(listed) == 1 else None

    def view(self, state: GoldState, viewer: int) -> Json:
        return view(state, viewer)

    def sample(self, view: Json, seat: int, rng: Rng) -> GoldState:
        return sample(self.table, view, seat, rng)

    def secret(self, state: GoldState, seat: int, move: Move) -> Secret | None:
        if move.verb == "trade":
            return Secret([seat, move.args[0]], f"trade {self.names[move.args[0]]} ...")
        if state.phase == TAKE and move.verb == "take":
            return Secret([seat, state.spoils().victim], "take ...")
        return None

    def in_private(self, state: GoldState, seat: int) -> bool:
        return state.phase in (TAKE, MARKET)

    def betrays(self, state: GoldState, seat: int, move: Move) -> bool:
        if state.phase == MARKET:
            return move.verb in ("trade", "accept")
        return move.verb == "play" or state.phase == TAKE

    def score(self, state: GoldState, seat: int, viewer: int) -> dict[str, int | None]:
        parts = score(self.table, state.screens, seat)
        if viewer == REFEREE or state.ending:
            secret = []
        elif sees_behind(state, viewer, seat):
            secret = [COLOURS[gem] for gem in GEMS]  # a lead depends on the other screens
        else:
            secret = list(parts)
        return {part: None if part in secret else points for part, points in parts.items()}

    def carry_over(self, state: GoldState, winners: list[int]) -> Json:
        return {} if state.last_blow == NOBODY else {"first": self.names[state.last_blow]}

    def figures(self) -> list[str]:
        table = self.table
        figures = ["dragons slain", "dragons slain alone", "stalemates", "tokens stolen", "trades made"]
        if not table.dividing:
            figures += ["negotiations", "deals struck", "negotiations failed", "offers made"]
            figures += ["negotiations ended by a card"] if table.advanced else []
        return figures + [card.figure for card in table.edition.cards if table.advanced and card.copies]

    def traits(self, state: GoldState, seat: int) -> list[str]:
        labels = [f"turn order: {(seat - state.first) % self.table.size + 1}"]
        return [*labels, "holds the black diamond"] if state.screens[seat][BLACK] else labels

    def component_rules(self) -> list[Rule]:
        rules = []
        for card, magic in enumerate(self.table.edition.cards):
            usage = " ".join(["play", magic.word, *TARGETS.get(card, [])])
            rules.append(
                Rule(
                    magic.rule,
                    magic.name,
                    f"{magic.name}: {magic.brief}",
                    "",
                    f"{magic.text} Type `{usage}`.",
                )
            )
        return rules
