"""`simulate`: a run that asks whether the game is fair, and what wins it."""

from collections.abc import Callable

from questbox.simulation.compare import Comparison
from questbox.simulation.document_types import SimulateDoc, VaryDoc
from questbox.simulation.folder import RunFolder
from questbox.simulation.plan import Plan
from questbox.simulation.results import GameResult
from questbox.simulation.run import Run
from questbox.simulation.summary import Summary


class Playtest(Run):
    """The totals of all games, and of each value of --vary."""

    def __init__(self, plan: Plan, folder: RunFolder | None, tell: Callable[[str], None]) -> None:
        super().__init__(plan, folder, tell)
        self.overall = Summary(plan, None if plan.varied else plan.variants[0])
        self.by_value = [Summary(plan, variant) for variant in plan.variants] if plan.varied else []
        self.comparison = Comparison(plan)

    def count(self, result: GameResult) -> None:
        self.overall.add(result)
        if self.by_value:
            self.by_value[result.game_index % len(self.by_value)].add(result)
            self.comparison.add(result)

    def document(self) -> SimulateDoc:
        vary = self._vary() if self.plan.varied else None
        document: SimulateDoc = {**self.shared_keys(), **self.overall.document(), "vary": vary}
        if vary is not None:  # the totals mix different rules, so judge each value alone
            document["verdicts"] = [
                {**verdict, "value": each["value"]} for each in vary["values"] for verdict in each["verdicts"]
            ]
            document["findings"] = [
                {**finding, "value": each["value"]} for each in vary["values"] for finding in each["findings"]
            ]
        return document

    def _vary(self) -> VaryDoc:
        return {
            "key": self.plan.varied,
            "values": [
                {
                    "value": variant.value,
                    **summary.document(),
                    "base": variant.edition,
                    "changes": self.changes(variant),
                }
                for variant, summary in zip(self.plan.variants, self.by_value, strict=True)
            ],
            "differences": self.comparison.differences(),
        }
