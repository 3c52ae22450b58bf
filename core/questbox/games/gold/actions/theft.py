"""Thieves, who go to work when the sharing is over."""

from typing import Final

from questbox.engine.action import NO_MOVES, Secret
from questbox.engine.events import EventData
from questbox.engine.reader import Words
from questbox.engine.seats import NO_SEATS, NOBODY, SEATS, SeatId
from questbox.engine.words import counted, listing
from questbox.games.gold import heaps, memory
from questbox.games.gold.actions import hoard, reading
from questbox.games.gold.actions.base import GoldAction, Move
from questbox.games.gold.actions.flow import victims
from questbox.games.gold.pieces import BLACK, COLOUR_WORDS, COLOURS, RED, SEATS_IN, SILVER, Colour
from questbox.games.gold.state import DRAFT, STEAL, TAKE, GoldState


class Steal(GoldAction):
    usage = "steal NAME"
    help = "Pick whom your thief robs."
    synonyms = ("rob",)
    rule = "gold.thief"
    phases = (STEAL,)
    closed = "No thief is picking a victim."
    chapter = "thieves"

    def __init__(self, victim: SeatId = NOBODY) -> None:
        self.victim = victim

    def parse(self, state: GoldState, seat: SeatId, text: str) -> Move:
        """Behind a screen, "steal gold" means `take`."""
        if state.phase is TAKE and reading.find_player(state, seat, text) == NOBODY:
            return Take().parse(state, seat, text)
        return super().parse(state, seat, text)

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        allowed = SEATS_IN[victims(state, seat)]
        if not words.left and len(allowed) == 1:
            return Steal(allowed[0])
        name = reading.only_word(words.whole().split(), "from", "'steal' needs one player's name.")
        return Steal(reading.read_player(state, seat, name))

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        return _STEALS_FROM[victims(state, seat)]

    def spell(self, state: GoldState, seat: SeatId) -> str:
        return f"steal {state.name(self.victim)}"

    def explain(self, state: GoldState, seat: SeatId) -> str:
        how = "your pick" if seat in state.spoils().wizards else "a random one"
        return f"{how} of {counted(state.players[self.victim].screen.size, 'token')}"

    def check(self, state: GoldState, seat: SeatId) -> None:
        allowed = SEATS_IN[victims(state, seat)]
        if self.victim in allowed:
            return
        name, advice = state.name(self.victim), f"Steal from {listing(state.config.named(allowed), 'or')}."
        if self.victim == seat:
            raise self.refusal(f"You cannot rob yourself. {advice}")
        if self.victim not in state.spoils().slayers:
            raise self.refusal(f"{name} did not fight this dragon. {advice}")
        if state.spoils().locked >> self.victim & 1:
            raise self.refusal(f"{name}'s screen is locked. {advice}", "gold.card-lock")
        raise self.refusal(f"{name} has no tokens. {advice}")

    def apply(self, state: GoldState, seat: SeatId) -> None:
        sharing, screen = state.spoils(), state.players[self.victim].screen
        if seat not in sharing.wizards:
            rob(state, seat, self.victim, screen.random_colour(state.rng), "gold.thief")
            _end_theft(state)
            return
        sharing.victim = self.victim
        memory.look_behind(state, seat, self.victim)
        state.ask(TAKE, seat)
        if state.events is not None:
            name, victim = state.name(seat), state.name(self.victim)
            deed = f"{name}'s wizard lets the thief look behind {victim}'s screen"
            data: EventData = {"player": name, "victim": victim, "tokens": heaps.to_json(screen)}
            event = state.tell("look", "gold.thief-wizard", f"{deed}: {heaps.in_words(screen)}.", data, seat)
            event.only_for([seat], f"{deed}.")


