"""The opening position: dealt by chance, or chosen in `[setup]`."""

from questbox.engine.chance import Rng
from questbox.engine.events import Event
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.section import Section
from questbox.engine.setup import Setup
from questbox.engine.supply import Supply
from questbox.engine.words import counted, find, listing, unknown
from questbox.games.gold import heaps, memory
from questbox.games.gold.actions import draws, flow
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.edition import CHAPTERS, MAX_COUNT
from questbox.games.gold.parts import Dragon
from questbox.games.gold.pieces import COLOUR_WORDS, COLOURS, PLACES, Card, party_of
from questbox.games.gold.state import GoldState, bare_table


def start(config: GoldConfig, rng: Rng, setup: Setup, events: list[Event] | None) -> GoldState:
    state = bare_table(config, rng, setup.first)
    state.hidden = draws.deal_hidden(config.edition, {}, rng)
    state.pile = Supply(config.edition.dragons).shuffled(rng)
    state.deck = Supply(config.deck).shuffled(rng)
    drawn_first = rng.choice(config.seats)
    if setup.first == NOBODY:
        state.first = state.turn = drawn_first
    if setup.given:
        _Arranger(state).arrange(setup)
    else:
        state.bag = config.bag.copy()
        _fill_places(state)
        for seat in config.seats:
            _deal_cards(state, seat)
    state.events = events  # the deal is told in brief, once it is complete
    if not setup.over:
        flow.end_if_no_dragons(state)
        if events is not None and not state.ending:
            _tell_opening(state)
        flow.proceed(state)
    return state


def _tell_opening(state: GoldState) -> None:
    for chapter in state.config.edition.left_out:
        if chapter != "curse" or state.config.advanced:
            powers = "' powers: they only fight" if chapter in ("thieves", "wizards") else ""
            state.tell("custom", CHAPTERS[chapter], f"This game is played without the {chapter}{powers}.")
    dragons = [dragon.name for dragon in state.face_up()]
    text = f"Treasure is guarded by {listing(dragons)}."
    state.tell("dragons", "gold.dragons", text, {"dragons": dragons}).also_from("gold.tokens")
    for seat in state.config.seats:
        if hand := state.players[seat].hand:
            titles = listing([f"the {state.config.edition.cards[card].name}" for card in hand])
            event = state.narrate(seat, "hand", "gold.magic", f"holds {titles}.", {"cards": hand.copy()})
            event.only_for([seat])
    state.narrate(state.first, "first", "gold.first", "goes first.")
    seats = state.config.seats
    for seat in seats[state.first :] + seats[: state.first]:
        if points := state.config.head_start(seat, state.first):
            deed = f"gets {counted(points, 'point')}, for a fair start."
            state.narrate(seat, "fair-start", "gold.fair-start", deed, {"points": points})
    for dragon in state.face_up():
        draws.tell_of_curse(state, dragon, dragon.treasure)


def _fill_places(state: GoldState) -> None:
    for place in PLACES[: len(state.dragons)]:
        if state.dragons[place] is None:
            draws.lay_dragon(state, place)


def _deal_cards(state: GoldState, seat: SeatId) -> None:
    edition = state.config.edition
    hand = [state.deck.pop() for _ in range(min(edition.cards_dealt, len(state.deck)))]
    state.players[seat].hand = edition.in_order(hand)


