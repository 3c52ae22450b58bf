"""How early a game is decided, by the Advisor's chances in the watched games."""

from collections.abc import Iterator

from questbox.simulation.document_types import SuspenseDoc, Verdict
from questbox.simulation.results import GameResult
from questbox.simulation.sequential import rate_side
from questbox.simulation.stats import mean_of, share_of
from questbox.simulation.verdicts import UNCLEAR
from questbox.simulation.watching import QUARTERS
from questbox.simulation.wording.numbers import percent_within

EARLY, OPEN = "early", "open"


class Suspense:
    """The favourites' wins, the changes of lead, and the comebacks."""

    def __init__(self, seats: int) -> None:
        self.share = 1 / seats
        self.games = 0
        self.favourite_wins = [0.0] * QUARTERS
        self.lead_changes = 0
        self.squares = 0
        self.comebacks = 0

    def add(self, result: GameResult) -> None:
        watched = result.watched
        if watched is None or self.share == 1:  # a game for one has no favourite
            return
        self.games += 1
        shares = result.win_shares()
        for quarter, chances in enumerate(watched.chances):
            wins = [share for share, chance in zip(shares, chances, strict=True) if chance == max(chances)]
            self.favourite_wins[quarter] += sum(wins) / len(wins)
        self.lead_changes += watched.lead_changes
        self.squares += watched.lead_changes**2
        self.comebacks += watched.lowest_chance < 100 * self.share / 2

    def document(self) -> SuspenseDoc | None:
        if not self.games:
            return None
        return {
            "games": self.games,
            "favourite": [
                {"quarter": quarter, **share_of(wins, self.games)}
                for quarter, wins in enumerate(self.favourite_wins)
            ],
            "lead_changes": mean_of(self.games, self.lead_changes, self.squares),
            "comebacks": share_of(self.comebacks, self.games),
        }

    def findings(self) -> Iterator[Verdict]:
        """A game is decided early if, after a quarter, the favourite is half-way from an even share to certainty."""
        if not self.games:
            return
        _, first, half, _ = self.favourite_wins
        side = rate_side(first / self.games, self.games, (1 + self.share) / 2)
        text = (
            f"The favourite after a quarter of the game wins {percent_within(share_of(first, self.games))}, "
            f"and at half-time {half / self.games:.0%}. The lead changes {self.lead_changes / self.games:.1f} "
            f"times a game, and {self.comebacks / self.games:.0%} of wins are comebacks."
        )
        yield {"about": "suspense", "verdict": {1: EARLY, -1: OPEN, 0: UNCLEAR}[side], "text": text}
