from questbox.engine.advisor import Advisor
from questbox.engine.errors import MoveError
from questbox.engine.events import REFEREE
from questbox.engine.game import Game
from questbox.engine.move import Move
from questbox.engine.state import FINISHED, NOBODY, ONLY, State
from questbox.engine.words import counted, read_number


class CoinState(State):
    def __init__(self, rng, purse, taken, turn):
        super().__init__(rng)
        self.purse, self.taken, self.turn = purse, taken, turn

    def clone(self):
        copy = CoinState(self.rng.clone(), self.purse, self.taken.copy(), self.turn)
        copy.copy_basics(self)
        return copy


class CoinGame(Game):
    def __init__(self, names, options, components):
        super().__init__(names)
        self.coins = components.number("coins", low=1)
        self.takes = [Move("take", (n,)) for n in range(1, options["grab"] + 1)]

    def start(self, rng, setup, events):
        purse = setup.section.number("purse", 1 + rng.below(self.coins), 1, self.coins)
        state = CoinState(rng, purse, [0] * len(self.names), 0 if setup.first == NOBODY else setup.first)
        state.events = events
        return state

    def waiting_for(self, state):
        return [] if state.ending else ONLY[state.turn]

    def legal(self, state, seat):
        return self.takes if seat in self.waiting_for(state) else []

    def check(self, state, seat, move):
        if move not in self.legal(state, seat):
            raise MoveError(f"On your turn, take 1 to {len(self.takes)} coins.", "coin.take")

    def apply(self, state, seat, move):
        got = min(move.args[0], state.purse)
        state.purse -= got
        state.taken[seat] += got
        state.reveals += 1
        state.count("coins taken", got)
        if state.events is not None:
            state.tell("take", "coin.take", f"{self.names[seat]} takes {counted(got, 'coin')}.")
        if state.purse:
            state.turn = (seat + 1) % len(self.names)
        else:
            state.ending = FINISHED

    def parse(self, state, seat, verb, rest):
        return Move(verb, (read_number(rest, "The number of coins"),))

    def spell(self, state, seat, move):
        return f"take {move.args[0]}"

    def view(self, state, viewer):
        return {
            "purse": state.purse if viewer == REFEREE else None,
            "turn": self.names[state.turn],
            "taken": dict(zip(self.names, state.taken, strict=True)),
        }

    def sample(self, view, seat, rng):
        taken = list(view["taken"].values())
        purse = 1 + rng.below(self.coins - sum(taken))
        return CoinState(rng.fork(), purse, taken, self.names.index(view["turn"]))

    def score(self, state, seat, viewer):
        emptied = state.ending == FINISHED and state.turn == seat
        return {"coins": state.taken[seat], "last_coin": -3 if emptied else 0}

    def figures(self):
        return ["coins taken"]


class CoinAdvisor(Advisor):
    def __init__(self, game):
        self.game = game

    def choose(self, state, seat, rng):
        return self.game.takes[-1]

    def candidates(self, state, seat):
        return self.game.takes[::-1]

    def worth(self, state):
        return [(taken + 1) / (sum(state.taken) + len(state.taken)) for taken in state.taken]
