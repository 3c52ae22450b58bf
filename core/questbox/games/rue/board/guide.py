"""In a few words: what a space offers, and what a gate or a toll still lacks."""

from typing import NamedTuple

from questbox.engine.words import counted, listing
from questbox.games.rue import places, scoring
from questbox.games.rue.actions import demands, travel
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.city import Level, Space
from questbox.games.rue.config import RueConfig
from questbox.games.rue.edition import Card, Gate
from questbox.games.rue.narration import gate_demand, purse, wares
from questbox.games.rue.pieces import (
    BREAD,
    DAY_CLOCK,
    LAMP,
    SIDES,
    SILVER,
    SUITS,
    amount_of,
    some_lamps,
)
from questbox.games.rue.state import Player

_CAPTIONS = {
    places.CHAPEL: "free lamp",
    places.LIBRARY: "earn tiles",
    places.BENCH: "change",
    places.INN: "new day",
    places.HOMELESS: "alms",
    places.FOUNTAIN: "lamps back",
}


class Goal(NamedTuple):
    """A gate that is still to gain on the player's level, or the way up."""

    space: Space
    steps: int
    need: str  # such as "lacks 2 bread"
    ready: bool


def label(space: Space) -> str:
    """A space's name as the board spells it: gates are in capitals."""
    return space.name if space.gate is None else space.name.upper()


def lacking(scene: Scene, gate: Gate, eaten: int = 0) -> list[str]:
    """What the player lacks for a gate, after a walk that takes `eaten` bread.

    In the city, bread and lamps in reserve count as in play, since `gate` puts them out by itself.
    """
    player = scene.player.clone(scene.config)
    walked = scene.state.walked if scene.is_moving(scene.player) and player.level.number == gate.level else 0
    if not player.level.outside:
        player.level = scene.config.levels[gate.level]
        for stock in (player.bread, player.lamps):
            stock.active += stock.reserve
        player.bread.active -= eaten
    return demands.lacks(player, gate, walked)


def price(gate: Gate) -> str:
    """What a gate takes away."""
    if gate.give_all:
        return "all bread and crosses"
    taken = [amount_of(amount, good) for good, amount in gate.cost.goods.items()]
    if gate.cards:
        taken.append(counted(gate.cards, "card"))
    return ", ".join(taken) or "nothing"


def purse_note(scene: Scene, gate: Gate) -> str:
    """Such as "; purse 2 silver", or empty if no silver waits at the gate."""
    silver = scene.state.purse_at(gate)
    return f"; purse {silver} silver" if silver else ""


def bread_for(scene: Scene, steps: int) -> int:
    """The bread that a walk takes, once the turn's free steps are used."""
    free = scene.state.free_steps if scene.is_moving(scene.player) else 0
    return max(steps - free, 0) * scene.config.step_bread


def need(scene: Scene, gate: Gate, steps: int = 0) -> str:
    """What a gate that is so many steps away will lack or take, once the player is there."""
    if lacks := lacking(scene, gate, bread_for(scene, steps)):
        if not lacking(scene, gate):
            return f"lacks {', '.join(lacks)} with the walk"
        words = ", ".join(lacks).replace("day lamps, ", "day and ") if all(gate.lamps) else ", ".join(lacks)
        only_steps = gate.steps and len(lacks) == 1 and "step" in words
        return f"lacks {words} in one turn" if only_steps else f"lacks {words}"
    return "ends the game" if gate is scene.config.kings else f"takes {price(gate)}"


def _toll_need(player: Player) -> str:
    toll = player.level.toll_up
    if player.has[SILVER] >= toll:
        return f"takes {toll} silver"
    lack = f"lacks {toll - player.has[SILVER]} silver"
    return f"{lack}: use a bench" if player.wealth() >= toll * player.rate else lack


def goals(scene: Scene) -> list[Goal]:
    """The gates still to gain on the player's level, and the way up, the nearest first."""
    player, found = scene.player, []
    for space in player.level.spaces:
        if space.gate is not None and space.gate not in player.gates:
            words = need(scene, space.gate, player.space.distance(space)) + purse_note(scene, space.gate)
        elif space.place is places.UP:
            words = _toll_need(player)
        else:
            continue
        found.append(Goal(space, player.space.distance(space), words, not words.startswith("lacks")))
    return sorted(found, key=lambda goal: goal.steps)


def toll(level: Level, space: Space) -> str:
    return amount_of(*travel.toll(level, space))


def caption(config: RueConfig, level: Level, space: Space) -> str:
    """A word or two to stand under a space's name; empty for a gate or a street."""
    if space.place in places.WAYPOINTS:
        return toll(level, space)
    if space.place not in places.SELLERS:
        return _CAPTIONS.get(space.place, "")
    prices = config.prices[space.place]
    sold = ["bread"] if BREAD in prices else []
    if any(suit in prices for suit in SUITS):
        sold.append("tiles")
    elif DAY_CLOCK in prices:
        sold.append("clock")
    return "cheap bread" if space.place is places.CART and sold == ["bread"] else ", ".join(sold)


