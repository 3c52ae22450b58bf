"""Why a move is good, in a sentence: what it does for the player, and the plan that it serves."""

from typing import Final

from questbox.engine.words import counted, listing
from questbox.games.rue import pieces, places, scoring
from questbox.games.rue.actions import cards, demands, giving, hours, services, trade, travel, turns
from questbox.games.rue.actions.base import Move
from questbox.games.rue.actions.gates import GainGate
from questbox.games.rue.bot import aims
from questbox.games.rue.bot.aims import Aim
from questbox.games.rue.city import LEVELS
from questbox.games.rue.edition import Card, Gate
from questbox.games.rue.state import Player, RueState

NEAR: Final = 4.0  # turns from the end, within which a rival is worth a warning

_ERRANDS: Final = {
    places.INN: "The inn gives a new day without the loss of a turn",
    places.LIBRARY: "At the library a card earns the tile of its suit",
    places.BENCH: "The bench changes copper into silver and gold",
    places.CHAPEL: "The chapel gives lamps that cost no hours",
    places.FOUNTAIN: "The fountain brings spent lamps back",
    places.HOMELESS: "Alms bring lamps",
}


def reason(state: RueState, move: Move, aim: Aim | None) -> str:
    """`aim` is the one that the move serves, if any."""
    if isinstance(move, GainGate):
        return _gain(state, state.config.all_gates[move.gate])
    deed = _deed(state, move)
    threat = _threat(state)
    if threat:
        return f"{deed}, but {threat}." if deed else f"Time is short: {threat}."
    if aim is None or isinstance(move, travel.Cross):
        return f"{deed}." if deed else ""
    return f"{deed}; you are {_plan(state, aim)}." if deed else f"You are {_plan(state, aim)}."


def _gain(state: RueState, gate: Gate) -> str:
    config = state.config
    if gate is config.seekers:
        return f"The {gate.title} lets you into the city."
    if gate is not config.kings:
        return (
            f"The {gate.title} is worth {counted(config.points['gate'], 'point')}, and you can gain it now."
        )
    after = state.clone()
    GainGate(gate.id).play(after, state.turn)
    points = [scoring.total(config, player) for player in after.players]
    own = points.pop(state.turn)
    return f"The {gate.title} ends the game, with {own} points for you against {max(points)}."


def _threat(state: RueState) -> str:
    """A rival who is about to win by finishing, which the score does not show."""
    config = state.config
    soonest = min(NEAR, aims.turns_to_finish(config, state.mover))
    nearest: Player | None = None
    for rival in state.players:
        left = aims.turns_to_finish(config, rival)
        if left < soonest and aims.finishing_lead(state, rival) > 0:
            nearest, soonest = rival, left
    if nearest is None:
        return ""
    prize = config.points["gate"] + config.points["finish"]
    away = counted(max(1, round(soonest)), "turn")
    return (
        f"{nearest.name} is about {away} from the {config.kings.title}, and would win with its {prize} points"
    )


def _plan(state: RueState, aim: Aim) -> str:
    player = state.mover
    gate = aim.gate
    if gate is not None:
        lacks = [_in_full(lack) for lack in demands.lacks(player, gate, state.walked)]
        plan = f"heading for the {gate.title}"
        if gate is state.config.kings and aims.finishing_lead(state, player) > 0:
            return f"{plan}, to end the game while that wins it"
        return f"{plan}, which still lacks {listing(lacks)}" if lacks else plan
    if aim.space.place is places.DOWN:
        return f"heading down to {LEVELS[player.level.number - 1]}, for more gates"
    plan = f"heading up to {LEVELS[player.level.number + 1]}"
    short = player.rate * aim.silver - player.wealth()
    if short > 0:
        return f"{plan}, {short} copper short of its toll of {aim.silver} silver"
    if player.has[pieces.SILVER] < aim.silver:
        return f"{plan}, whose toll must be paid in silver"
    return f"{plan}, and have the toll"


def _in_full(lack: str) -> str:
    """Without this, a player with five bread in reserve would be told of lacking five bread."""
    thing = lack.partition(" ")[2]
    if not thing:
        return f"the {lack}"
    return f"{lack} in play" if thing in ("bread", "lamp", "lamps") else lack


def _deed(state: RueState, move: Move) -> str:
    """What a move is good for, whatever the plan."""
    player = state.mover
    if isinstance(move, travel.Go):
        place = player.level.spaces[move.spot].place
        if state.config.prices[place]:
            return f"The {place.name} sells {_wares(state.config.prices[place])}"
        return _ERRANDS.get(place, "")
    if isinstance(move, travel.Cross):
        if player.space.place is places.DOWN:
            return "The gates below are the way to more points"
        above = state.config.levels[player.level.number + 1]
        glasses = counted(above.hours, "hourglass", "hourglasses")
        return f"On {above.title} a turn brings {above.income} copper and allows {glasses}"
    if isinstance(move, cards.Draw):
        return "Only a map card opens the way in" if cards.seeks_map(player) else "A card costs nothing"
    if isinstance(move, cards.Use):
        return _use(player, state.config.cards[move.card])
    if isinstance(move, cards.Discard):
        return "Cards that you cannot use block the next draw"
    if isinstance(move, turns.Rest):
        return "A rest brings back spent bread and hourglasses"
    if isinstance(move, giving.Give) and state.config.hospitality:
        return "A gift can buy a bed, and with it a new day that costs no turn"
    if isinstance(move, turns.End):
        return "Nothing more is worth its cost this turn"
    if isinstance(move, hours.Take):
        return "Spare hours are best spent on lamps"
    if isinstance(move, (hours.Put, services.Light)):
        lit = isinstance(move, services.Light) or move.good == pieces.LAMP
        return "Lamps in play score" if lit and not player.level.outside else "Only tiles in play count"
    if isinstance(move, trade.Buy):
        if move.good == pieces.BREAD:
            return "More bread means more steps between rests"
        return "A tile scores, and opens its suit" if move.good in pieces.SUITS else "A clock keeps lamps lit"
    if isinstance(move, trade.Change):
        return "Tolls and gates ask for the very coins that they name"
    if isinstance(move, (services.Sleep, services.Pray, services.Alms, services.Refill)):
        return _ERRANDS.get(player.space.place, "")
    return ""


def _wares(prices: pieces.Goods) -> str:
    kinds = {"bread": [pieces.BREAD], "clocks": pieces.CLOCKS, "tiles": pieces.SUITS}
    return listing([kind for kind, goods in kinds.items() if any(good in prices for good in goods)])


def _use(player: Player, card: Card) -> str:
    if not player.has[card.suit]:
        return f"This card earns you the {card.suit_name} tile"
    if card.steps or card.to:
        return "This card saves bread and hours on the way"
    if card.new_day or card.rebake:
        return "This card can save you a rest"
    if card.bench:
        return "This card saves a walk to a bench"
    if card.copper or card.silver:
        return "This card brings money for tolls and tiles"
    return "Using this card makes room for the next draw"
