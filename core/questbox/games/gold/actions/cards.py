"""The Magic Object cards: when each may be played, on what, and what it does."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from questbox.engine.events import EventData
from questbox.engine.phase import Phase
from questbox.engine.seats import NOBODY, SeatId
from questbox.games.gold import heaps, memory
from questbox.games.gold.actions import draws, hoard, negotiation, theft
from questbox.games.gold.pieces import ALL_BUT_BLACK, PLACES, SILVER, THIEF, Adventurer, Card, Colour, Place
from questbox.games.gold.state import ATTACK, CHOOSE, DIVIDE, NEGOTIATE, Dragon, GoldState


@mypyc_attr(acyclic=True)
class Target:
    """What a card is played on. Only the fields that the card's `targets` name mean anything."""

    def __init__(
        self,
        player: SeatId = NOBODY,
        adventurer: Adventurer = THIEF,
        place: Place = PLACES[0],
        colour: Colour = SILVER,
    ) -> None:
        self.player = player
        self.adventurer = adventurer
        self.place = place
        self.colour = colour

    def __repr__(self) -> str:
        return f"Target({self.player}, {self.adventurer}, {self.place}, {self.colour})"


NO_TARGET: Final = Target()


class Magic:
    """The rule of one card. Unless it is a SharingMagic, it is played before an attack."""

    when: ClassVar[str] = "on your turn, before you attack"
    targets: ClassVar[tuple[str, ...]] = ()  # what follows its word: NAME, ADVENTURER, PLACE or COLOUR
    needs: ClassVar[str] = ""  # what is missing when it is played on none of its `uses`

    def suits(self, phase: Phase) -> bool:
        """Whether it is played in this phase."""
        return phase is ATTACK

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        """All that it may be played on. This depends on public facts alone."""
        return [NO_TARGET]

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        """How "ann plays the card" goes on, where no later event says what it did."""
        return ""

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        raise NotImplementedError


class Sword(Magic):
    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return f": this turn's attack counts {state.bonus + power(state, 'sword')} more"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        state.bonus += power(state, "sword")


class Boots(Magic):
    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return ", and will take another turn"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        state.extra_turns += 1


class Horn(Magic):
    needs = "an adventurer of yours who is face down"

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [NO_TARGET] if state.resting[seat] else []

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return ": the adventurers at home turn face up"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        state.ready[seat] |= state.resting[seat]
        state.resting[seat] = 0


class Carpet(Magic):
    targets = ("ADVENTURER",)
    needs = "an adventurer of yours who is at a dragon"

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [
            Target(adventurer=fighter.adventurer)
            for dragon in state.face_up()
            for fighter in dragon.fighters
            if fighter.seat == seat
        ]

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return f": the {state.config.edition.adventurers[target.adventurer]} flies home, face up"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        dragon = _call_away(state, seat, target.adventurer)
        state.ready[seat] |= 1 << target.adventurer
        loot = heaps.empty()
        for _ in range(min(power(state, "carpet"), sum(dragon.treasure))):
            loot[heaps.take_at_random(dragon.treasure, state.rng)] += 1
        heaps.add(state.screens[seat], loot)
        heaps.add(state.seen[seat], loot)
        if state.events is not None:
            text = f"It snatches {heaps.in_words(loot)} from {dragon.name}."
            data: EventData = {"player": state.name(seat), "tokens": heaps.to_json(loot)}
            state.tell("share", "gold.card-carpet", text, data, seat)


class Mask(Magic):
    targets = ("NAME", "ADVENTURER")
    needs = "another player's adventurer who is at a dragon"

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [
            Target(fighter.seat, fighter.adventurer)
            for dragon in state.face_up()
            for fighter in dragon.fighters
            if fighter.seat != seat
        ]

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        adventurer = state.config.edition.adventurers[target.adventurer]
        return f": {state.name(target.player)}'s {adventurer} runs home, face down"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        _call_away(state, target.player, target.adventurer)
        state.resting[target.player] |= 1 << target.adventurer


class Ward(Magic):
    targets = ("PLACE",)
    needs = "a dragon without a ring, and a second one for the others to attack"

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        free = [Target(place=dragon.place) for dragon in state.face_up() if dragon.ward == NOBODY]
        return free if len(free) > 1 else []

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        dragon = state.dragon_at(target.place)
        return f": nobody else may attack {dragon.name} until {state.name(seat)}'s next turn"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        state.dragon_at(target.place).ward = seat


