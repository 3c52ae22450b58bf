"""--vary: whether a value plays differently from the first one, judged pair by pair on the same seeds."""

from collections import defaultdict
from math import inf, sqrt
from typing import get_args

from questbox.engine.state import FINISHED
from questbox.simulation.document_types import Change, Difference, MeasureKind
from questbox.simulation.plan import Plan, bot_labels
from questbox.simulation.results import CRASH, GameResult
from questbox.simulation.stats import ALPHA, holm, t_for, two_sided

# A measure is a kind and a name. In one game it has an amount, out of a number of chances:
# a deck that two players hold has two chances to win, and a game has one chance to be long.
Measure = tuple[MeasureKind, str]
Sample = tuple[float, int]
KINDS: tuple[MeasureKind, ...] = get_args(MeasureKind)
RATE_KINDS = ("bot", "seat", "trait", "ending")
ABSENT: Sample = (0.0, 0)
FEWEST_GAMES = 30  # for the interval of a count: fewer may all miss the rare game that changes it most


def measure(plan: Plan, result: GameResult) -> dict[Measure, Sample]:
    """Every measure of one game."""
    samples: dict[Measure, Sample] = {}
    labels, seating = bot_labels(plan.bots), plan.seating(result.game_index)
    for seat, share in enumerate(result.win_shares()):
        samples["bot", labels[seating[seat]]] = samples["seat", str(seat + 1)] = share, 1
        for trait in result.traits[seat]:
            wins, chances = samples.get(("trait", trait), ABSENT)
            samples["trait", trait] = wins + share, chances + 1
    samples["ending", FINISHED] = result.ending == FINISHED, 1
    samples["length", "rounds"] = result.rounds, 1
    samples["length", "decisions"] = result.decisions, 1
    samples["score", "winning"] = result.winning_score(), 1
    samples["score", "gap"] = result.score_gap(), 1
    for metric, amount in zip(plan.metrics, result.metrics, strict=True):
        samples["figure", metric] = amount, 1
    return samples


class PairedSums:
    """Sums and products of one measure's pairs: enough for the difference of two ratios and its error."""

    def __init__(self) -> None:
        self.sums = [0.0] * 4
        self.products = [[0.0] * 4 for _ in range(4)]
        self.games = 0
        self.differing = 0
        self.widest = 1.0  # the greatest difference within a pair, or 1

    def add(self, before: Sample, after: Sample) -> None:
        self.games += 1
        self.differing += before != after
        self.widest = max(self.widest, abs(after[0] - before[0]))
        values = (*before, *after)
        for place, value in enumerate(values):
            if value:
                self.sums[place] += value
                row = self.products[place]
                for other, factor in enumerate(values):
                    row[other] += value * factor

    @property
    def on_both_sides(self) -> bool:
        """False for a trait of only one variant, which has nothing to compare with."""
        return bool(self.sums[1] and self.sums[3])

    def standard_error(self, before: float, after: float) -> float:
        """The standard error of the difference, were the true ratios these (by the delta method)."""
        if not self.differing:
            return 0.0  # exactly, where the terms below would cancel only up to rounding
        first, second = self.sums[1], self.sums[3]
        weights = (-1 / first, before / first, 1 / second, -after / second)
        terms = (weights[i] * weights[j] * self.products[i][j] for i in range(4) for j in range(4))
        return sqrt(max(0.0, sum(terms)))

    def interval(self, before: float, after: float, is_rate: bool) -> tuple[float | None, float | None]:
        """Student's interval of the change, widened as if one more pair had differed widely each way.

        Otherwise a few pairs that happen to agree would make it too narrow.
        """
        if not is_rate and self.games < FEWEST_GAMES:
            return None, None
        padding = self.widest**2 * (1 / self.sums[1] ** 2 + 1 / self.sums[3] ** 2)
        variance = self.standard_error(before, after) ** 2 * self.games / max(1, self.games - 1) + padding
        reach, limit = t_for(self.games - 1) * sqrt(variance), 1.0 if is_rate else inf
        middle = (after - before) * (self.games / (self.games + 2) if is_rate else 1)
        return max(-limit, middle - reach), min(limit, middle + reach)

    def change(self, is_rate: bool) -> Change:
        amount, chances, new_amount, new_chances = self.sums
        before, after = amount / chances, new_amount / new_chances
        change, (low, high) = after - before, self.interval(before, after, is_rate)
        # The test supposes no difference, as McNemar's does: so a few games that all agree prove nothing.
        pooled = (amount + new_amount) / (chances + new_chances)
        noise = self.standard_error(pooled, pooled)
        p = two_sided(change / noise) if noise else 1.0
        return {
            "before": before,
            "after": after,
            "change": change,
            "low": low,
            "high": high,
            "p": p,
            "differing": self.differing,
        }


class Comparison:
    """Each variant against the first. Games are added in order, so a seed's first variant precedes its others."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.baseline: dict[Measure, Sample] = {}
        self.pairs: list[defaultdict[Measure, PairedSums]] = [
            defaultdict(PairedSums) for _ in plan.variants[1:]
        ]

    def add(self, result: GameResult) -> None:
        variant = result.game_index % len(self.plan.variants)
        samples = {} if result.ending == CRASH else measure(self.plan, result)
        if variant == 0:
            self.baseline = samples
        elif samples and self.baseline:
            for key in self.baseline | samples:
                self.pairs[variant - 1][key].add(self.baseline.get(key, ABSENT), samples.get(key, ABSENT))

    def differences(self) -> list[Difference]:
        changes = [
            (variant.value, kind, name, pairs[kind, name].change(kind in RATE_KINDS))
            for variant, pairs in zip(self.plan.variants[1:], self.pairs, strict=True)
            for kind, name in sorted(pairs, key=_display_order)
            if pairs[kind, name].on_both_sides
        ]
        adjusted = holm([change["p"] for *_, change in changes])
        return [
            {"value": value, "kind": kind, "name": name, **change, "p": p, "significant": p < ALPHA}
            for (value, kind, name, change), p in zip(changes, adjusted, strict=True)
        ]


def _display_order(key: Measure) -> tuple[int, str]:
    """By kind. Rates go by name, and the rest stay in the order in which they were measured."""
    kind, name = key
    return KINDS.index(kind), name if kind in RATE_KINDS else ""
