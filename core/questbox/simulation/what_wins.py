"""What wins: how often each card and prize is had and used, and how its holder's wins change."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from questbox.engine.words import counted
from questbox.simulation.document_types import Estimate, PieceDoc, Verdict
from questbox.simulation.plan import Plan
from questbox.simulation.results import GameResult
from questbox.simulation.sequential import anytime_z, rate_side
from questbox.simulation.stats import share_of, z_for
from questbox.simulation.variants import Variant
from questbox.simulation.verdicts import UNCLEAR

DOMINANT, DEAD, SOUND = "dominant", "dead", "sound"
DOMINANT_ABOVE = 0.10  # of the wins, added by being dealt a card
DEAD_BELOW = 0.05  # of the games in which a card is had, those in which it is used
UNGAINED_BELOW = 0.01  # of all games, those in which a prize is gained
FEWEST = 20  # seats with a piece, and without it, for a comparison

Seats = tuple[int, ...]


class Effect(NamedTuple):
    """The change in a seat's win rate that goes with having a piece."""

    size: float
    error: float  # its standard error

    def bounds(self, z: float) -> tuple[float, float]:
        reach = z * self.error
        return max(-1.0, self.size - reach), min(1.0, self.size + reach)

    def estimate(self) -> Estimate:
        low, high = self.bounds(z_for())
        return {"value": self.size, "low": low, "high": high}


class Contrast:
    """Compares a seat's wins with a piece and without it. Going seat by seat cancels the effect of its deck."""

    def __init__(self, seats: int) -> None:
        self.seats = range(seats)
        self.games: Counter[tuple[Seats, Seats]] = Counter()  # by who had it, and who won

    def effect(self) -> Effect | None:
        """The least-squares effect, or None with too few games. A game is one sample, since seats' wins are linked."""
        size = self.games.total()
        games = [
            (
                [seat in holders for seat in self.seats],
                [(seat in winners) / len(winners) for seat in self.seats],
                times,
            )
            for (holders, winners), times in self.games.items()
        ]
        held = [sum(has[seat] * times for has, _, times in games) for seat in self.seats]
        if sum(min(count, size - count) for count in held) < FEWEST:
            return None
        wins = [sum(won[seat] * times for _, won, times in games) / size for seat in self.seats]
        terms = []  # for each kind of game: its part of the covariance and of the variance, and how often it came
        for has, won, times in games:
            luck = [has[seat] - held[seat] / size for seat in self.seats]
            product = sum(luck[seat] * (won[seat] - wins[seat]) for seat in self.seats)
            terms.append((product, sum(each * each for each in luck), times))
        spread = sum(square * times for _, square, times in terms)
        slope = sum(product * times for product, _, times in terms) / spread
        # The larger of two errors: if all of a few holders won, the fitted one would be nearly 0.
        variance = max(
            sum((product - supposed * square) ** 2 * times for product, square, times in terms)
            for supposed in (slope, 0.0)
        )
        return Effect(slope, sqrt(variance) / spread)


class PieceCounts:
    """The counts of one card or prize."""

    def __init__(self, name: str, metric: int | None, seats: int) -> None:
        self.name = name
        self.metric = metric  # the place of the metric that counts a card's use; None for a prize
        self.games = 0
        self.had = 0
        self.used = 0
        self.contrast = Contrast(seats)

    @property
    def is_card(self) -> bool:
        return self.metric is not None

    def add(self, result: GameResult) -> None:
        used = self.metric is not None and result.metrics[self.metric] > 0
        self.games += 1
        self.used += used
        self.had += used or any(self.name in held for held in result.held)
        # Cards count as dealt, which is pure chance: whoever is ahead may draw and use more of them.
        holdings = result.dealt if self.is_card else result.held
        holders = tuple(seat for seat, pieces in enumerate(holdings) if self.name in pieces)
        self.contrast.games[holders, tuple(result.winners)] += 1

    def document(self) -> PieceDoc:
        effect = self.contrast.effect()
        return {
            "name": self.name,
            "had": share_of(self.had, self.games),
            "used": share_of(self.used, self.had) if self.is_card and self.had else None,
            "compared": "dealt" if self.is_card else "held",
            "change": effect and effect.estimate(),
        }

    def usage(self, tests: int) -> int:
        """1 if the piece is shown to come into play often enough, -1 if it is shown not to, else 0."""
        times, chances = (self.used, self.had) if self.is_card else (self.had, self.games)
        least = DEAD_BELOW if self.is_card else UNGAINED_BELOW
        return rate_side(times / max(1, chances), chances, least, tests)


class WhatWins:
    """The pieces of one variant."""

    def __init__(self, plan: Plan, variant: Variant | None) -> None:
        self.pieces: list[PieceCounts] = []
        if plan.holdings and variant is not None:
            seats = len(plan.names)
            self.pieces += [
                PieceCounts(name, plan.metrics.index(metric), seats) for name, metric in variant.cards.items()
            ]
            self.pieces += [PieceCounts(name, None, seats) for name in variant.prizes]

    def add(self, result: GameResult) -> None:
        for piece in self.pieces:
            piece.add(result)

    def document(self) -> list[PieceDoc]:
        return [piece.document() for piece in self.pieces if piece.games]

    def verdicts(self) -> list[Verdict]:
        """A verdict on each dominant or dead piece, or else one on all. They allow for many tests, and for peeking."""
        if not (self.pieces and self.pieces[0].games):
            return []
        return list(self._alarms()) or [self._no_alarm()]

    def _alarms(self) -> Iterator[Verdict]:
        count = len(self.pieces)
        for piece in self.pieces:
            effect = piece.contrast.effect() if piece.is_card else None
            if effect and effect.bounds(anytime_z(piece.games, count))[0] > DOMINANT_ABOVE:
                low, high = (100 * bound for bound in effect.bounds(z_for()))
                text = f"Being dealt it adds {100 * effect.size:.0f} points to one's wins ({low:.0f} to {high:.0f})."
                yield {"about": piece.name, "verdict": DOMINANT, "text": text}
            elif piece.usage(count) < 0:
                text = (
                    f"These bots use it in {piece.used:,} of the {piece.had:,} games in which they have it."
                    if piece.is_card
                    else f"These bots gain it in {piece.had:,} of {piece.games:,} games."
                )
                yield {"about": piece.name, "verdict": DEAD, "text": text}

    def _no_alarm(self) -> Verdict:
        count = len(self.pieces)

        def is_known(piece: PieceCounts) -> bool:
            effect = piece.contrast.effect()
            modest = not piece.is_card or (
                effect is not None and effect.bounds(anytime_z(piece.games, count))[1] <= DOMINANT_ABOVE
            )
            return modest and piece.usage(count) > 0

        if doubts := sum(not is_known(piece) for piece in self.pieces):
            text = f"None stands out, but {doubts} of {count} would take more games to clear."
            return {"about": "pieces", "verdict": UNCLEAR, "text": text}
        most = counted(round(100 * DOMINANT_ABOVE), "point")
        text = f"Each one comes into play, and being dealt a card adds {most} at most to one's wins."
        return {"about": "pieces", "verdict": SOUND, "text": text}
