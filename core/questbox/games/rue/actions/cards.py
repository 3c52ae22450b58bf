"""Guidance cards: drawing, spending and discarding."""

from typing import Final

from questbox.engine.action import NO_MOVES
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.engine.words import listing
from questbox.games.rue import places
from questbox.games.rue.actions import costs, demands, hours, notation, turns
from questbox.games.rue.actions.base import Move, RueAction
from questbox.games.rue.city import Space
from questbox.games.rue.edition import FIRST_CARD, Card, CardId
from questbox.games.rue.narration import card_gain, card_words
from questbox.games.rue.pieces import CLOCKS, COPPER, EITHER, MAP, SIDES, SILVER, Side, bundle
from questbox.games.rue.state import IN_CITY, Player, RueState


class Draw(RueAction):
    """Draw a guidance card. Outside the city that ends the turn, unless the player can then enter."""

    usage = "draw"
    help = "Draw a card."
    rule = "rue.draw"

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        return _DRAW if can_draw(state) else NO_MOVES

    def explain(self, state: RueState, seat: SeatId) -> str:
        return "ends your turn, unless you can then enter" if state.mover.level.outside else "a free card"

    def check(self, state: RueState, seat: SeatId) -> None:
        if can_draw(state):
            return
        held = len(state.mover.cards)
        if state.drawn:
            raise self.refusal("You have drawn this turn's card.")
        if state.mover.level.outside:
            raise self.refusal(f"You have the map and {held} cards, so you draw nothing.", "rue.no-map")
        raise self.refusal(f"You have {held} cards in play; 'use' one or 'discard' first.")

    def apply(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        if len(player.cards) == state.config.hand or not (player.deck or player.spent_cards):
            _reshuffle(state, player.cards, "rue.no-map", "has found no map, and shuffles the cards back.")
        if not player.deck:
            _reshuffle(state, player.spent_cards, self.rule, "shuffles the spent cards into a new deck.")
        card = player.deck.pop()
        state.drawn = True
        state.reveals += 1
        if card.suit == MAP and seeks_map(player):
            player.spent_cards.append(card)
            player.add_tile(MAP)
            deed = f"draws {card.name}, a map card, and trades it for the map tile."
            state.report("map", "rue.outside", deed, {"card": card.name})
        else:
            player.cards.append(card)
            if state.events is not None:
                self.report(state, f"draws {card.name}, a {card.suit_name} card.", {"card": card.name})
        if player.level.outside:
            state.hours = 0
            if not demands.can_gain(state, state.config.seekers):
                if state.events is not None:
                    state.report("end", "rue.outside", "cannot enter yet, so the turn ends.")
                turns.pass_turn(state)


class Use(RueAction):
    """Spend a card. The side is for its cost, its lamps or its clock."""

    usage = "use CARD [day|night]"
    help = "Spend a card."
    synonyms = ("play", "spend")
    rule = "rue.spend-card"
    phases = IN_CITY

    def __init__(self, card: CardId = FIRST_CARD, side: Side = EITHER) -> None:
        self.card = card
        self.side = side

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        return Use(CardId(words.choice(state.config.card_names, "card")), notation.read_side(words))

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        """Each card that can be spent, once; or once for each side, where that matters."""
        moves: list[Move] = NO_MOVES
        seen = 0  # a bit for each card's id
        for card in state.mover.cards:
            if seen >> card.id & 1 or not can_use(state, card):
                continue
            seen |= 1 << card.id
            if card.clock or (card.light and state.side == EITHER):
                uses = _uses_by_side(state, card)
            else:
                uses = card._use
                if not uses:
                    uses = card._use = [Use(card.id)]
            moves = moves + uses if moves else uses
        return moves

    def spell(self, state: RueState, seat: SeatId) -> str:
        return notation.with_side(f"use {state.config.card_names[self.card]}", self.side)

    def explain(self, state: RueState, seat: SeatId) -> str:
        card = state.config.cards[self.card]
        words = card_words(card)
        return words if state.mover.has[card.suit] else f"{words}; earns the {card.suit_name}"

    def check(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        card = state.config.cards[self.card]
        if card not in player.cards:
            held = listing([each.name for each in player.cards]) or "none"
            raise self.refusal(f"The card {card.name} is not in play; you have {held}.")
        if player.level.outside:
            raise self.refusal("Cards wait until you are in the city.", "rue.outside")
        in_library = player.space.place is places.LIBRARY
        if not player.has[card.suit] and not in_library:
            advice = "Use it in a library, and you earn the tile."
            raise self.refusal(f"The card {card.name} needs the {card.suit_name} tile. {advice}")
        if not card.clock:
            hours.check_side(state, self.side)
        if not can_use(state, card, _cost_side(state, card, self.side)):
            problem = (
                f"The card {card.name} costs {bundle(card.cost.goods)}; {costs.why_not(state, card.cost)}."
            )
            raise self.refusal(problem, "rue.library" if in_library else self.rule)

    def apply(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        card = state.config.cards[self.card]
        costs.meet(state, card.cost, _cost_side(state, card, self.side))
        player.cards.remove(card)
        player.spent_cards.append(card)
        if state.metrics is not None:
            state.count(f"card: {card.name}")
        if state.events is not None:
            paid = f" for {bundle(card.cost.goods)}" if card.cost.goods else ""
            deed = f"uses {card.name}{paid}: {card_gain(card)}."
            state.report("use", card.rule, deed, {"card": card.name}).also_from(self.rule, "rue.used")
        if not player.has[card.suit]:
            player.add_tile(card.suit)
            suit = card.suit_name
            state.report("earn", "rue.library", f"earns the {suit} tile in the library.", {"tile": suit})
        _gain_tiles(state, card, self.side)
        _gain_the_rest(state, card)


class Discard(RueAction):
    """Throw out the cards whose tile is lacking, from a full hand with none to spend."""

    usage = "discard"
    help = "Throw out cards that are stuck."
    rule = "rue.discard"

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        full = len(state.mover.cards) >= state.config.hand
        return [self] if full and is_stuck(state) else NO_MOVES

    def explain(self, state: RueState, seat: SeatId) -> str:
        return "throw out the cards whose tile you lack"

    def check(self, state: RueState, seat: SeatId) -> None:
        if seeks_map(state.mover):
            problem = (
                "Until you have the map, nothing is discarded: a full hand is shuffled back as you draw."
            )
            raise self.refusal(problem, "rue.no-map")
        held, hand = state.mover.cards, state.config.hand
        if len(held) < hand:
            problem = f"you have {len(held)}"
        elif is_stuck(state):
            return
        else:
            usable = listing([card.name for card in held if _is_spendable(state, card)])
            problem = f"you can use {usable}" if usable else "you have the tile for each of yours"
        raise self.refusal(
            f"With {hand} cards and none to spend, you discard those whose tile you lack; {problem}."
        )

    def apply(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        stuck = [card for card in player.cards if not player.has[card.suit]]
        player.cards = [card for card in player.cards if player.has[card.suit]]
        player.spent_cards += stuck
        if state.events is not None:
            names = [card.name for card in stuck]
            self.report(state, f"discards {listing(names)}.", {"cards": names})


_DRAW: Final[list[Move]] = [Draw()]


def can_draw(state: RueState) -> bool:
    """Once a turn, with room for the card. Whoever still seeks the map outside makes room."""
    if state.drawn:
        return False
    player = state.mover
    if len(player.cards) < state.config.hand and (player.deck or player.spent_cards):
        return True
    return seeks_map(player)


def seeks_map(player: Player) -> bool:
    return player.level.outside and not player.has[MAP]


def can_use(state: RueState, card: Card, side: Side = EITHER) -> bool:
    """Whether a card in play can be spent, in the city."""
    player = state.mover
    if not player.has[card.suit] and player.space.place is not places.LIBRARY:
        return False
    return not card.cost.goods or costs.can_meet(state, card.cost, side)


def _is_spendable(state: RueState, card: Card) -> bool:
    return not state.mover.level.outside and can_use(state, card)


def is_stuck(state: RueState) -> bool:
    """Whether the mover can spend no card and lacks the tile for one. Never while seeking the map: that redraws."""
    player = state.mover
    if seeks_map(player):
        return False
    stuck = False
    for card in player.cards:
        if _is_spendable(state, card):
            return False
        stuck = stuck or not player.has[card.suit]
    return stuck


def destination(player: Player, card: Card) -> Space:
    """The space where a card leaves the piece."""
    for place in card.to:
        if place in player.level.space_of:
            return player.level.space_of[place]
    return player.space


def _uses_by_side(state: RueState, card: Card) -> list[Move]:
    return [Use(card.id, side) for side in SIDES if can_use(state, card, _cost_side(state, card, side))]


def _cost_side(state: RueState, card: Card, side: Side) -> Side:
    """The side on which a card's cost is put out. With a clock card, the named side is meant for the clock."""
    return EITHER if card.clock and state.side != EITHER else side


def _reshuffle(state: RueState, pile: list[Card], rule: str, deed: str) -> None:
    deck = state.mover.deck
    deck.extend(pile)
    pile.clear()
    state.rng.shuffle(deck)
    state.report("shuffle", rule, deed)


def _gain_tiles(state: RueState, card: Card, side: Side) -> None:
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
    if card.clock and player.clocks() < 2:
        player.add_tile(CLOCKS[hours.usual_side(state) if side == EITHER else side])
    if card.new_day:
        turns.new_day(state)


def _gain_the_rest(state: RueState, card: Card) -> None:
    player = state.mover
    state.free_steps += card.steps
    state.hours += card.hours
    state.changer = state.changer or card.bench
    player.add(COPPER, card.copper)
    player.add(SILVER, card.silver)
    player.alms += card.alms
    if card.others:
        for other in state.players:
            if other is not player:
                other.add(COPPER, card.others)
    player.space = destination(player, card)
