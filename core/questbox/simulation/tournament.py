"""`tournament`: a run that ranks bots, and stops once their order is settled."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations, permutations
from math import log10

from questbox.engine.seats import NOBODY
from questbox.engine.words import listing
from questbox.simulation.document_types import HeadToHead, Rating, TournamentDoc, Verdict
from questbox.simulation.folder import RunFolder
from questbox.simulation.plan import Plan
from questbox.simulation.results import CRASH, RESIGNED, GameResult
from questbox.simulation.run import Run
from questbox.simulation.sequential import RoundScores
from questbox.simulation.verdicts import UNCLEAR, cautions, first_few

SURE = 0.999  # shares of the wins are capped at this, to keep ratings finite


class Tournament(Run):
    """Each bot's scores against each other and against the field. A round is one sample, since it has one seed."""

    def __init__(self, plan: Plan, folder: RunFolder | None, tell: Callable[[str], None]) -> None:
        super().__init__(plan, folder, tell)
        places = range(len(plan.bots))
        self.by_pair = {pair: RoundScores() for pair in combinations(places, 2)}  # the first one's share
        self.sides = dict.fromkeys(
            self.by_pair, 0
        )  # 1 once the first is shown to be the better, -1 the second
        self.against_field = [RoundScores() for _ in places]
        self.forfeits = [0 for _ in places]
        self.failures: dict[int, str] = {}  # the first reason of each bot that has failed
        self.played_out: set[int] = set()  # the bots of games in which none failed
        self.endings: Counter[str] = Counter()
        self.decisions = 0
        self._round: list[GameResult] = []

    @property
    def finished(self) -> bool:
        return super().finished or all(self.sides.values())

    def count(self, result: GameResult) -> None:
        self.endings[result.ending] += 1
        self.decisions += result.decisions
        seating = self.plan.seating(result.game_index)
        if result.resigned != NOBODY:
            self.forfeits[seating[result.resigned]] += 1
        if result.reason in ("", RESIGNED):
            self.played_out.update(seating)
        elif result.resigned != NOBODY:
            self.failures.setdefault(seating[result.resigned], result.reason)
        self._round.append(result)
        if len(self._round) == self.plan.games_in_round:
            if all(game.ending != CRASH for game in self._round):
                self._score_round()
            self._round = []

    def broken(self) -> str:
        """A sentence on each bot that failed and never finished a game, so that its rank means nothing."""
        return " ".join(
            f"The bot {self.plan.bots[place]} got through no game: it {reason.rstrip('.')}."
            for place, reason in self.failures.items()
            if place not in self.played_out
        )

    def _score_round(self) -> None:
        totals = [0.0] * len(self.plan.bots)
        for games in zip(self._round[::2], self._round[1::2], strict=True):
            first, second = pair = self.plan.pair(games[0].game_index)
            share = sum(self._share(game, first) for game in games) / 2
            self.by_pair[pair].add(share)
            self.sides[pair] = self.sides[pair] or self.by_pair[pair].side(len(self.by_pair))
            totals[first] += share
            totals[second] += 1 - share
        for scores, total in zip(self.against_field, totals, strict=True):
            scores.add(total / (len(totals) - 1))

    def _share(self, result: GameResult, place: int) -> float:
        """A bot's part of one game's win. One that forfeits gets none, even if another of its seats was ahead."""
        seating = self.plan.seating(result.game_index)
        if result.resigned != NOBODY:
            return float(seating[result.resigned] != place)
        return sum(share for seat, share in enumerate(result.win_shares()) if seating[seat] == place)

    def document(self) -> TournamentDoc:
        ratings = [self._rating(place) for place in range(len(self.plan.bots))]
        order = sorted(range(len(ratings)), key=lambda place: -ratings[place]["rating"])
        verdict = self._verdict(order)
        return {
            **self.shared_keys(),
            "seats": len(self.plan.names),
            "games": self.done,
            "decisions": self.decisions,
            "endings": dict(self.endings.most_common()),
            "settled": verdict["verdict"] != UNCLEAR,
            "ranking": [ratings[place] for place in order],
            "head_to_head": [self._head_to_head(*pair) for pair in permutations(order, 2)],
            "verdicts": [*cautions(self.endings), verdict],
        }

    def _rating(self, place: int) -> Rating:
        scores, count = self.against_field[place], len(self.plan.bots)
        low, high = scores.interval()
        # Half a drawn round keeps a clean sweep finite.
        share = min(high, max(low, (scores.total + 0.25) / (scores.size + 0.5)))

        def points(share: float) -> float:
            """Elo's scale, shrunk since each bot is missing from its own field: two bots then differ as Elo says."""
            share = min(SURE, max(1 - SURE, share))
            return round(400 * log10(share / (1 - share)) * (count - 1) / count, 1) + 0.0  # never -0.0

        return {
            "bot": self.plan.bots[place],
            "rating": points(share),
            "low": points(low),
            "high": points(high),
            "win_rate": scores.total / max(1, scores.size),
            "games": 2 * (count - 1) * scores.size,
            "forfeits": self.forfeits[place],
        }

    def _side(self, place: int, other: int) -> int:
        return self.sides[place, other] if place < other else -self.sides[other, place]

    def _head_to_head(self, place: int, other: int) -> HeadToHead:
        scores = self.by_pair[min(place, other), max(place, other)]
        rate, (low, high) = scores.total / scores.size if scores.size else 0.5, scores.interval()
        if other < place:
            rate, low, high = 1 - rate, 1 - high, 1 - low
        return {
            "bot": self.plan.bots[place],
            "against": self.plan.bots[other],
            "win_rate": rate,
            "low": low,
            "high": high,
            "games": 2 * scores.size,
            "settled": self._side(place, other) != 0,
        }

    def _verdict(self, order: list[int]) -> Verdict:
        bots = self.plan.bots
        sides = [(bots[high], bots[low], self._side(high, low)) for high, low in combinations(order, 2)]
        if broken := self.broken():
            word, text = UNCLEAR, broken
        elif close := [f"{high} from {low}" for high, low, side in sides if not side]:
            named = listing(first_few(close, "more pairs"), "or")
            word, text = (
                UNCLEAR,
                f"{self.done:,} games cannot tell {named}. More --games may, unless they are equals.",
            )
        elif upsets := [f"{low} beats {high}" for high, low, side in sides if side < 0]:
            word, text = UNCLEAR, f"Every pair is settled, but {listing(upsets)} in spite of the ratings."
        else:
            word, text = "settled", f"Each bot beats all those below it, as {self.done:,} games have shown."
        return {"about": "order", "verdict": word, "text": text}
