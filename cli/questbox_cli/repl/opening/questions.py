"""The three questions that lead a person to a game: which one, who plays and where, and learn it or play."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property, partial
from typing import NamedTuple

from rich.text import Text

from questbox.coach.document_types import HistoryDoc, PastGame
from questbox.coach.history import history
from questbox.coach.rungs import suggest_rung
from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.options import as_typed
from questbox.engine.spec import GameSpec
from questbox.engine.words import find, fold, quoted
from questbox.match.players import Players
from questbox.registry import all_games
from questbox.scenario.tutorial import has_tutorial
from questbox_cli import data_folder
from questbox_cli.repl.keyboard import Keyboard
from questbox_cli.repl.opening import answers, settings
from questbox_cli.repl.opening.asking import BackError, ask, pick, show_numbered
from questbox_cli.repl.opening.plan import GamePlan, Hosting, Resumed
from questbox_cli.repl.opening.settings import Setting
from questbox_cli.repl.shorthand import starting_with

PLACES = {
    "alone": ("against bots", None),
    "together": ("several people at this keyboard", None),
    "phones": ("you here, and the others on phones or tablets; they scan a code", Hosting(web=True)),
    "computers": ("you here, and the others at their own; they need only ssh", Hosting(web=False)),
}
LEARN, PLAY = "learn", "play"


class OpeningContext(NamedTuple):
    """What the command line has settled, and what the command does for the opening."""

    check: Callable[[GamePlan], object]  # raises a QuestboxError if the game could not start
    teach: Callable[[GameSpec], object]  # runs the lesson
    options: Callable[[GameSpec], dict[str, str]] = lambda spec: {}
    players: str | None = None
    name: str | None = None
    outsiders: Collection[str] = ()
    last_hosting: Callable[[str], Hosting | None] = lambda path: None  # of a save
    may_resume: bool = True


class Opening:
    """Asks the questions. Each raises BackError for `back`, and its caller then asks the one before."""

    def __init__(self, keyboard: Keyboard, given: OpeningContext) -> None:
        self.keyboard = keyboard
        self.screen = keyboard.screen
        self.given = given
        self.name = given.name or answers.own_name(attended=True)
        self._taught: set[str] = set()

    def run(self, taught: GameSpec | None = None) -> GamePlan | Resumed:
        """A new game, or one to resume. After the lesson of `taught`, it begins at the last question."""
        if taught is not None:
            self._taught.add(taught.name)
            with suppress(BackError):
                return self._set_up(self._first_plan(taught), is_seated=True)
        self.screen.say("Enter takes the answer in brackets. `back` goes back, and `quit` leaves.")
        while True:
            try:
                chosen = self._which_game()
            except BackError:
                self.screen.say("This is the first question. `quit` leaves.")
                continue
            with suppress(BackError):
                if isinstance(chosen, str):
                    return self._resumed(chosen)
                return self._set_up(chosen, is_seated=bool(self.given.players))

    def _resumed(self, path: str) -> Resumed:
        if (hosting := self.given.last_hosting(path)) is None:
            return Resumed(path, None)
        self.screen.say("The others played this game from their own devices, so it is hosted again.")
        return Resumed(path, self._ask_about_network(hosting))

    def _set_up(self, plan: GamePlan, is_seated: bool) -> GamePlan:
        self.plan = plan  # with every change so far, so that `back` loses none
        while True:
            if not is_seated:
                self._who_plays()
            try:
                self._learn_or_play()
            except BackError:
                if self.given.players:
                    raise
                is_seated = False
            else:
                self._remember_name()
                return self.plan

    # The game

    def _which_game(self) -> GamePlan | str:
        specs = all_games()
        unfinished = answers.resumable() if self.given.may_resume else {}
        names = [spec.name for spec in specs] + [""] * len(unfinished)

        def read(answer: str) -> GamePlan | str:
            word = answers.game_word(answer, specs)
            # A mistyped word is told the names, and a wrong number the numbers.
            index = pick(word, names if word.isdecimal() else names[: len(specs)])
            return self._first_plan(specs[index]) if names[index] else [*unfinished][index - len(specs)]

        self.screen.say()
        resuming = [Text.assemble("Go on with ", line) for line in unfinished.values()]
        show_numbered(self.keyboard, [*map(answers.game_line, specs), *resuming])
        default = str(len(specs) + 1) if unfinished else "1"
        return ask(self.keyboard, "Which game?", default, read, [(spec.name, spec.title) for spec in specs])

    @cached_property
    def _past(self) -> HistoryDoc:
        return history(data_folder.recent_paths())

    def _last_game(self, spec: GameSpec) -> PastGame | None:
        played = [game for game in self._past["games"] if game["game"] == spec.name and game["at"]]
        return next((game for game in played if _people_of(game)), None)

    def _first_plan(self, spec: GameSpec) -> GamePlan:
        """The default: one person against bots, with the options of the last game or a beginner's.

        Flags override it.
        """
        given = self.given
        options = spec.beginner_options() | given.options(spec)
        plan = GamePlan(spec, options, suggest_rung(self._past, spec.name, self.name))
        if given.players:
            plan = plan._replace(players=Players.read(given.players, given.outsiders, spec.style_names))
        else:
            plan = plan.seating(Players.read([self.name]))
        if (last := self._last_game(spec)) is not None:
            with suppress(QuestboxError):  # its options may not fit this table or edition
                old = data_folder.game_at(last["file"]).options
                options = {name: as_typed(value) for name, value in old.items() if value != []}
                return self._checked(plan._replace(options=options | given.options(spec)))
        return self._checked(plan)

    def _checked(self, plan: GamePlan) -> GamePlan:
        self.given.check(plan)
        return plan

    # Who plays, and where

    def _who_plays(self) -> None:
        lines = [Text.assemble((word, "bold"), f": {meaning}") for word, (meaning, _) in PLACES.items()]
        offers = [(word, meaning) for word, (meaning, _) in PLACES.items()]
        while True:
            self.screen.say()
            show_numbered(self.keyboard, lines)
            self.screen.say("Names may follow, as in `2 Ann Bob`.")
            self.plan = ask(self.keyboard, "Who plays, and where?", "1", self._read_players, offers)
            with suppress(BackError):
                if self.plan.hosting is not None:
                    self.plan = self.plan._replace(hosting=self._ask_about_network(self.plan.hosting))
                return

    def _read_players(self, answer: str) -> GamePlan:
        first, *names = answers.words_of(answer) or [answer]
        if names and not (first.isdecimal() or fold(first) in PLACES):  # only names
            first, names = "together", [first, *names]
        try:
            place = [*PLACES][pick(first, [*PLACES])]
        except UsageError as error:
            raise UsageError(f"{error.message} A name goes after it: `1 Ann`.") from None
        if place == "alone" and len(names) > 1:
            raise UsageError("A name is one word. For several people, choose 2.")
        if place != "alone" and len(names) < 2:
            names = self._default_group(names)
        plan = self.plan
        names = names or (plan.people if len(plan.people) == 1 else [self.name])
        people = answers.read_people(plan.spec, " ".join(names), self.given.outsiders)
        if people.names != plan.people:
            rung = suggest_rung(self._past, plan.spec.name, people[0].name)
            plan = plan._replace(rung=rung).seating(people)
        return self._checked(plan._replace(hosting=PLACES[place][1]))

    def _default_group(self, named: list[str]) -> list[str]:
        """The players of a game for several, when at most one was named. With no name, the last group here."""
        if named:
            return [*named, "Friend"] if fold(named[0]) == fold(self.name) else [self.name, *named]
        groups = [self.plan.people, *map(_people_of, self._past["games"])]
        fitting = (group for group in groups if 1 < len(group) <= self.plan.spec.max_players)
        return next(fitting, [self.name, "Guest" if fold(self.name) == "friend" else "Friend"])

    def _ask_about_network(self, hosting: Hosting) -> Hosting:
        """Ask whether other devices may connect. Without a yes, the host listens on loopback only."""
        if hosting.web:
            self.screen.say("Phones get the game over plain HTTP, which others on this network could read.")
        self.screen.say("With no, only other windows of this computer can join.")
        words = ["yes", "no"]
        question, offers = "Let devices on this network connect?", [(word, "") for word in words]
        agreed = ask(
            self.keyboard, question, "no", lambda answer: words[pick(answer, words)] == "yes", offers
        )
        return hosting._replace(for_network=agreed)

    def _remember_name(self) -> None:
        people = self.plan.people
        if people and find(self.name, people) < 0 and (len(people) == 1 or not data_folder.remembered_name()):
            data_folder.remember_name(people[0])

    # Learn it, or play

    def _learn_or_play(self) -> None:
        """Show the settings, and take changes to them and lessons, until the answer is to play."""
        spec = self.plan.spec
        ways = [LEARN, PLAY] if has_tutorial(spec) else [PLAY]
        while True:
            listed = settings.settings_of(self.plan, self.given.outsiders)
            self.screen.say()
            self.screen.say(Text.assemble((spec.title, "bold"), ". To change a setting, type its number."))
            settings.show(self.screen, listed)
            is_known = spec.name in self._taught or self._last_game(spec) is not None
            question = "Learn it, or play?" if LEARN in ways else "Play, or change a setting?"
            offers = [(word, "") for word in [*ways, *(setting.word for setting in listed)]]
            read = partial(self._read_choice, ways, listed)
            choice = ask(self.keyboard, question, PLAY if is_known else ways[0], read, offers)
            if choice == PLAY:
                return
            with suppress(BackError):
                if isinstance(choice, GamePlan):
                    self.plan = choice
                elif isinstance(choice, Setting):
                    self.plan = self._ask_for(choice)
                else:
                    self.given.teach(spec)
                    self._taught.add(spec.name)

    def _read_choice(self, ways: list[str], listed: list[Setting], answer: str) -> str | Setting | GamePlan:
        """`learn` or `play`; a setting to ask for; or the changed plan, as for "timer 90"."""
        joined = answer
        for each in listed:  # a title of several words becomes one
            joined = re.sub(rf"(?i)^{each.word.replace('_', '[ -]+')}\b", each.word, joined)
        word, *value = re.split(r"[\s=]+", joined, maxsplit=1)
        if word and (way := starting_with(word, ways)) and value in ([], ["it"]):
            return way[0]
        try:
            setting = listed[pick(word, [each.word for each in listed])]
        except UsageError:
            either = " or ".join(f"`{way}`" for way in ways)
            message = f"{quoted(answer)} is no choice. Type {either}, or 1 to {len(listed)} for a setting."
            raise UsageError(message) from None
        if new := "".join(value) or setting.other:
            return self._checked(setting.change(new))
        return setting

    def _ask_for(self, setting: Setting) -> GamePlan:
        def read(answer: str) -> GamePlan:
            return self.plan if answer == setting.value else self._checked(setting.change(answer))

        self.screen.say(setting.help)
        offers = [(choice, "") for choice in setting.choices]
        return ask(self.keyboard, f"{setting.title}?", setting.value, read, offers)


def _people_of(game: PastGame) -> list[str]:
    return [name for name in game["players"] if name not in game["bots"]]
