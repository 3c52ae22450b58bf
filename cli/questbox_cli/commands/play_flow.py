"""One run of `play` or `tutorial`, from its flags and opening questions to a game at the prompt."""

import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, NamedTuple

from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.spec import LATEST, GameSpec
from questbox.engine.words import harmless
from questbox.match.head_starts import with_head_starts
from questbox.match.referee import Referee
from questbox.registry import find_game, is_game
from questbox.scenario.tutorial import open_tutorial
from questbox.storage.save import Save, Unsaved
from questbox.table.client import Client
from questbox.table.next_game import where_it_goes_on
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli import data_folder
from questbox_cli.commands import flags
from questbox_cli.commands.new import new_game
from questbox_cli.repl.app import App
from questbox_cli.repl.opening import answers, piped
from questbox_cli.repl.opening.asking import BackError
from questbox_cli.repl.opening.plan import GamePlan, Hosting, Resumed
from questbox_cli.repl.opening.questions import Opening, OpeningContext
from questbox_cli.repl.tutor import Tutor

if TYPE_CHECKING:
    from questbox.bots.protocol import Chooser


class NewGameFlags(NamedTuple):
    """The flags of `play` that only a new game takes."""

    players: str | None = None
    seed: int | None = None
    settings: list[str] | None = None
    after: str | None = None
    edition: str | None = None
    tweaks: list[str] | None = None
    file: str | None = None


