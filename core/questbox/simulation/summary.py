"""Running totals over a set of games, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from operator import add, mul

from questbox.engine.seats import NOBODY
from questbox.simulation.choices import Choices
from questbox.simulation.document_types import (
    BotWinRate,
    LengthsDoc,
    MetricDoc,
    ScoresDoc,
    SeatWinRate,
    SummaryDoc,
    TraitWinRate,
    WinRate,
)
from questbox.simulation.plan import Plan
from questbox.simulation.results import CRASH, GameResult
from questbox.simulation.seat_figures import SeatFigures
from questbox.simulation.skill import Skill
from questbox.simulation.stats import distribution, standard_deviation, wilson
from questbox.simulation.suspense import Suspense
from questbox.simulation.variants import Variant
from questbox.simulation.verdicts import judge_fairness
from questbox.simulation.what_wins import WhatWins


class WinCount:
    """The games, wins and points of one bot, seat or trait."""

    def __init__(self) -> None:
        self.games = 0
        self.wins = 0.0
        self.points = 0

    def add(self, share: float, points: int) -> None:
        self.games += 1
        self.wins += share
        self.points += points

    def document(self, games_per_seed: int) -> WinRate:
        """The win rate and its interval. Games on the same seed count as one towards the interval's width."""
        rate = self.wins / max(1, self.games)
        low, high = wilson(rate, self.games / games_per_seed)
        mean = self.points / max(1, self.games)
        return {"win_rate": rate, "low": low, "high": high, "games": self.games, "mean_score": mean}


class WinRates:
    """Wins by bot, by seat and by trait."""

    def __init__(self, plan: Plan, games_per_seed: int) -> None:
        self.plan = plan
        self.games_per_seed = games_per_seed
        self.bots = [WinCount() for _ in plan.bots]
        self.seats = [WinCount() for _ in plan.bots]
        self.traits: defaultdict[str, WinCount] = defaultdict(WinCount)
        self.forfeits = [0] * len(plan.bots)

    def add(self, result: GameResult) -> None:
        seating = self.plan.seating(result.game_index)
        for seat, share in enumerate(result.win_shares()):
            points = result.scores[seat]
            self.bots[seating[seat]].add(share, points)
            self.seats[seat].add(share, points)
            for trait in result.traits[seat]:
                self.traits[trait].add(share, points)
        if result.resigned != NOBODY:
            self.forfeits[seating[result.resigned]] += 1

    def by_bot(self) -> list[BotWinRate]:
        return [
            {"bot": bot, **wins.document(self.games_per_seed), "forfeits": forfeits}
            for bot, wins, forfeits in zip(self.plan.bots, self.bots, self.forfeits, strict=True)
        ]

    def by_seat(self) -> list[SeatWinRate]:
        return [
            {"seat": seat, **wins.document(self.games_per_seed)} for seat, wins in enumerate(self.seats, 1)
        ]

    def by_trait(self) -> list[TraitWinRate]:
        # The length puts "gates: 9" before "gates: 10".
        traits = sorted(
            self.traits, key=lambda t: (t.partition(":")[0], len(t) if t[-1:].isdigit() else 0, t)
        )
        return [{"trait": trait, **self.traits[trait].document(self.games_per_seed)} for trait in traits]


class Lengths:
    """How many games took each number of rounds, and of decisions."""

    def __init__(self) -> None:
        self.rounds: Counter[int] = Counter()
        self.decisions: Counter[int] = Counter()

    def add(self, result: GameResult) -> None:
        self.rounds[result.rounds] += 1
        self.decisions[result.decisions] += 1

    def document(self) -> LengthsDoc:
        return {"rounds": distribution(self.rounds), "decisions": distribution(self.decisions)}


