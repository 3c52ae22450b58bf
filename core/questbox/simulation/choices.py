"""How many decisions of the watched games are forced (one legal move) or rote (nearly always the same move)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from questbox.engine.words import harmless
from questbox.simulation.document_types import ChoicesDoc, VerbDoc, Verdict
from questbox.simulation.results import GameResult, VerbUse
from questbox.simulation.sequential import anytime_z
from questbox.simulation.stats import mean_of, ratio_of, z_for
from questbox.simulation.verdicts import UNCLEAR
from questbox.simulation.wording.numbers import percent_within

ROUTINE, VARIED, ROTE = "routine", "varied", "rote"
NEARLY_ALWAYS = 0.9
FEWEST = 20  # plays of a verb, to call it rote
OFTEN = 2  # times a game, for a rote move to be a finding


class VerbCounts:
    """One verb's use in each watched game, where there was a choice."""

    def __init__(self, verb: str, uses: Sequence[VerbUse | None]) -> None:
        self.verb = verb
        found = [use for use in uses if use is not None]
        self.offered = sum(use.offered for use in found)
        self.played = sum(use.played for use in found)
        counts: Counter[str] = Counter()
        for use in found:
            counts[use.words] += use.times
        self.words, self.times = counts.most_common(1)[0] if self.played else (verb, 0)
        meanings = Counter(use.meaning for use in found if use.words == self.words)
        self.meaning = meanings.most_common(1)[0][0] if meanings else ""
        self.by_game = [use.times if use and use.words == self.words else 0 for use in uses]

    @property
    def rote(self) -> bool:
        """Whether its usual move is made at nearly every chance, or has words that hardly ever differ."""
        chances = self.offered if self.words == self.verb else self.played
        return self.times >= max(FEWEST, NEARLY_ALWAYS * chances)

    def document(self) -> VerbDoc:
        squares = sum(times * times for times in self.by_game)
        return {
            "verb": self.verb,
            "move": self.words,
            "is_rote": self.rote,
            **mean_of(len(self.by_game), self.times, squares),
        }

    def sentence(self) -> str:
        meaning = f" ({self.meaning})" if self.meaning else ""
        if self.words == self.verb:
            how = f"at {self.times / self.offered:.0%} of the chances to"
        else:
            how = f"and {self.times / self.played:.0%} of all '{self.verb}' moves are just that"
        times = self.times / len(self.by_game)
        return harmless(f"'{self.words}'{meaning} is typed {times:.1f} times a game, {how}.")


class Choices:
    """The shares of forced, rote and free decisions.

    Which moves are rote is known only at the end, so each watched game's counts are kept. Their number is bounded.
    """

    def __init__(self, verbs: Sequence[str]) -> None:
        self.verbs = verbs
        self.forced: list[int] = []
        self.decisions: list[int] = []
        self.uses: list[dict[str, VerbUse]] = []

    def add(self, result: GameResult) -> None:
        if result.watched is not None:
            self.forced.append(sum(result.watched.forced))
            self.decisions.append(result.decisions)
            self.uses.append({use.verb: use for use in result.watched.verbs})

    def document(self) -> ChoicesDoc | None:
        if not self.decisions:
            return None
        verbs = self._counts()
        rote = self._rote_by_game(verbs)
        free = [
            each - forced - own for each, forced, own in zip(self.decisions, self.forced, rote, strict=True)
        ]
        return {
            "games": len(self.decisions),
            "forced": ratio_of(self.forced, self.decisions),
            "rote": ratio_of(rote, self.decisions),
            "free": ratio_of(free, self.decisions),
            "verbs": [each.document() for each in verbs],
        }

    def findings(self) -> Iterator[Verdict]:
        document = self.document()
        if document is None:
            return
        free, widening = document["free"], anytime_z(document["games"]) / z_for()
        word = UNCLEAR
        if abs(free["value"] - 0.5) > widening * (free["high"] - free["low"]) / 2:
            word = VARIED if free["value"] > 0.5 else ROUTINE
        text = (
            f"Of all decisions {document['forced']['value']:.0%} are forced and {document['rote']['value']:.0%} "
            f"are rote, which leaves a real choice in {percent_within(free)}."
        )
        yield {"about": "choices", "verdict": word, "text": text}
        for each in sorted(self._counts(), key=lambda each: -each.times):
            if each.rote and each.times >= OFTEN * document["games"]:
                yield {"about": f"move: {each.verb}", "verdict": ROTE, "text": each.sentence()}

    def _counts(self) -> list[VerbCounts]:
        return [VerbCounts(verb, [uses.get(verb) for uses in self.uses]) for verb in self.verbs]

    def _rote_by_game(self, verbs: list[VerbCounts]) -> list[int]:
        rote = [each.by_game for each in verbs if each.rote]
        return [sum(counts[game] for counts in rote) for game in range(len(self.decisions))]