class PlayFlow:
    """Chooses a game by flags or by questions, saves it, and runs the prompt on it."""

    def __init__(
        self,
        app: App,
        new_flags: NewGameFlags,
        name: str | None = None,
        force: bool = False,
        outsiders: Mapping[str, "Chooser"] | None = None,
    ) -> None:
        self.app = app
        self.new_flags = new_flags
        self.name = name  # of the only seat that is played here
        self.force = force
        self.outsiders = outsiders or {}
        self.attended = app.screen.device.attended
        self.at_terminal = self.attended and app.screen.device.output.isatty()

    def play(self, what: str | None) -> None:
        """Play the game or the file that `what` names. Without one, ask."""
        if what is None and self.new_flags.after is not None:
            what = Save(self.new_flags.after).read().terms.spec.name
        if what is None and self.attended:
            self._ask_a_person()
        elif what is None:
            self._ask_a_script()
        elif _is_file(what):
            self._resume(what)
        else:
            self._start(what, self.new_flags)

    def learn(self, spec: GameSpec) -> None:
        """A lesson, and then a real game for a person who wants one."""
        finished = False
        with suppress(BackError):
            finished = self._teach(spec)
        if not (finished and self.attended and self._ask_a_person(taught=spec)):
            self.app.screen.say(f"To play a real game: questbox play {spec.name}", "bold")

    # The opening

    def _ask_a_person(self, taught: GameSpec | None = None) -> bool:
        """Ask the opening questions, and play the chosen game. False if the person left before that."""
        new_flags = self.new_flags
        # Checked first, so that no answer is wasted.
        if new_flags.file and os.path.exists(new_flags.file) and not self.force:
            raise Save(new_flags.file).exists()
        given = OpeningContext(
            check=self._game_from_plan,
            teach=self._teach,
            options=lambda spec: flags.read_settings(spec, new_flags.settings),
            players=new_flags.players,
            name=self.name,
            outsiders=self.outsiders,
            last_hosting=_last_hosting,
            may_resume=new_flags == NewGameFlags(),
        )
        try:
            chosen = Opening(self.app.keyboard, given).run(taught)
        except (EOFError, KeyboardInterrupt):
            return False
        if isinstance(chosen, Resumed):
            self._resume(*chosen)
        else:
            self._save_and_play(
                self._game_from_plan(chosen), chosen.hosting if len(chosen.people) > 1 else None
            )
        return True

    def _ask_a_script(self) -> None:
        keyboard, new_flags = self.app.keyboard, self.new_flags
        try:
            path = piped.game_to_resume(keyboard) if new_flags == NewGameFlags() else None
            if path is None:
                spec = piped.game(keyboard)
                asked = piped.settings(keyboard, spec, flags.read_settings(spec, new_flags.settings))
                players = new_flags.players or piped.players(keyboard, spec)
                new_flags = new_flags._replace(players=players, settings=(new_flags.settings or []) + asked)
        except (EOFError, KeyboardInterrupt):
            return
        if path is None:
            self._start(spec.name, new_flags)
        else:
            self._resume(path)

    def _teach(self, spec: GameSpec) -> bool:
        """Run a game's lesson. Returns whether the learner stayed to its end."""
        referee, steps = open_tutorial(spec)
        learner = Client(Table(Unsaved(), referee), Rights.script(referee.names[0]))
        finished = Tutor(self.app.best_keyboard(), steps, learner).teach()
        if finished and self.attended:
            self.app.screen.say("That was the lesson. Enter starts a real game.", "bold")
        return finished

    # The game

    def _game_from_plan(self, plan: GamePlan) -> Referee:
        pairs = [f"{name}={value}" for name, value in plan.options.items()]
        new_flags = self.new_flags._replace(players=",".join(map(str, plan.players)), settings=pairs)
        referee = self._game_from_flags(plan.spec.name, new_flags)
        self._own_seat(referee)  # refuses an unknown --as
        return Referee(with_head_starts(referee.terms, plan.head_starts), self.outsiders)

    def _game_from_flags(self, game: str, new_flags: NewGameFlags) -> Referee:
        players, seed, settings, after, edition, tweaks, _ = new_flags
        if self._takes_newest_edition(find_game(game)):
            edition = LATEST
        secret = self.at_terminal and seed is None
        return new_game(game, players, seed, settings, after, edition, self.outsiders, tweaks, secret)

    def _takes_newest_edition(self, spec: GameSpec) -> bool:
        """Only at a terminal, without --edition or --after.

        Scripts keep the first, so that seeds keep their meaning.
        """
        is_unchosen = self.new_flags.edition is None and self.new_flags.after is None
        return self.at_terminal and is_unchosen and len(spec.editions) > 1

    def _start(self, game: str, new_flags: NewGameFlags) -> None:
        if not (new_flags.players or new_flags.after):
            name = self.name or answers.own_name(self.attended)
            new_flags = new_flags._replace(players=answers.default_players(find_game(game), name))
        referee = self._game_from_flags(game, new_flags)
        self._own_seat(referee)  # refuses an unknown --as, before a file is written
        if new_flags.file is None and data_folder.recent_paths():
            self.app.screen.say("A new game. To go on with an earlier one, type just `questbox play`.")
        self._save_and_play(referee)

    def _save_and_play(self, referee: Referee, hosting: Hosting | None = None) -> None:
        spec = referee.spec
        if self._takes_newest_edition(spec):
            first, *_, newest = spec.editions
            self.app.screen.say(
                f"This is edition {newest}, the newest. For the first, add `--edition {first}`."
            )
        save = Save(self.new_flags.file or data_folder.fresh_path(spec.name), self.outsiders)
        save.create(referee, self.force)
        self._run_prompt(save, referee, resumed=False, hosting=hosting)

    def _resume(self, path: str, hosting: Hosting | None = None) -> None:
        if self.new_flags != NewGameFlags():
            raise UsageError(f"{harmless(path)} is a game under way, so it takes no flags of a new one.")
        save = Save(path, self.outsiders)
        referee = save.open()
        save.refuse_scenario()
        if later := where_it_goes_on(save, referee):
            save.notices.append(later)
        self._run_prompt(save, referee, resumed=True, hosting=hosting)

    def _own_seat(self, referee: Referee) -> str | None:
        """The player that --as names, as the game spells them."""
        return None if self.name is None else referee.names[referee.players.seat_of(self.name)]

    def _run_prompt(
        self, save: Save, referee: Referee, resumed: bool, hosting: Hosting | None = None
    ) -> None:
        only = self._own_seat(referee)
        table = Table(save, referee)
        table.secret_chance = self.at_terminal
        table.pass_on_notices(save)
        with ExitStack() as stack:
            if hosting is not None:
                from questbox_cli.commands.inviting import inviting

                only = only or referee.names[referee.players.people[0]]
                stack.enter_context(inviting(self.app, save.path, hosting, only, bool(referee.terms.secret)))
            # For a script the prompt plays the bots itself, between two lines.
            stack.enter_context(table.running(bots=self.attended))
            self.app.run(Client(table, Rights.terminal(only)), resumed)


def _last_hosting(path: str) -> Hosting | None:
    """How a save's guests were served, unless it has never been hosted or is being hosted now."""
    from questbox_cli.host.hosted_table import HostedTable

    with suppress(QuestboxError):
        hosted = HostedTable(path)
        if (record := hosted.invitations.read())["port"] and len(hosted.players.people) > 1:
            hosted.refuse_second_host()
            return Hosting(web=bool(record["site"]))
    return None


def _is_file(word: str) -> bool:
    """Whether the argument of `play` is a path. A game's name wins, and a word unlike a path is a mistyped game."""
    return (os.path.exists(word) or "." in word or os.sep in word) and not is_game(word)
