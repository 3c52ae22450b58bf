"""A house rule for Dragon's Gold: one more Magic Object card, the Burglar's Lantern."""

from pathlib import Path

from questbox.games.gold.kit import COLOURS, GoldState, Heap, MagicObject, Target, TurnOutlook, only
from questbox.kit import Edition, SeatId

GOLD = COLOURS["gold"]


class Lantern(MagicObject):
    """Take gold from a dragon that you are fighting, without waiting for it to die."""

    word = "lantern"  # its name, copies, power and text are in data/edition-lantern.toml
    has_power = True
    targets = ("PLACE",)
    needs = "a dragon that has gold, and an adventurer of yours at it"

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        return [
            Target(place=dragon.place)
            for dragon in state.face_up()
            if dragon.treasure[GOLD] and any(fighter.seat == seat for fighter in dragon.fighters)
        ]

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        self.snatch(state, seat, state.dragon_at(target.place), self.loot(state, target))

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        """For the bots. About half of that gold would have been theirs anyway."""
        return outlook.worth(self.loot(state, target)) / 2

    def loot(self, state: GoldState, target: Target) -> Heap:
        return only(GOLD, min(self.power, state.dragon_at(target.place).treasure[GOLD]))


EDITION = Edition(Path(__file__).with_name("data"), base="1", pieces=[Lantern])
