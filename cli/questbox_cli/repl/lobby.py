"""The questions before a game. Enter takes the default of each."""

import getpass
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TypeVar

from rich.text import Text

from questbox.bots.roster import RUNGS
from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.options import Option, read_options
from questbox.engine.spec import GameSpec
from questbox.engine.words import choose, fold, harmless, listing, read_name
from questbox.match.players import Player, Players, filled_with_bots
from questbox.registry import all_games
from questbox_cli import data_folder
from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import Keyboard, Offers
from questbox_cli.repl.shorthand import starting_with

T = TypeVar("T")

# What these words mean in piped lines, which were written before there was a ladder of bots.
PIPED_LEVELS = {"easy": "random", "normal": "heuristic", "hard": "search"}


class Hosting(NamedTuple):
    listen: str
    web: bool = False


PLACES = {
    "here": ("at this keyboard", None),
    "network": ("at their own computers on this network; they need only ssh", Hosting("0.0.0.0")),
    "local": ("in other windows of this computer, or through a tunnel to it", Hosting("127.0.0.1")),
    "phones": ("on their phones or tablets on this network; they scan a code", Hosting("0.0.0.0", web=True)),
}


def own_name(attended: bool) -> str:
    """The name that was last given here. A script gets the same name whoever has played in between."""
    if attended and (name := data_folder.remembered_name()):
        return name
    with suppress(UsageError, KeyError, OSError):
        name = read_name(getpass.getuser())
        if fold(name) not in ("root", "admin", "user"):
            return name
    return "Hero"


def with_bots(people: tuple[Player, ...], count: int, bot: str = "heuristic") -> str:
    """The value of --players for these people and so many bots."""
    return ",".join(map(str, filled_with_bots(people, len(people) + count, bot)))


def default_players(spec: GameSpec, name: str) -> str:
    return with_bots((Player(name),), spec.min_players - 1)


