"""The form that is open on the board, and what has been counted on it."""

from typing import NamedTuple

from questbox.games.rue.actions.base import Move
from questbox.games.rue.actions.hours import Take
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.board.web.forms import Amounts, Counter, Tab, is_legal, tabs_of

BIG_STEP = 5  # steps, by the larger button


class Line(NamedTuple):
    """A counter as it is shown. `taps` has the name of each tap that can change it now, by its steps."""

    counter: Counter
    amount: int
    taps: dict[int, str]


class FormDraft:
    """The form that is open, if any. Its taps are "open FORM", "tab N", "count N STEPS" and "close"."""

    def __init__(self, scene: Scene, previous: object = None) -> None:
        self.scene = scene
        self.form = ""
        self.tabs: list[Tab] = []
        self.tab: Tab | None = None
        self.amounts: Amounts = {}
        if isinstance(previous, FormDraft):
            self._carry_on(previous)

    def _carry_on(self, previous: "FormDraft") -> None:
        """Keep a gift's form open while others move, until the gift is made."""
        was, now = previous.scene.player, self.scene.player
        if previous.form != "give" or previous.tab is None or now.dealings > was.dealings:
            return
        self._open("give")
        for tab in self.tabs:
            if tab.label == previous.tab.label:
                self._choose(tab, previous.amounts)

    def _open(self, form: str) -> None:
        self.tabs = [tab for tab in tabs_of(self.scene, form) if self._allows(tab, _start(tab))]
        self.form, self.tab = "", None
        if self.tabs:
            self.form = form
            self._choose(self.tabs[0], {})

    def _choose(self, tab: Tab, kept: Amounts) -> None:
        """Turn to a tab, with the amounts so far if it allows them."""
        start = _start(tab)
        amounts = {counter: kept.get(counter, amount) for counter, amount in start.items()}
        self.tab, self.amounts = tab, amounts if self._allows(tab, amounts) else start

    def _allows(self, tab: Tab, amounts: Amounts) -> bool:
        if any(amount < tab.start for amount in amounts.values()):
            return False
        move = tab.build(amounts)
        if isinstance(move, Take) and move.amount > self.scene.player.lamp_room():
            return False  # the rules take any number, and give what there is room for
        return is_legal(self.scene, move)

    def _counted(self, counter: Counter, steps: int) -> Amounts:
        return {**self.amounts, counter: self.amounts[counter] + steps * counter.step}

    def lines(self) -> list[Line]:
        if (tab := self.tab) is None:
            return []
        return [
            Line(
                counter,
                self.amounts[counter],
                {
                    steps: f"count {index} {steps}"
                    for steps in (-1, 1, BIG_STEP)
                    if self._allows(tab, self._counted(counter, steps))
                },
            )
            for index, counter in enumerate(tab.counters)
        ]

    def click(self, part: str) -> None:
        if part == "close" or part.startswith("open "):
            self._open(part.partition(" ")[2])
        for index, tab in enumerate(self.tabs):
            if part == f"tab {index}":
                self._choose(tab, self.amounts)
        for line in self.lines():
            for steps, name in line.taps.items():
                if part == name:
                    self.amounts = self._counted(line.counter, steps)

    def press(self, key: str) -> bool:
        return False

    def _move(self) -> Move | None:
        if self.tab is None or (self.form == "give" and not any(self.amounts.values())):
            return None
        return self.tab.build(self.amounts)

    def help(self) -> str:
        """What the move would do."""
        move = self._move()
        if move is None or self.form == "share" or self.form.startswith("go "):
            return ""  # the title says it
        return move.explain(self.scene.state, self.scene.seat)

    def move(self) -> str:
        move = self._move()
        return "" if move is None else move.spell(self.scene.state, self.scene.seat)


def _start(tab: Tab) -> Amounts:
    return {counter: tab.start * counter.step for counter in tab.counters}