def offers(scene: Scene, level: Level, space: Space) -> str:
    """What can be done on a space, with the word to type."""
    config, place, gate = scene.config, space.place, space.gate
    if gate is not None:
        return "gained already" if gate in scene.player.gates else gate_demand(gate) + purse_note(scene, gate)
    if place in places.SELLERS:
        return f"`buy` for copper: {wares(config, place)}"
    if place in places.WAYPOINTS:
        far = level.number + (1 if place is places.UP else -1)
        return f"`cross` to level {far} for {toll(level, space)}"
    lights = "one" if config.chapel_lights == 1 else config.chapel_lights
    loaves = "a bread" if config.alms_bread == 1 else f"{config.alms_bread} bread"
    lamps = amount_of(config.alms_lamps, LAMP)
    return {
        places.CHAPEL: f"`pray` for {some_lamps(config.prayer_lamps)}, or `light` {lights} for no hourglass",
        places.LIBRARY: "`use` any card, and earn its tile",
        places.BENCH: f"`change` {config.rate} copper to 1 silver, {config.rate} silver to 1 gold, or back",
        places.INN: f"`sleep` for {config.inn_fee} copper: spent bread and hourglasses come back",
        places.HOMELESS: f"`alms` of {config.alms_copper} copper or {loaves} bring {lamps}",
        places.FOUNTAIN: "`refill` brings spent lamps back",
    }.get(place, "a plain street")


def _gain(scene: Scene, gate: Gate) -> str:
    """What `gate` does, where it can be played."""
    points = scene.config.points
    if gate is scene.config.kings:
        return f"`gate` wins {points['gate'] + points['finish']} points, and ends the game"
    deed = "enters the city" if gate is scene.config.seekers else f"wins {points['gate']} points"
    unlit = sum(scene.player.unlit(gate, side) for side in SIDES)
    cost = f"puts {amount_of(unlit, LAMP)} into play" if unlit else f"takes {price(gate)}"
    silver = scene.state.purse_at(gate)
    return f"`gate` {deed}{f' and {silver} silver' if silver else ''}, and {cost}"


def here(scene: Scene) -> str:
    """What the player can do where their piece stands."""
    player, gate = scene.player, scene.player.space.gate
    if gate is None or gate in player.gates:
        served = scene.is_moving(player) and player.space.place in scene.state.served
        return "it has served this turn" if served else offers(scene, player.level, player.space)
    if scene.is_moving(player) and demands.can_gain(scene.state, gate):
        return _gain(scene, gate)
    if player.level.outside:
        return "each turn, `put` a tile into play, then `draw` for a map card"
    lacks = lacking(scene, gate)
    if lacks or not scene.is_moving(player):
        return f"it {need(scene, gate)}{purse_note(scene, gate)}"
    return f"it takes {price(gate)}; this turn's hourglasses do not reach"


def hospitality(scene: Scene) -> str:
    """The gift that earns a new day, in an edition that has one."""
    price = scene.config.hospitality
    return f"`give` another player {price} copper in your turn, for a new day" if price else ""


def morning(scene: Scene) -> str:
    """When a day dawns by itself, in an edition where it does."""
    bread = scene.config.morning_bread
    return f"begin a turn with under {bread} unspent bread, and a new day dawns" if bread else ""


def rival_facts(scene: Scene, player: Player) -> list[str]:
    """Short facts about another player, the most important first."""
    points = counted(scoring.total(scene.config, player), "point")
    standing = ["on START"] if player.level.outside else [points, counted(len(player.gates), "gate")]
    lit = f"{amount_of(player.lamps.active, LAMP)} lit"
    return [*standing, purse(player), f"{player.bread.owned()} bread", lit]


def has_use_of(player: Player, card: Card) -> bool:
    """Whether a card's tile is at hand, or not needed. Its price is another matter."""
    return player.has[card.suit] > 0 or player.space.place is places.LIBRARY


def why_below_zero(scene: Scene) -> str:
    """A sentence on why the score is negative, while the player is outside the city; else empty."""
    if scene.over or not scene.player.level.outside or scoring.total(scene.config, scene.player) >= 0:
        return ""
    points = scene.config.points
    lamp, tile = points["empty_lamp"], points["missing"]
    return f"Points begin below 0: each empty lamp space counts {lamp}, each missing tile {tile}."


def outside_lacks(scene: Scene) -> str:
    """How Seeker's Gate stands for the player: "is open", or what it lacks."""
    lacks = lacking(scene, scene.config.seekers)
    return f"lacks {listing(lacks)} in play" if lacks else "is open"
