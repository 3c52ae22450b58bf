"""Guidance cards: drawing, spending and discarding."""

from questbox.engine.errors import MoveError
from questbox.engine.words import listing
from questbox.games.rue import costs, gates, hours, turns
from questbox.games.rue.components import Card
from questbox.games.rue.pieces import (
    COPPER,
    DAY_CLOCK,
    EITHER,
    LIBRARY,
    MAP,
    NOWHERE,
    OUTSIDE,
    SILVER,
    SUITS,
    bundle,
)
from questbox.games.rue.state import Player, RueState
from questbox.games.rue.wording import card_gain


def can_draw(state: RueState) -> bool:
    if state.drawn:
        return False
    player = state.mover
    if len(player.cards) < state.table.hand and (player.deck or player.spent_cards):
        return True
    return _seeks_map(player)


def _seeks_map(player: Player) -> bool:
    return player.level.number == OUTSIDE and not player.tiles[0]


def check_draw(state: RueState) -> None:
    if can_draw(state):
        return
    if state.drawn:
        raise MoveError("You have drawn this turn's card.", "rue.draw")
    player = state.mover
    if player.level.number == OUTSIDE:
        raise MoveError(f"You have the map and {len(player.cards)} cards, so you draw nothing.", "rue.no-map")
    raise MoveError(f"You have {len(player.cards)} cards in play; 'use' one or 'discard' first.", "rue.draw")


def draw(state: RueState) -> None:
    player = state.mover
    if len(player.cards) == state.table.hand or not (player.deck or player.spent_cards):
        _reshuffle(state, player.cards, "rue.no-map", "has found no map, and shuffles the cards back.")
    if not player.deck:
        _reshuffle(state, player.spent_cards, "rue.draw", "shuffles the spent cards into a new deck.")
    card = state.table.cards[player.deck.pop()]
    state.drawn = True
    state.reveals += 1
    if card.suit == 0 and _seeks_map(player):
        player.spent_cards.append(card.index)
        player.add_tile(MAP)
        if state.events is not None:
            deed = f"draws {card.name}, a map card, and trades it for the map tile."
            state.narrate("map", "rue.outside", deed, card=card.name)
    else:
        player.cards.append(card.index)
        if state.events is not None:
            state.narrate(
                "draw", "rue.draw", f"draws {card.name}, a {SUITS[card.suit]} card.", card=card.name
            )
    if player.level.number == OUTSIDE:
        state.hours = 0
        if not gates.can_gain(state, state.table.seekers, EITHER):
            if state.events is not None:
                state.narrate("end", "rue.outside", "cannot enter yet, so the turn ends.")
            turns.pass_turn(state)


def _reshuffle(state: RueState, pile: list[int], rule: str, deed: str) -> None:
    deck = state.mover.deck
    deck.extend(pile)
    pile.clear()
    state.rng.shuffle(deck)
    if state.events is not None:
        state.narrate("shuffle", rule, deed)


def can_use(state: RueState, card: Card, side: int) -> bool:
    """Whether a card in play can be spent, in the city."""
    player = state.mover
    if not player.tiles[card.suit] and player.place() != LIBRARY:
        return False
    return costs.can_meet(state, card.cost, side)


def check_use(state: RueState, card: Card, side: int) -> None:
    player = state.mover
    if card.index not in player.cards:
        held = listing(state.table.card_names[index] for index in player.cards) or "none"
        raise MoveError(f"The card {card.name} is not in play; you have {held}.", "rue.spend-card")
    if player.level.number == OUTSIDE:
        raise MoveError("Cards wait until you are in the city.", "rue.outside")
    in_library = player.place() == LIBRARY
    if not player.tiles[card.suit] and not in_library:
        raise MoveError(
            f"The card {card.name} needs the {SUITS[card.suit]} tile. Use it in a library, and you earn the tile.",
            "rue.spend-card",
        )
    if not card.clock:
        hours.check_side(state, side)
    if not can_use(state, card, tile_side(state, card, side)):
        raise MoveError(
            f"The card {card.name} costs {bundle(card.cost.amounts())}; {costs.why_not(state, card.cost)}.",
            "rue.library" if in_library else "rue.spend-card",
        )


