"""How much skill decides: the extra games in which one bot of the ladder sits among weaker ones."""

from collections import Counter
from collections.abc import Iterator

from questbox.engine.words import counted, listing
from questbox.simulation.document_types import SkillDoc, Verdict
from questbox.simulation.plan import Plan
from questbox.simulation.results import GameResult
from questbox.simulation.sampling import as_seated, pairs_of_rungs
from questbox.simulation.sequential import rate_bounds, rate_side
from questbox.simulation.stats import share_of
from questbox.simulation.verdicts import TOLERANCE, UNCLEAR
from questbox.simulation.wording.numbers import percent_within

MATTERS, SLIGHT = "matters", "slight"
SLIGHT_WITHIN = 2 * TOLERANCE


class Skill:
    """The strongest rung's wins against each weaker one."""

    def __init__(self, plan: Plan) -> None:
        self.share = 1 / len(plan.names)
        self.bots = plan.bots
        self.pairs = pairs_of_rungs(plan.bots)
        self.games: Counter[str] = Counter()
        self.wins = {weaker: 0.0 for _, weaker in self.pairs}

    def add(self, result: GameResult) -> None:
        ladder_game = result.ladder_game
        if ladder_game is not None:
            self.games[ladder_game.against] += 1
            self.wins[ladder_game.against] += (ladder_game.seat in ladder_game.winners) / len(
                ladder_game.winners
            )

    def document(self) -> list[SkillDoc]:
        return [
            {"against": weaker, "bot": stronger, **share_of(self.wins[weaker], games), "games": games}
            for stronger, weaker in self.pairs
            if (games := self.games[weaker])
        ]

    def findings(self) -> Iterator[Verdict]:
        """The verdict on skill, judged by the games against the weakest bot."""
        found = self.document()
        if not found:
            return
        rate, games = found[0]["value"], found[0]["games"]
        word = UNCLEAR
        if rate_side(rate, games, self.share) > 0:
            word = MATTERS
        elif rate_bounds(rate, games, self.share, SLIGHT_WITHIN)[1] <= self.share + SLIGHT_WITHIN:
            word = SLIGHT
        rates = listing(
            f"{percent_within(each)} of {counted(each['games'], 'game')} "
            f"against {as_seated(each['against'], self.bots)}"
            for each in found
        )
        text = (
            f"One {as_seated(found[0]['bot'], self.bots)} bot wins {rates}, where {self.share:.0%} is even."
        )
        yield {"about": "skill", "verdict": word, "text": text}
