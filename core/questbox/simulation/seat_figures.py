"""The game's metrics, seat by seat: how having most of one, or a head start in it, goes with winning."""

from collections import Counter
from collections.abc import Iterator, Sequence

from questbox.engine.words import counted
from questbox.simulation.document_types import Estimate, HeadStartDoc, SeatFigureDoc, Verdict
from questbox.simulation.plan import Plan
from questbox.simulation.results import GameResult
from questbox.simulation.sequential import rate_side
from questbox.simulation.stats import mean_of, share_of
from questbox.simulation.variants import Variant
from questbox.simulation.verdicts import UNCLEAR
from questbox.simulation.wording.numbers import percent_within

DECISIVE, MILD, LINKED = "decisive", "mild", "linked"
HEAD_START = 2  # rounds
EARLY = 1 / 3  # of a game's rounds
STRONG = 0.3  # of the way from an even share to all wins: 65% with two players
MOST_FINDINGS = 3


class Leads:
    """The games in which one seat alone led in something, and how many of them it won."""

    def __init__(self) -> None:
        self.games = 0
        self.wins = 0.0

    @property
    def rate(self) -> float:
        return self.wins / max(1, self.games)

    def add(self, amounts: Sequence[int], margin: int, shares: Sequence[float]) -> None:
        second, best = sorted(amounts)[-2:]
        if best - second >= margin:
            self.games += 1
            self.wins += shares[amounts.index(best)]

    def estimate(self) -> Estimate | None:
        return share_of(self.wins, self.games) if self.games else None


class SeatFigures:
    """Each seat's metrics under one variant. Cards are left to `what_wins`: whoever is ahead uses more of them."""

    def __init__(self, plan: Plan, variant: Variant | None) -> None:
        seats = len(plan.names)
        self.games = 0
        self.names: list[str] = []
        self.deeds: dict[str, str] = {}  # the words for reaching each of the game's own milestones
        self.most: dict[str, Leads] = {}  # by metric: leads in its amount
        self.sooner: dict[str, Leads] = {}  # by metric: head starts in reaching it
        if plan.by_seat and variant is not None and seats > 1:
            self.names = [name for name in variant.metrics if name in plan.metrics]
            self.deeds = variant.milestones
            self.sooner = {name: Leads() for name in plan.milestones if name in self.names}
            self.most = {name: Leads() for name in self.sooner if name not in variant.prizes}
        self.totals = [Counter[str]() for _ in range(seats)]
        self.squares = [Counter[str]() for _ in range(seats)]
        self.reached_in: Counter[str] = Counter()  # games
        self.elapsed = dict.fromkeys(self.sooner, 0.0)  # sums of the part of a game before its first count
        self.equal_bots = len(set(plan.bots)) == 1
        self.strong = 1 / seats + STRONG * (1 - 1 / seats)

    def add(self, result: GameResult) -> None:
        if not self.names:
            return
        self.games += 1
        shares, never = result.win_shares(), result.rounds + 1
        for counts, totals, squares in zip(result.counts, self.totals, self.squares, strict=True):
            for name, amount in counts.items():
                totals[name] += amount
                squares[name] += amount * amount
        for name in self.sooner.keys() & set[str]().union(*result.first_rounds):
            rounds = [firsts.get(name, never) for firsts in result.first_rounds]
            self.reached_in[name] += 1
            self.elapsed[name] += (min(rounds) - 1) / max(1, result.rounds)
            self.sooner[name].add([-each for each in rounds], HEAD_START, shares)
            if name in self.most:
                self.most[name].add([counts.get(name, 0) for counts in result.counts], 1, shares)

    def document(self) -> list[SeatFigureDoc]:
        if not self.games:
            return []
        return [
            {
                "figure": name,
                "by_seat": [
                    {"seat": seat, **mean_of(self.games, totals[name], squares[name])}
                    for seat, (totals, squares) in enumerate(zip(self.totals, self.squares, strict=True), 1)
                ],
                "arises": share_of(leads.games, self.games),
                "wins": leads.estimate(),
            }
            for name, leads in self.most.items()
        ]

    def head_starts(self) -> list[HeadStartDoc]:
        if not self.games:
            return []
        return [
            {
                "figure": name,
                "early": self._is_early(name),
                "arises": share_of(leads.games, self.games),
                "wins": leads.estimate(),
            }
            for name, leads in self.sooner.items()
        ]

    def findings(self) -> Iterator[Verdict]:
        """The findings on luck and on what wins. There are none among unequal bots: the better one leads in all."""
        if self.equal_bots:
            yield from self._on_luck()
            yield from self._on_most()

    def _on_luck(self) -> Iterator[Verdict]:
        early = {name: leads for name, leads in self.sooner.items() if self._is_early(name) and leads.games}
        sides = {name: self._side(leads, len(self.sooner)) for name, leads in early.items()}
        ranked = sorted(early, key=lambda name: -share_of(early[name].wins, early[name].games)["low"])
        decisive = [name for name in ranked if sides[name] > 0]
        # Prefer the game's own milestones, since other early leads mostly follow from those.
        for name in [name for name in decisive if name in self.deeds] or decisive[:MOST_FINDINGS]:
            yield {"about": "early luck", "verdict": DECISIVE, "text": self._on_head_start(name)}
        if ranked and not decisive:
            word = MILD if all(side < 0 for side in sides.values()) else UNCLEAR
            yield {"about": "early luck", "verdict": word, "text": self._on_head_start(ranked[0])}

    def _on_head_start(self, name: str) -> str:
        leads, deed = self.sooner[name], self.deeds.get(name, f"gets to '{name}'")
        return (
            f"In {leads.games / self.games:.0%} of games one player {deed} {counted(HEAD_START, 'round')} or more "
            f"before the rest, and then wins {percent_within(share_of(leads.wins, leads.games))}."
        )

    def _on_most(self) -> Iterator[Verdict]:
        linked = [name for name, leads in self.most.items() if self._side(leads, len(self.most)) > 0]
        for name in sorted(linked, key=lambda name: -self.most[name].rate)[:MOST_FINDINGS]:
            leads = self.most[name]
            text = (
                f"In {leads.games / self.games:.0%} of games one player has the most '{name}', "
                f"and wins {percent_within(share_of(leads.wins, leads.games))}."
            )
            yield {"about": "what wins", "verdict": LINKED, "text": text}

    def _is_early(self, name: str) -> bool:
        return self.elapsed[name] < EARLY * self.reached_in[name]

    def _side(self, leads: Leads, tests: int) -> int:
        return rate_side(leads.rate, leads.games, self.strong, tests)
