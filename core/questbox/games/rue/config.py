"""All that is fixed for one game: the players, their options and the edition's components."""

from typing import Final

from questbox.engine.config import Config
from questbox.engine.errors import UsageError
from questbox.engine.options import Options
from questbox.engine.section import Components, Section
from questbox.engine.words import choose, counted, listing
from questbox.games.rue import city, edition, fair_start, places
from questbox.games.rue.chapters import Chapters
from questbox.games.rue.edition import DEAREST, MOST, Card, CardId, Deck
from questbox.games.rue.pieces import COPPER, GOLD, LONG, SHORT, SILVER, Goods
from questbox.games.rue.prospects import Limits, Prospects

_GATE_FIGURES: Final = ("pay", "tiles", "day_lamps", "night_lamps", "gold", "alms", "steps", "gates", "purse")
LONGEST_ROW: Final = 12  # what a board has room to draw
POINTS: Final = ("finish", "gate", "heavenly", "empty_lamp", "missing", "earthly")


class RueConfig(Config):
    """The treasury's sizes, the prices, the city, its gates, and each seat's deck."""

    def __init__(self, names: list[str], options: Options, fields: Components) -> None:
        super().__init__(names)
        self.max_rounds: int = options["max_rounds"]
        self.chapters = chapters = Chapters(fields)

        start = fields.section("start")
        treasury = fields.section("treasury")
        self.day_bread = treasury.number("day_bread", low=1, high=LONGEST_ROW)
        self.night_bread = treasury.number("night_bread", low=1, high=LONGEST_ROW)
        self.lamp_spaces = treasury.number("lamps", low=1, high=LONGEST_ROW)  # on each side
        self.most_lamps = 2 * self.lamp_spaces
        self.glasses = {SHORT: self.day_bread, LONG: self.night_bread}  # issued to each player
        self.day_length = self.day_bread + self.night_bread  # in hourglasses
        self.hand = treasury.number("cards", low=1, high=4)
        self.dealings = treasury.number("dealings", low=1, high=MOST)
        self.start_copper = start.number("copper", high=DEAREST)
        self.start_bread = start.number("bread", high=MOST)
        self.start_lamps = start.number("lamps", high=self.most_lamps)
        self.fair_copper = fair_start.read_amounts(fields.section("fair_start"))
        fair = options.get("start") == "fair"
        # In turn order.
        self.extra_copper = self.fair_copper[options["gates"]][len(names)] if fair else [0] * len(names)

        welcome = fields.section("welcome")
        self.welcome_map = welcome.flag("map")  # whether whoever enters sends a map to those outside
        self.welcome_gifts = fair_start.read_gifts(welcome, options["gates"], len(names))
        # A turn in the city that begins with less unspent bread begins with a new day.
        self.morning_bread = fields.section("morning").number("bread", 0, high=MOST)

        self.step_bread = fields.section("walk").number("bread", low=1, high=MOST)
        loan = fields.section("loan")  # always enough for a step, so that nobody is stranded
        self.loan_bread = max(loan.number("bread", low=1, high=MOST), self.step_bread)
        self.loan_glasses = max(loan.number("hourglasses", low=1, high=MOST), self.step_bread)
        self.rate = rate = fields.section("bench").number("rate", low=2, high=100)
        self.values = {COPPER: 1, SILVER: rate, GOLD: rate * rate}  # in copper

        points = fields.section("points")
        self.points = {key: points.number(key, low=-DEAREST, high=DEAREST) for key in POINTS}

        prices = fields.section("prices")
        self.prices: dict[places.Place, Goods] = {place: {} for place in [places.START, *places.IN_CITY]}
        for seller in places.SELLERS:
            self.prices[seller] = edition.read_prices(prices.section(seller.name), chapters.clocks)
        self.inn_fee = prices.number("inn", high=DEAREST)
        hospitality = prices.number("hospitality", 0, high=DEAREST)
        self.hospitality = hospitality if chapters.gifts else 0  # 0 if no gift earns a bed
        # In each kind of coin, rounded up.
        self.least_for_a_bed = [(coin, -(-hospitality // value)) for coin, value in self.values.items()]
        chapel = fields.section("chapel")
        self.prayer_lamps = chapel.number("pray", low=1, high=MOST)
        self.chapel_lights = chapel.number("light", low=1, high=MOST)
        self.alms_bread = fields.section("homeless").number("bread", low=1, high=MOST)
        alms = fields.section("alms")
        self.alms_copper = alms.number("copper", low=1, high=DEAREST)
        self.alms_lamps = alms.number("lamps", high=MOST)

        listed = fields.section("gates")
        short = options["gates"] == "printed"
        gates = edition.read_gates(listed, self.lamp_spaces, self.hand, rate, short)
        self.gates = chapters.gates_in_play(listed, gates, short)
        self.levels = city.lay_out(fields, gates, self.gates)
        self.all_gates = list(gates.values())
        self._check_step(fields)
        self.seekers = gates["seekers"]
        self.kings = gates["kings"]

        cards = fields.section("cards")
        self.card_names = cards.present()
        self.cards = [
            Card(CardId(n), name, cards.section(name), rate) for n, name in enumerate(self.card_names)
        ]
        decks = fields.section("decks")
        self.all_decks = [
            Deck(name, decks.section(name), self.cards, chapters.clocks) for name in decks.present()
        ]
        if not self.all_decks:
            raise fields.error("decks", "there must be at least one deck.")
        self.decks = self._choose_decks(options["decks"])
        self._check_way_to_the_king(fields)
        self._note_unused(fields, fair)

    def _check_way_to_the_king(self, fields: Components) -> None:
        obstacle = Prospects(self.levels, self.decks, self.prices, self._limits()).obstacle(
            self.gates, self.kings
        )
        if not obstacle:
            return
        problem = f"Nobody could gain the {self.kings.title}: {obstacle}"
        if left_out := self.chapters.left_out():
            raise UsageError(f"{problem}. This game is played without {listing(left_out)}.")
        # Only a warning, since a release accepted such editions and their saves must open.
        fields.warnings.append(f"{problem}. So the game will last all {self.max_rounds} rounds.")

    def _limits(self) -> Limits:
        givers = len(self.seats) if self.chapters.gifts else 1
        return Limits(
            bread_spaces=(self.day_bread, self.night_bread),
            lamp_spaces=self.lamp_spaces,
            bread_outside=givers * self.start_bread + self.loan_bread,
            cards_a_turn=self.hand + 1,
            step_bread=self.step_bread,
            chapel_lights=self.chapel_lights,
        )

    def _note_unused(self, fields: Components, fair: bool) -> None:
        chapters = self.chapters
        if not fair:
            fields.unused(["fair_start"], since="the option start is not fair")
        if not chapters.camel_gate:
            fields.unused(["gates.camel"], since="camel_gate.enabled is false")
        if not chapters.gifts:
            fields.unused(["prices.hospitality"], since="gifts.enabled is false")
        if not chapters.clocks:
            paths = [f"prices.{seller.name}.clock" for seller in places.SELLERS]
            paths += [f"cards.{card.name}" for card in self.cards if card.clock]
            fields.unused(paths, since="clocks.enabled is false")
        for gate in self.all_gates:
            if gate not in self.gates:
                paths = [f"gates.{gate.name}.{key}" for key in _GATE_FIGURES]
                fields.unused(paths, since="the option gates is printed")

    def _check_step(self, fields: Section) -> None:
        most = min([max(self.day_bread, self.night_bread), *[2 * level.hours for level in self.levels[1:]]])
        if self.step_bread > most:
            raise fields.error(
                "walk.bread", f"nobody could walk, since a turn may put out only {most} bread."
            )

    def _choose_decks(self, wanted: list[str]) -> list[Deck]:
        decks = self.all_decks
        if not wanted:
            return [decks[seat % len(decks)] for seat in self.seats]
        chosen = [decks[choose(name, [deck.name for deck in decks], "deck")] for name in wanted]
        if len(chosen) != len(self.seats):
            raise UsageError(
                f"options.decks: name one deck for each of the {len(self.seats)} players, "
                f"not {counted(len(chosen), 'deck')}."
            )
        return chosen
