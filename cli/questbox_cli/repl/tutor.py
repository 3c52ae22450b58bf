"""`questbox tutorial`: a scenario, played by the learner one step at a time."""

from contextlib import suppress

from rich.text import Text

from questbox.engine.errors import MalformedMoveError, QuestboxError
from questbox.engine.words import fold
from questbox.scenario.script import Step
from questbox.table.client import Client
from questbox_cli import output
from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.render import manual
from questbox_cli.repl.keyboard import Keyboard, Prompt
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.narrator import Narrator
from questbox_cli.repl.opening.asking import BackError


class Tutor:
    """Runs a lesson. Its client sees what the learner sees, and may move for anybody, to play the other seats."""

    def __init__(self, keyboard: Keyboard, steps: list[Step], client: Client) -> None:
        self.screen = keyboard.screen
        self.keyboard = keyboard
        self.steps = steps
        self.game = LiveGame(client)
        self.learner = self.game.update["viewer"]
        self.narrator = Narrator(self.screen, self.game, pace=0, tips=False)
        self.narrator.told = self.game.update["at"]
        self._notes: list[Text] = []  # the lesson that the full screen keeps above the prompt

    def teach(self) -> bool:
        """Run the lesson, and return whether the learner stayed to the end. `back` at its start raises BackError."""
        with suppress(EOFError, KeyboardInterrupt):
            self.keyboard.run(self._teach())
            return True
        return False

    async def _teach(self) -> None:
        screen, spec, steps = self.screen, self.game.rulebook.spec, self.steps
        screen.follow(self.game.board)
        screen.say(f"{spec.title}: a first lesson", "bold")
        screen.say(f"{spec.blurb} You are {self.learner}. Type `quit` to stop.")
        await self._wait("Press Enter to begin.")
        lessons = sum(bool(step.note) for step in steps)
        stops: list[tuple[int, int]] = []  # each step that waited for the learner, and the log's length there
        index = 0
        while index < len(steps):
            step, at, last = steps[index], self.game.update["at"], index == len(steps) - 1
            taught = sum(bool(each.note) for each in steps[: index + 1])
            try:
                await self._play_step(step, f"{taught}/{lessons} ", last)
                if last and screen.fullscreen:
                    await self._wait("Press Enter to finish.")
            except BackError:
                if not stops:
                    raise
                index, at = stops.pop()
                self._rewind(at)
                continue
            if step.note or self.game.split_line(step.move)[0] == self.learner:
                stops.append((index, at))
            index += 1

    def _rewind(self, at: int) -> None:
        game = self.game
        if lines := game.update["at"] - at:
            game.client.take_back(lines, force=True)
        while game.next() is not None:
            pass
        self.narrator.told = at
        self.screen.say("One step back.", "bold")
        self.screen.follow(game.board)

    async def _play_step(self, step: Step, label: str, last: bool) -> None:
        game, screen = self.game, self.screen
        player, words = game.split_line(step.move)
        if step.note or player == self.learner:
            screen.board(game.board)
        note, lead = " ".join(step.note.split()), Text(label, "bold green")
        self._notes = [Text.assemble(lead, screen.plain(note))] if note else []
        if note and not screen.fullscreen:
            screen.say(note, lead=lead)
        if player == self.learner:
            await self._ask_for_move(words.strip())
        elif note and not last:
            await self._wait("Press Enter to go on.")
        if player is not None:
            game.client.move(step.move)
            while (update := game.next()) is not None:
                await self.narrator.tell(update)
            screen.follow(game.board)

    def _toolbar(self) -> str:
        return " A first lesson | why, rules WORD, back, quit"

    async def _wait(self, message: str) -> None:
        prompt = Prompt(lambda: f"{message} ", self._toolbar, notes=self._notes)
        while self.keyboard.attended and self._answer_aside((await self.keyboard.read(prompt) or "").strip()):
            pass

    async def _ask_for_move(self, words: str) -> None:
        menu = Menu(self.game, self.game.update)
        wanted = menu.judge(words)
        if self.keyboard.attended:
            menu.adapt_for_person(assisted=False)
        menu.obvious = wanted
        task = Text.assemble("Play: " if self.screen.fullscreen else "Type: ", (words, "bold"))
        named = any(fold(f"type {words}.") in fold(note.plain) for note in self._notes)
        prompt = Prompt(
            lambda: f"{self.learner}> ",
            self._toolbar,
            offers=lambda typed: [(words, ""), *menu.offers()],
            placeholder=f"Enter = {words}",
            menu=menu,
            lists_moves=False,
            keeps_enter=True,  # an editor's first draft is not the lesson's move
            notes=[Text(" ").join(self._notes if named else [*self._notes, task])],
        )
        while True:
            if not self.screen.fullscreen:
                self.screen.say(task)
            line = (await self.keyboard.read(prompt) or "").strip()
            try:
                if self._answer_aside(line):
                    continue
                if self.keyboard.attended and line:
                    line = menu.board.expand(line, menu.editor) or line
                if menu.judge(menu.read(line)) == wanted:
                    return
                self.screen.say("That would be a fine move in a real game, but this lesson needs another.")
            except MalformedMoveError:
                self.screen.say("In this lesson, type the move shown, or `quit`.", "bold red")
            except QuestboxError as error:
                self.screen.say(output.cited(error), "bold red")

    def _answer_aside(self, line: str) -> bool:
        """Answer a line such as `why` or `rules`. Returns False for any other line, which may be a move."""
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
        if word == "back" and self.keyboard.attended:
            raise BackError
        if word == "why":
            self.narrator.why()
        elif word == "rules" and rest:
            manual.show_rules_about(self.screen, list(self.game.rulebook.rules.values()), rest)
        elif word in ("help", "?", "rules", "hint"):
            self.screen.say("Type the move shown. `why` explains the last one, `rules WORD` looks up a rule.")
        else:
            return word.startswith("#")
        return True
