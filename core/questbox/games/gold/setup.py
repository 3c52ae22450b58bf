"""The opening position: dealt by chance, or chosen in `[setup]`."""

from questbox.engine.chance import Rng
from questbox.engine.events import Event
from questbox.engine.section import Section
from questbox.engine.setup import Setup
from questbox.engine.state import NOBODY
from questbox.engine.words import find, listing, unknown
from questbox.games.gold.edition import EFFECTS, MAX_COUNT
from questbox.games.gold.flow import end_if_no_dragons, proceed
from questbox.games.gold.state import Dragon, GoldState, bits_of
from questbox.games.gold.supply import deal_hidden, lay_dragon
from questbox.games.gold.table import Table
from questbox.games.gold.tokens import (
    COLOURS,
    Heap,
    contains,
    empty,
    excess,
    in_a_row,
    in_words,
    only,
    remove,
)


def start(table: Table, rng: Rng, setup: Setup, events: list[Event] | None) -> GoldState:
    state = GoldState(rng, table)
    state.screens = [empty() for _ in table.names]
    state.seen = [empty() for _ in table.names]
    state.hands = [[] for _ in table.names]
    state.hidden = deal_hidden(table.edition, {}, rng)
    state.pile = list(range(len(table.edition.dragons)))
    rng.shuffle(state.pile)
    state.deck = table.deck.copy()
    rng.shuffle(state.deck)
    drawn_first = rng.below(table.size)
    state.first = state.turn = drawn_first if setup.first == NOBODY else setup.first
    if setup.given:
        _Arranger(state, setup).arrange()
    else:
        state.bag = in_a_row(table.edition.supply)
        _fill_places(state)
        for seat in range(table.size):
            _deal_card(state, seat)
    state.events = events  # the deal is told in brief, once it is complete
    if not setup.over:
        end_if_no_dragons(state)
        if events is not None and not state.ending:
            _tell_opening(state)
        proceed(state)
    return state


def _tell_opening(state: GoldState) -> None:
    dragons = [state.dragon_name(dragon) for dragon in state.dragons if dragon is not None]
    state.tell("dragons", "gold.dragons", f"Treasure is guarded by {listing(dragons)}.", {"dragons": dragons})
    for seat, hand in enumerate(state.hands):
        if hand:
            name, cards = state.name(seat), [state.table.edition.cards[card] for card in hand]
            text = f"{name} holds {listing([f'the {card.name}' for card in cards])}."
            state.confide(
                [seat], "hand", "gold.magic", text, {"player": name, "cards": [card.word for card in cards]}
            )
    name = state.name(state.first)
    state.tell("first", "gold.first", f"{name} goes first.", {"player": name})


def _fill_places(state: GoldState) -> None:
    for place, dragon in enumerate(state.dragons):
        if dragon is None:
            lay_dragon(state, place)


def _deal_card(state: GoldState, seat: int) -> None:
    if state.deck:
        state.hands[seat].append(state.deck.pop())


class _Arranger:
    """Places the pieces that a setup names, taking them from the supply."""

    def __init__(self, state: GoldState, setup: Setup) -> None:
        self.state = state
        self.setup = setup
        self.edition = state.table.edition
        self.supply = self.edition.supply.copy()

    def arrange(self) -> None:
        state, fields = self.state, self.setup.section
        for seat, player in enumerate(self.setup.players):
            state.screens[seat] = self._tokens(player, "tokens")
            state.hands[seat] = sorted(self._cards(player, "cards"))
            state.resting[seat] = bits_of(player.choices("resting", self.edition.adventurers, "adventurer"))
            state.ready[seat] ^= state.resting[seat]
        self._dragons(fields)
        self._bag_and_pile(fields)
        state.market_in = fields.number("market_in", state.market_in, high=MAX_COUNT)
        state.discards = self._cards(fields, "discards")
        top = self._cards(fields, "deck")
        for seat, player in enumerate(self.setup.players):
            if not player.has("cards"):
                _deal_card(state, seat)
        state.deck += top[::-1]

    def _take(self, fields: Section, key: str, heap: Heap) -> None:
        if not contains(self.supply, heap):
            raise fields.error(
                key, f"this needs {in_words(excess(heap, self.supply))} more than the game has."
            )
        remove(self.supply, heap)

    def _tokens(self, fields: Section, key: str) -> Heap:
        counts = fields.section(key)
        heap = [counts.number(word, 0) for word in COLOURS]
        self._take(fields, key, heap)
        return heap

    def _cards(self, fields: Section, key: str) -> list[int]:
        cards = fields.choices(key, EFFECTS, "card")
        if cards and not self.state.table.advanced:
            raise fields.error(key, 'Magic Object cards need the option rules = "advanced".')
        for card in cards:
            if card not in self.state.deck:
                raise fields.error(
                    key, f"the game has only {self.edition.cards[card].copies} of '{EFFECTS[card]}'."
                )
            self.state.deck.remove(card)
        return cards

    def _dragons(self, fields: Section) -> None:
        state = self.state
        entries = fields.sections("dragons")
        most = min(len(state.dragons), len(state.pile))
        if len(entries) > most:
            raise fields.error("dragons", f"the table has room for {most} dragons.")
        for place, entry in enumerate(entries):
            strength = entry.number("strength", low=1, high=MAX_COUNT)
            # It stands in for the card that is most like it.
            card = min([(abs(self.edition.dragons[card].strength - strength), card) for card in state.pile])[
                1
            ]
            state.pile.remove(card)
            state.hidden[card] = entry.number("hidden", 0, high=MAX_COUNT)
            dragon = Dragon(card, strength, state.hidden[card], self._tokens(entry, "treasure"))
            state.dragons[place] = dragon
            for attacker in entry.texts("attackers"):
                self._send(entry, attacker, dragon)
            if dragon.damage >= strength:
                raise entry.error("attackers", "these would have slain the dragon already.")

    def _send(self, entry: Section, attacker: str, dragon: Dragon) -> None:
        state = self.state
        name, _, word = attacker.partition(" ")
        seat, adventurer = find(name, state.table.names), find(word, self.edition.adventurers)
        if seat < 0:
            raise entry.error("attackers", unknown("player", name, state.table.names))
        if adventurer < 0:
            raise entry.error("attackers", unknown("adventurer", word, self.edition.adventurers))
        if not state.ready[seat] >> adventurer & 1:
            raise entry.error("attackers", f"{name}'s {word} is already somewhere else.")
        state.ready[seat] ^= 1 << adventurer
        dragon.join(state.table.fighters[seat][adventurer])

    def _bag_and_pile(self, fields: Section) -> None:
        state = self.state
        next_draws = fields.choices("bag", COLOURS, "colour")
        for colour in next_draws:
            self._take(fields, "bag", only(colour))
        state.bag = in_a_row(self.supply)
        del state.pile[fields.number("pile", len(state.pile), high=len(state.pile)) :]
        _fill_places(state)
        most = len(state.bag) + len(next_draws)
        for _ in range(most - fields.number("bag_size", most, len(next_draws), most)):
            state.lost[state.bag.pop(state.rng.below(len(state.bag)))] += 1
        state.bag += next_draws[::-1]
        state.stacked = len(next_draws)
