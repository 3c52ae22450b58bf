"""The bots' judgement."""

from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.move import Move
from questbox.games.rue.menu import Menu
from questbox.games.rue.state import RueState
from questbox.games.rue.table import Table


class RueAdvisor(Advisor[RueState]):
    def __init__(self, table: Table) -> None:
        self.menu = Menu(table)

    def choose(self, state: RueState, seat: int, rng: Rng) -> Move:
        return self.menu.legal(state)[0]

    def candidates(self, state: RueState, seat: int) -> list[Move]:
        return self.menu.legal(state)[:1]
