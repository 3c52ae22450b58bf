"""Listing and reading what both a person and a script are asked for: games, people and options."""

import getpass
import os
import time
from collections.abc import Collection
from contextlib import suppress
from itertools import islice

from rich.text import Text

from questbox.engine.errors import UsageError
from questbox.engine.options import Option, read_options
from questbox.engine.spec import GameSpec
from questbox.engine.words import fold, harmless, listing, read_name
from questbox.match.players import Player, Players, filled_with_bots
from questbox_cli import data_folder
from questbox_cli.frontend.durations import read_seconds
from questbox_cli.repl.shorthand import starting_with

MOST_RESUMABLE = 3


def own_name(attended: bool) -> str:
    """The default name for the user. A person gets the one last given here, and a script always the login name."""
    if attended and (name := data_folder.remembered_name()):
        return name
    with suppress(UsageError, KeyError, OSError):
        name = read_name(getpass.getuser())
        if fold(name) not in ("root", "admin", "user"):
            return name
    return "Hero"


def default_players(spec: GameSpec, name: str) -> str:
    return ",".join(map(str, filled_with_bots([Player(name)], spec.min_players)))


def resumable() -> dict[str, Text]:
    """A line on each of the latest unfinished games, by its file."""
    unfinished: dict[str, Text] = {}
    for path, game in islice(data_folder.unfinished_games(), MOST_RESUMABLE):
        when = time.strftime("%d %b %H:%M", time.localtime(os.path.getmtime(path)))
        about = f": {listing(game.names)}, round {game.position.round} ({os.path.basename(path)}, {when})"
        unfinished[path] = Text.assemble((game.spec.title, "bold"), harmless(about))
    return unfinished


def game_line(spec: GameSpec) -> Text:
    return Text.assemble((spec.title, "bold"), f" ({spec.name}). {spec.blurb}")


def game_word(answer: str, specs: list[GameSpec]) -> str:
    """A game's name for its title; any other answer as it is."""
    return next((spec.name for spec in specs if fold(answer) == fold(spec.title)), answer)


def words_of(answer: str) -> list[str]:
    """The words of an answer such as "ann, bob and cy", without commas and "and"."""
    return [word for word in answer.replace(",", " ").split() if word != "and"]


def read_people(spec: GameSpec, answer: str, outsiders: Collection[str] = ()) -> Players:
    """The players in an answer, who may be fewer than the game needs. NAME:BOT seats a bot among them."""
    people = Players.read(words_of(answer), outsiders, spec.style_names)
    spec.check_players(max(len(people), spec.min_players) if people else 0)
    return people


def bot_counts(spec: GameSpec, people: int) -> range:
    return range(max(0, spec.min_players - people), spec.max_players - people + 1)


def option_title(option: Option) -> str:
    return option.name.replace("_", " ").capitalize()


def read_value(option: Option, answer: str) -> str:
    """An option's value. One of a few words may be cut short, or given by its number."""
    if option.in_seconds:
        answer = str(read_seconds(answer))
    values = option.suggestions()
    numbers = [str(n) for n in range(1, len(values) + 1)]
    if answer in numbers and not any(value.isdecimal() for value in values):
        answer = values[int(answer) - 1]
    whole = starting_with(answer, values)
    answer = whole[0] if len(whole) == 1 and isinstance(option.default, str) else answer
    read_options([option], {option.name: answer})
    return answer
