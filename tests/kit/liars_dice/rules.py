from questbox import kit

FACES = range(1, 7)
DOUBT = kit.Phase("doubt", "call or pass")


class Config(kit.Config):
    def __init__(self, names, options, components):
        super().__init__(names)
        self.dice = components.number("dice", low=1)
        self.seconds = options["timer"]


class State(kit.ReactionState):
    def __init__(self, config, rng, first, cups):
        super().__init__(config, rng, first)
        self.cups = cups
        self.bid = (0, 6)  # a count and a face; any real bid beats this one

    def higher_bids(self):
        most = sum(map(len, self.cups))
        return [(count, face) for count in range(1, most + 1) for face in FACES if (count, face) > self.bid]

    def after_window(self):
        if self.higher_bids():
            self.turn = self.config.after(self.turn)
        else:
            self.lift_cups(self.config.after(self.turn))

    def lift_cups(self, caller):
        count, face = self.bid
        found = sum(cup.count(face) for cup in self.cups)
        loser = caller if found >= count else self.turn
        self.narrate(
            loser,
            "lose",
            "dice.call",
            f"loses a die: the cups hide {kit.counted(found, 'such die', 'such dice')}.",
        )
        self.cups[loser].pop()
        self.cups = [roll(self.rng, len(cup)) for cup in self.cups]
        self.reveals += 1
        self.turn, self.bid = loser, (0, 6)
        if not self.cups[loser]:
            self.ending = kit.FINISHED


def roll(rng, count):
    return sorted(rng.roll() for _ in range(count))


class Bid(kit.Action):
    usage, help, rule = "bid COUNT FACE", "Claim that so many dice show a face.", "dice.bid"

    def __init__(self, count=0, face=0):
        self.count, self.face = count, face

    def read(self, state, seat, words):
        return Bid(words.number("count"), words.number("face"))

    def listed(self, state, seat):
        return [Bid(*bid) for bid in state.higher_bids()]

    def spell(self, state, seat):
        return f"bid {self.count} {self.face}"

    def check(self, state, seat):
        if (self.count, self.face) not in state.higher_bids():
            raise self.refusal("Bid higher, but no more dice than there are.")

    def apply(self, state, seat):
        state.bid = (self.count, self.face)
        state.narrate(seat, "bid", self.rule, f"bids {self.count} of face {self.face}.")
        state.open_window(DOUBT, set(state.config.seats) - {seat}, state.config.seconds)


class Call(kit.Action):
    usage, help, rule, phases = "call", "Doubt the bid.", "dice.call", (DOUBT,)

    def apply(self, state, seat):
        state.close_window()
        state.narrate(seat, "call", self.rule, "calls.")
        state.lift_cups(seat)


class Pass(kit.Decline):
    rule, phases = "dice.call", (DOUBT,)


class TooLate(kit.WindowTimeout):
    rule = "dice.call"


class Scoring(kit.Scoring):
    def parts(self, state, seat, viewer):
        return {"dice": len(state.cups[seat])}


def start(config, rng, setup, events):
    cups = [player.numbers("cup", 1, 6) or roll(rng, config.dice) for player in setup.players]
    state = State(config, rng, config.seats[0] if setup.first == kit.NOBODY else setup.first, cups)
    state.bid = tuple(setup.section.numbers("bid")) or state.bid
    state.events = events
    return state


def view(state, viewer):
    cups = {
        state.name(seat): [die if viewer in (seat, kit.REFEREE) else None for die in state.cups[seat]]
        for seat in state.config.seats
    }
    return {
        "turn": state.name(state.turn),
        "bid": list(state.bid),
        "cups": cups,
        "window": state.window_view(),
    }


def sample(config, seen, seat, rng):
    cups = [[die or rng.roll() for die in cup] for cup in seen["cups"].values()]
    state = State(config, rng.fork(), config.seat_of(seen["turn"]), cups)
    state.bid = tuple(seen["bid"])
    state.restore_window(seen["window"], [DOUBT])
    return state


def recorded_setup(states, events):
    state = states[0]
    if state.window is not None:
        return None
    players = {state.name(seat): {"cup": state.cups[seat]} for seat in state.config.seats}
    return {"first": state.name(state.turn), "bid": list(state.bid), "players": players}


VERBS = kit.Verbs([Bid, Call, Pass], timeout=TooLate)
LOGIC = kit.GameLogic(config=Config, start=start, verbs=VERBS, view=view, sample=sample, scoring=Scoring())
