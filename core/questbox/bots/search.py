"""Information-set Monte Carlo tree search, for any game.

An iteration plays one line through a world sampled from the view. The tree branches on what the searcher sees:
its own candidates, and the moves that the Advisor expects of the others. At the root all candidates are tried in
the same worlds with the same dice, so that luck cancels out, and the worse half is dropped stage by stage.
"""

from math import fsum, sqrt
from typing import Final, NamedTuple

from questbox.bots.bot import HeuristicBot
from questbox.engine.action import Action, AnyAction
from questbox.engine.advisor import AnyAdvisor
from questbox.engine.chance import Rng, keyed
from questbox.engine.game import Game
from questbox.engine.logic import View
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import SeatId
from questbox.engine.state import AnyState

UNSEEN: Final[AnyAction] = Action()  # stands in the tree for another player's secret move
RIPE: Final = 24  # below so many visits, exploring a node adds more noise than it finds
GROWING_ITERATIONS: Final = 5000  # then the tree stays as it is, or a long search would fill the memory
EXPLORATION: Final = 0.25
SURE: Final = 0.005  # a chance this near to 0 or 1 counts as lost or won
TRIFLE: Final = 0.003  # a lead in chance that is not worth more playouts
GLANCE: Final = 3  # the worlds in which a long shot is first tried, unless it falls behind sooner
SHOTS_KEPT: Final = 4
FEWEST: Final = 4  # iterations that can compare two moves
SMALL_BUDGET: Final = 24  # no Advisor's `effort` cuts a search below this
HOPE: Final = 1.5  # the standard errors by which a candidate may be doing worse than it deserves


class Node:
    """One information set of the searcher, reached by the moves that it would have seen."""

    def __init__(self) -> None:
        self.visits = 0
        self.total = 0.0
        self.offered = 0  # how often its move was a candidate, which differs from world to world
        self.children: dict[AnyAction, Node] = {}

    def child(self, move: AnyAction) -> "Node":
        node = self.children.get(move)
        if node is None:
            node = self.children[move] = Node()
        return node


class Lead(NamedTuple):
    """How much better one move did than another in the same worlds."""

    mean: float
    error: float  # the standard error of `mean`


def _mean(values: list[float]) -> float:
    """Bots add floats with `fsum`: `sum` rounds differently from Python 3.12 on, which would change their moves."""
    return fsum(values) / len(values)


def _lead(own: list[float], other: list[float]) -> Lead:
    gaps = [own[world] - other[world] for world in range(min(len(own), len(other)))]
    mean = _mean(gaps)
    variance = fsum([(gap - mean) * (gap - mean) for gap in gaps]) / max(1, len(gaps) - 1)
    return Lead(mean, sqrt(variance / len(gaps)))


class Branch:
    """A candidate at the root, with its chance of winning and its margin of points in each world so far."""

    def __init__(self, move: AnyAction) -> None:
        self.move = move
        self.node = Node()
        self.chances: list[float] = []
        self.margins: list[float] = []
        self.ends_game = False
        self.won = 0.0  # the sum of `chances`

    def may_be_sure(self, worlds: int) -> bool:
        """Whether it could still count as won or lost, once it has been tried in so many worlds."""
        return min(self.won, len(self.chances) - self.won) < SURE * worlds

    def shares_fate(self, other: "Branch") -> bool:
        """Whether both surely win or both surely lose, so that only points can tell them apart."""
        own, others = _mean(self.chances), _mean(other.chances)
        return max(own, others) < SURE or min(own, others) > 1.0 - SURE

    def merit(self, first: "Branch") -> tuple[float, float]:
        """For sorting: its lead over `first` in chance, and then in points."""
        chance = 0.0 if self.shares_fate(first) else _lead(self.chances, first.chances).mean
        return chance, _lead(self.margins, first.margins).mean

    def beats(self, first: "Branch", errors: float) -> bool:
        """Whether it leads `first` by more than so many standard errors."""
        if not self.shares_fate(first):
            lead = _lead(self.chances, first.chances)
        elif first.ends_game:
            return False  # nobody wants a decided game dragged out for points
        else:
            lead = _lead(self.margins, first.margins)
        return lead.mean - errors * lead.error > 1e-9

    def may_beat(self, first: "Branch") -> bool:
        """Whether more worlds might still show it to be better than `first` by enough to matter."""
        if self.shares_fate(first):
            lead, trifle = _lead(self.margins, first.margins), 1.0
        else:
            lead, trifle = _lead(self.chances, first.chances), TRIFLE
        return lead.mean + HOPE * lead.error > trifle


