"""A review as a walk on the board: at each stop the player may try again, see the better move, or play on."""

from contextlib import closing, suppress

from rich.text import Text

from questbox.engine.errors import QuestboxError
from questbox.engine.words import fold
from questbox.match.seat import Seat
from questbox.table.client import Client
from questbox.table.walk import Walk
from questbox_cli import output
from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.frontend.review_wording import about_better_move, about_second_try, about_stop
from questbox_cli.render import manual
from questbox_cli.render.review import show_summary
from questbox_cli.repl import move_list
from questbox_cli.repl.dispatch import run_loop
from questbox_cli.repl.game_commands import LeaveError
from questbox_cli.repl.keyboard import Keyboard, Prompt
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.session import Session

RECAP = 4  # moves that are told before a stop
COMMANDS = {
    "better": "Show the better move.",
    "play": "Play on from here against bots, with the move that you tried last.",
    "next": "Go to the next moment.",
    "back": "Go to the moment before.",
    "rules": "Look up a rule, as in `rules WORD`.",
    "done": "Leave the review.",
}
SYNONYMS = {"": "next", "hint": "better", "play on": "play", "quit": "done", "exit": "done", "q": "done"}


async def walk_through(keyboard: Keyboard, seat: Seat, walk: Walk) -> None:
    """Show the summary, and go from stop to stop until the player is done or the real table moves on."""
    with keyboard.screen.answering(as_page=True):
        show_summary(keyboard.screen, seat, walk.review)
    if not walk.stops:
        return
    question = "Enter shows the board before each costly move, to try it again. `done` leaves."
    prompt = Prompt(lambda: "review> ", news=lambda: walk.is_outdated, notes=[Text(question, "bold")])
    if not keyboard.screen.fullscreen:
        keyboard.screen.say(question, "bold")
    answer = await keyboard.read(prompt._replace(enter_closes_page=False))
    index = 0 if answer is not None and _command(answer) not in ("done", "no", "n") else -1
    with closing(walk):
        while 0 <= index < len(walk.stops) and not walk.is_outdated:
            with closing(_Stop(keyboard, walk, walk.go_to(index))) as stop:
                index = await stop.visit()


def _command(line: str) -> str:
    return SYNONYMS.get(fold(line.strip()), fold(line.strip()))


class _Stop:
    """The prompt at one costly move. A move that is typed or picked here is judged, and not played."""

    def __init__(self, keyboard: Keyboard, walk: Walk, client: Client) -> None:
        self._keyboard = keyboard
        self._screen = keyboard.screen
        self._walk = walk
        self._game = LiveGame(client)
        self._tried = ""
        self._note = Text(about_stop(walk), "bold")

    def close(self) -> None:
        self._game.feed.close()

    async def visit(self) -> int:
        """Run this stop's prompt. Returns the index of the next stop, or one out of range to leave."""
        index, menu = self._walk.index, self._show()
        while (line := await self._keyboard.read(self._prompt(menu))) is not None:
            try:
                match _command(line).partition(" "):
                    case "next", "", _:
                        return index + 1
                    case "back", "", _:
                        return max(0, index - 1)
                    case "done", "", _:
                        break
                    case "play", "", _:
                        await self._play_on()
                        return index
                    case "better", "", _:
                        self._tried = self._walk.stop["better"]
                        self._answer(about_better_move(self._walk.stop), "green")
                    case "rules", " ", word:
                        with self._screen.answering():
                            manual.show_rules_about(self._screen, [*self._game.rulebook.rules.values()], word)
                    case "help" | "?" | "rules", _, _:
                        with self._screen.answering():
                            self._screen.say("Type or pick a move, to see how it compares with yours.")
                            self._screen.columns(list(COMMANDS.items()))
                    case _:
                        await self._try(menu.read(menu.board.expand(line.strip(), menu.editor) or line))
            except QuestboxError as error:
                self._answer(output.cited(error), "bold red")
        return -1

    def _show(self) -> Menu:
        screen, game = self._screen, self._game
        menu = Menu(game, game.update)
        menu.adapt_for_person(assisted=False)
        menu.obvious = ""
        if screen.fullscreen:
            screen.wipe()
        else:
            screen.say()
        screen.tell(game.update["players"], game.story(max(1, game.update["at"] + 1 - RECAP)))
        screen.board(game.board)
        if not screen.fullscreen:
            screen.draw(move_list.printed_lines(menu, screen, max(2, screen.look.height // 4)))
            screen.say(self._note)
        return menu

    def _prompt(self, menu: Menu) -> Prompt:
        walk = self._walk
        is_last = walk.index == len(walk.stops) - 1
        return Prompt(
            lambda: f"{menu.player}, again> ",
            lambda: f" Moment {walk.index + 1} of {len(walk.stops)} | better, play, next, back, done",
            offers=lambda typed: [*menu.offers(), *COMMANDS.items()],
            news=lambda: walk.is_outdated,
            placeholder=f"Enter = {'done' if is_last else 'next'}",
            menu=menu,
            keeps_enter=True,
            notes=[self._note],
        )

    def _answer(self, words: str, style: str) -> None:
        """Show an answer. The full screen puts it above the prompt, since its story may have only two lines."""
        self._note = self._screen.plain(words, style)
        if not self._screen.fullscreen:
            self._screen.say(self._note)

    async def _try(self, move: str) -> None:
        result = await self._keyboard.compute(lambda: self._walk.judge(move))
        self._tried = result["move"]
        words = about_second_try(self._walk.stop, result)
        self._answer(f"{words} `play` plays on with it.", "green" if result["verdict"] == "better" else "")

    async def _play_on(self) -> None:
        screen, walk = self._screen, self._walk
        game = LiveGame(walk.play_on(self._tried), lambda: screen.device.wake())
        game.next()
        session = Session(self._keyboard, game, pace=None, tips=False, is_ended=lambda: walk.is_outdated)
        if screen.fullscreen:
            screen.wipe()
        screen.follow(game.board)
        session.narrator.told = walk.stop["at"] - 1
        screen.say("This is practice against bots, and is not saved. `quit` goes back to the review.", "bold")
        with suppress(LeaveError), closing(game.feed):
            await run_loop(session)
