"""Bots by name: the ladder, `random`, `heuristic`, `search:200`, a game's styles, and `outside:NAME`."""

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING

from questbox.bots.bot import Bot, CarelessBot, HeuristicBot, RandomBot
from questbox.engine.advisor import AnyAdvisor
from questbox.engine.errors import UsageError
from questbox.engine.game import Game
from questbox.engine.limits import MAX_NUMBER
from questbox.engine.seats import SeatId
from questbox.engine.spec import GameSpec
from questbox.engine.words import choose, fold, harmless, quoted, read_name

if TYPE_CHECKING:
    from questbox.bots.protocol import Chooser
    from questbox.bots.search import SearchBot

PERSON = "person"
OUTSIDE = "outside:"
# Weakest first. An outside bot or a game's style may take one of these names.
RUNGS = {
    "novice": "a child's first opponent",
    "easy": "overlooks things now and then",
    "normal": "plays like an attentive person",
    "hard": "thinks a little ahead",
    "expert": "thinks further ahead",
}
RESERVED = {
    "random": "takes any listed move",
    "heuristic": "the same as normal",
    "search": "the same as expert; search:N sets its effort",
}
BUILT_IN = RUNGS | RESERVED


def bots_of(spec: GameSpec) -> dict[str, str]:
    """The bots that anybody can seat in a game, each with what it does."""
    return BUILT_IN | {style.name: style.help for style in spec.styles}


def thinks_hard(bot: str) -> bool:
    """Whether a bot keeps a processor busy for long enough to hold up a host's other work."""
    return bot.startswith("search") or bot in ("hard", "expert")


def is_slow(bot: str) -> bool:
    return thinks_hard(bot) or bot.startswith(OUTSIDE)


def read_bot(text: str, outsiders: Collection[str] = (), styles: Collection[str] = ()) -> str:
    """A bot's canonical name, or "" for a person. A file keeps an outside bot's name, and never its command."""
    kind, colon, detail = (part.strip() for part in fold(text).partition(":"))
    if kind + colon == OUTSIDE:
        return OUTSIDE + read_outsider_name(detail)
    kinds = list(dict.fromkeys([*BUILT_IN, *styles, PERSON, *outsiders]))
    kind = kinds[choose(kind, kinds, "bot")]
    if not colon:
        # An outside bot keeps its name when questbox or a game gains a bot of that name.
        return OUTSIDE + fold(kind) if kind in outsiders else "" if kind == PERSON else kind
    if kind != "search":
        raise UsageError(f"Only search takes an effort, as in search:200; not {quoted(text)}.")
    if not (detail.isascii() and detail.isdigit() and len(detail) < 10 and 1 <= int(detail) <= MAX_NUMBER):
        raise UsageError(f"The effort of search is 1 to {MAX_NUMBER:,} iterations, not {quoted(detail)}.")
    return f"search:{int(detail)}"


def read_outsider_name(text: str) -> str:
    name = fold(read_name(text))
    if name in (*RESERVED, PERSON, OUTSIDE[:-1]):
        raise UsageError(f"The bot name {quoted(name)} is taken; choose another.")
    return name


def read_outsiders(bots: Mapping[str, "Chooser"] | None) -> dict[str, "Chooser"]:
    """A program's own bots, by their canonical names."""
    for name, bot in (bots or {}).items():
        if not callable(getattr(bot, "choose", None)):
            raise UsageError(f"The bot '{harmless(name)}' has no method choose(request).")
    return {read_outsider_name(name): bot for name, bot in (bots or {}).items()}


class Roster:
    """Makes the bots for one Game, any number of times. They share one Advisor, loaded when first needed."""

    def __init__(self, spec: GameSpec, game: Game, outsiders: Mapping[str, "Chooser"]) -> None:
        self.spec = spec
        self.game = game
        self.outsiders = outsiders
        self._advisor: AnyAdvisor | None = None
        self._styled: dict[str, AnyAdvisor] = {}
        self._seated: dict[tuple[str, SeatId], Bot] = {}

    @property
    def advisor(self) -> AnyAdvisor:
        if self._advisor is None:
            self._advisor = self._load(self.spec.advisor)
        return self._advisor

    def _load(self, make: Callable[[Game], AnyAdvisor]) -> AnyAdvisor:
        from questbox.bots.edition_advisor import for_edition

        return for_edition(make(self.game))

    def has(self, bot: str) -> bool:
        """False for a person, and for an outside bot that was not supplied."""
        return bool(bot) and (not bot.startswith(OUTSIDE) or bot.removeprefix(OUTSIDE) in self.outsiders)

    def seated(self, bot: str, seat: SeatId, seed: int) -> Bot:
        """Like `make`, but the same object each time, for a roster that serves one game."""
        if (bot, seat) not in self._seated:
            self._seated[bot, seat] = self.make(bot, seat, seed)
        return self._seated[bot, seat]

    def make(self, bot: str, seat: SeatId, seed: int) -> Bot:
        """The bot of a canonical name, for one seat in the game of one seed."""
        if bot == "random":
            return RandomBot(self.game, seat, seed)
        if bot == "heuristic":
            return HeuristicBot(self.game, seat, seed, self.advisor)
        if bot.startswith(OUTSIDE):
            from questbox.bots.protocol import OutsideBot

            chooser = self.outsiders[bot.removeprefix(OUTSIDE)]
            return OutsideBot(self.game, seat, seed, self.spec, chooser)
        for style in self.spec.styles:
            if bot == style.name:
                if bot not in self._styled:
                    self._styled[bot] = self._load(style.advisor)
                return HeuristicBot(self.game, seat, seed, self._styled[bot])
        if bot in RUNGS:
            return self._rung(bot, seat, seed)
        return self.searcher(seat, seed, int(bot.partition(":")[2] or self.advisor.ladder().expert))

    def _rung(self, rung: str, seat: SeatId, seed: int) -> Bot:
        ladder = self.advisor.ladder()
        if rung in ("novice", "easy"):
            carelessness = ladder.novice if rung == "novice" else ladder.easy
            return CarelessBot(self.game, seat, seed, self.advisor, carelessness)
        if rung == "expert":
            return self.searcher(seat, seed, ladder.expert)
        if rung == "hard" and ladder.hard:
            return self.searcher(seat, seed, ladder.hard)
        return HeuristicBot(self.game, seat, seed, self.advisor)

    def searcher(self, seat: SeatId, seed: int, iterations: int = 0) -> "SearchBot":
        from questbox.bots.search import SearchBot

        return SearchBot(self.game, seat, seed, self.advisor, iterations or self.advisor.iterations())