class Verdict(NamedTuple):
    """What search makes of a move. Its figures are relative to the advised move's, in the worlds that both saw."""

    move: AnyAction
    chance: float  # of winning, as the Advisor reckons it
    playouts: int
    error: float  # the standard error of its lead in chance over the advised move
    margin: float  # its points less the best rival's, where the playouts stop; rough without `all_margins`
    margin_error: float  # the standard error of its lead in points over the advised move


def _verdict(branch: Branch, advised: Branch) -> Verdict:
    chance, points = _lead(branch.chances, advised.chances), _lead(branch.margins, advised.margins)
    return Verdict(
        branch.move,
        min(1.0, max(0.0, _mean(advised.chances) + chance.mean)),
        len(branch.chances),
        chance.error,
        _mean(advised.margins) + points.mean,
        points.error,
    )


def chance_of(advisor: AnyAdvisor, state: AnyState, seat: SeatId) -> float:
    """A seat's chance of winning where a playout stops."""
    if state.ending is None:
        return advisor.worth(state)[seat]
    best = advisor.game.scoring.winners(state)
    return 1.0 / len(best) if seat in best else 0.0


class Search:
    """One decision's search. It is given a view, and never the position behind it."""

    def __init__(self, game: Game, advisor: AnyAdvisor, view: View, seat: SeatId, rng: Rng) -> None:
        self.game = game
        self.advisor = advisor
        self.view = view
        self.seat = seat
        self.rng = rng
        self.iterations = 0
        self.budget = 0
        self.all_margins = False  # otherwise a move's points are counted only until its fate is clearly open
        self.trial = 0  # if set, after each so many worlds the hopeless candidates are dropped, to save time
        self.effort = 1.0  # the Advisor's, once `candidates` has seen a world
        # The candidates, if they were tried at a glance. `rank` goes on from there.
        self.glanced: list[Branch] = []

    def candidates(self, budget: int) -> list[AnyAction]:
        """The Advisor's, and the long shots that did best at a glance, if `budget` has room for that."""
        world = self._world()
        self.effort = self.advisor.effort(world)
        moves = self.advisor.candidates(world, self.seat)
        shots = [Branch(move) for move in self.advisor.long_shots(world, self.seat) if move not in moves]
        if not shots or 2 * (GLANCE + len(shots)) > budget:
            return moves
        usual = [Branch(move) for move in moves]
        first = usual[0]
        for worlds_left in range(GLANCE, 0, -1):
            self._try_in_one_world(usual + shots)
            least = first.won + TRIFLE if worlds_left == 1 else first.won - TRIFLE
            shots = [shot for shot in shots if shot.won > least]
            shots.sort(key=lambda shot: shot.won, reverse=True)
            shots = shots[: SHOTS_KEPT * worlds_left]
        self.glanced = usual + shots
        return [branch.move for branch in self.glanced]

    def rank(self, moves: list[AnyAction], budget: int, played: AnyAction | None = None) -> list[Verdict]:
        """The moves after about `budget` iterations, the advised one first.

        `played` is any legal move. It joins the others, and is tried in every world however badly it does.
        """
        self.budget = budget
        moves = moves[: max(1, budget // 2)]
        if played is not None and played not in moves:
            moves.append(played)
        branches = self.glanced
        if [branch.move for branch in branches] != moves:
            branches = [Branch(move) for move in moves]
        first = branches[0]
        rivals = branches[1:]
        dropped: list[Branch] = []
        for stages_left in range(max(1, len(rivals).bit_length()), 0, -1):
            for _ in range(max(1, (budget - self.iterations) // (stages_left * (1 + len(rivals))))):
                self._try_in_one_world([first, *rivals])
                if self.trial and len(first.chances) % self.trial == 0:
                    hopeless = [each for each in rivals if each.move != played and not each.may_beat(first)]
                    rivals, dropped = [each for each in rivals if each not in hopeless], hopeless + dropped
                    if not rivals:
                        return [_verdict(branch, first) for branch in [first, *dropped]]
            rivals.sort(key=lambda branch: branch.merit(first), reverse=True)
            half = max(1, len(rivals) // 2)
            dropped = [branch for branch in rivals[half:] if branch.move != played] + dropped
            rivals = [branch for branch in rivals if branch not in dropped]
        if rivals and rivals[0].beats(first, self.advisor.margin()):
            order = [rivals[0], first, *rivals[1:], *dropped]
        else:
            order = [first, *rivals, *dropped]
        return [_verdict(branch, order[0]) for branch in order]

    def _world(self) -> AnyState:
        return self.game.sample(self.view, self.seat, self.rng)

    def _try_in_one_world(self, branches: list[Branch]) -> None:
        world = self._world()
        whims = self.rng.fork()
        for branch in branches:
            self._iterate(world, branch, whims.clone())

    def _iterate(self, world: AnyState, branch: Branch, rng: Rng) -> None:
        """Go down the tree, add a node, play on by the Advisor, and credit the nodes on the way."""
        advisor = self.advisor
        player = advisor.for_playout(world, branch.move)
        state = world.clone()
        branch.move.play(state, self.seat)
        branch.ends_game = state.ending is not None
        path = [branch.node]
        decisions = 1
        may_grow = self.iterations < GROWING_ITERATIONS
        while state.ending is None and not advisor.far_enough(world, state, self.seat, decisions):
            mover = state.waiting_for()[0]
            node = path[-1]
            if mover != self.seat:
                move = player.expect(state, mover, rng)
            elif node.visits >= RIPE:
                move = self._select(node, state)
            else:
                move = player.choose(state, mover, rng)
            if node.visits:
                hidden = mover != self.seat and self._is_secret(state, mover, move)
                seen = UNSEEN if hidden else move
                # A node that is not kept has no visits, so the path ends with it.
                path.append(node.child(seen) if may_grow or seen in node.children else Node())
            move.play(state, mover)
            decisions += 1
        result = chance_of(advisor, state, self.seat)
        for node in path:
            node.visits += 1
            node.total += result
        if self.all_margins or not branch.margins or branch.may_be_sure(self.budget):
            points = self.game.scoring.totals(state)
            own = points.pop(self.seat)
            branch.margins.append(float(own - max(points, default=0)))
        branch.chances.append(result)
        branch.won += result
        self.iterations += 1

    def _select(self, node: Node, state: AnyState) -> AnyAction:
        """An upper confidence bound over the candidates of this world, leaning on the Advisor's order."""
        moves = self.advisor.candidates(state, self.seat)
        average = node.total / node.visits
        best, best_bound = moves[0], -1.0
        for place, move in enumerate(moves):
            child = node.child(move)
            child.offered += 1
            mean = (child.total + average) / (child.visits + 1)
            prior = 1.0 / ((place + 1) * (place + 1))
            bound = mean + EXPLORATION * prior * sqrt(child.offered) / (child.visits + 1)
            if bound > best_bound:
                best, best_bound = move, bound
        return best

    def _is_secret(self, state: AnyState, mover: SeatId, move: AnyAction) -> bool:
        secret = move.secret(state, mover)
        return secret is not None and self.seat not in secret.audience


class SearchBot(HeuristicBot):
    """Counts its effort in iterations, not seconds, so that it plays the same on any machine."""

    def __init__(self, game: Game, seat: SeatId, seed: int, advisor: AnyAdvisor, iterations: int) -> None:
        super().__init__(game, seat, seed, advisor)
        self.iterations = iterations

    def decide(self, seat: SeatView, at: int) -> AnyAction:
        search = self._search(seat, at)
        search.trial = self.advisor.trial()
        moves = search.candidates(self.iterations // 8)  # on a small budget, long shots seldom repay a glance
        if len(moves) == 1 or self.iterations < FEWEST:
            return moves[0]
        budget = max(min(self.iterations, SMALL_BUDGET), round(self.iterations * search.effort))
        return search.rank(moves, budget)[0].move

    def advise(self, seat: SeatView, at: int, played: AnyAction | None = None) -> list[Verdict]:
        """For a hint or a review: its ranking, which includes the legal move `played`.

        Where the Advisor sees no alternative, some listed moves are there to compare.
        """
        search = self._search(seat, at)
        search.all_margins = True
        moves = search.candidates(self.iterations)
        search.glanced = []  # shots were picked for their luck in those worlds, which would flatter the figures
        if len(moves) == 1:
            moves = moves + [move for move in seat.moves() if move != moves[0]][:2]
        return search.rank(moves, self.iterations, played)

    def _search(self, seat: SeatView, at: int) -> Search:
        return Search(self.game, self.advisor, seat.view(), self.seat, keyed(self.key, at))
