"""What the table sees, and the way back from that to a position. Only the order of the decks is secret."""

from questbox.engine.chance import Rng
from questbox.engine.events import REFEREE, Json
from questbox.games.rue.pieces import COINS, DAY, EITHER, GLASSES, NIGHT, PLACES, SIDES, TILES
from questbox.games.rue.state import Player, RueState, Stock, empty_handed
from questbox.games.rue.table import Table


def view_of(state: RueState, viewer: int) -> Json:
    table = state.table
    return {
        "round": state.round,
        "ending": state.ending or None,
        "first": table.names[state.first],
        "turn": {
            "player": state.mover.name,
            "hours": state.hours,
            "side": None if state.side == EITHER else SIDES[state.side],
            "acted": state.acted,
            "drawn": state.drawn,
            "free_steps": state.free_steps,
            "walked": state.walked,
            "served": [name for kind, name in enumerate(PLACES) if state.served & (1 << kind)],
            "changer": state.changer,
        },
        "players": {name: _player(state, seat, viewer) for seat, name in enumerate(table.names)},
    }


def _player(state: RueState, seat: int, viewer: int) -> Json:
    table = state.table
    player = state.players[seat]
    names = table.card_names
    return {
        "level": player.level.number,
        "space": player.level.names[player.spot],
        **dict(zip(COINS, player.coins, strict=True)),
        "hourglasses": dict(zip(GLASSES, player.glasses, strict=True)),
        "spent_hourglasses": dict(zip(GLASSES, player.spent_glasses, strict=True)),
        "bread": _stock(player.bread),
        "lamps": _stock(player.lamps),
        "lent": ["bread"] * player.lent_bread + ["1hr"] * player.lent_glass,
        "tiles": [name for tile, name in enumerate(TILES) for _ in range(player.tiles[tile])],
        "cards": [names[card] for card in player.cards],
        "spent_cards": [names[card] for card in player.spent_cards],
        "deck_name": table.decks[seat].name,
        "deck_size": len(player.deck),
        "deck": [names[card] for card in reversed(player.deck)] if viewer == REFEREE else None,
        "gates": [gate.name for gate in table.gates if player.gates & gate.bit],
        "alms": player.alms,
        "dealings": player.dealings,
    }


def _stock(stock: Stock) -> Json:
    return {
        "reserve": stock.reserve,
        "day": stock.rows[DAY],
        "night": stock.rows[NIGHT],
        "spent": stock.spent,
        "next": {"day": stock.next[DAY] + 1, "night": stock.next[NIGHT] + 1},
        "order": [SIDES[stock.order >> age & 1] for age in range(stock.active)],
    }


def sample(table: Table, seen: Json, rng: Rng) -> RueState:
    names = table.names
    players = [_read_player(table, seat, seen["players"][name], rng) for seat, name in enumerate(names)]
    turn = seen["turn"]
    state = RueState(rng.fork(), table, players, names.index(seen["first"]), names.index(turn["player"]))
    state.round = seen["round"]
    state.ending = seen["ending"] or ""
    state.hours = turn["hours"]
    state.side = EITHER if turn["side"] is None else SIDES.index(turn["side"])
    state.acted = turn["acted"]
    state.drawn = turn["drawn"]
    state.free_steps = turn["free_steps"]
    state.walked = turn["walked"]
    state.served = sum([1 << PLACES.index(name) for name in turn["served"]])
    state.changer = turn["changer"]
    return state


def _read_player(table: Table, seat: int, seen: Json, rng: Rng) -> Player:
    player = empty_handed(table, seat)
    player.level = table.levels[seen["level"]]
    player.spot = player.level.names.index(seen["space"])
    player.coins = [seen[coin] for coin in COINS]
    player.glasses = [seen["hourglasses"][glass] for glass in GLASSES]
    player.spent_glasses = [seen["spent_hourglasses"][glass] for glass in GLASSES]
    _read_stock(player.bread, seen["bread"])
    _read_stock(player.lamps, seen["lamps"])
    player.lent_bread = seen["lent"].count("bread")
    player.lent_glass = seen["lent"].count("1hr")
    player.tiles = [seen["tiles"].count(tile) for tile in TILES]
    player.cards = [table.card_names.index(name) for name in seen["cards"]]
    player.spent_cards = [table.card_names.index(name) for name in seen["spent_cards"]]
    player.deck = table.decks[seat].cards.copy()
    for card in player.cards + player.spent_cards:
        player.deck.remove(card)
    rng.shuffle(player.deck)
    player.gates = sum([gate.bit for gate in table.gates if gate.name in seen["gates"]])
    player.alms = seen["alms"]
    player.dealings = seen["dealings"]
    return player


def _read_stock(stock: Stock, seen: Json) -> None:
    for side in seen["order"]:
        stock.place(1, SIDES.index(side))
    stock.reserve = seen["reserve"]
    stock.spent = seen["spent"]
    stock.next = [seen["next"][side] - 1 for side in SIDES]
