"""Small observers, each of which sums up one side of the games in memory that does not grow with their number."""

from collections import Counter, defaultdict
from operator import add
from typing import Protocol

from questbox.engine.events import Json
from questbox.engine.state import NOBODY
from questbox.simulation.bench import CRASH, Result
from questbox.simulation.plan import Plan
from questbox.simulation.stats import spread, wilson


class Observer(Protocol):
    def see(self, result: Result) -> None:
        """Take in one game that did not crash."""

    def report(self) -> Json:
        """Its keys of the JSON document."""


def shares(result: Result) -> list[float]:
    """Each seat's part of the win."""
    return [1 / len(result.winners) if seat in result.winners else 0.0 for seat in range(len(result.scores))]


def winning_score(result: Result) -> int:
    return max(result.scores[seat] for seat in result.winners)


def score_gap(result: Result) -> int:
    return max(result.scores) - min(result.scores)


class Standing:
    """How one bot, seat or trait has done."""

    def __init__(self) -> None:
        self.games = 0
        self.wins = 0.0
        self.points = 0

    def add(self, share: float, points: int) -> None:
        self.games += 1
        self.wins += share
        self.points += points

    def report(self, repeats: int) -> Json:
        rate = self.wins / max(1, self.games)
        low, high = wilson(rate, self.games / repeats)
        mean = self.points / max(1, self.games)
        return {"win_rate": rate, "low": low, "high": high, "games": self.games, "mean_score": mean}


class WinRates:
    """By bot, by seat and by trait. Games that repeat a seed count as one towards an interval's width."""

    def __init__(self, plan: Plan, repeats: int) -> None:
        self.plan = plan
        self.repeats = repeats
        self.bots = [Standing() for _ in plan.bots]
        self.seats = [Standing() for _ in plan.bots]
        self.traits: defaultdict[str, Standing] = defaultdict(Standing)
        self.forfeits = [0] * len(plan.bots)

    def see(self, result: Result) -> None:
        hotseat = self.plan.hotseat(result.place)
        for seat, share in enumerate(shares(result)):
            points = result.scores[seat]
            self.bots[hotseat[seat]].add(share, points)
            self.seats[seat].add(share, points)
            for trait in result.traits[seat]:
                self.traits[trait].add(share, points)
        if result.resigned != NOBODY:
            self.forfeits[hotseat[result.resigned]] += 1

    def report(self) -> Json:
        repeats = self.repeats
        bots = zip(self.plan.bots, self.bots, self.forfeits, strict=True)
        # The length puts "gates: 9" before "gates: 10".
        traits = sorted(self.traits, key=lambda t: (t.partition(":")[0], len(t) * t[-1:].isdigit(), t))
        return {
            "bots": [{"bot": bot, **done.report(repeats), "forfeits": lost} for bot, done, lost in bots],
            "seats": [{"seat": seat, **done.report(repeats)} for seat, done in enumerate(self.seats, 1)],
            "traits": [{"trait": trait, **self.traits[trait].report(repeats)} for trait in traits],
        }


class Lengths:
    def __init__(self) -> None:
        self.rounds: Counter[int] = Counter()
        self.decisions: Counter[int] = Counter()

    def see(self, result: Result) -> None:
        self.rounds[result.rounds] += 1
        self.decisions[result.decisions] += 1

    def report(self) -> Json:
        return {"length": {"rounds": spread(self.rounds), "decisions": spread(self.decisions)}}


class Scores:
    def __init__(self) -> None:
        self.all: Counter[int] = Counter()
        self.winning: Counter[int] = Counter()
        self.gap: Counter[int] = Counter()

    def see(self, result: Result) -> None:
        for points in result.scores:
            self.all[points] += 1
        self.winning[winning_score(result)] += 1
        self.gap[score_gap(result)] += 1

    def report(self) -> Json:
        return {"scores": {"all": spread(self.all), "winning": spread(self.winning), "gap": spread(self.gap)}}


class Figures:
    """What the rules themselves count, such as deals struck."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.games = 0
        self.totals = [0] * len(names)
        self.seen_in = [0] * len(names)

    def see(self, result: Result) -> None:
        self.games += 1
        self.totals = list(map(add, self.totals, result.figures))
        self.seen_in = list(map(add, self.seen_in, map(bool, result.figures)))

    def report(self) -> Json:
        games = max(1, self.games)
        return {
            "figures": [
                {"figure": name, "total": total, "mean": total / games, "share": seen / games}
                for name, total, seen in zip(self.names, self.totals, self.seen_in, strict=True)
            ]
        }


class Summary:
    """All observers of one set of games. They see the games in order, so even their rounding is repeatable."""

    def __init__(self, plan: Plan, repeats: int = 1) -> None:
        self.endings: Counter[str] = Counter()
        self.decisions = 0
        self.lengths = Lengths()
        self.scores = Scores()
        self.observers: list[Observer] = [
            WinRates(plan, repeats),
            self.lengths,
            self.scores,
            Figures(plan.figures),
        ]

    def see(self, result: Result) -> None:
        self.endings[result.ending] += 1
        self.decisions += result.decisions
        if result.ending != CRASH:
            for observer in self.observers:
                observer.see(result)

    def report(self) -> Json:
        endings = dict(self.endings.most_common())
        document = {"games": self.endings.total(), "decisions": self.decisions, "endings": endings}
        for observer in self.observers:
            document |= observer.report()
        return document
