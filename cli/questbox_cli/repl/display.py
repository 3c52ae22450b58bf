"""Showing the table before a prompt: the board, the moves, and the notes under them."""

from operator import itemgetter

from rich.text import Text

from questbox.engine.words import listing
from questbox_cli import output
from questbox_cli.frontend import notes
from questbox_cli.frontend.live_game import LiveGame, last_move_by
from questbox_cli.render.ending import show_ending
from questbox_cli.repl import move_list
from questbox_cli.repl.hotseat import HotSeat
from questbox_cli.repl.keyboard import PROMPT_LINES, Keyboard, Prompt
from questbox_cli.repl.menus import Menus
from questbox_cli.repl.narrator import Narrator


class Display:
    """The table of one game, printed line by line or handed to the full screen."""

    def __init__(
        self, keyboard: Keyboard, game: LiveGame, narrator: Narrator, hotseat: HotSeat, menus: Menus
    ) -> None:
        self.story_is_cut = False  # whether the board has pushed part of the story off the screen
        self._keyboard = keyboard
        self._screen = keyboard.screen
        self._game = game
        self._narrator = narrator
        self._hotseat = hotseat
        self._menus = menus
        self._shown = -1  # the version of the game that was last shown

    @property
    def is_outdated(self) -> bool:
        return self._shown != self._game.version

    @property
    def is_advised(self) -> bool:
        return self._menus.current is not None and self._menus.current.advised

    @property
    def enter_hides(self) -> bool:
        """Whether a bare Enter ends a `peek`. After a hint it plays the advice instead."""
        return self._hotseat.peeking and not self.is_advised

    def refill(self) -> None:
        """After a wipe, put the board and the story of the present viewer back on the full screen."""
        if self._screen.fullscreen:
            self._shown = -1
            self._screen.board(self._game.board)
            self._narrator.retell()

    async def show(self) -> None:
        screen, game = self._screen, self._game
        self._shown = game.version
        self._narrator.tell_unseen()
        self._menus.renew()
        if not screen.fullscreen:
            await self._print()
            return
        screen.board(game.board)
        if game.update["over"]:
            with screen.answering(as_page=True):
                self._ending()

    def _ending(self) -> None:
        if self._keyboard.attended:
            show_ending(self._screen, self._game.update, self._game.rulebook.spec.title)
        self.score()

    def score(self) -> None:
        self._screen.points(self._game.board, self._game.update["score"])

    async def _print(self) -> None:
        screen, update, menu, pace = self._screen, self._game.update, self._menus.current, self._narrator.pace
        if self._hotseat.private is not None:
            screen.unread = 0  # the others are waiting, and the board shows the same
        board = screen.board_lines(self._game.board)
        below = [] if update["over"] else [*filter(None, [notes.attendance(update)]), *self._notes()]
        remarks = self._remarks() if screen.live and not screen.words else []  # the board pushes them away
        room = screen.look.height - len(board) - len(below) - len(remarks) - PROMPT_LINES
        choices = [] if menu is None else move_list.printed_lines(menu, screen, max(2, room - 3))
        self.story_is_cut = bool(update["at"]) and screen.said + len(choices) > room
        scrolling_off = 0 if screen.words else screen.unread + len(choices) - room
        if scrolling_off > 0 and pace.waits:
            with self._game.client.holding():
                await self._keyboard.pause(pace.to_read(scrolling_off))
            screen.unread = 0
        screen.draw(board + choices)
        for remark in remarks:
            screen.say(remark)
        for note in below:
            screen.say(note, "italic")
        if update["over"]:
            self._ending()
            screen.say(output.standing_of(update), "bold")
            screen.say(notes.what_next(update))

    def _notes(self) -> list[str]:
        update = self._game.update
        if self._hotseat.peeking:
            return ["Move, or press Enter to hide this." if self.enter_hides else "`peek` hides this."]
        if self._hotseat.private is not None:
            others = notes.others_waited_for(update)
            return [f"`peek {others[0]}` hands the screen on."] if others and update["in_talk"] else []
        said = notes.on_public_screen(update, with_standing=not self._screen.fullscreen)
        if told := [name for name in update["here"] if name in self._narrator.unseen]:
            said.append(f"There is private news for {listing(told)}: `peek {told[0]}` shows it.")
        return said

    def _remarks(self) -> list[Text]:
        """What each of the others last said in a talk, such as a reason to refuse, since this screen's last move."""
        game = self._game
        if not game.update["in_talk"]:
            return []
        events = game.story(last_move_by(game.here, game.lines) + 1)
        said = {
            each["actor"]: each for each in events if each["kind"] == "say" and each["actor"] not in game.here
        }
        return self._screen.story(game.update["players"], sorted(said.values(), key=itemgetter("at")))

    def around(self, prompt: Prompt) -> Prompt:
        """The prompt, with the menu and the notes that the full screen shows above it."""
        update = self._game.update
        if update["over"]:
            kept = [Text.assemble((output.standing_of(update), "bold"), f" {notes.what_next(update)}")]
        else:
            kept = [Text(note, "italic") for note in self._notes()]
        if question := notes.question(update):
            kept.append(Text(question, "bold"))
        return prompt._replace(
            menu=self._menus.current,
            notes=kept,
            remarks=self._remarks(),
            attendance=notes.attendance(update),
            keeps_enter=prompt.keeps_enter or self._hotseat.peeking or self.is_advised,
        )
