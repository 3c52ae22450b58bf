"""The cards of edition 1 that are played while a hoard is shared."""

from questbox.engine.seats import SeatId
from questbox.games.gold import heaps
from questbox.games.gold.actions import hoard
from questbox.games.gold.actions.cards.base import NO_TARGET, ONE_USE, SharingObject, Target
from questbox.games.gold.actions.cards.outlook import HoardOutlook
from questbox.games.gold.pieces import ALL_BUT_BLACK
from questbox.games.gold.state import CHOOSE, NEGOTIATE, GoldState


class Hand(SharingObject):
    word = "hand"
    power_counts = "token"
    targets = ("COLOUR",)
    needs = "a token of the hoard, other than the black diamond"
    plan = "You take that token before the sharing, and still get a share of the rest."

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        tokens = state.spoils().hoard
        return [Target(colour=colour) for colour in ALL_BUT_BLACK if tokens[colour]]

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        sharing, colour = state.spoils(), target.colour
        amount = min(self.power, sharing.hoard[colour])
        hoard.receive(state, seat, heaps.only(colour, amount), self.rule, "grabs")

    def pick(
        self, state: GoldState, seat: SeatId, uses: list[Target], outlook: HoardOutlook
    ) -> Target | None:
        values = [outlook.values[use.colour] for use in uses]
        return uses[values.index(max(values))] if outlook.late or max(values) >= 3.0 else None


class Scales(SharingObject):
    word = "scales"
    ends_talk = True
    plan = "Taking turns, with the first pick, needs nobody's consent."

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return ": the slayers take one token at a time, in turn"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        sharing = state.spoils()
        without_share = sorted(sharing.queue or sharing.slayers)
        start = without_share.index(seat)
        if state.phase is NEGOTIATE:
            state.count("negotiations ended by a card")
        hoard.close(state)
        sharing.queue = without_share[start:] + without_share[:start]
        hoard.ask_drafter(state)

    def pick(
        self, state: GoldState, seat: SeatId, uses: list[Target], outlook: HoardOutlook
    ) -> Target | None:
        if state.phase is CHOOSE:
            return None
        sharing = state.spoils()
        tokens = sorted(
            [outlook.values[colour] for colour in heaps.in_a_row(sharing.hoard.counts())], reverse=True
        )
        edge = sum(tokens[:: len(sharing.slayers)]) - outlook.due
        return NO_TARGET if edge > (0.0 if outlook.late else 1.5) else None


class Lock(SharingObject):
    word = "lock"
    chapter = "thieves"
    needs = "another player's thief at this dragon, and a screen that is not locked yet"
    plan = "A thief is about to strike, and this keeps your screen safe."

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        sharing = state.spoils()
        threatened = any(thief != seat for thief in sharing.thieves)
        return ONE_USE if threatened and not sharing.locked >> seat & 1 else []

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        return ", and is safe from the thieves at this dragon"

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        state.spoils().locked |= 1 << seat

    def pick(
        self, state: GoldState, seat: SeatId, uses: list[Target], outlook: HoardOutlook
    ) -> Target | None:
        sharing = state.spoils()
        picks = any(thief != seat and thief in sharing.wizards for thief in sharing.thieves)
        return NO_TARGET if outlook.late or picks or len(sharing.slayers) == 2 else None
