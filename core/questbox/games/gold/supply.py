"""Drawing from the bag, the dragon pile and the Magic Object deck."""

from questbox.engine.chance import Rng
from questbox.engine.words import counted
from questbox.games.gold.edition import Edition
from questbox.games.gold.state import Dragon, GoldState
from questbox.games.gold.tokens import Heap, empty, in_words, to_json


def draw_tokens(state: GoldState, amount: int) -> Heap:
    """As many tokens as the bag can give."""
    drawn = empty()
    bag = state.bag
    rng = state.rng
    left = len(bag)
    for _ in range(min(amount, left)):
        left -= 1
        colour = bag.pop()
        if state.stacked:
            state.stacked -= 1
        else:
            index = rng.below(left + 1)
            if index < left:
                colour, bag[index] = bag[index], colour
        drawn[colour] += 1
    state.reveals += 1
    return drawn


def tell_if_emptied(state: GoldState, drawn: Heap) -> None:
    if not state.bag and any(drawn):
        text = "The bag is empty: no more dragons will come, and no more hidden treasure."
        state.tell("empty-bag", "gold.empty-bag", text)


def deal_hidden(edition: Edition, known: dict[int, int], rng: Rng) -> list[int]:
    """Each dragon card's hidden count: as `known`, or else one that is left for its strength."""
    hidden = [0] * len(edition.dragons)
    for brood in edition.broods.values():
        counts = [edition.dragons[card].hidden for card in brood]
        for card in brood:
            if card in known and known[card] in counts:
                counts.remove(known[card])
        for card in brood:
            hidden[card] = known[card] if card in known else counts.pop(rng.below(len(counts)))
    return hidden


def lay_dragon(state: GoldState, place: int) -> bool:
    """Fill a place from the pile, if the pile and the bag allow it."""
    if not state.pile or not state.bag:
        return False
    card = state.pile.pop()
    printed = state.table.edition.dragons[card]
    treasure = draw_tokens(state, printed.known)
    state.dragons[place] = Dragon(card, printed.strength, state.hidden[card], treasure)
    if state.events is not None:
        text = f"{printed.name} (strength {printed.strength}) lands with {in_words(treasure)}."
        data = {"place": place + 1, "dragon": printed.name, "tokens": to_json(treasure)}
        state.tell("dragon", "gold.dragons", text, data)
        tell_if_emptied(state, treasure)
    return True


def draw_cards(state: GoldState, seat: int, amount: int, rule: str) -> None:
    for _ in range(amount):
        if not state.deck and not _reshuffle(state):
            return
        card = state.deck.pop()
        state.hands[seat].append(card)
        state.hands[seat].sort()
        state.reveals += 1
        if state.events is not None:
            name, magic = state.name(seat), state.table.edition.cards[card]
            text = f"{name} draws the {magic.name}."
            data = {"player": name, "card": magic.word}
            state.confide([seat], "draw", rule, text, data, f"{name} draws a card.")


def _reshuffle(state: GoldState) -> bool:
    if not state.discards:
        state.tell("deck", "gold.magic", "No Magic Object card is left to draw.")
        return False
    state.deck, state.discards = state.discards, []
    state.rng.shuffle(state.deck)
    if state.events is not None:
        text = f"The discards are shuffled into a new deck of {counted(len(state.deck), 'card')}."
        state.tell("deck", "gold.magic", text)
    return True
