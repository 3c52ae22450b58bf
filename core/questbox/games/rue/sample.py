"""A position that fits a view, with the decks shuffled anew."""

from questbox.engine.chance import Rng
from questbox.engine.seats import SeatId
from questbox.engine.supply import Supply
from questbox.games.rue import pieces, places
from questbox.games.rue.config import RueConfig
from questbox.games.rue.pieces import COPPER, DAY, EITHER, GOLD, NIGHT, SILVER
from questbox.games.rue.state import Player, RueState, empty_handed
from questbox.games.rue.treasury import Glasses, Stock
from questbox.games.rue.view import TILE_NAMES, PlayerView, RueView, StockView


def sample(config: RueConfig, view: RueView, viewer: SeatId, rng: Rng) -> RueState:
    players = [_player(config, seat, view["players"][config.names[seat]], rng) for seat in config.seats]
    state = RueState(config, rng.fork(), config.seat_of(view["first"]), players)
    state.round = view["round"]
    state.ending = view["ending"]
    turn = view["turn"]
    state.turn = config.seat_of(turn["player"])
    state.mover = players[state.turn]
    state.hours = turn["hours"]
    state.side = {"day": DAY, "night": NIGHT, None: EITHER}[turn["side"]]
    state.acted = turn["acted"]
    state.drawn = turn["drawn"]
    state.free_steps = turn["free_steps"]
    state.walked = turn["walked"]
    state.served = [places.NAMED[name] for name in turn["served"]]
    state.changer = turn["changer"]
    return state


def _player(config: RueConfig, seat: SeatId, seen: PlayerView, rng: Rng) -> Player:
    player = empty_handed(config, seat)
    level = player.level = config.levels[seen["level"]]
    player.space = level.spaces[level.names.index(seen["space"])]
    has = player.has
    has[COPPER], has[SILVER], has[GOLD] = seen["copper"], seen["silver"], seen["gold"]
    player.short = Glasses(seen["hourglasses"]["1hr"], seen["spent_hourglasses"]["1hr"])
    player.long = Glasses(seen["hourglasses"]["2hr"], seen["spent_hourglasses"]["2hr"])
    for name, tile in zip(TILE_NAMES, pieces.TILES, strict=True):
        has[tile] = seen["tiles"].count(name)
    _fill(player.bread, seen["bread"])
    _fill(player.lamps, seen["lamps"])
    player.lent_bread = seen["lent"].count("bread")
    player.lent_glass = seen["lent"].count("1hr")
    player.cards = [config.cards[config.card_names.index(name)] for name in seen["cards"]]
    player.spent_cards = [config.cards[config.card_names.index(name)] for name in seen["spent_cards"]]
    unseen = Supply(config.decks[seat].cards)
    unseen.take(player.cards + player.spent_cards)
    player.deck = unseen.shuffled(rng)
    player.gates = {gate for gate in config.gates if gate.name in seen["gates"]}
    player.alms = seen["alms"]
    player.dealings = seen["dealings"]
    return player


def _fill(stock: Stock, seen: StockView) -> None:
    for side in seen["order"]:
        stock.place(1, DAY if side == "day" else NIGHT)
    stock.reserve = seen["reserve"]
    stock.spent = seen["spent"]
    stock.day.next = seen["next"]["day"] - 1
    stock.night.next = seen["next"]["night"] - 1
