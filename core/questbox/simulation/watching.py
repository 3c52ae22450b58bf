"""Following one game move by move. It only reads the position, so the game goes as it would unwatched."""

from collections import Counter, defaultdict

from questbox.engine.action import AnyAction
from questbox.engine.advisor import AnyAdvisor
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.state import AnyState
from questbox.simulation.results import VerbUse, WatchedGame

QUARTERS = 4
CLEAR_LEAD = 0.1  # by which a chance must pass the leader's, or a close game would change hands at every turn
ANY_PLAYER = "PLAYER"


class Watcher:
    """Notes the Advisor's chances as each turn begins, and what was listed and played at each decision."""

    def __init__(self, advisor: AnyAdvisor) -> None:
        self.advisor = advisor
        self.game = advisor.game
        self.chances: list[list[float]] = []
        self.forced = [0] * len(self.game.seats)
        self.offered: Counter[str] = Counter()
        self.played: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by verb, then by words
        self.meanings: dict[str, str] = {}
        self._verbs = {type(blank): blank.verb for blank in self.game.actions.blanks}
        self._turn = (0, NOBODY)
        self._failed = False

    def see(self, state: AnyState, seat: SeatId, move: AnyAction) -> None:
        """Take note of a move that is about to be played."""
        if self._failed or move.is_chat:
            return
        try:
            self._note_chances(state)
            self._note_choice(state, seat, move)
        except Exception:  # a bug in code that only the watcher calls must not fail the game
            self._failed = True

    def record(self, winners: list[SeatId]) -> WatchedGame | None:
        if self._failed or not self.chances:
            return None
        turns = len(self.chances)
        return WatchedGame(
            [_percents(self.chances[turns * quarter // QUARTERS]) for quarter in range(QUARTERS)],
            self._lead_changes(),
            min(_percents([sum(row[seat] for seat in winners) for row in self.chances])),
            self.forced,
            [self._use_of(verb) for verb in sorted(self.offered)],
        )

    def _note_chances(self, state: AnyState) -> None:
        if self._turn != (state.round, state.turn):
            self._turn = state.round, state.turn
            self.chances.append(self.advisor.worth(state.clone()))  # a copy, in case it rolls the dice

    def _note_choice(self, state: AnyState, seat: SeatId, move: AnyAction) -> None:
        listed = self.game.actions.legal(state, seat)
        if listed == [move]:
            self.forced[seat] += 1
            return
        self.offered.update({move.verb, *(self._verbs.get(type(each)) or each.verb for each in listed)})
        words = self._without_names(move.spell(state, seat))
        self.played[move.verb][words] += 1
        if words not in self.meanings:
            self.meanings[words] = move.explain(state, seat)

    def _without_names(self, words: str) -> str:
        """Mask the names, so that like gifts to anybody are one move. A name that is the only choice stays."""
        verb, *rest = words.split(" ")
        masked = [ANY_PLAYER if word in self.game.names else word for word in rest]
        return words if set(masked) <= {ANY_PLAYER} else " ".join([verb, *masked])

    def _use_of(self, verb: str) -> VerbUse:
        played = self.played[verb]
        words, times = played.most_common(1)[0] if played else ("", 0)
        return VerbUse(verb, self.offered[verb], played.total(), words, times, self.meanings.get(words, ""))

    def _lead_changes(self) -> int:
        leader, changes = None, 0
        for row in self.chances:
            best = row.index(max(row))
            if leader is None:
                if all(row[best] - chance >= CLEAR_LEAD for seat, chance in enumerate(row) if seat != best):
                    leader = best
            elif row[best] - row[leader] >= CLEAR_LEAD:
                leader, changes = best, changes + 1
        return changes


def _percents(chances: list[float]) -> list[int]:
    return [round(100 * chance) for chance in chances]
