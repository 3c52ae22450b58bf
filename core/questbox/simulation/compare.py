"""--vary: whether a value plays differently from the first one, judged pair by pair on the same seeds."""

from collections import defaultdict
from math import sqrt

from questbox.engine.events import Json
from questbox.engine.state import FINISHED
from questbox.simulation.bench import CRASH, Result
from questbox.simulation.observers import score_gap, shares, winning_score
from questbox.simulation.plan import Plan
from questbox.simulation.stats import ALPHA, holm, two_sided, z_for

# A measure is a kind and a name. In one game it has an amount, out of a number of chances:
# a deck that two players hold has two chances to win, and a game has one chance to be long.
Measure = tuple[str, str]
Sample = tuple[float, int]
KINDS = ("bot", "seat", "trait", "ending", "length", "score", "figure")
RATES = KINDS[:4]
ABSENT: Sample = (0.0, 0)


def bot_labels(bots: list[str] | tuple[str, ...]) -> list[str]:
    """Names that tell equal bots apart by their place in --players."""
    return [f"{bot} #{place}" if bots.count(bot) > 1 else bot for place, bot in enumerate(bots, 1)]


def measure(plan: Plan, result: Result) -> dict[Measure, Sample]:
    samples: dict[Measure, Sample] = {}
    labels, hotseat = bot_labels(plan.bots), plan.hotseat(result.place)
    for seat, share in enumerate(shares(result)):
        samples["bot", labels[hotseat[seat]]] = samples["seat", str(seat + 1)] = share, 1
        for trait in result.traits[seat]:
            wins, chances = samples.get(("trait", trait), ABSENT)
            samples["trait", trait] = wins + share, chances + 1
    samples["ending", FINISHED] = result.ending == FINISHED, 1
    samples["length", "rounds"] = result.rounds, 1
    samples["length", "decisions"] = result.decisions, 1
    samples["score", "winning"] = winning_score(result), 1
    samples["score", "gap"] = score_gap(result), 1
    for figure, amount in zip(plan.figures, result.figures, strict=True):
        samples["figure", figure] = amount, 1
    return samples


class Paired:
    """Sums and products of one measure's pairs: enough for the difference of two ratios and its error."""

    def __init__(self) -> None:
        self.sums = [0.0] * 4
        self.products = [[0.0] * 4 for _ in range(4)]
        self.ever_differs = False

    def add(self, before: Sample, after: Sample) -> None:
        self.ever_differs |= before != after
        values = (*before, *after)
        for place, value in enumerate(values):
            if value:
                self.sums[place] += value
                row = self.products[place]
                for other, factor in enumerate(values):
                    row[other] += value * factor

    def error(self, before: float, after: float) -> float:
        """The standard error of the difference, were the true ratios these (by the delta method)."""
        if not self.ever_differs:
            return 0.0  # exactly, where the terms below would cancel only up to rounding
        first, second = self.sums[1], self.sums[3]
        weights = (-1 / first, before / first, 1 / second, -after / second)
        terms = (weights[i] * weights[j] * self.products[i][j] for i in range(4) for j in range(4))
        return sqrt(max(0.0, sum(terms)))

    def report(self) -> Json:
        amount, chances, new_amount, new_chances = self.sums
        before, after = amount / chances, new_amount / new_chances
        change, reach = after - before, z_for() * self.error(before, after)
        # The test supposes no difference, as McNemar's does: so a few games that all agree prove nothing.
        pooled = (amount + new_amount) / (chances + new_chances)
        noise = self.error(pooled, pooled)
        p = two_sided(change / noise) if noise else 1.0
        return {
            "before": before,
            "after": after,
            "change": change,
            "low": change - reach,
            "high": change + reach,
            "p": p,
        }


class Comparison:
    """Sees every game in order, so the first variant of a seed comes just before the others."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.baseline: dict[Measure, Sample] = {}
        self.pairs: list[defaultdict[Measure, Paired]] = [defaultdict(Paired) for _ in plan.variants[1:]]

    def see(self, result: Result) -> None:
        variant = result.place % len(self.plan.variants)
        samples = {} if result.ending == CRASH else measure(self.plan, result)
        if variant == 0:
            self.baseline = samples
        elif samples and self.baseline:
            for key in self.baseline | samples:
                self.pairs[variant - 1][key].add(self.baseline.get(key, ABSENT), samples.get(key, ABSENT))

    def report(self) -> list[Json]:
        differences = []
        for variant, pairs in zip(self.plan.variants[1:], self.pairs, strict=True):
            for kind, name in sorted(
                pairs, key=lambda key: (KINDS.index(key[0]), key[1] * (key[0] in RATES))
            ):
                paired = pairs[kind, name]
                if paired.sums[1] and paired.sums[3]:  # a trait of only one side has nothing to compare with
                    differences.append(
                        {"value": variant.value, "kind": kind, "name": name, **paired.report()}
                    )
        for difference, p in zip(differences, holm([each["p"] for each in differences]), strict=True):
            difference.update(p=p, significant=p < ALPHA)
        return differences
