"""Walking round a ring, and crossing to another level."""

from mypy_extensions import mypyc_attr

from questbox.engine.action import NO_MOVES
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.engine.words import counted, read_word
from questbox.games.rue import narration, places
from questbox.games.rue.actions import costs, demands, hours, notation, turns
from questbox.games.rue.actions.base import Move, RueAction
from questbox.games.rue.city import FIRST_SPOT, Level, Space, Spot
from questbox.games.rue.pieces import COPPER, EITHER, SILVER, Good, Side, amount_of
from questbox.games.rue.state import IN_CITY, Player, RueState


class Go(RueAction):
    """Walk the shorter way to a space of this level. Each step takes a free step, or else bread."""

    usage = "go PLACE [day|night]"
    help = "Put out bread and walk."
    synonyms = ("walk", "move")
    rule = "rue.walk"
    phases = IN_CITY

    def __init__(self, spot: Spot = FIRST_SPOT, side: Side = EITHER) -> None:
        self.spot = spot
        self.side = side

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        level = state.mover.level
        for filler in ("to", "the"):
            if len(words.left) > 1 and filler not in level.names:
                words.skip(filler)
        name = notation.bare(words.pop("place"))
        words.skip("gate")
        if level.outside:
            seekers = state.config.seekers
            raise self.refusal(f"You enter by 'gate': {narration.gate_demand(seekers)}.", seekers.rule)
        if name not in level.names:
            self.check_gate_is_played(state, name)
            for other in state.config.levels:
                if name in other.names:
                    raise self.refusal(f"You are on {level.title}; look for '{name}' on {other.title}.")
        return Go(Spot(read_word(name, level.names, "place")), notation.read_side(words))

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        steps = reach(state)
        here = state.mover.space
        if steps > here.ring_size:
            steps = here.ring_size
        walks = here._walks[steps]
        if walks is None:
            walks = here._walks[steps] = _walks(state.mover.level, here, steps)
        return walks

    def forms(self, state: RueState, seat: SeatId) -> list[str]:
        return [self.usage] if reach(state) else []

    def spell(self, state: RueState, seat: SeatId) -> str:
        return notation.with_side(f"go {state.mover.level.names[self.spot]}", self.side)

    def explain(self, state: RueState, seat: SeatId) -> str:
        goal = state.mover.level.spaces[self.spot]
        return f"{counted(state.mover.space.distance(goal), 'step')}: {_purpose(state, goal)}"

    def check(self, state: RueState, seat: SeatId) -> None:
        goal = state.mover.level.spaces[self.spot]
        steps = state.mover.space.distance(goal)
        if not steps:
            raise self.refusal(f"You are at {goal.title} already.")
        hours.check_side(state, self.side)
        bread = max(steps - state.free_steps, 0) * state.config.step_bread
        if costs.supply_side(state, bread, 0, self.side) is None:
            raise self.refusal(
                f"It is {counted(steps, 'step')} to {goal.title}, which takes {bread} bread; "
                f"{costs.why_short(state, bread, 0)}."
            )

    def apply(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        goal = player.level.spaces[self.spot]
        steps = player.space.distance(goal)
        free = steps if steps < state.free_steps else state.free_steps
        state.free_steps -= free
        costs.pay_tiles(state, (steps - free) * state.config.step_bread, 0, self.side)
        player.space = goal
        state.walked += steps
        if state.events is not None:
            deed = f"walks {counted(steps, 'step')} to {goal.title}."
            self.report(state, deed, {"space": goal.name, "steps": steps}).also_from("rue.city")


@mypyc_attr(allow_interpreted_subclasses=True)
class Cross(RueAction):
    """At a waypoint, pay the toll and go up or down a level. It ends the turn."""

    usage = "cross"
    help = "Pay the toll and change level."
    synonyms = ("climb", "pay")
    rule = "rue.waypoint"
    phases = (places.UP.phase, places.DOWN.phase)

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        return [self] if has_toll(state.mover) else NO_MOVES

    def explain(self, state: RueState, seat: SeatId) -> str:
        amount, coin = toll(state.mover.level, state.mover.space)
        return f"pay {amount_of(amount, coin)} for {_far_level(state).title}; ends your turn"

    def check(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        self.check_at(player, places.WAYPOINTS)
        if not has_toll(player):
            amount, coin = toll(player.level, player.space)
            rich = player.wealth() >= amount * state.config.values[coin]
            advice = "a bench changes money" if rich or coin == SILVER else "each turn brings more"
            purse = narration.purse(player)
            raise self.refusal(f"This toll is {amount_of(amount, coin)}; you have {purse}; {advice}.")

    def apply(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        amount, coin = toll(player.level, player.space)
        player.has[coin] -= amount
        climbs = player.space.place is places.UP
        level = player.level = _far_level(state)
        player.space = level.space_of[places.DOWN if climbs else places.UP]
        state.count("crossings up" if climbs else "crossings down")
        if state.events is not None:
            deed = (
                f"pays {amount_of(amount, coin)} and {'climbs' if climbs else 'goes down'} to {level.title}."
            )
            self.report(state, deed, {"level": level.number}).also_from("rue.city")
        turns.sweep(state)
        turns.pass_turn(state)


def reach(state: RueState) -> int:
    """The most steps that one `go` can take now."""
    bread = state.mover.bread
    loaves = bread.active
    if bread.reserve and state.hours:
        room, most = bread.placeable(state.side), hours.capacity(state)
        loaves += room if room < most else most
    return state.free_steps + loaves // state.config.step_bread


def _walks(level: Level, start: Space, steps: int) -> list[Move]:
    """Walks to all within reach, the nearest first. A street is listed only where the steps run out."""
    return [
        Go(spot)
        for distance, spot in sorted([(start.distance(goal), goal.spot) for goal in level.spaces])
        if 0 < distance <= steps and (distance == steps or level.spaces[spot].place is not places.STREET)
    ]


def has_toll(player: Player) -> bool:
    """Whether a player at a waypoint holds the very coins that it asks."""
    amount, coin = toll(player.level, player.space)
    return player.has[coin] >= amount


def toll(level: Level, waypoint: Space) -> tuple[int, Good]:
    """What a waypoint asks: an amount and a coin."""
    return (level.toll_up, SILVER) if waypoint.place is places.UP else (level.toll_down, COPPER)


def _far_level(state: RueState) -> Level:
    player = state.mover
    return state.config.levels[player.level.number + (1 if player.space.place is places.UP else -1)]


def _purpose(state: RueState, goal: Space) -> str:
    """What the mover would find at the end of a walk."""
    player = state.mover
    if goal.gate in player.gates:
        return "a gate that you have"
    if goal.gate is not None:
        needs = ", ".join(demands.lacks(player, goal.gate, state.walked + player.space.distance(goal)))
        return f"a gate; needs {needs}" if needs else "a gate that you can gain"
    if goal.place in places.WAYPOINTS:
        amount, coin = toll(player.level, goal)
        return f"toll {amount_of(amount, coin)}"
    return goal.place.purpose or narration.wares(state.config, goal.place)