class _Arranger:
    """Places the pieces that a setup names, taking them from the supply."""

    def __init__(self, state: GoldState) -> None:
        self.state = state
        self.edition = state.config.edition
        self.supply = self.edition.supply.copy()
        self.deck = Supply(state.deck)

    def arrange(self, setup: Setup) -> None:
        state, section = self.state, setup.section
        for seat, player in zip(state.config.seats, setup.players, strict=True):
            state.players[seat].screen = self._tokens(player, "tokens")
            if state.players[seat].screen:
                memory.note_secret_deal(state, seat, seat)
            state.players[seat].hand = self.edition.in_order(self._cards(player, "cards"))
            state.players[seat].resting = party_of(
                player.choices("resting", self.edition.adventurers, "adventurer")
            )
            state.players[seat].ready ^= state.players[seat].resting
        self._dragons(section)
        self._bag_and_pile(section)
        state.market_in = section.number("market_in", state.market_in, high=MAX_COUNT)
        if state.market_in and "market" in self.edition.left_out:
            raise section.error("market_in", "this game is played without the market.")
        state.discards = self._cards(section, "discards")
        top = self._cards(section, "deck")
        state.deck = self.deck.left
        for seat in state.config.seats:
            if not setup.players[seat].has("cards"):
                _deal_cards(state, seat)
        state.deck += top[::-1]

    def _take(self, section: Section, key: str, counts: heaps.Counts) -> None:
        lacking = heaps.excess(counts, self.supply)
        if any(lacking):
            raise section.error(key, f"this needs {heaps.in_words(lacking)} more than the game has.")
        heaps.remove(self.supply, counts)

    def _tokens(self, section: Section, key: str) -> heaps.Heap:
        table = section.section(key)
        counts = [table.number(word, 0) for word in COLOUR_WORDS]
        self._take(section, key, counts)
        return heaps.heap_of(counts)

    def _cards(self, section: Section, key: str) -> list[Card]:
        words = list(self.edition.cards)
        cards = [words[index] for index in section.choices(key, words, "card")]
        if cards and not self.state.config.advanced:
            raise section.error(key, 'Magic Object cards need the option rules = "advanced".')
        for card in cards:
            chapter = self.edition.cards[card].chapter
            if chapter in self.edition.left_out:
                raise section.error(key, f"a game without the {chapter} has no card '{card}'.")
            shortage = f"the game has only {self.edition.cards[card].copies} of '{card}'."
            self.deck.claim(card, section, key, shortage)
        return cards

    def _dragons(self, section: Section) -> None:
        state = self.state
        entries = section.sections("dragons")
        most = min(len(state.dragons), len(state.pile))
        if len(entries) > most:
            raise section.error("dragons", f"the table has room for {most} dragons.")
        for place, entry in zip(PLACES, entries, strict=False):
            strength = entry.number("strength", low=1, high=MAX_COUNT)
            # It stands in for the card that is most like it.
            cards = [card for card in self.edition.dragons if card in state.pile]
            gaps = [abs(card.strength - strength) for card in cards]
            card = cards[gaps.index(min(gaps))]
            state.pile.remove(card)
            hidden = state.hidden[card.name] = entry.number("hidden", 0, high=MAX_COUNT)
            dragon = Dragon(card.name, place, strength, hidden, self._tokens(entry, "treasure"), [])
            state.put(place, dragon)
            for attacker in entry.texts("attackers"):
                self._send(entry, attacker, dragon)
            if dragon.damage >= strength:
                raise entry.error("attackers", "these would have slain the dragon already.")

    def _send(self, entry: Section, attacker: str, dragon: Dragon) -> None:
        state = self.state
        name, _, word = attacker.partition(" ")
        seat, adventurer = find(name, state.config.names), find(word, self.edition.adventurers)
        if seat < 0:
            raise entry.error("attackers", unknown("player", name, state.config.names))
        if adventurer < 0:
            raise entry.error("attackers", unknown("adventurer", word, self.edition.adventurers))
        if not state.players[seat].ready >> adventurer & 1:
            raise entry.error("attackers", f"{name}'s {word} is already somewhere else.")
        state.players[seat].ready ^= 1 << adventurer
        dragon.join(state.config.fighters[seat][adventurer])

    def _bag_and_pile(self, section: Section) -> None:
        state = self.state
        next_draws = [COLOURS[index] for index in section.choices("bag", COLOUR_WORDS, "colour")]
        for colour in next_draws:
            self._take(section, "bag", heaps.only(colour).counts())
        state.bag = heaps.in_a_row(self.supply)
        del state.pile[section.number("pile", len(state.pile), high=len(state.pile)) :]
        _fill_places(state)
        most = len(state.bag) + len(next_draws)
        for _ in range(most - section.number("bag_size", most, len(next_draws), most)):
            state.lost += heaps.only(state.bag.pop(state.rng.below(len(state.bag))))
        state.bag += next_draws[::-1]
        state.stacked = len(next_draws)