class Rod(Magic):
    targets = ("PLACE",)
    needs = "a dragon, and tokens in the bag"

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [Target(place=dragon.place) for dragon in state.face_up()] if state.bag else []

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        dragon = state.dragon_at(target.place)
        found = draws.draw_tokens(state, power(state, "rod"))
        heaps.add(dragon.treasure, found)
        if state.events is not None:
            text = f"{dragon.name}'s treasure grows by {heaps.in_words(found)}."
            data = {"place": dragon.place + 1, "tokens": heaps.to_json(found)}
            state.tell("treasure", "gold.card-rod", text, data)
            draws.tell_if_emptied(state, found)


class Orb(Magic):
    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return ", and sees all screens and hidden treasures"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        rivals = negotiation.without(state.config.seats, seat)
        for rival in rivals:
            memory.look_behind(state, seat, rival)
        for dragon in state.face_up():
            dragon.scried = [*dragon.scried, seat]
        if state.events is not None:
            sights = [f"{state.name(rival)} has {heaps.in_words(state.screens[rival])}" for rival in rivals]
            secrets = [f"{dragon.name} {dragon.hidden}" for dragon in state.face_up()]
            text = f"In the ball, {'; '.join(sights)}. Hidden tokens: {', '.join(secrets)}."
            state.tell("look", "gold.card-orb", text, {"player": state.name(seat)}, seat).only_for([seat])
        if state.deck:  # with a reshuffle, the ball could draw itself for ever
            draws.draw_cards(state, seat, 1, "gold.card-orb")


class Glove(Magic):
    targets = ("NAME",)
    needs = "another player who has a token"

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [Target(other) for other in state.config.seats if other != seat and any(state.screens[other])]

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        colour = heaps.random_colour(state.screens[target.player], state.rng)
        theft.rob(state, seat, target.player, colour, "gold.card-glove")


class SharingMagic(Magic):
    when = "when you are asked to bargain, divide or choose"

    def suits(self, phase: Phase) -> bool:
        return phase is NEGOTIATE or phase is DIVIDE or phase is CHOOSE


class Hand(SharingMagic):
    targets = ("COLOUR",)
    needs = "a token of the hoard, other than the black diamond"

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [Target(colour=colour) for colour in ALL_BUT_BLACK if state.spoils().hoard[colour]]

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        sharing = state.spoils()
        hoard.receive(state, seat, heaps.only(target.colour), "gold.card-hand", "grabs")
        for share in sharing.shares:
            if share is not None and share[target.colour]:
                share[target.colour] -= 1
                break
        if not any(sharing.hoard):
            _count_ended_talk(state)
            hoard.nothing_left(state)
        elif state.phase is DIVIDE:
            hoard.ask_divider(state)
        elif sharing.offer is not None:
            text = f"Offer {sharing.offer.number} no longer fits the hoard."
            state.tell("offer-off", "gold.card-hand", text, {"number": sharing.offer.number})
            negotiation.drop_offer(state)


class Scales(SharingMagic):
    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return ": the slayers take one token at a time, in turn"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        sharing = state.spoils()
        without_share = sorted(sharing.queue or sharing.slayers)
        start = without_share.index(seat)
        _count_ended_talk(state)
        hoard.close(state)
        sharing.queue = without_share[start:] + without_share[:start]
        hoard.ask_drafter(state)


class Lock(SharingMagic):
    needs = "another player's thief at this dragon, and a screen that is not locked yet"

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        sharing = state.spoils()
        return [] if seat in sharing.locked or sharing.thieves in ([], [seat]) else [NO_TARGET]

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return ", and is safe from the thieves at this dragon"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        state.spoils().locked = [*state.spoils().locked, seat]


MAGIC: Final[dict[Card, Magic]] = {
    "sword": Sword(),
    "boots": Boots(),
    "horn": Horn(),
    "carpet": Carpet(),
    "mask": Mask(),
    "ward": Ward(),
    "rod": Rod(),
    "orb": Orb(),
    "glove": Glove(),
    "hand": Hand(),
    "scales": Scales(),
    "lock": Lock(),
}


def power(state: GoldState, card: Card) -> int:
    return state.config.edition.cards[card].power


def _call_away(state: GoldState, seat: SeatId, adventurer: Adventurer) -> Dragon:
    """Take an adventurer from the dragon that it fights, and return that dragon."""
    dragon = next(dragon for dragon in state.face_up() if dragon.has(seat, adventurer))
    dragon.dismiss(seat, adventurer)
    return dragon


def _count_ended_talk(state: GoldState) -> None:
    if state.phase is NEGOTIATE:
        state.count("negotiations ended by a card")
