"""What a run plays. Every game follows from the plan and its own index, wherever it is played."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from questbox.engine.advisor import Advisor
from questbox.engine.chance import split_mix
from questbox.engine.editions import without_defaults
from questbox.engine.options import OptionValue
from questbox.engine.section import TomlData
from questbox.engine.spec import GameSpec
from questbox.match.players import Player, Players
from questbox.match.terms import Terms
from questbox.registry import find_game
from questbox.simulation.variants import Variant

MAX_GAMES = 10**9


class Plan(NamedTuple):
    """All the games of a run. It holds only plain data, since it is pickled for workers.

    Indices count from 0 through all variants of game 1, then all variants of game 2, and so on.
    A tournament goes in rounds: on one seed, each pair of bots plays two games, with their seats swapped.
    """

    game: str
    names: list[str]  # of the players, by seat
    bots: tuple[str, ...]
    seed: int
    games: int  # for each variant
    varied: str  # the key of --vary, or empty
    variants: tuple[Variant, ...]
    metrics: tuple[str, ...]
    commands: dict[str, str]  # of outside bots
    setup: TomlData
    bot_seconds: float | None = None
    to_save: frozenset[int] = frozenset()  # game numbers
    version: str = ""
    holdings: bool = False  # whether each seat's cards and prizes are recorded
    tournament: bool = False
    bot_retries: int = 0
    by_seat: bool = False  # whether each seat's metrics are recorded
    sampled: bool = False  # whether some games are watched, and some have an extra game of the ladder

    @property
    def spec(self) -> GameSpec:
        return find_game(self.game)

    @property
    def total(self) -> int:
        return self.games * len(self.variants)

    @property
    def shared_options(self) -> dict[str, OptionValue]:
        return {key: value for key, value in self.variants[0].options.items() if key != self.varied}

    @property
    def milestones(self) -> list[str]:
        """The metrics whose first round is recorded: all but the uses of cards."""
        uses = {metric for variant in self.variants for metric in variant.cards.values()}
        return [name for name in self.metrics if name not in uses]

    @property
    def has_ladder(self) -> bool:
        """Whether extra games measure skill. That takes an Advisor of the game's own, or all rungs play at random."""
        return self.sampled and self.spec.advisor is not Advisor

    @property
    def has_start(self) -> bool:
        return bool(self.setup or self.variants[0].position)

    @property
    def can_save(self) -> bool:
        """Whether games can be written as saves. One from a save's position cannot: no seed and log lead to it."""
        return self.variants[0].position is None

    @property
    def games_in_round(self) -> int:
        return len(self.bots) * (len(self.bots) - 1)

    def number(self, index: int) -> int:
        """The number by which users know a game, from 1. Its variants share it."""
        return index // len(self.variants) + 1

    def variant(self, index: int) -> Variant:
        return self.variants[index % len(self.variants)]

    def seed_of(self, index: int) -> int:
        """A game's seed. It is hashed, so that nearby runs share no game, and cut to a spreadsheet's 15 digits."""
        deal = index // self.games_in_round + 1 if self.tournament else self.number(index)
        return split_mix(self.seed, deal) >> 15

    def pair(self, index: int) -> tuple[int, int]:
        """The places in `bots` of the two that meet in a game of a tournament."""
        return _pairs(len(self.bots))[index % self.games_in_round // 2]

    def seating(self, index: int) -> list[int]:
        """For each seat, its bot's place in `bots`."""
        if self.tournament:
            # The two sit alternately. At an odd table that makes two neighbours alike, and they move round.
            seats, pair, shift = len(self.names), self.pair(index), index // self.games_in_round
            return [pair[((seat + shift) % seats + index) % 2] for seat in range(seats)]
        cycle = _seatings(len(self.bots))
        return cycle[(self.number(index) - 1) % len(cycle)]

    def written_components(self, variant: Variant) -> TomlData:
        """A variant's components as a file holds them: without defaults, so that a later release hashes them alike."""
        return without_defaults(variant.components, self.spec.lineage(variant.edition).added_components())

    def terms_of(self, index: int) -> Terms:
        """The terms of the match that plays this very game."""
        variant = self.variant(index)
        seated = zip(self.names, self.seating(index), strict=True)
        players = Players(Player(name, self.bots[place]) for name, place in seated)
        components = self.written_components(variant) if variant.from_file else None
        return Terms(
            self.spec, variant.edition, self.seed_of(index), players, variant.options, self.setup, components
        )


def bot_labels(bots: Sequence[str]) -> list[str]:
    """Names that tell equal bots apart by their place in --players."""
    return [f"{bot} #{place}" if bots.count(bot) > 1 else bot for place, bot in enumerate(bots, 1)]


@cache
def _pairs(count: int) -> list[tuple[int, int]]:
    return list(combinations(range(count), 2))


@cache
def _seatings(count: int) -> list[list[int]]:
    """The cycle of seatings: all move on by one seat each game, and change neighbours after each full turn."""
    circles = [[0, *others] for others in permutations(range(1, count))]
    return [circle[-shift:] + circle[:-shift] for circle in circles for shift in range(count)]
