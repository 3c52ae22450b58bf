"""Bee Garden: gather nectar until you dare no more, and plant flowers that may be a rival's secret favourite."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from rich.text import Text

from questbox import kit
from questbox.kit.terminal import part

WASP = 1  # the face of the die that is no flower
FLOWERS = [2, 3, 4, 5, 6]


class BeeConfig(kit.Config):
    def __init__(self, names: list[str], options: kit.Options, components: kit.Section) -> None:
        super().__init__(names)
        self.rounds: int = options["rounds"]
        self.bonus = components.number("bonus")


class BeeState(kit.State[BeeConfig]):
    def __init__(self, config: BeeConfig, rng: kit.Rng, first: kit.SeatId, favourites: list[int]) -> None:
        super().__init__(config, rng, first)
        self.favourites = favourites  # by seat; the game's secret
        self.honey = [0] * len(favourites)
        self.flight: list[int] = []  # the flowers rolled in this turn
        self.garden: list[int] = []

    def hides(self, seat: kit.SeatId, viewer: kit.SeatId) -> bool:
        return viewer not in (seat, kit.REFEREE) and not self.ending

    def end_turn(self) -> None:
        self.flight = []
        self.turn = self.config.after(self.turn)
        if self.turn == self.first and self.round == self.config.rounds:
            self.ending = kit.FINISHED
            self.tell("end", "bees.end", "Night falls, and the favourites are shown.")
        elif self.turn == self.first:
            self.round += 1


class Fly(kit.Action[BeeState]):
    usage, help, rule = "fly", "Roll the die for nectar.", "bees.fly"

    def apply(self, state: BeeState, seat: kit.SeatId) -> None:
        face = state.rng.roll()
        state.reveals += 1
        if face == WASP:
            self.sting(state, seat)
            state.end_turn()
        else:
            state.flight.append(face)
            state.narrate(seat, "fly", self.rule, f"finds flower {face}.", {"flower": face})

    def sting(self, state: BeeState, seat: kit.SeatId) -> None:
        state.narrate(seat, "wasp", self.rule, f"meets the wasp, and drops {sum(state.flight)} nectar.")


class GentleFly(Fly):
    """Edition 2's rule: the wasp leaves you half."""

    def sting(self, state: BeeState, seat: kit.SeatId) -> None:
        state.honey[seat] += sum(state.flight) // 2
        state.narrate(seat, "wasp", self.rule, f"meets the wasp, and saves {sum(state.flight) // 2} nectar.")


class Plant(kit.Action[BeeState]):
    usage, help, rule = "plant FLOWER", "Go home with your nectar, and plant one flower.", "bees.plant"

    def __init__(self, flower: int = 0) -> None:
        self.flower = flower

    def read(self, state: BeeState, seat: kit.SeatId, words: kit.Words) -> "Plant":
        return Plant(words.number("flower"))

    def listed(self, state: BeeState, seat: kit.SeatId) -> list[kit.Action[BeeState]]:
        return kit.passing(state, seat, [Plant(flower) for flower in FLOWERS])

    def spell(self, state: BeeState, seat: kit.SeatId) -> str:
        return f"plant {self.flower}"

    def check(self, state: BeeState, seat: kit.SeatId) -> None:
        if self.flower not in state.flight:
            raise self.refusal(f"You have not found flower {self.flower} in this turn.")

    def apply(self, state: BeeState, seat: kit.SeatId) -> None:
        state.honey[seat] += sum(state.flight)
        state.garden.append(self.flower)
        state.narrate(seat, "plant", self.rule, f"brings {sum(state.flight)} home, and plants {self.flower}.")
        state.end_turn()


class BeeScoring(kit.Scoring[BeeState]):
    def parts(self, state: BeeState, seat: kit.SeatId, viewer: kit.SeatId) -> kit.Parts:
        bonus = state.config.bonus * state.garden.count(state.favourites[seat])
        return {"honey": state.honey[seat], "favourite": None if state.hides(seat, viewer) else bonus}


class BeeView(TypedDict):
    round: int
    first: str
    turn: str
    flight: list[int]
    garden: list[int]
    honey: dict[str, int]
    favourites: dict[str, int | None]