class Lobby:
    def __init__(self, screen: Screen, keyboard: Keyboard) -> None:
        self.screen = screen
        self.keyboard = keyboard

    def _ask(self, question: str, default: str, read: Callable[[str], T], offers: Offers = ()) -> T:
        while True:
            answer = self.keyboard.run(self.keyboard.ask(f"{question} [{default}]", offers))
            if fold(answer) in ("quit", "exit"):
                raise EOFError
            try:
                return read(answer or default)
            except QuestboxError as error:
                self.screen.say(re.sub(r"^options\.\w+: ", "", error.message), "bold red")

    def _list(self, items: list[Text]) -> None:
        for number, item in enumerate(items, 1):
            self.screen.say(item, lead=Text(f"  [{number}] ", "bold cyan"))

    def game_to_resume(self) -> str | None:
        """The file of an unfinished game that the player picks, if any."""
        unfinished: dict[str, Text] = {}
        for path, game in islice(data_folder.unfinished_games(), 3):
            when = time.strftime("%d %b %H:%M", time.localtime(os.path.getmtime(path)))
            about = f": {listing(game.names)}, round {game.position.round} ({os.path.basename(path)}, {when})"
            unfinished[path] = Text.assemble((game.spec.title, "bold"), harmless(about))
        if not unfinished:
            return None
        self.screen.say("Go on with a game, or start a new one?")
        self._list([*unfinished.values(), Text("A new game", "bold")])
        paths = [*unfinished, None]
        return paths[self._ask("Which?", "1", lambda answer: _pick(answer, [""] * len(unfinished) + ["new"]))]

    def game(self) -> GameSpec:
        specs = all_games()
        self._list([Text.assemble((spec.title, "bold"), f" ({spec.name}). {spec.blurb}") for spec in specs])
        names = [spec.name for spec in specs]
        offers = [(spec.name, spec.title) for spec in specs]

        def read(answer: str) -> GameSpec:
            titled = [spec for spec in specs if fold(answer) == fold(spec.title)]
            return titled[0] if titled else specs[_pick(answer, names)]

        return self._ask("Which game?", "1", read, offers)

    def settings(self, spec: GameSpec, given: dict[str, str]) -> list[str]:
        """Values of --set for the options that a newcomer is asked."""
        asked = [
            option for option in spec.options if option.asked and (self._at_terminal or not option.added)
        ]
        return [self._setting(option) for option in asked if option.name not in given]

    def _setting(self, option: Option) -> str:
        values = option.suggestions()

        def read(answer: str) -> str:
            numbers = [str(n) for n in range(1, len(values) + 1)]
            if answer in numbers and not any(value.isdecimal() for value in values):
                answer = values[int(answer) - 1]
            whole = starting_with(answer, values)
            answer = whole[0] if len(whole) == 1 and isinstance(option.default, str) else answer
            read_options([option], {option.name: answer})
            return f"{option.name}={answer}"

        self.screen.say(option.help)
        question = f"{option.name.replace('_', ' ').capitalize()}: {listing(values, 'or')}?"
        return self._ask(question, str(option.default), read, [(value, "") for value in values])

    @property
    def _at_terminal(self) -> bool:
        """Only a real terminal is asked, so that piped answers keep their order."""
        return self.keyboard.attended and self.screen.live

    def hosting(self, players: str) -> Hosting | None:
        """How to serve the people after the first; None if they all sit here."""
        friends = [player.name for player in Players.read(players.split(",")) if not player.bot][1:]
        if not (friends and self._at_terminal):
            return None
        self._list([Text.assemble((word, "bold"), f": {meaning}") for word, (meaning, _) in PLACES.items()])
        offers = [(word, meaning) for word, (meaning, _) in PLACES.items()]
        question = f"Where will {listing(friends)} play?"
        _, hosting = [*PLACES.values()][self._ask(question, "here", lambda a: _pick(a, [*PLACES]), offers)]
        if hosting is not None and hosting.web and not self._may_open_network():
            self.screen.say("Then only this computer's browsers can join.")
            return hosting._replace(listen="127.0.0.1")
        return hosting

    def _may_open_network(self) -> bool:
        self.screen.say("Phones get the game over plain HTTP, which others on this network could read.")
        return not self._ask("Let devices on this network connect?", "no", lambda a: _pick(a, ["yes", "no"]))

    def _own_name(self) -> str:
        return own_name(self.keyboard.attended)

    def name_for_a_real_game(self) -> str | None:
        """After a lesson: who wants to play now, if anybody."""
        name = data_folder.remembered_name()
        question = f"Play a real game now, {name}?" if name else "Play a real game now?"
        if self._ask(question, "yes", lambda answer: _pick(answer, ["yes", "no"])):
            return None
        name = name or self._ask("What is your name?", self._own_name(), read_name)
        data_folder.remember_name(name)
        return name

    def players(self, spec: GameSpec) -> str:
        def read_people(answer: str) -> tuple[Player, ...]:
            people = Players.read([name for name in answer.replace(",", " ").split() if name != "and"])
            spec.check_players(max(len(people), spec.min_players) if people else 0)
            return people

        if self._at_terminal:
            self.screen.say("Name your friends too: they can play here, or join from phones or computers.")
        people = self._ask("Who is playing? Type one name or several.", self._own_name(), read_people)
        if self.keyboard.attended and (len(people) == 1 or not data_folder.remembered_name()):
            data_folder.remember_name(people[0].name)
        if len(people) > 1:  # "Mary Jane" may have meant one
            self.screen.say(f"That is {len(people)} people: {listing(person.name for person in people)}.")
        counts = range(max(0, spec.min_players - len(people)), spec.max_players - len(people) + 1)
        count = counts[0]
        if len(counts) > 1:
            choices = [str(n) for n in counts]
            question = f"How many bots join: {listing(choices, 'or')}?"
            count = counts[self._ask(question, choices[0], lambda answer: choose(answer, choices, "number"))]
        if not count:
            return with_bots(people, 0)
        bots = {rung: rung for rung in RUNGS} if self._at_terminal else PIPED_LEVELS
        levels = list(bots)
        question, offers = f"Should bots be {listing(levels, 'or')}?", list(RUNGS.items())
        level = self._ask(question, "normal", lambda answer: _pick(answer, levels), offers)
        return with_bots(people, count, bots[levels[level]])


def _pick(answer: str, words: list[str]) -> int:
    """The index that a number from 1, or the beginning of a word, picks."""
    numbers = [str(n) for n in range(1, len(words) + 1)]
    if answer in numbers:
        return int(answer) - 1
    found = starting_with(answer, words)
    if len(found) == 1:
        return words.index(found[0])
    return choose(answer, words if all(words) else numbers, "choice")