class FinalScores:
    """How often each final score, winning score and gap from the best to the worst came."""

    def __init__(self) -> None:
        self.all: Counter[int] = Counter()
        self.winning: Counter[int] = Counter()
        self.gap: Counter[int] = Counter()

    def add(self, result: GameResult) -> None:
        for points in result.scores:
            self.all[points] += 1
        self.winning[result.winning_score()] += 1
        self.gap[result.score_gap()] += 1

    def document(self) -> ScoresDoc:
        return {
            "all": distribution(self.all),
            "winning": distribution(self.winning),
            "gap": distribution(self.gap),
        }


class Metrics:
    """What the rules themselves count, such as deals struck."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.games = 0
        self.totals = [0] * len(names)
        self.squares = [0] * len(names)
        self.seen_in = [0] * len(names)

    def add(self, result: GameResult) -> None:
        self.games += 1
        self.totals = list(map(add, self.totals, result.metrics))
        self.squares = list(map(add, self.squares, map(mul, result.metrics, result.metrics)))
        self.seen_in = list(map(add, self.seen_in, map(bool, result.metrics)))

    def document(self) -> list[MetricDoc]:
        games = max(1, self.games)
        return [
            {
                "figure": name,
                "total": total,
                "mean": total / games,
                "sd": standard_deviation(self.games, total, squares),
                "share": seen / games,
            }
            for name, total, squares, seen in zip(
                self.names, self.totals, self.squares, self.seen_in, strict=True
            )
        ]


class Summary:
    """All the totals of one set of games. Games are added in order, so even the rounding is repeatable."""

    def __init__(self, plan: Plan, variant: Variant | None) -> None:
        """Without a variant, it takes the games of them all."""
        self.endings: Counter[str] = Counter()
        self.decisions = 0
        self.win_rates = WinRates(plan, 1 if variant else len(plan.variants))
        self.what_wins = WhatWins(plan, variant)
        self.ties = 0
        self.lengths = Lengths()
        self.scores = FinalScores()
        self.metrics = Metrics(plan.metrics)
        self.seat_figures = SeatFigures(plan, variant)
        self.skill = Skill(plan)
        self.suspense = Suspense(len(plan.names))
        self.choices = Choices(variant.verbs if variant else [])
        # The measures of "Is it worth playing?", which mean nothing over a mixture of variants.
        self._interest = (self.skill, self.suspense, self.choices, self.seat_figures) if variant else ()

    def add(self, result: GameResult) -> None:
        self.endings[result.ending] += 1
        self.decisions += result.decisions
        if result.ending != CRASH:
            self.win_rates.add(result)
            self.what_wins.add(result)
            self.ties += len(result.winners) > 1
            self.lengths.add(result)
            self.scores.add(result)
            self.metrics.add(result)
            for each in self._interest:
                each.add(result)

    def histograms(self) -> dict[str, Counter[int]]:
        """The counts behind each distribution, by its path in the document."""
        return {
            "length.rounds": self.lengths.rounds,
            "length.decisions": self.lengths.decisions,
            "scores.all": self.scores.all,
            "scores.winning": self.scores.winning,
            "scores.gap": self.scores.gap,
        }

    def document(self) -> SummaryDoc:
        summary: SummaryDoc = {
            "games": self.endings.total(),
            "decisions": self.decisions,
            "endings": dict(self.endings.most_common()),
            "bots": self.win_rates.by_bot(),
            "seats": self.win_rates.by_seat(),
            "traits": self.win_rates.by_trait(),
            "length": self.lengths.document(),
            "scores": self.scores.document(),
            "figures": self.metrics.document(),
            "ties": self.ties,
            "what_wins": self.what_wins.document(),
            "verdicts": [],
            "seat_figures": self.seat_figures.document(),
            "head_starts": self.seat_figures.head_starts(),
            "skill": self.skill.document(),
            "suspense": self.suspense.document(),
            "choices": self.choices.document(),
            "findings": [finding for each in self._interest for finding in each.findings()],
        }
        summary["verdicts"] = judge_fairness(summary) + self.what_wins.verdicts()
        return summary
