"""The cards of edition 1 that are played on one's turn, before the attack."""

from questbox.engine.seats import NOBODY, SeatId
from questbox.games.gold import heaps, memory
from questbox.games.gold.actions import draws, theft
from questbox.games.gold.actions.cards.base import ONE_USE, MagicObject, Target
from questbox.games.gold.actions.cards.outlook import TurnOutlook
from questbox.games.gold.parts import Dragon
from questbox.games.gold.pieces import Adventurer
from questbox.games.gold.state import GoldState


class Sword(MagicObject):
    word = "sword"
    has_power = True
    plan = "A harder blow slays sooner, and earns a larger share."

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return f": this turn's attack counts {state.bonus + self.power} more"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        state.bonus += self.power

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        return outlook.attacking_with(state.players[seat].ready, state.bonus + self.power)


class Boots(MagicObject):
    word = "boots"
    power_counts = "extra turn"
    plan = "Two attacks in a row can finish a dragon before anybody else joins."

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return ", and will take " + ("another turn" if self.power == 1 else f"{self.power} more turns")

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        state.extra_turns += self.power

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        if state.extra_turns:
            return 0.0
        return max([outlook.attacking_twice(place) for place in outlook.places]) + 1.0


class Horn(MagicObject):
    word = "horn"
    needs = "an adventurer of yours who is face down"
    plan = "It wakes your resting adventurers, so you can send the one you need."

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return ONE_USE if state.players[seat].resting else []

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return ": the adventurers at home turn face up"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        state.players[seat].ready |= state.players[seat].resting
        state.players[seat].resting = 0

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        return outlook.attacking_with(state.players[seat].ready | state.players[seat].resting, state.bonus)


class Carpet(MagicObject):
    word = "carpet"
    has_power = True
    targets = ("ADVENTURER",)
    needs = "an adventurer of yours who is at a dragon"
    plan = "You get tokens without bargaining, and free an adventurer from a slow fight."

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [
            Target(adventurer=fighter.adventurer)
            for dragon in state.dragons
            if dragon is not None
            for fighter in dragon.fighters
            if fighter.seat == seat
        ]

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return f": the {state.config.edition.adventurers[target.adventurer]} flies home, face up"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        dragon = _dragon_fought_by(state, seat, target.adventurer)
        dragon.dismiss(seat, target.adventurer)
        state.players[seat].ready |= 1 << target.adventurer
        loot = heaps.NOTHING
        for _ in range(min(self.power, dragon.treasure.size)):
            loot += heaps.only((dragon.treasure - loot).random_colour(state.rng))
        self.snatch(state, seat, dragon, loot)

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        treasure = _dragon_fought_by(state, seat, target.adventurer).treasure
        loot = min(int(treasure.size), self.power) * outlook.worth_of_one(treasure)
        return loot + outlook.recalling(target.adventurer)


class Mask(MagicObject):
    word = "mask"
    targets = ("NAME", "ADVENTURER")
    needs = "another player's adventurer who is at a dragon"
    plan = "With that rival gone, more of the hoard is yours."

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [
            Target(fighter.seat, fighter.adventurer)
            for dragon in state.dragons
            if dragon is not None
            for fighter in dragon.fighters
            if fighter.seat != seat
        ]

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        adventurer = state.config.edition.adventurers[target.adventurer]
        return f": {state.name(target.player)}'s {adventurer} runs home, face down"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        _dragon_fought_by(state, target.player, target.adventurer).dismiss(target.player, target.adventurer)
        state.players[target.player].resting |= 1 << target.adventurer

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        return outlook.dismissing(target.player, target.adventurer)

    def points_at(self, words: list[str]) -> list[str]:
        return [f"attacker {words[0]} {words[1]}"]


class Ward(MagicObject):
    word = "ward"
    targets = ("PLACE",)
    needs = "a dragon without a ring, and a second one for the others to attack"
    plan = "Nobody else can join that fight before your next attack."

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        free = [Target(place=dragon.place) for dragon in state.face_up() if dragon.ward == NOBODY]
        return free if len(free) > 1 else []

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        dragon = state.dragon_at(target.place)
        return f": nobody else may attack {dragon.name} until {state.name(seat)}'s next turn"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        state.set_ward(state.dragon_at(target.place), seat)

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        return 0.0 if state.extra_turns else outlook.attacking_twice(target.place) + 1.0


class Rod(MagicObject):
    word = "rod"
    has_power = True
    targets = ("PLACE",)
    needs = "a dragon, and tokens in the bag"
    plan = "It enriches a hoard that you expect a good part of."

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [Target(place=dragon.place) for dragon in state.face_up()] if state.bag else []

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        dragon = state.dragon_at(target.place)
        found = draws.draw_tokens(state, self.power)
        dragon.treasure += found
        if state.events is not None:
            text = f"{dragon.name}'s treasure grows by {heaps.in_words(found)}."
            data = {"place": dragon.place + 1, "tokens": heaps.to_json(found)}
            state.tell("treasure", self.rule, text, data)
            draws.tell_if_emptied(state, found)
            draws.tell_of_curse(state, dragon, found)

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        return outlook.enriching(target.place, min(len(state.bag), self.power))


class Orb(MagicObject):
    word = "orb"
    power_counts = "card"
    plan = "You learn what the dragons hide, and get another card for it."

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return ", and sees all screens and hidden treasures"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        rivals = [other for other in state.config.seats if other != seat]
        for rival in rivals:
            memory.look_behind(state, seat, rival)
        for dragon in state.face_up():
            dragon.scried = [*dragon.scried, seat]
        if state.events is not None:
            sights = [
                f"{state.name(rival)} has {heaps.in_words(state.players[rival].screen)}" for rival in rivals
            ]
            secrets = [f"{dragon.name} {dragon.hidden}" for dragon in state.face_up()]
            text = f"In the ball, {'; '.join(sights)}. Hidden tokens: {', '.join(secrets)}."
            state.tell("look", self.rule, text, {"player": state.name(seat)}, seat).only_for([seat])
        # With a reshuffle, the ball could draw itself for ever.
        draws.draw_cards(state, seat, min(self.power, len(state.deck)), self.rule)

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        return outlook.enough if len(state.slain) > 4 else 0.0  # once there is something to see


class Glove(MagicObject):
    word = "glove"
    power_counts = "token"
    chapter = "thieves"
    targets = ("NAME",)
    needs = "another player who has a token"
    plan = "It is a token for you and one fewer for a rival, and costs no turn."

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [
            Target(other)
            for other in state.config.seats
            if other != seat and state.players[other].screen.size
        ]

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        victim = state.players[target.player]
        for _ in range(min(self.power, victim.screen.size)):
            theft.rob(state, seat, target.player, victim.screen.random_colour(state.rng), self.rule)

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        return 1.4 * self.power * outlook.worth_of_one(outlook.screens[target.player])


def _dragon_fought_by(state: GoldState, seat: SeatId, adventurer: Adventurer) -> Dragon:
    """The dragon that an adventurer fights."""
    return next(dragon for dragon in state.face_up() if dragon.has(seat, adventurer))
