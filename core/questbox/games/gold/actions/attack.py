"""A turn: one adventurer attacks one dragon."""

from typing import Final

from questbox.engine.errors import MalformedMoveError
from questbox.engine.reader import Words
from questbox.engine.seats import NO_SEATS, SeatId
from questbox.engine.words import fold, listing
from questbox.games.gold.actions.base import GoldAction, Move
from questbox.games.gold.actions.flow import pass_turn
from questbox.games.gold.actions.hoard import slay
from questbox.games.gold.actions.reading import read_adventurer, read_place
from questbox.games.gold.pieces import ADVENTURERS, MEMBERS, PLACES, THIEF, Adventurer, Fighter, Place
from questbox.games.gold.state import ATTACK, GoldState


class Attack(GoldAction):
    usage = "attack PLACE ADVENTURER"
    help = "Send an adventurer against a dragon."
    rule = "gold.attack"
    phases = (ATTACK,)
    closed = "Nobody may attack now."

    def __init__(self, place: Place = PLACES[0], adventurer: Adventurer = THIEF) -> None:
        self.place = place
        self.adventurer = adventurer

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        typed, ready = words.whole().split(), MEMBERS[state.players[seat].ready]
        if len(typed) == 1 and len(ready) == 1:
            return Attack(read_place(state, typed[0]), ready[0])
        if len(typed) < 2:
            example = state.config.edition.adventurers[ready[0]]
            raise MalformedMoveError(f"Name a place and an adventurer, as in: attack 2 {example}")
        if len(typed) == 2 and typed[1].isdigit() and _is_adventurer(state, typed[0]):
            typed.reverse()
        return Attack(read_place(state, typed[0]), read_adventurer(state, "".join(typed[1:]), ready))

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        places = state.occupied
        if state.warded:
            for dragon in state.face_up():
                if not dragon.is_open_to(seat):
                    places ^= 1 << dragon.place
        by_party = _LISTS[places] or _list_attacks(places)
        return by_party[state.players[seat].ready]

    def spell(self, state: GoldState, seat: SeatId) -> str:
        return f"attack {self.place + 1} {state.config.edition.adventurers[self.adventurer]}"

    def explain(self, state: GoldState, seat: SeatId) -> str:
        dragon = state.dragon_at(self.place)
        left = dragon.strength - dragon.damage - state.config.edition.attacks[self.adventurer] - state.bonus
        return f"leaves {dragon.name} {left} to go" if left > 0 else f"slays {dragon.name}"

    def check(self, state: GoldState, seat: SeatId) -> None:
        dragon = state.dragons[self.place] if 0 <= self.place < len(state.dragons) else None
        if dragon is None:
            places = listing([str(other.place + 1) for other in state.face_up()], "or")
            raise self.refusal(f"Place {self.place + 1} has no dragon. Attack place {places}.")
        if self.adventurer not in MEMBERS[state.players[seat].ready]:
            names = state.config.edition.adventurers
            resting = self.adventurer in MEMBERS[state.players[seat].resting]
            where = "resting, face down" if resting else "already at a dragon"
            ready = listing([names[other] for other in MEMBERS[state.players[seat].ready]], "or")
            raise self.refusal(f"Your {names[self.adventurer]} is {where}. Send your {ready}.")
        if not dragon.is_open_to(seat):
            text = f"{state.name(dragon.ward)}'s ring guards {dragon.name}. Attack elsewhere."
            raise self.refusal(text, "gold.card-ward")

    def apply(self, state: GoldState, seat: SeatId) -> None:
        dragon = state.dragon_at(self.place)
        fighter = state.config.fighters[seat][self.adventurer]
        if state.bonus:
            fighter = Fighter(seat, self.adventurer, fighter.attack + state.bonus)
            state.bonus = 0
        dragon.join(fighter)
        state.players[seat].ready ^= fighter.party
        state.asked = NO_SEATS
        if state.events is not None:
            name, word = state.name(seat), state.config.edition.adventurers[self.adventurer]
            text = f"{name}'s {word} hits {dragon.name} ({dragon.damage}/{dragon.strength})."
            data = {"player": name, "place": self.place + 1, "adventurer": word}
            state.tell("attack", self.rule, text, data, seat).also_from("gold.adventurers")
        pass_turn(state)
        if dragon.damage >= dragon.strength:
            slay(state, dragon)


ATTACKS: Final = [[Attack(place, adventurer) for adventurer in ADVENTURERS] for place in PLACES]
# The moves to list, by the open places (a bit for each) and the ready party. Filled as they are needed.
_LISTS: Final[list[list[list[Move]]]] = [[] for _ in range(1 << len(PLACES))]


def _list_attacks(places: int) -> list[list[Move]]:
    rows = [ATTACKS[place] for place in PLACES if places >> place & 1]
    _LISTS[places] = [[row[adventurer] for row in rows for adventurer in party] for party in MEMBERS]
    return _LISTS[places]


def _is_adventurer(state: GoldState, word: str) -> bool:
    start = fold(word).rstrip("0123456789")
    return bool(start) and any(name.startswith(start) for name in state.config.edition.adventurers)
