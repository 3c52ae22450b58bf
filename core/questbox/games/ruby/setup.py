"""The opening position, and what `[setup]` may change in it."""

from questbox.engine.chance import Rng
from questbox.engine.events import Event
from questbox.engine.seats import NOBODY, ONLY, SeatId
from questbox.engine.section import Section
from questbox.engine.setup import Setup
from questbox.engine.supply import Supply
from questbox.engine.words import choose
from questbox.games.ruby.actions import cards, flow
from questbox.games.ruby.config import DANGER_LEVEL, PRINCESS_LEVEL, TOP_LEVEL, RubyConfig
from questbox.games.ruby.edition import CHAPTERS
from questbox.games.ruby.narration import Rolls, rubies, tell_rolls
from questbox.games.ruby.pieces import NO_CARD, START_NAME, Card
from questbox.games.ruby.state import Knight, RubyState, empty_state


def start(config: RubyConfig, rng: Rng, setup: Setup, events: list[Event] | None) -> RubyState:
    state = empty_state(config, rng)
    state.events = None if setup.over else events
    # The dice come before the shuffle, so that a seed picks the same first player at every level.
    _roll_for_start(state, setup.first)
    if setup.given:
        _SetupReader(state, setup).read()
    else:
        cards.deal(state, config.deck.copy())
    if state.events is not None:
        _welcome(state)
    if setup.given and not setup.over:
        cards.deal_again_if_stuck(state)
        flow.settle(state, state.first)
    state.events = events
    return state


def _roll_for_start(state: RubyState, first: SeatId) -> None:
    """The highest roll starts, unless the set-up says who does, and the lowest is the treasurer."""
    lowest = state.config.seats
    if first == NOBODY:
        rolls = _roll_all(state, state.config.seats, "Who starts?")
        first = _roll_off(state, _extremes(rolls, highest=True), "A tie! Who starts?", highest=True)
        lowest = _extremes(rolls, highest=False)
    lowest = [seat for seat in lowest if seat != first]
    state.treasurer = _roll_off(state, lowest, "Who is the treasurer?", highest=False)
    state.first = state.turn = first
    state.waiting = ONLY[first]


def _roll_off(state: RubyState, seats: list[SeatId], question: str, highest: bool) -> SeatId:
    """Roll until one seat alone is highest, or lowest."""
    while len(seats) > 1:
        seats = _extremes(_roll_all(state, seats, question), highest)
    return seats[0]


def _roll_all(state: RubyState, seats: list[SeatId], question: str) -> Rolls:
    rolls = {seat: state.rng.below(state.config.edition.die_sides) + 1 for seat in seats}
    if state.events is not None:
        tell_rolls(state, "start-rolls", "ruby.start", question, rolls, NOBODY)
    return rolls


def _extremes(rolls: Rolls, highest: bool) -> list[SeatId]:
    extreme = max(rolls.values()) if highest else min(rolls.values())
    return [seat for seat, roll in rolls.items() if roll == extreme]


def _welcome(state: RubyState) -> None:
    treasurer = state.name(state.treasurer)
    deed = f"goes first, and {treasurer} is the treasurer."
    state.narrate(state.first, "start", "ruby.start", deed, {"treasurer": treasurer})
    protector = state.princess.protector
    if protector != NOBODY:
        state.narrate(protector, "princess", "ruby.next-game", "protects the princess from the start.")
    small, large = state.config.small_spaces, state.config.large_spaces
    text = f"Fill your castle with {rubies(small, large)} to win!"
    state.tell("goal", state.config.win_rule, text, {"small": small, "large": large})
    for chapter, (rule, words) in CHAPTERS.items():
        comes_in = state.config.level == TOP_LEVEL or chapter == "collisions"
        if comes_in and chapter not in state.config.edition.chapters:
            state.tell("custom", rule, f"This game is played without {words}.")


