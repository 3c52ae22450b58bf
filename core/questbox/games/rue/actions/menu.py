"""Which listed move comes first outside the city, and which one a bare Enter plays."""

from questbox.engine.seats import SeatId
from questbox.games.rue.actions import cards, gates, hours, travel
from questbox.games.rue.actions.base import Move
from questbox.games.rue.state import RueState


def way_in_first(state: RueState, moves: list[Move]) -> list[Move]:
    """Outside, the hourglass comes before the draw: first for a tile that Seeker's Gate lacks, then for lamps.

    A discard comes last, since a bare Enter plays the first move.
    """
    needed: list[Move] = []
    lamps: list[Move] = []
    others: list[Move] = []
    discards: list[Move] = []
    for move in moves:
        if isinstance(move, hours.Put) and not state.mover.stock(move.good).active:
            needed.append(move)
        elif isinstance(move, cards.Discard):
            discards.append(move)
        else:
            (lamps if isinstance(move, hours.Take) else others).append(move)
    return needed + lamps + others + discards


def obvious(state: RueState, seat: SeatId, moves: list[Move]) -> Move | None:
    """The move for a bare Enter, if one is safe: the next step into the city, a draw, a free gate, or the only move."""
    player = state.mover
    first = moves[0]
    if player.level.outside:
        stranded = not player.bread.active and not (player.bread.reserve and player.glasses())
        return None if stranded else first
    if isinstance(first, cards.Draw):
        return first if state.acted or travel.reach(state) else None
    gate = player.space.gate
    if isinstance(first, gates.GainGate) and gate is not None and gate is not state.config.kings:
        return None if gate.give_all or gate.cards or gate.cost.goods else first
    return first if len(moves) == 1 else None