class Take(GoldAction):
    """Pick a token from behind a victim's screen or, under the Fair Scales, from the hoard."""

    usage = "take COLOUR"
    help = "Pick one token."
    synonyms = ("pick",)
    rule = "gold.thief-wizard"
    phases = (TAKE, DRAFT)
    closed = "Nobody is picking a token."

    def __init__(self, colour: Colour = SILVER) -> None:
        self.colour = colour

    def check_open(self, state: GoldState, seat: SeatId) -> None:
        if state.phase_for(seat) not in self.phases:
            raise self.refusal(self.why_closed(state, seat), self._rule(state))

    def _rule(self, state: GoldState) -> str:
        return "gold.card-scales" if state.phase is DRAFT else self.rule

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        word = reading.only_word(words.whole().split(), "1", "'take' needs one colour.")
        in_sight = state.spoils().hoard.counts() if state.phase is DRAFT else None
        return Take(reading.read_colour(word.removeprefix("1") or "1", in_sight))

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        return [TAKES[colour] for colour in up_for_taking(state).colours()]

    def spell(self, state: GoldState, seat: SeatId) -> str:
        return f"take {COLOUR_WORDS[self.colour]}"

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return "from the hoard" if state.phase is DRAFT else f"from {state.name(state.spoils().victim)}"

    def secret(self, state: GoldState, seat: SeatId) -> Secret | None:
        return Secret([seat, state.spoils().victim], "take ...") if state.phase is TAKE else None

    def betrays(self, state: GoldState, seat: SeatId) -> bool:
        return state.phase is TAKE

    def check(self, state: GoldState, seat: SeatId) -> None:
        heap = up_for_taking(state)
        if not heap[self.colour]:
            text = (
                f"There is no {COLOUR_WORDS[self.colour]} to take. Take {listing(heaps.to_json(heap), 'or')}."
            )
            raise self.refusal(text, self._rule(state))

    def apply(self, state: GoldState, seat: SeatId) -> None:
        sharing = state.spoils()
        if state.phase is DRAFT:
            sharing.queue = [*sharing.queue[1:], seat]
            hoard.receive(state, seat, heaps.only(self.colour), self._rule(state))
            hoard.ask_drafter(state)
        else:
            rob(state, seat, sharing.victim, self.colour, self._rule(state))
            _end_theft(state)


class Pass(GoldAction):
    """Leave the theft undone, before or after a look behind the screen."""

    usage = "pass"
    help = "Let your thief steal nothing."
    synonyms = ("no", "skip")
    rule = "gold.thief"
    phases = (STEAL, TAKE)
    chapter = "thieves"
    closed = "Only a thief who is about to steal may pass."

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        """After a look behind a screen, `pass` is only a form: released scenarios expect just the colours there.

        It is still listed if the black diamond is all that there is to take.
        """
        if state.phase is TAKE and up_for_taking(state).size != up_for_taking(state)[BLACK]:
            return NO_MOVES
        return PASSES

    def forms(self, state: GoldState, seat: SeatId) -> list[str]:
        return [self.usage] if state.phase is TAKE else []

    def betrays(self, state: GoldState, seat: SeatId) -> bool:
        return state.phase is TAKE

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return "steal nothing"

    def apply(self, state: GoldState, seat: SeatId) -> None:
        if state.events is not None:
            name = state.name(seat)
            state.tell("no-theft", self.rule, f"{name}'s thief steals nothing.", {"player": name}, seat)
        _end_theft(state)


PASSES: Final[list[Move]] = [Pass()]
STEALS: Final = [Steal(victim) for victim in SEATS]
_STEALS_FROM: Final[list[list[Move]]] = [[STEALS[victim] for victim in seats] for seats in SEATS_IN]
TAKES: Final = [Take(colour) for colour in COLOURS]


def up_for_taking(state: GoldState) -> heaps.Heap:
    return state.spoils().hoard if state.phase is DRAFT else state.players[state.spoils().victim].screen


def _end_theft(state: GoldState) -> None:
    sharing = state.spoils()
    sharing.next_thief()
    sharing.victim = NOBODY
    state.asked = NO_SEATS


def rob(state: GoldState, thief: SeatId, victim: SeatId, colour: Colour, rule: str) -> None:
    """Move one token between screens. Only the two players learn its colour."""
    memory.hand_over(state, victim, thief, colour, 1)
    memory.note_secret_deal(state, thief, victim)
    memory.notice_if_empty(state, victim)
    state.count("tokens stolen", seat=thief)
    if state.events is not None:
        robbed, token = state.name(victim), COLOUR_WORDS[colour]
        deed = f"steals 1 {token} from {robbed}."
        event = state.narrate(thief, "steal", rule, deed, {"victim": robbed, "token": token})
        event.also_from("gold.screen")
        event.only_for([thief, victim], f"{state.name(thief)} steals a token from {robbed}.")
        if colour == RED and state.config.advanced:
            text = "Thieves get no magic for red tokens."
            state.tell("no-card", "gold.stolen-red", text).only_for([thief, victim])
