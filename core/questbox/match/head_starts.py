"""Head starts for children. Each is written out in the game's `[setup]`, so a save needs nothing else to replay."""

from collections.abc import Mapping
from copy import deepcopy

from questbox.engine.errors import UsageError
from questbox.engine.spec import GameSpec, HeadStart
from questbox.engine.words import choose, find, fold
from questbox.match.terms import Terms

NONE = "none"
Sizes = Mapping[str, str]  # the name of a HeadStart, by the name of its player


def head_start_named(spec: GameSpec, size: str) -> HeadStart:
    if not spec.head_starts:
        raise UsageError(f"{spec.title} has no head start.")
    return spec.head_starts[choose(size, [each.name for each in spec.head_starts], "head start")]


def read_sizes(spec: GameSpec, words: list[str], names: list[str]) -> dict[str, str]:
    """From words such as "mia" and "tom:large", or "none". Without a size, it is the game's smallest."""
    if [fold(word) for word in words] == [NONE]:
        return {}
    smallest = spec.head_starts[0].name if spec.head_starts else ""
    sizes = {}
    for word in words:
        name, _, size = word.partition(":")
        sizes[names[choose(name, names, "player")]] = head_start_named(spec, size or smallest).name
    return sizes


def still_fitting(sizes: Sizes, spec: GameSpec, names: list[str]) -> dict[str, str]:
    """Those of the head starts that can go on to this game, with these players."""
    known = [each.name for each in spec.head_starts]
    return {name: size for name, size in sizes.items() if size in known and find(name, names) >= 0}


def with_head_starts(terms: Terms, sizes: Sizes) -> Terms:
    """The terms of a new game, whose set-up says nothing else of its players."""
    tables = {
        terms.names[terms.players.seat_of(name)]: deepcopy(head_start_named(terms.spec, size).setup)
        for name, size in sizes.items()
    }
    return terms._replace(setup=terms.setup | {"players": tables}) if tables else terms


def head_starts_in(terms: Terms) -> dict[str, str]:
    """Who began with which head start. Any other set-up, such as a scenario's, has none."""
    tables = terms.setup.get("players", {})
    sizes = {
        name: each.name
        for name in terms.names
        for each in terms.spec.head_starts
        if tables.get(name) == each.setup
    }
    return sizes if len(sizes) == len(tables) else {}


def in_words(spec: GameSpec, sizes: Sizes) -> str:
    return " ".join(
        f"{name} has a head start: {head_start_named(spec, size).help}." for name, size in sizes.items()
    )
