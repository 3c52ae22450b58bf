"""What can be said of a game before its rules are loaded."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

import tomli

from questbox.engine.advisor import Advisor
from questbox.engine.errors import UsageError
from questbox.engine.events import Json
from questbox.engine.fields import Fields
from questbox.engine.game import Game
from questbox.engine.options import Option, Options, read_options
from questbox.engine.rule import Rule
from questbox.engine.words import choose


class Verb(NamedTuple):
    """The first word of a move."""

    word: str
    usage: str
    help: str
    synonyms: tuple[str, ...] = ()  # what people type instead; `play` takes them while this verb is open


class Box(NamedTuple):
    """A game on the shelf. Its `folder` holds `rules.toml`, and `edition-N.toml` for each of `editions`."""

    name: str
    title: str
    credit: str
    blurb: str
    min_players: int
    max_players: int
    options: tuple[Option, ...]
    verbs: tuple[Verb, ...]
    end_rule: str  # cited when somebody moves after the end
    folder: str
    # Both import their modules when called, so that a command loads only what it uses.
    make_game: Callable[[list[str], Options, Fields], Game[Any]]
    make_advisor: Callable[[Any], Advisor[Any]]
    clock_rule: str | None = None  # cited when `clock: timeout` comes outside a talk
    editions: tuple[str, ...] = ("1",)  # oldest first

    def edition_path(self, edition: str) -> str:
        name = self.editions[choose(edition, self.editions, f"edition of {self.name}")]
        return os.path.join(self.folder, f"edition-{name}.toml")

    def components(self, edition: str) -> Json:
        return _read(self.edition_path(edition))

    def check_players(self, count: int) -> None:
        if not self.min_players <= count <= self.max_players:
            raise UsageError(
                f"{self.title} is for {self.min_players} to {self.max_players} players, not {count}."
            )

    def open(self, names: list[str], options: Options, components: Json) -> Game[Any]:
        """The rules for one table. Whatever is wrong with the players or the components is a UsageError."""
        self.check_players(len(names))
        fields = Fields(components, "components")
        game = self.make_game(names, options, fields)
        fields.finish()
        return game

    def rules(self) -> list[Rule]:
        """Every rule of the newest edition, its cards included."""
        written = [Rule(**entry) for entry in _read(os.path.join(self.folder, "rules.toml"))["rule"]]
        names = [f"p{seat}" for seat in range(self.min_players)]
        game = self.open(names, read_options(self.options, {}), self.components(self.editions[-1]))
        return written + game.component_rules()


def _read(path: str) -> Json:
    with open(path, "rb") as file:
        return tomli.load(file)
