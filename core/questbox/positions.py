"""The public ways to get a Position, and a built-in bot to call from one's own."""

import json
import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from questbox.bots.roster import BUILT_IN, Roster, bots_of, read_bot
from questbox.engine.chance import Rng
from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.game import Game
from questbox.engine.limits import MAX_SEED
from questbox.engine.position import Position
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import MAX_SEATS, SeatId
from questbox.engine.section import plain
from questbox.engine.state import AnyState
from questbox.engine.words import choose, quoted
from questbox.match.terms import Terms, make_terms, random_seed
from questbox.registry import all_games
from questbox.storage.editions import read_tweaks, with_edition, with_tweaks


def start(
    game: str,
    players: int | Sequence[str],
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    setup: Mapping[str, Any] | None = None,
    edition: str | os.PathLike[str] | None = None,
    tweaks: Mapping[str, Any] | None = None,
) -> Position:
    """The opening position for so many players, called p0, p1 and so on, or for these names.

    A seed, an edition and tweaks do what they do in `questbox.new`.
    """
    if not isinstance(setup, Mapping | None):
        raise UsageError(f"setup must be a dict, not {quoted(setup)}.")
    if edition is not None and _is_file(edition):  # it may change, so its rules are not kept
        rules = terms_for(game, players, options, edition, tweaks).open()
    else:
        rules = _roster(game, players, options, edition, None, tweaks).game
    return Position(rules, rules.start(read_seed(seed), dict(setup) if setup else {}))


def guess(request: Mapping[str, Any], *, seed: int | None = None) -> Position:
    """A position that a bot's player cannot tell from the real one. Each seed guesses the secrets and dice anew."""
    parsed = read_request(request, read_seed(seed))
    return Position(parsed.roster.game, parsed.state)


class BuiltInBot:
    """One of questbox's bots, with the `choose` method of an outside one."""

    def __init__(self, name: str) -> None:
        common = str(name).partition(":")[0] in BUILT_IN
        styles = [] if common else [style for spec in all_games() for style in spec.style_names]
        choose(str(name).partition(":")[0], [*BUILT_IN, *styles], "built-in bot")
        self._name = read_bot(str(name), styles=styles)

    def __repr__(self) -> str:
        return f"questbox.bot({self._name!r})"

    def choose(self, request: Mapping[str, Any]) -> str:
        """The move for a request, as text. The same request gets the same answer."""
        roster, seat, state = read_request(request, 0)
        if self._name.partition(":")[0] not in bots_of(roster.spec):
            raise UsageError(f"{roster.spec.title} has no bot {quoted(self._name)}.")
        position = SeatView(roster.game, state, seat)
        if seat not in state.waiting_for():
            raise UsageError(f"{state.name(seat)} has nothing to decide in this request.")
        return position.spell(
            roster.make(self._name, seat, read_seed(request.get("random", 0))).decide(position, 0)
        )


def bot(name: str) -> BuiltInBot:
    """A built-in bot, to wrap or to fall back on: `questbox.bot("search:50").choose(request)`."""
    return BuiltInBot(name)


def read_seed(seed: object) -> int:
    """A caller's seed as an int, or a random one for None."""
    if seed is None:
        return random_seed()
    number = seed.__index__() if hasattr(seed, "__index__") else -1
    if not 0 <= number <= MAX_SEED:
        raise UsageError(f"A seed is a whole number from 0 to {MAX_SEED:,}, not {quoted(seed)}.")
    return int(number)


def terms_for(game: str, players: Any, options: Any, edition: object, tweaks: object) -> Terms:
    """The terms of a game with no bots and the seed 0, for a count of players or their names."""
    if not isinstance(options, Mapping | None):
        raise UsageError(f"options must be a dict, not {quoted(options)}.")
    players = plain(players)
    names = [f"p{seat}" for seat in range(min(players, MAX_SEATS))] if isinstance(players, int) else players
    terms = make_terms(game, names, 0, options)
    terms.spec.check_players(players if isinstance(players, int) else len(terms.players))
    if _is_file(edition):
        terms = with_edition(terms, str(edition))
    elif edition:
        terms = terms._replace(edition=terms.spec.edition_named(str(edition)))
    return with_tweaks(terms, read_tweaks(tweaks))


def _is_file(edition: object) -> bool:
    """Whether an edition is given by its path. An edition's name has neither a folder nor the ending .toml."""
    if isinstance(edition, str):
        return edition.lower().endswith(".toml") or "/" in edition or os.sep in edition
    return isinstance(edition, os.PathLike)


def rules_of(terms: Terms) -> Game:
    """Like `terms.open()`, but kept for the next game on the same terms."""
    if terms.components is not None:
        return terms.open()
    roster = _roster(terms.spec.name, terms.names, terms.options, terms.edition, None)
    return roster.game if roster.spec is terms.spec else terms.open()


class _Request(NamedTuple):
    """A bot's request, read back into rules and a position."""

    roster: Roster
    seat: SeatId
    state: AnyState  # guessed from the request's view


def read_request(request: Mapping[str, Any], seed: int) -> _Request:
    try:
        if _is_file(request.get("edition")):
            raise UsageError("A request names an installed edition, not a file.")
        facts = request["players"], request["options"], request.get("edition"), request.get("components")
        roster = _roster(request["game"], *facts)
        seat = roster.game.config.seat_of(request["player"])
        state = roster.game.sample(request["view"], seat, Rng.seeded(seed))
        fits = roster.game.view(state, seat) == request["view"]
    except QuestboxError:
        raise
    except Exception as error:  # a view of another game fails in any of a hundred ways
        raise UsageError("That is no whole request of a bot, or its view is of another game.") from error
    if not fits:
        raise UsageError("The request's view fits no position of its game.")
    return _Request(roster, seat, state)


def _roster(
    game: object, players: object, options: object, edition: object, components: object, tweaks: object = None
) -> Roster:
    """A game's rules and bots. Opening them takes longer than a whole random game, so they are kept."""
    as_printed = components is None and tweaks is None
    try:
        if as_printed and isinstance(players, int) and (options is None or type(options) is dict):
            return _opened(game, players, tuple(options.items()) if options else (), edition)
    except TypeError:  # an option's value is a list
        pass
    try:
        facts = json.dumps([game, plain(players), plain(options), edition, components, read_tweaks(tweaks)])
        return _opened_from_json(facts)
    except (TypeError, ValueError) as error:
        raise UsageError(f"The game, players and options must be plain data: {error}.") from error


@lru_cache(maxsize=32)
def _opened_from_json(text: str) -> Roster:
    game, players, options, edition, components, tweaks = json.loads(text)
    terms = terms_for(game, players, options, edition, tweaks)
    if components is not None:
        terms = terms._replace(components=components)
    return Roster(terms.spec, terms.open(), {})


@lru_cache(maxsize=32, typed=True)
def _opened(game: Any, players: int, options: tuple[tuple[str, Any], ...], edition: Any) -> Roster:
    terms = terms_for(game, players, dict(options), edition, None)
    return Roster(terms.spec, terms.open(), {})