class _SetupReader:
    """Puts what `[setup]` asks for into an empty state, and deals the other cards."""

    def __init__(self, state: RubyState, setup: Setup) -> None:
        self.state = state
        self.config = state.config
        self.setup = setup
        self.supply = Supply(state.config.deck)

    def read(self) -> None:
        state, given = self.state, self.setup.section
        state.dice = given.numbers("dice", 1, self.config.edition.die_sides)[::-1]
        state.round = given.number("round", 1, 1, self.config.max_rounds)
        for knight in state.knights:
            self._read_knight(knight, self.setup.players[knight.seat])
        self._read_course(given)
        self._read_piles(given)

        state.princess.protector = self.setup.seat("princess")
        self._needs_level(given, "princess", PRINCESS_LEVEL, state.princess.protector != NOBODY)
        if given.has("captive"):
            state.danger = self.config.dangers[
                given.choice("captive", self.config.edition.dangers, None, "danger")
            ]
            state.princess.lose_protector()
        self._needs_level(given, "captive", DANGER_LEVEL, state.danger is not NO_CARD)

        jackpot = given.section("jackpot")
        state.jackpot_small = jackpot.number("small", 0)
        state.jackpot_large = jackpot.number("large", 0)
        if state.jackpot_small or state.jackpot_large:
            self._needs_chapter(given, "jackpot", self.config.has_jackpot, "the jackpot")

    def _read_knight(self, knight: Knight, given: Section) -> None:
        edition = self.config.edition
        knight.small = given.number("small", 0)
        knight.large = given.number("large", 0)
        squares = [knight.side.start, *self.config.ring]
        knight.square = squares[given.choice("square", [START_NAME, *self.config.squares], 0, "square")]
        for other in self.state.knights:
            if other.square is knight.square and other is not knight and self.config.has_collisions:
                raise given.error(
                    "square", f"{other.name} is already there, and knights cannot share a square."
                )
        knight.on_foot = given.flag("on_foot")
        if knight.on_foot:
            self._needs_chapter(given, "on_foot", self.config.has_walking, "manners and duels")
        knight.saves = given.number("saves", 0, 0, edition.jackpot_saves - 1)
        if knight.saves:
            self._needs_chapter(given, "saves", self.config.has_jackpot, "the jackpot")
        for index in given.choices("bought", edition.dangers, "danger"):
            knight.bought.append(self._claim(edition.dangers[index], given, "bought"))

    def _read_course(self, given: Section) -> None:
        state, config = self.state, self.config
        placed = given.section("cards")
        for key in placed.present():
            number = choose(key, config.place_names, "place in setup.cards")
            name = config.card_names[placed.choice(key, config.card_names, None, "card")]
            state.course[number] = self._claim(name, placed, key)
        for number in given.choices("face_up", config.place_names, "place"):
            place, card = config.places[number], state.course[number]
            if card is NO_CARD or card.is_danger:
                raise given.error("face_up", f"put a symbol card at {place.name} in setup.cards.")
            state.face_up |= place.bit
        state.shown = state.face_up

    def _read_piles(self, given: Section) -> None:
        state, names = self.state, self.config.card_names
        draws = [self._claim(names[index], given, "draws") for index in given.choices("draws", names, "card")]
        if len(self.supply.left) < state.course.count(NO_CARD):
            raise given.error("draws", "too few cards are left to fill the course.")
        cards.deal(state, self.supply.left)
        state.used = [state.new.pop() for _ in range(given.number("used", 0, 0, len(state.new)))]
        state.new += draws[::-1]

    def _claim(self, name: str, given: Section, key: str) -> Card:
        card = self.config.cards[name]
        self._needs_level(given, key, DANGER_LEVEL, card.is_danger)
        return self.supply.claim(
            card, given, key, f"the game has only {self.config.copies[card]} {name} cards."
        )

    def _needs_chapter(self, given: Section, key: str, is_played: bool, chapter: str) -> None:
        """Refuse a key that belongs to a chapter of the top level, unless the game has that chapter."""
        self._needs_level(given, key, TOP_LEVEL, is_used=True)
        if not is_played:
            raise given.error(key, f"this game is played without {chapter}.")

    def _needs_level(self, given: Section, key: str, level: int, is_used: bool) -> None:
        actual = self.config.level
        if is_used and actual < level:
            raise given.error(key, f"this comes in at level {level}, and the game is at level {actual}.")
