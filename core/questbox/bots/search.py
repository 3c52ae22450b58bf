"""Information-set Monte Carlo tree search, for any game.

An iteration plays one line through a world sampled from the view. The tree branches on what the searcher sees:
its own candidates, and the moves that the Advisor expects of the others. At the root all candidates are tried in
the same worlds with the same dice, so that luck cancels out, and the worse half is dropped stage by stage.
"""

from math import sqrt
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
EXPLORATION: Final = 0.25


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


class Branch:
    """A candidate at the root, with its result in each world so far."""

    def __init__(self, move: AnyAction) -> None:
        self.move = move
        self.node = Node()
        self.results: list[float] = []

    def lead_over(self, other: "Branch", margin: float) -> float:
        """How much better it did than `other` in the same worlds, less `margin` standard errors."""
        gaps = [self.results[world] - other.results[world] for world in range(len(self.results))]
        mean = sum(gaps) / len(gaps)
        variance = sum([(gap - mean) * (gap - mean) for gap in gaps]) / max(1, len(gaps) - 1)
        return mean - margin * sqrt(variance / len(gaps))


class Verdict(NamedTuple):
    move: AnyAction
    chance: float  # of winning, as the Advisor reckons it
    playouts: int


class Search:
    """One decision's search. It is given a view, and never the position behind it."""

    def __init__(self, game: Game, advisor: AnyAdvisor, view: View, seat: SeatId, rng: Rng) -> None:
        self.game = game
        self.advisor = advisor
        self.view = view
        self.seat = seat
        self.rng = rng
        self.iterations = 0

    def candidates(self) -> list[AnyAction]:
        return self.advisor.candidates(self._world(), self.seat)

    def rank(self, moves: list[AnyAction], budget: int) -> list[Verdict]:
        """The moves after about `budget` iterations, the advised one first."""
        branches = [Branch(move) for move in moves[: max(1, budget // 2)]]
        first = branches[0]
        rivals = branches[1:]
        dropped: list[Branch] = []
        for stages_left in range(max(1, len(rivals).bit_length()), 0, -1):
            running = [first, *rivals]
            for _ in range(max(1, (budget - self.iterations) // (stages_left * len(running)))):
                self._try_in_one_world(running)
            rivals.sort(key=lambda branch: -branch.lead_over(first, 0.0))
            kept = max(1, len(rivals) // 2)
            rivals, dropped = rivals[:kept], rivals[kept:] + dropped
        if rivals and rivals[0].lead_over(first, self.advisor.margin()) > 1e-9:
            order = [rivals[0], first, *dropped]
        else:
            order = [first, *rivals, *dropped]
        base = sum(first.results) / len(first.results)
        return [
            Verdict(branch.move, min(1.0, max(0.0, base + branch.lead_over(first, 0.0))), len(branch.results))
            for branch in order
        ]

    def _world(self) -> AnyState:
        return self.game.sample(self.view, self.seat, self.rng)

    def _try_in_one_world(self, branches: list[Branch]) -> None:
        world = self._world()
        whims = self.rng.fork()
        for branch in branches:
            branch.results.append(self._iterate(world, branch, whims.clone()))

    def _iterate(self, world: AnyState, branch: Branch, rng: Rng) -> float:
        """Go down the tree, add a node, play on by the Advisor, and credit the nodes on the way."""
        advisor = self.advisor
        state = world.clone()
        branch.move.play(state, self.seat)
        path = [branch.node]
        decisions = 1
        while state.ending is None and not advisor.far_enough(world, state, self.seat, decisions):
            mover = state.waiting_for()[0]
            node = path[-1]
            if node.visits >= RIPE and mover == self.seat:
                move = self._select(node, state)
            else:
                move = advisor.choose(state, mover, rng)
            if node.visits:
                hidden = mover != self.seat and self._is_secret(state, mover, move)
                path.append(node.child(UNSEEN if hidden else move))
            move.play(state, mover)
            decisions += 1
        result = self._judge(state)
        for node in path:
            node.visits += 1
            node.total += result
        self.iterations += 1
        return result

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

    def _judge(self, state: AnyState) -> float:
        if state.ending is None:
            return self.advisor.worth(state)[self.seat]
        best = self.game.scoring.winners(state)
        return 1.0 / len(best) if self.seat in best else 0.0


class SearchBot(HeuristicBot):
    """Searches for a fixed number of iterations, so that it plays the same on any machine."""

    def __init__(self, game: Game, seat: SeatId, seed: int, advisor: AnyAdvisor, iterations: int) -> None:
        super().__init__(game, seat, seed, advisor)
        self.iterations = iterations

    def decide(self, seat: SeatView, at: int) -> AnyAction:
        search = self._search(seat, at)
        moves = search.candidates()
        return moves[0] if len(moves) == 1 else search.rank(moves, self.iterations)[0].move

    def advise(self, seat: SeatView, at: int) -> list[Verdict]:
        """For a hint: its ranking, with listed moves to compare where the Advisor sees no alternative."""
        search = self._search(seat, at)
        moves = search.candidates()
        if len(moves) == 1:
            moves = moves + [move for move in seat.moves() if move != moves[0]][:2]
        return search.rank(moves, self.iterations)

    def _search(self, seat: SeatView, at: int) -> Search:
        return Search(self.game, self.advisor, seat.view(), self.seat, keyed(self.key, at))