def start(config: BeeConfig, rng: kit.Rng, setup: kit.Setup, events: list[kit.Event] | None) -> BeeState:
    favourites = [player.number("favourite", rng.choice(FLOWERS), 2, 6) for player in setup.players]
    first = rng.choice(config.seats) if setup.first == kit.NOBODY else setup.first
    state = BeeState(config, rng, first, favourites)
    state.flight = setup.section.numbers("flight", 2, 6)
    state.events = events
    for seat in config.seats:
        state.narrate(seat, "favourite", "bees.end", f"loves flower {favourites[seat]}.").only_for([seat])
    return state


def view(state: BeeState, viewer: kit.SeatId) -> BeeView:
    seats = state.config.seats
    return {
        "round": state.round,
        "first": state.name(state.first),
        "turn": state.name(state.turn),
        "flight": state.flight.copy(),
        "garden": state.garden.copy(),
        "honey": {state.name(seat): state.honey[seat] for seat in seats},
        "favourites": {state.name(s): None if state.hides(s, viewer) else state.favourites[s] for s in seats},
    }


def sample(config: BeeConfig, seen: BeeView, seat: kit.SeatId, rng: kit.Rng) -> BeeState:
    """A position that fits a view, with a guess at each favourite that the view hides."""
    favourites = [known or rng.choice(FLOWERS) for known in seen["favourites"].values()]
    state = BeeState(config, rng.fork(), config.seat_of(seen["first"]), favourites)
    state.round, state.turn = seen["round"], config.seat_of(seen["turn"])
    state.flight, state.garden = seen["flight"].copy(), seen["garden"].copy()
    state.honey = list(seen["honey"].values())
    return state


class BeeBoard(kit.Board[BeeConfig, BeeView]):
    def choices(self, moves: Sequence[str]) -> list[kit.Choice]:
        return [kit.Choice(move, (move.replace("plant", "flower").replace("fly", "die"),)) for move in moves]

    def draw(self, look: kit.Look, draft: kit.Draft | None = None) -> list[str | Text]:
        seen = self.view
        garden = " ".join(f"{look.glyph('✿', '*')}{flower}" for flower in sorted(seen["garden"]))
        flight = Text(" + ").join(part(f"flower {flower}", str(flower)) for flower in seen["flight"])
        return [
            f"Round {seen['round']} of {self.config.rounds}. Garden: {garden or 'empty'}",
            *(f"  {n}: {h} honey, loves {seen['favourites'][n] or '?'}" for n, h in seen["honey"].items()),
            Text.assemble(f"{seen['turn']} carries ", flight or "nothing", "  ", part("die", "[die]")),
        ]


class BeeEncoding(kit.Encoding):
    def action_names(self) -> list[str]:
        return ["fly", *(f"plant {flower}" for flower in FLOWERS)]

    def describe(self, view: BeeView, features: kit.Features, steps: Sequence[str]) -> None:
        features.numbers(self.config.rounds, view["round"])
        features.counts(view["flight"], FLOWERS, most=4)
        features.counts(view["garden"], FLOWERS, most=10)
        for name in features.names:
            features.numbers(30 * self.config.rounds, view["honey"][name])
            features.one_of(view["favourites"][name], FLOWERS)


VERBS = kit.Verbs([Fly, Plant], editions={"2": [GentleFly]})
LOGIC = kit.GameLogic(
    config=BeeConfig, start=start, verbs=VERBS, view=view, sample=sample, scoring=BeeScoring()
)
SPEC = kit.GameSpec(
    name="bees",
    title="Bee Garden",
    credit="An example from the questbox manual.",
    blurb="Gather nectar, dodge the wasp, and plant your secret favourite.",
    min_players=2,
    max_players=4,
    end_rule="bees.end",
    data=Path(__file__).with_name("data"),
    logic=lambda: LOGIC,
    options=(kit.Option("rounds", 5, "Turns for each player.", low=1, high=100),),
    editions=("1", "2"),
    board_class=lambda: BeeBoard,
    encoding=BeeEncoding,
    schema_types=lambda: kit.SchemaTypes(view=BeeView),
)
