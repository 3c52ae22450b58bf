"""The form that is open on the board, and what has been counted on it."""

from typing import NamedTuple

from questbox.games.rue.actions.base import Move
from questbox.games.rue.actions.hours import Take
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.board.web.orders import Amounts, Counter, Order, is_legal, orders

LEAP = 5  # steps, by the larger button


class Line(NamedTuple):
    """A counter as it is shown. `taps` has the name of each tap that can change it now, by its steps."""

    counter: Counter
    amount: int
    taps: dict[int, str]


class OrderDraft:
    """Its taps are "open FORM", "tab N", "count N STEPS" and "close". It stays shut until one opens it."""

    def __init__(self, scene: Scene, previous: object = None) -> None:
        self.scene = scene
        self.form = ""
        self.tabs: list[Order] = []
        self.order: Order | None = None
        self.amounts: Amounts = {}
        if isinstance(previous, OrderDraft):
            self._carry_on(previous)

    def _carry_on(self, previous: "OrderDraft") -> None:
        """A gift is made while others move, so it stays open until it is given."""
        was, now = previous.scene.player, self.scene.player
        if previous.form != "give" or previous.order is None or now.dealings > was.dealings:
            return
        self._open("give")
        for order in self.tabs:
            if order.tab == previous.order.tab:
                self._choose(order, previous.amounts)

    def _open(self, form: str) -> None:
        self.tabs = [order for order in orders(self.scene, form) if self._allows(order, _start(order))]
        self.form, self.order = "", None
        if self.tabs:
            self.form = form
            self._choose(self.tabs[0], {})

    def _choose(self, order: Order, kept: Amounts) -> None:
        """Turn to a tab, with the amounts so far if it allows them."""
        start = _start(order)
        amounts = {counter: kept.get(counter, amount) for counter, amount in start.items()}
        self.order, self.amounts = order, amounts if self._allows(order, amounts) else start

    def _allows(self, order: Order, amounts: Amounts) -> bool:
        if any(amount < order.start for amount in amounts.values()):
            return False
        move = order.build(amounts)
        if isinstance(move, Take) and move.amount > self.scene.player.lamp_room():
            return False  # the rules take any number, and give what there is room for
        return is_legal(self.scene, move)

    def _counted(self, counter: Counter, steps: int) -> Amounts:
        return {**self.amounts, counter: self.amounts[counter] + steps * counter.step}

    def lines(self) -> list[Line]:
        if (order := self.order) is None:
            return []
        return [
            Line(
                counter,
                self.amounts[counter],
                {
                    steps: f"count {index} {steps}"
                    for steps in (-1, 1, LEAP)
                    if self._allows(order, self._counted(counter, steps))
                },
            )
            for index, counter in enumerate(order.counters)
        ]

    def click(self, part: str) -> None:
        if part == "close" or part.startswith("open "):
            self._open(part.partition(" ")[2])
        for index, order in enumerate(self.tabs):
            if part == f"tab {index}":
                self._choose(order, self.amounts)
        for line in self.lines():
            for steps, name in line.taps.items():
                if part == name:
                    self.amounts = self._counted(line.counter, steps)

    def press(self, key: str) -> bool:
        return False

    def _move(self) -> Move | None:
        if self.order is None or (self.form == "give" and not any(self.amounts.values())):
            return None
        return self.order.build(self.amounts)

    def help(self) -> str:
        """What the move would do."""
        move = self._move()
        if move is None or self.form == "share" or self.form.startswith("go "):
            return ""  # the title says it
        return move.explain(self.scene.state, self.scene.seat)

    def move(self) -> str:
        move = self._move()
        return "" if move is None else move.spell(self.scene.state, self.scene.seat)


def _start(order: Order) -> Amounts:
    return {counter: order.start * counter.step for counter in order.counters}
