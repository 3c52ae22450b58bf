"""What a seat sees. Only the order of the decks is secret."""

from typing import Final, Literal, TypedDict

from questbox.engine.seats import REFEREE, SeatId
from questbox.engine.state import Ending
from questbox.games.rue import pieces
from questbox.games.rue.pieces import COPPER, GOLD, SILVER, SideName
from questbox.games.rue.state import RueState
from questbox.games.rue.treasury import Stock

ServiceName = Literal["chapel", "inn", "homeless", "fountain"]
TileName = Literal["map", "guidebook", "compass", "day-clock", "night-clock"]
LoanName = Literal["bread", "1hr"]
SERVICES: Final[list[ServiceName]] = ["chapel", "inn", "homeless", "fountain"]
TILE_NAMES: Final[list[TileName]] = ["map", "guidebook", "compass", "day-clock", "night-clock"]

GlassesView = TypedDict("GlassesView", {"1hr": int, "2hr": int})


class NextView(TypedDict):
    """The space that each row fills next, counted from 1."""

    day: int
    night: int


class StockView(TypedDict):
    """Bread or lamps. `order` gives the sides of those in play, oldest first."""

    reserve: int
    day: int
    night: int
    spent: int
    next: NextView
    order: list[SideName]


class PlayerView(TypedDict):
    """A player's piece, treasury and cards. Only the referee sees `deck`, which begins with the next draw."""

    level: int
    space: str
    copper: int
    silver: int
    gold: int
    hourglasses: GlassesView
    spent_hourglasses: GlassesView
    bread: StockView
    lamps: StockView
    lent: list[LoanName]
    tiles: list[TileName]
    cards: list[str]
    spent_cards: list[str]
    deck_name: str
    deck_size: int
    deck: list[str] | None
    gates: list[str]
    alms: int
    dealings: int


class TurnView(TypedDict):
    """The turn under way. `hours` are the hourglasses that may still be spent."""

    player: str
    hours: int
    side: SideName | None
    acted: bool
    drawn: bool
    free_steps: int
    walked: int
    served: list[ServiceName]
    changer: bool


class RueView(TypedDict):
    """A view of The Rue."""

    round: int
    ending: Ending | None
    first: str
    turn: TurnView
    players: dict[str, PlayerView]


def view(state: RueState, viewer: SeatId) -> RueView:
    served = [place.name for place in state.served]
    return {
        "round": state.round,
        "ending": state.ending,
        "first": state.name(state.first),
        "turn": {
            "player": state.mover.name,
            "hours": state.hours,
            "side": pieces.SIDE_NAMES.get(state.side),
            "acted": state.acted,
            "drawn": state.drawn,
            "free_steps": state.free_steps,
            "walked": state.walked,
            "served": [name for name in SERVICES if name in served],
            "changer": state.changer,
        },
        "players": {state.name(seat): _player(state, seat, viewer) for seat in state.config.seats},
    }


def _player(state: RueState, seat: SeatId, viewer: SeatId) -> PlayerView:
    player = state.players[seat]
    has, short, long = player.has, player.short, player.long
    loans: dict[LoanName, int] = {"bread": player.lent_bread, "1hr": player.lent_glass}
    tiles = zip(TILE_NAMES, pieces.TILES, strict=True)
    return {
        "level": player.level.number,
        "space": player.space.name,
        "copper": has[COPPER],
        "silver": has[SILVER],
        "gold": has[GOLD],
        "hourglasses": {"1hr": short.reserve, "2hr": long.reserve},
        "spent_hourglasses": {"1hr": short.spent, "2hr": long.spent},
        "bread": _stock(player.bread),
        "lamps": _stock(player.lamps),
        "lent": [name for name, lent in loans.items() for _ in range(lent)],
        "tiles": [name for name, tile in tiles for _ in range(has[tile])],
        "cards": [card.name for card in player.cards],
        "spent_cards": [card.name for card in player.spent_cards],
        "deck_name": state.config.decks[seat].name,
        "deck_size": len(player.deck),
        "deck": [card.name for card in reversed(player.deck)] if viewer == REFEREE else None,
        "gates": [gate.name for gate in state.config.gates if gate in player.gates],
        "alms": player.alms,
        "dealings": player.dealings,
    }


def _stock(stock: Stock) -> StockView:
    return {
        "reserve": stock.reserve,
        "day": stock.day.filled,
        "night": stock.night.filled,
        "spent": stock.spent,
        "next": {"day": stock.day.next + 1, "night": stock.night.next + 1},
        "order": ["night" if stock.order >> age & 1 else "day" for age in range(stock.active)],
    }
