"""`questbox tutorial`: a scenario, played by the learner one step at a time."""

from collections.abc import Callable
from contextlib import suppress

from rich.text import Text

from questbox.engine.errors import MalformedMoveError, QuestboxError
from questbox.engine.seats import PUBLIC, SeatId
from questbox.engine.words import fold
from questbox.match.seat import Seat
from questbox.scenario.script import Step
from questbox_cli import output
from questbox_cli.render import manual
from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import Keyboard, Prompt
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.narrator import Narrator

LEARNER = SeatId(0)


class Tutor:
    """`seats` gives any seat of the lesson's game, since the tutor plays all but the learner's."""

    def __init__(
        self, screen: Screen, keyboard: Keyboard, steps: list[Step], seats: Callable[[SeatId], Seat]
    ) -> None:
        self.screen = screen
        self.keyboard = keyboard
        self.steps = steps
        self.seats = seats
        self.learner = seats(LEARNER)
        self.narrator = Narrator(screen, keyboard, seats(PUBLIC), pace=0, tips=False)
        self.narrator.told = seats(PUBLIC).lines()
        self._notes: list[Text] = []  # the lesson that the full screen keeps above the prompt

    def teach(self) -> bool:
        """True if the learner stayed to the end."""
        screen, learner = self.screen, self.learner
        screen.follow(learner)
        screen.say(f"{learner.spec.title}: a first lesson", "bold")
        screen.say(f"{learner.spec.blurb} You are {learner.names[LEARNER]}. Type `quit` to stop.")
        with suppress(EOFError, KeyboardInterrupt):
            self._wait("Press Enter to begin.")
            lessons = sum(bool(step.note) for step in self.steps)
            taught = 0
            for step in self.steps:
                taught += bool(step.note)
                self._take(step, f"{taught}/{lessons} ", last=step is self.steps[-1])
            if screen.steady:
                self._wait("Press Enter to finish.")
            return True
        return False

    def _take(self, step: Step, label: str, last: bool) -> None:
        learner, screen = self.learner, self.screen
        seat, words = learner.players.split_line(step.move)
        if step.note or seat == LEARNER:
            screen.board(learner)
        note, lead = " ".join(step.note.split()), Text(label, "bold green")
        self._notes = [Text.assemble(lead, screen.plain(note))] if note else []
        if note and not screen.steady:
            screen.say(note, lead=lead)
        if seat == LEARNER:
            self._have_it_typed(words.strip())
        elif note and not last:
            self._wait("Press Enter to go on.")
        if seat is not None:
            self.seats(seat).play(words)
            self.narrator.catch_up(learner)

    def _toolbar(self) -> str:
        return " A first lesson | why, rules WORD, quit"

    def _wait(self, message: str) -> None:
        prompt = Prompt(lambda: f"{message} ", self._toolbar, notes=self._notes)
        while self.keyboard.attended and self._answer_aside((self.keyboard.read(prompt) or "").strip()):
            pass

    def _have_it_typed(self, words: str) -> None:
        learner = self.learner
        wanted, menu = learner.position.judge(words), Menu(learner)
        if self.keyboard.attended:
            menu.suit_a_person(assisted=False)
        task = Text.assemble("Play: " if self.screen.steady else "Type: ", (words, "bold"))
        named = any(f"Type {words}." in note.plain for note in self._notes)
        prompt = Prompt(
            lambda: f"{learner.names[LEARNER]}> ",
            self._toolbar,
            offers=lambda typed: [(words, ""), *menu.offers()],
            placeholder=f"Enter = {words}" if menu.obvious == words else "",
            menu=menu,
            lists_moves=False,
            keeps_enter=True,  # an editor's first draft is not the lesson's move
            notes=[Text(" ").join(self._notes if named else [*self._notes, task])],
        )
        while True:
            if not self.screen.steady:
                self.screen.say(task)
            line = (self.keyboard.read(prompt) or "").strip()
            try:
                if self._answer_aside(line):
                    continue
                if self.keyboard.attended and line:
                    line = menu.board.expand(line, menu.editor) or line
                if learner.position.judge(menu.read(line)) == wanted:
                    return
                self.screen.say("That would be a fine move in a real game, but this lesson needs another.")
            except MalformedMoveError:
                self.screen.say("In this lesson, type the move shown, or `quit`.", "bold red")
            except QuestboxError as error:
                self.screen.say(output.cited(error), "bold red")

    def _answer_aside(self, line: str) -> bool:
        """Whether the line was a question, and no move."""
        try:
            with self.screen.answering():
                return self._answer(line)
        except QuestboxError as error:
            self.screen.say(output.cited(error), "bold red")
            return True

    def _answer(self, line: str) -> bool:
        word, _, rest = fold(line).partition(" ")
        if word in ("quit", "exit", "q"):
            raise EOFError
        if word == "why":
            self.narrator.why(self.learner)
        elif word == "rules" and rest:
            manual.show_rules_about(self.screen, list(self.narrator.rules.values()), rest)
        elif word in ("help", "?", "rules", "hint"):
            self.screen.say("Type the move shown. `why` explains the last one, `rules WORD` looks up a rule.")
        else:
            return word.startswith("#")
        return True
