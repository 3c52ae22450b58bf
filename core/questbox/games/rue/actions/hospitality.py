"""Hospitality: a large enough gift to another player earns a new day, as an inn does."""

from questbox.engine.action import NO_MOVES
from questbox.engine.seats import SeatId
from questbox.games.rue import places
from questbox.games.rue.actions.base import Move
from questbox.games.rue.actions.giving import Give, may_lodge
from questbox.games.rue.actions.services import Sleep
from questbox.games.rue.pieces import Goods
from questbox.games.rue.state import IN_CITY, RueState


class SleepOrLodge(Sleep):
    """Edition 2's `sleep`. Away from an inn it lists the gifts that earn a bed, since `give` lists nothing."""

    phases = IN_CITY

    def offers(self, state: RueState, seat: SeatId) -> list[Move]:
        player = state.mover
        if player.space.place is places.INN:
            return super().offers(state, seat)
        if not (player.bread.spent or player.short.spent or player.long.spent):
            return NO_MOVES
        gift = least_gift(state)
        return [Give(host, gift) for host in state.config.seats if gift and host != seat]

    def check(self, state: RueState, seat: SeatId) -> None:
        config = state.config
        if config.hospitality and not state.mover.level.outside:
            if places.INN in state.served:
                raise self.refusal("You have had a bed this turn; once is the limit.")
            if state.mover.space.place is not places.INN:
                gift = f"give {state.name(config.after(seat))} {config.hospitality} copper"
                raise self.refusal(f"Sleep at an inn, or be another player's guest: '{gift}'.")
        super().check(state, seat)


def least_gift(state: RueState) -> Goods:
    """The smallest gift, in one kind of coin, that would earn the mover a bed now; empty if there is none."""
    player = state.mover
    if may_lodge(state) and state.may_deal(player):
        for coin, amount in state.config.least_for_a_bed:
            if amount <= player.has[coin]:
                return {coin: amount}
    return {}
