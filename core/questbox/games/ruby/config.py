"""What is fixed for a whole game: the level, the cards and the shape of the course."""

from typing import Final, final

from questbox.engine.config import Config
from questbox.engine.errors import UsageError
from questbox.engine.options import Options
from questbox.engine.phase import Phase
from questbox.engine.section import Components
from questbox.games.ruby.edition import CHAPTERS, RubyEdition
from questbox.games.ruby.pieces import NO_CARD, NOWHERE, SIDE_NAMES, Card, Place, Side, Square

# The level at which each part of the game comes in.
PRINCESS_LEVEL: Final = 2
DANGER_LEVEL: Final = 3
TOP_LEVEL: Final = 4
# The components that come in with a level.
_WITH_DANGERS: Final = ("cards.danger_copies", "prices.danger_card", "rewards.rescue", "payments")
_AT_THE_TOP: Final = (
    "crusade",
    "jackpot",
    "songs",
    "prices.horse",
    "rewards.failed_song",
    "castle.small_at_level_four",
)


@final
class RubyConfig(Config):
    """The options, and the pieces that the edition and the level call for."""

    def __init__(self, names: list[str], options: Options, components: Components) -> None:
        super().__init__(names)
        self.edition = edition = RubyEdition(components)
        self.level: int = options["level"]
        self.max_rounds: int = options["max_rounds"]
        self.unanimous: bool = options["song_vote"] == "unanimous"
        self.is_race: bool = options.get("alarm") == "race"

        # The chapters that this game is played with.
        self.has_princess: bool = self.level >= PRINCESS_LEVEL
        self.has_dangers: bool = self.level >= DANGER_LEVEL
        self.has_collisions = "collisions" in edition.chapters
        at_top: bool = self.level == TOP_LEVEL
        self.has_crusade = at_top and "crusade" in edition.chapters
        self.has_duels = at_top and "duels" in edition.chapters
        self.has_jackpot = at_top and "jackpot" in edition.chapters
        self.has_manners = at_top and "manners" in edition.chapters
        self.has_songs = at_top and "songs" in edition.chapters
        self.phases = {phase.name: phase for phase in _phases(components.pieces)}

        self.small_spaces = edition.castle_small_at_four if self.level == TOP_LEVEL else edition.castle_small
        self.large_spaces = edition.castle_large
        self.full_castle = self.small_spaces + edition.large_price * self.large_spaces

        self.card_names = edition.dangers + edition.symbols
        cards = [Card(name, n, name in edition.dangers) for n, name in enumerate(self.card_names)]
        self.cards = {card.name: card for card in cards}
        self.dangers = [card for card in cards if card.is_danger]
        danger_copies = edition.danger_copies if self.has_dangers else 0
        self.copies = {card: danger_copies if card.is_danger else edition.symbol_copies for card in cards}
        self.deck = pile_of(self.copies)

        self.places: list[Place] = []
        self.ring: list[Square] = []
        sides = [self._add_side(name, self.dangers[n]) for n, name in enumerate(SIDE_NAMES)]
        self.sides = sides[::2] if len(names) == 2 else sides  # by seat: two players sit face to face
        self.place_names = [place.name for place in self.places]
        self.squares = {square.name: square for square in self.ring}
        self._note_unused(components)

    def _note_unused(self, components: Components) -> None:
        if self.level < TOP_LEVEL:
            components.unused(_AT_THE_TOP, since="that comes in at level 4")
        if not self.has_dangers:
            components.unused(_WITH_DANGERS, since="that comes in at level 3")
        if not self.has_princess:
            components.unused(["rewards.protector", "rewards.lucky_roll"], since="that comes in at level 2")
        for chapter in CHAPTERS:
            if chapter not in self.edition.chapters:
                components.unused([chapter], since=f"{chapter}.enabled is false")
        if not self.has_songs:
            components.unused(["rewards.failed_song"], since="songs.enabled is false")
        if not self.has_walking:
            components.unused(["prices.horse"], since="nobody loses a horse without manners and duels")
        if not self.is_race:
            components.unused(["race"], since="the option alarm is not race")

    @property
    def has_walking(self) -> bool:
        """Whether a knight can lose the horse."""
        return self.has_duels or self.has_manners

    @property
    def win_rule(self) -> str:
        return "ruby.win-four" if self.level == TOP_LEVEL else "ruby.win"

    def _add_side(self, name: str, danger: Card) -> Side:
        corner = Square(danger.name, len(self.ring), NOWHERE, danger)
        self.ring.append(corner)
        places = [Place(f"{name}{n + 1}", len(self.places) + n) for n in range(self.edition.cards_per_side)]
        for place in places:
            self.places.append(place)
            self.ring.append(Square(place.name, len(self.ring), place, NO_CARD))
        return Side(name, corner, places)


def _phases(pieces: list[object]) -> list[Phase]:
    """An edition's cards are components, so the only pieces that come as code are its phases."""
    phases = [piece for piece in pieces if isinstance(piece, Phase)]
    if len(phases) < len(pieces):
        raise UsageError("An edition of ruby adds only Phases as pieces. Its cards go in its edition file.")
    return phases


def pile_of(copies: dict[Card, int]) -> list[Card]:
    """So many of each card, in order."""
    pile: list[Card] = []
    for card, count in copies.items():
        pile += [card] * count
    return pile
