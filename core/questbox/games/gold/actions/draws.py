"""Drawing from the bag, the dragon pile and the Magic Object deck."""

from typing import cast

from mypy_extensions import i64

from questbox.engine.chance import Rng
from questbox.engine.seats import SeatId
from questbox.engine.words import counted
from questbox.games.gold.edition import GoldEdition
from questbox.games.gold.heaps import WIDTH, Heap, in_words, to_json
from questbox.games.gold.parts import Dragon
from questbox.games.gold.pieces import BLACK, Place
from questbox.games.gold.state import GoldState


def draw_tokens(state: GoldState, amount: int) -> Heap:
    """Draw `amount` tokens from the bag, or as many as it has."""
    bag, rng = state.bag, state.rng
    tokens = cast("list[object]", bag)  # untyped, or compiled code would unpack each one that it moves
    left: i64 = len(bag)
    count: i64 = min(amount, len(bag))
    end = left - count
    bits: i64 = 0
    while left > end:
        index = left - 1
        if state.stacked:
            state.stacked -= 1
        else:
            index = rng.below(left)
        colour: i64 = bag[index]
        bits += 1 << WIDTH * colour
        left -= 1
        tokens[index] = tokens[left]
        tokens.pop()
    state.reveals += 1
    return Heap(bits, count)


def tell_if_emptied(state: GoldState, drawn: Heap) -> None:
    if not state.bag and drawn.size:
        text = "The bag is empty: no more dragons will come, and no more hidden treasure."
        state.tell("empty-bag", "gold.empty-bag", text)


def tell_of_curse(state: GoldState, dragon: Dragon, tokens: Heap) -> None:
    """Warn of the curse if the black diamond is among a dragon's tokens, before anybody decides to take it."""
    if tokens[BLACK] and state.config.curse:
        text = f"The black diamond of {dragon.name}'s treasure is cursed."
        state.tell("black-diamond", "gold.score-curse", text, {"place": dragon.place + 1})


def deal_hidden(edition: GoldEdition, known: dict[str, int], rng: Rng) -> dict[str, int]:
    """Each dragon's hidden count, by its name: as `known`, or else one that is left for its strength."""
    hidden = known.copy()
    for equals in edition.by_strength.values():
        counts = [card.hidden for card in equals]
        unknown = equals
        if known:
            unknown = [card for card in equals if card.name not in known]
            for card in equals:
                if card.name in known and known[card.name] in counts:
                    counts.remove(known[card.name])
        for card in unknown:
            hidden[card.name] = counts.pop(rng.below(len(counts)))
    return hidden


def lay_dragon(state: GoldState, place: Place) -> bool:
    """Fill a place from the pile, if the pile and the bag allow it."""
    if not state.pile or not state.bag:
        return False
    card = state.pile.pop()
    treasure = draw_tokens(state, card.known)
    dragon = Dragon(card.name, place, card.strength, state.hidden[card.name], treasure, [])
    state.put(place, dragon)
    if state.events is not None:
        text = f"{card.name} (strength {card.strength}) lands with {in_words(treasure)}."
        data = {"place": place + 1, "dragon": card.name, "tokens": to_json(treasure)}
        state.tell("dragon", "gold.dragons", text, data).also_from("gold.tokens")
        tell_if_emptied(state, treasure)
        tell_of_curse(state, dragon, treasure)
    return True


def draw_cards(state: GoldState, seat: SeatId, amount: int, rule: str) -> None:
    for _ in range(amount):
        if not state.deck and not _reshuffle(state):
            return
        card, state.deck = state.deck[-1], state.deck[:-1]
        state.players[seat].hand = state.config.edition.in_order([*state.players[seat].hand, card])
        state.reveals += 1
        if state.events is not None:
            deed = f"draws the {state.config.edition.cards[card].name}."
            event = state.narrate(seat, "draw", rule, deed, {"card": card})
            event.only_for([seat], f"{state.name(seat)} draws a card.")


def _reshuffle(state: GoldState) -> bool:
    if not state.discards:
        state.tell("deck", "gold.magic", "No Magic Object card is left to draw.")
        return False
    state.deck, state.discards = state.discards.copy(), []
    state.rng.shuffle(state.deck)
    text = f"The discards are shuffled into a new deck of {counted(len(state.deck), 'card')}."
    state.tell("deck", "gold.magic", text)
    return True
