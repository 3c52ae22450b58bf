"""`questbox tutorial`: a scenario, played by the learner one step at a time."""

import os
from contextlib import suppress

from rich.text import Text

from questbox.engine.errors import MalformedMoveError, QuestboxError, UsageError
from questbox.engine.seats import SeatId
from questbox.engine.spec import GameSpec
from questbox.engine.words import fold
from questbox.match.referee import Referee
from questbox.scenario.script import Step, read_scenario
from questbox_cli import output
from questbox_cli.render import manual
from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import Keyboard, Prompt
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.narrator import Narrator
from questbox_cli.rulebook import find_rules

LEARNER = SeatId(0)


def tutorial_path(spec: GameSpec) -> str:
    path = os.path.join(spec.data, "tutorial.toml")
    if not os.path.exists(path):
        raise UsageError(
            f"{spec.title} has no tutorial. `questbox rules {spec.name}` tells how it is played."
        )
    return path


class Tutor:
    def __init__(self, screen: Screen, keyboard: Keyboard, spec: GameSpec) -> None:
        scenario = read_scenario(tutorial_path(spec))
        self.screen = screen
        self.keyboard = keyboard
        self.steps = [step for step in scenario.steps if not step.refused]
        self.referee = Referee(scenario.record.terms)
        self.referee.replay(scenario.record.moves)
        self.narrator = Narrator(screen, keyboard, self.referee, pace=0, tips=False)
        self.narrator.told = self.referee.lines

    def teach(self) -> None:
        screen, referee = self.screen, self.referee
        screen.say(f"{referee.spec.title}: a first lesson", "bold")
        screen.say(f"{referee.spec.blurb} You are {referee.names[LEARNER]}. Type `quit` to stop.")
        with suppress(EOFError, KeyboardInterrupt):
            self.keyboard.wait("Press Enter to begin.")
            lessons = sum(bool(step.note) for step in self.steps)
            taught = 0
            for step in self.steps:
                taught += bool(step.note)
                self._take(step, f"{taught}/{lessons} ", last=step is self.steps[-1])
        screen.say(f"To play a real game: questbox play {referee.spec.name}", "bold")

    def _take(self, step: Step, label: str, last: bool) -> None:
        referee = self.referee
        seat, words = referee.players.split_line(step.move)
        if step.note or seat == LEARNER:
            self.screen.board(referee, LEARNER)
        if step.note:
            self.screen.say(" ".join(step.note.split()), lead=Text(label, "bold green"))
        if seat == LEARNER:
            self._have_it_typed(words.strip())
        elif step.note and not last:
            self.keyboard.wait("Press Enter to go on.")
        if step.move:
            referee.play_line(step.move)
            self.narrator.catch_up(referee, LEARNER, [])

    def _have_it_typed(self, words: str) -> None:
        referee = self.referee
        wanted, menu = referee.judge(LEARNER, words), Menu(referee, LEARNER)
        prompt = Prompt(
            lambda: f"{referee.names[LEARNER]}> ",
            offers=lambda typed: [(words, ""), *menu.offers()],
            placeholder=f"Enter = {words}" if menu.obvious == words else "",
        )
        while True:
            self.screen.say(Text.assemble("Type: ", (words, "bold")))
            line = (self.keyboard.read(prompt) or "").strip()
            try:
                if self._answer_aside(line):
                    continue
                if referee.judge(LEARNER, menu.read(line)) == wanted:
                    return
                self.screen.say("That would be a fine move in a real game, but this lesson needs another.")
            except MalformedMoveError:
                self.screen.say("In this lesson, type the move shown, or `quit`.", "bold red")
            except QuestboxError as error:
                self.screen.say(output.cited(error), "bold red")

    def _answer_aside(self, line: str) -> bool:
        word, _, rest = fold(line).partition(" ")
        if word in ("quit", "exit", "q"):
            raise EOFError
        if word == "why":
            self.narrator.why(self.referee, LEARNER)
        elif word == "rules" and rest:
            manual.show_rules(self.screen, find_rules(list(self.narrator.rules.values()), rest))
        elif word in ("help", "?", "rules", "hint"):
            self.screen.say("Type the move shown. `why` explains the last one, `rules WORD` looks up a rule.")
        else:
            return word.startswith("#")
        return True