def tile_side(state: RueState, card: Card, side: int) -> int:
    """The side named with a card that brings a clock is the clock's, even when tiles must go on the other."""
    return EITHER if card.clock and state.side != EITHER else side


def use(state: RueState, card: Card, side: int) -> None:
    player = state.mover
    costs.meet(state, card.cost, tile_side(state, card, side))
    player.cards.remove(card.index)
    player.spent_cards.append(card.index)
    if state.tally is not None:
        state.count(f"card: {card.name}")
    if state.events is not None:
        paid = f" for {bundle(card.cost.amounts())}" if any(card.cost.amounts()) else ""
        state.narrate("use", card.rule, f"uses {card.name}{paid}: {card_gain(card)}.", card=card.name)
    if not player.tiles[card.suit]:
        player.add_tile(MAP + card.suit)
        if state.events is not None:
            suit = SUITS[card.suit]
            state.narrate("earn", "rue.library", f"earns the {suit} tile in the library.", tile=suit)
    _gain_tiles(state, card, side)
    _gain_the_rest(state, card)


def _gain_tiles(state: RueState, card: Card, side: int) -> None:
    player = state.mover
    player.bread.reserve += card.bread
    if card.rebake:
        player.bread.recover(card.rebake)
    if card.lamps:
        player.gain_lamps(card.lamps)
    if card.refill:
        player.lamps.recover(min(card.refill, player.lamp_room()))
    if card.light:
        row = side if side != EITHER and state.side == EITHER else hours.usual_side(state)
        amount = min(card.light, player.lamps.placeable(row))
        if amount:
            player.lamps.place(amount, row)
            state.side = row
    if card.clock and not (player.has_clock(0) and player.has_clock(1)):
        player.add_tile(DAY_CLOCK + (hours.usual_side(state) if side == EITHER else side))
    if card.new_day:
        turns.new_day(state)


def _gain_the_rest(state: RueState, card: Card) -> None:
    player = state.mover
    state.free_steps += card.steps
    state.hours += card.hours
    state.changer = state.changer or card.bench
    player.coins[COPPER] += card.copper
    player.coins[SILVER] += card.silver
    player.alms += card.alms
    if card.others:
        for other in state.players:
            if other is not player:
                other.coins[COPPER] += card.others
    player.spot = destination(player, card)


def destination(player: Player, card: Card) -> int:
    """The spot where a card leaves the piece."""
    for kind in card.to:
        if player.level.spot_of[kind] != NOWHERE:
            return player.level.spot_of[kind]
    return player.spot


def can_discard(state: RueState) -> bool:
    player = state.mover
    if len(player.cards) < state.table.hand or player.level.number == OUTSIDE:
        return False
    stuck = False
    for index in player.cards:
        card = state.table.cards[index]
        if can_use(state, card, EITHER):
            return False
        stuck = stuck or not player.tiles[card.suit]
    return stuck


def check_discard(state: RueState) -> None:
    if can_discard(state):
        return
    player = state.mover
    if player.level.number == OUTSIDE:
        raise MoveError(
            "Nothing is discarded outside; with no map, the fifth draw shuffles anew.", "rue.no-map"
        )
    held = [state.table.cards[index] for index in player.cards]
    usable = [card.name for card in held if can_use(state, card, EITHER)]
    if len(held) < state.table.hand:
        problem = f"you have {len(held)}"
    else:
        problem = f"you can use {listing(usable)}" if usable else "you have the tile for each of yours"
    raise MoveError(
        f"With {state.table.hand} cards and none to spend, you discard those whose tile you lack; {problem}.",
        "rue.discard",
    )


def discard(state: RueState) -> None:
    player = state.mover
    cards = state.table.cards
    stuck = [index for index in player.cards if not player.tiles[cards[index].suit]]
    player.cards = [index for index in player.cards if index not in stuck]
    player.spent_cards += stuck
    if state.events is not None:
        names = [cards[index].name for index in stuck]
        state.narrate("discard", "rue.discard", f"discards {listing(names)}.", cards=names)
