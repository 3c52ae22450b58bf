"""What a run plays. Every game follows from the plan and its own index, wherever it is played."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from questbox.bots.protocol import read_retries
from questbox.bots.roster import OUTSIDE, PERSON, bots_of, read_bot
from questbox.engine.advisor import Advisor
from questbox.engine.chance import split_mix
from questbox.engine.editions import without_defaults
from questbox.engine.errors import UsageError
from questbox.engine.options import OptionValue
from questbox.engine.section import Section, TomlData
from questbox.engine.spec import GameSpec
from questbox.engine.words import choose, find, fold, listing, quoted
from questbox.match.players import Player, Players
from questbox.match.terms import Terms, make_terms
from questbox.registry import find_game
from questbox.simulation.start import Start
from questbox.simulation.variants import Variant, make_variants, set_and_varied
from questbox.storage.editions import EDITION, doubts
from questbox.version import __version__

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
        """Without an Advisor of the game's own, all rungs play at random."""
        return self.sampled and self.spec.advisor is not Advisor

    @property
    def has_start(self) -> bool:
        return bool(self.setup or self.variants[0].position)

    @property
    def can_save(self) -> bool:
        """No seed leads to a position whose secrets were dealt anew."""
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
        """Mixed, so that runs of neighbouring seeds share no game; of 15 digits, which a spreadsheet keeps."""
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
        """A variant's components as a file holds them, which stay the same when the game gains one."""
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


def make_plan(
    game: str,
    players: str | Sequence[str] | None,
    games: int,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    edition: str | None = None,
    vary: tuple[str, str | Sequence[object]] | None = None,
    commands: Mapping[str, str] | None = None,
    bot_seconds: float | None = None,
    to_save: Sequence[int] = (),
    tweaks: Mapping[str, object] | None = None,
    start: Start | None = None,
    seats: int | None = None,
    warn: Callable[[str], None] = lambda message: None,
    bot_retries: int = 0,
) -> Plan:
    """Check all that the user asked for, before any game is played.

    `players` are the bots, all `heuristic` by default. With a number of `seats`, they play a tournament.
    """
    spec, commands, options, tweaks = find_game(game), dict(commands or {}), options or {}, tweaks or {}
    names = start.names if start else []
    if players is None:
        players = ["heuristic"] * (len(names) or spec.min_players)
    bots = tuple(_read_bot(spec, text, commands) for text in Section({"players": players}).texts("players"))
    games = Section({"games": games}).number("games", low=1, high=MAX_GAMES)
    count = len(bots) if seats is None else seats
    spec.check_players(count)
    if names and len(names) != count:
        raise UsageError(f"The set-up is for {len(names)} players ({listing(names)}), not {count}.")
    if vary and (vary[0] in options or (vary[0] == EDITION and edition is not None)):
        raise set_and_varied(vary[0])
    names = names or [f"p{seat + 1}" for seat in range(count)]
    filed = start.record.terms if start and start.record else None
    standard = make_terms(game, names, seed, {**(filed.options if filed else {}), **options})
    if filed:
        standard = standard._replace(edition=filed.edition, components=filed.components)
    variants = make_variants(standard, edition, tweaks, vary, start)
    plan = Plan(
        spec.name,
        names,
        bots,
        standard.seed,
        games,
        vary[0] if vary else "",
        variants,
        tuple(dict.fromkeys(name for variant in variants for name in variant.metrics)),
        commands,
        start.setup if start and not start.from_log else {},
        bot_seconds,
        frozenset(to_save),
        __version__,
        holdings=seats is None and any(variant.cards or variant.prizes for variant in variants),
        tournament=seats is not None,
        bot_retries=read_retries(bot_retries),
        by_seat=seats is None,
        sampled=seats is None and set(bots) != {"random"},  # random play says nothing of suspense or habits
    )
    _check_saves(plan)
    if start and filed and filed.components is not None and (edition is not None or plan.varied == EDITION):
        warn(
            f"{start.path} has components of its own, which the edition that you chose replaces. "
            "To keep them, make your changes with --tweak."
        )
    _warn_of_doubts(spec, plan, [*tweaks, plan.varied] if plan.varied else list(tweaks), warn)
    for name in commands:
        if OUTSIDE + name not in bots:
            warn(f"The bot {quoted(name)} has no seat: name it among the players.")
    return _in_whole_rounds(plan) if plan.tournament else plan


def _warn_of_doubts(spec: GameSpec, plan: Plan, tweaks: list[str], warn: Callable[[str], None]) -> None:
    """A tweak may well be idle in one variant, so only what holds for all of them is told."""
    if not any(variant.from_file for variant in plan.variants):
        return
    games = [spec.open(plan.names, each.options, each.edition, each.components) for each in plan.variants]
    paths = [path for path in tweaks if find(path, [option.name for option in spec.options]) < 0]
    found = [doubts(game, paths) for game in games]
    shared = [doubt for doubt in found[0] if all(doubt in others for others in found)]
    for doubt in dict.fromkeys([*(warning for game in games for warning in game.warnings), *shared]):
        warn(doubt)


def bot_labels(bots: Sequence[str]) -> list[str]:
    """Names that tell equal bots apart by their place in --players."""
    return [f"{bot} #{place}" if bots.count(bot) > 1 else bot for place, bot in enumerate(bots, 1)]


def _check_saves(plan: Plan) -> None:
    if plan.to_save and not plan.can_save:
        raise UsageError(
            "A game that starts from a save's position has no log from a seed, so it cannot be saved."
        )
    for number in sorted(plan.to_save):
        if not 1 <= number <= plan.games:
            raise UsageError(
                f"There is no game {number} to save: the games are numbered 1 to {plan.games:,}."
            )


def _in_whole_rounds(plan: Plan) -> Plan:
    if len(plan.bots) < 2 or len(plan.names) < 2:
        raise UsageError("A tournament needs two bots or more, as in --bots heuristic,random, and two seats.")
    for bot in plan.bots:
        if plan.bots.count(bot) > 1:
            raise UsageError(f"The bot {quoted(bot)} is named twice.")
    if plan.games < plan.games_in_round:
        raise UsageError(
            f"{len(plan.bots)} bots need --games {plan.games_in_round} or more: each pair plays twice in a round."
        )
    return plan._replace(games=plan.games - plan.games % plan.games_in_round)


@cache
def _pairs(count: int) -> list[tuple[int, int]]:
    return list(combinations(range(count), 2))


@cache
def _seatings(count: int) -> list[list[int]]:
    """All move on by one seat each game. After a full turn they change neighbours, since those matter too."""
    circles = [[0, *others] for others in permutations(range(1, count))]
    return [circle[-shift:] + circle[:-shift] for circle in circles for shift in range(count)]


def _read_bot(spec: GameSpec, text: str, commands: Mapping[str, str]) -> str:
    kind = fold(text).partition(":")[0].strip()
    if kind == PERSON:
        raise UsageError("Only bots can play in a simulation, as in heuristic,random.")
    if f"{kind}:" != OUTSIDE:
        choose(kind, [*bots_of(spec), *commands], "bot")
    bot = read_bot(text, commands, spec.style_names)
    name = bot.removeprefix(OUTSIDE)
    if name != bot and name not in commands:
        raise UsageError(f"Say how to run the outside bot {quoted(name)}: --bot {name}=COMMAND.")
    return bot
