"""What is settled before the first move: the game, the players, the seed, the options and the set-up."""

from collections.abc import Collection, Mapping, Sequence
from os import path, urandom
from typing import Any, NamedTuple

from questbox.bots.roster import read_bot
from questbox.engine.spec import GameSpec
from questbox.engine.errors import UsageError
from questbox.engine.events import Json
from questbox.engine.section import Section
from questbox.engine.game import Game
from questbox.engine.limits import MAX_SEED
from questbox.engine.options import Options, read_options
from questbox.engine.words import choose, fold, quoted, read_name
from questbox.games import find_box
from questbox.match.text import blaming, read_toml


class Player(NamedTuple):
    name: str
    bot: str = ""  # empty for a person

    def __str__(self) -> str:
        return f"{self.name}:{self.bot}" if self.bot else self.name


class Terms(NamedTuple):
    box: GameSpec
    edition: str
    seed: int
    players: tuple[Player, ...]
    options: Options
    setup: Json
    components: Json | None = None  # a designer's own, in place of the edition's

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def open(self) -> Game[Any]:
        components = self.box.components(self.edition) if self.components is None else self.components
        return self.box.open(self.names, self.options, components)


def read_players(players: str | Sequence[str], outsiders: Collection[str] = ()) -> tuple[Player, ...]:
    """Players from "ann, bob:search" or a list of such words."""
    seated: dict[str, Player] = {}
    for text in Section({"players": players}).texts("players"):
        name, colon, bot = text.partition(":")
        player = Player(read_name(name), read_bot(bot, outsiders) if colon else "")
        if seated.setdefault(fold(player.name), player) is not player:
            raise UsageError(f"Two players are called {quoted(player.name)}; letter case does not count.")
    return tuple(seated.values())


def random_seed() -> int:
    """Below 2**53, so that it survives any JSON reader."""
    return int.from_bytes(urandom(8)) >> 11


def agree(
    game: str,
    players: str | Sequence[str],
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    setup: Mapping[str, Any] | None = None,
    edition: str | None = None,
    outsiders: Collection[str] = (),
) -> Terms:
    """The terms of a new game. `edition` is a built-in one's name, or the path of a designer's file."""
    box = find_box(str(game))
    terms = Terms(
        box,
        box.editions[-1],
        random_seed() if seed is None else Section({"seed": seed}).number("seed", high=MAX_SEED),
        read_players(players, outsiders),
        read_options(box.options, dict(options or {})),
        dict(setup or {}),
    )
    if edition is None:
        return terms
    if edition.isdigit() and not path.exists(edition):
        return terms._replace(edition=box.editions[choose(edition, box.editions, f"edition of {box.name}")])
    box.check_players(len(terms.players))
    terms = terms._replace(components=read_toml(edition).data)
    with blaming(f"{edition}, read as components of {box.name}"):
        terms.open()
    return terms
