"""The sheet that slides over a seat's page: the menu and all that it leads to, and questions."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from questbox.engine.errors import UsageError
from questbox.table.errors import ConfirmationError
from questbox_cli import output
from questbox_cli.frontend import notes
from questbox_cli.frontend.review_wording import about_moments, luck_and_skill
from questbox_cli.host.guest import error_for_guest
from questbox_cli.render.boards import score_rows
from questbox_cli.web.game_form import GameForm
from questbox_cli.web.page import THINKING, Message, in_thread
from questbox_cli.web.story import Story
from questbox_cli.web.templating import render
from questbox_cli.web.terminal_drawing import LOOK, as_html

OF_ONE_POSITION = ("hint", "review", "next")  # sheets that close when the game moves on
LONGEST_STORY = 500  # paragraphs


class Sheets:
    """A page's sheets, of which at most one is open. Each has the template of its name in `sheets/`."""

    def __init__(self, story: Story, on_change: Callable[[], None]) -> None:
        self._story = story
        self._game = story.game
        self._client = story.game.client
        self._on_change = on_change
        self._form = GameForm(None, gives_head_starts=False)
        self._name = ""
        self._values: Callable[[], Mapping[str, object]] = dict
        self._refusal = ""
        self._if_confirmed: Callable[[], object] | None = None
        self._thinking: asyncio.Task[None] | None = None

    def html(self, page_values: Mapping[str, object]) -> Markup:
        if not self._name:
            return Markup()
        return render(f"sheets/{self._name}.html", **page_values, **self._values(), refusal=self._refusal)

    def _open(self, name: str, values: Callable[[], Mapping[str, object]] = dict) -> None:
        if self._thinking is not None:
            self._thinking.cancel()
        self._name, self._values, self._refusal = name, values, ""
        self._if_confirmed = self._thinking = None

    def close(self) -> None:
        self._open("")

    def follow(self) -> None:
        """Close a sheet that was about the last position, since the game has moved on."""
        if self._name in OF_ONE_POSITION:
            self.close()

    def refuse(self, words: str) -> None:
        self._refusal = words

    def confirm(self, question: str, button: str, command: Callable[[], object]) -> None:
        self._open("confirm", lambda: {"question": question, "button": button})
        self._if_confirmed = command

    async def act(self, message: Message) -> None:
        client, value = self._client, message.value
        match message.do:
            case "close":
                self.close()
            case "open":
                name, _, word = value.partition(" ")
                self._look_up(name, word)
            case "hint":
                self.think("hint", lambda: {"hint": client.hint()})
            case "review":
                self.think("review", self._review)
            case "confirm":
                if self._if_confirmed is None:
                    self.close()
                else:
                    await self._command(self._if_confirmed)
            case "undo":
                await self._undo(message.position)
            case "answer":
                await self._command(partial(client.answer, value == "yes"))
            case "pause":
                await self._command(partial(client.pause, value == "yes"))
            case "seat":
                await self._command(partial(client.reseat, self._game.update["player"] or "", value))
            case "next":
                self._form = GameForm(client.onlooker(), "head start" in self._game.update["may"])
                self._open("next", lambda: {"form": self._form, "people": self._people()})
            case "choose":
                self._form.fill(message.fields)
            case "start":
                self._form.fill(message.fields)
                await in_thread(partial(client.again, self._form.next_game(self._people())))
            case _:
                raise UsageError("This page is out of date. Load it again.")

    def _people(self) -> list[str]:
        return self._game.players.named(self._game.players.people)

    async def _command(self, command: Callable[[], object]) -> None:
        self.close()
        await in_thread(command)

    async def _undo(self, position: str) -> None:
        try:
            await self._command(partial(self._client.undo, position=position))
        except ConfirmationError as doubt:
            undo = partial(self._client.undo, confirmed=True, position=position)
            self.confirm(doubt.message, "Take it back", undo)

    def _look_up(self, name: str, word: str) -> None:
        game, story = self._game, self._story
        sheets: dict[str, Callable[[], Mapping[str, object]]] = {
            "menu": lambda: {"attendance": notes.attendance(game.update), "topics": game.board.topics},
            "story": lambda: {"paragraphs": story.paragraphs[-LONGEST_STORY:]},
            "why": lambda: {"reasons": story.why()},
            "rules": lambda: {"rules": game.rulebook.rules.values(), "wanted": word},
            "scores": lambda: {
                "rows": score_rows(game.board, game.update["score"]),
                "notes": game.board.score_notes(),
            },
            "words": lambda: self._in_words(word),
            "form": lambda: {"form": word},
        }
        if name in sheets:
            self._open(name, sheets[name])

    def _in_words(self, topic: str) -> Mapping[str, object]:
        board = self._game.board
        if topic not in board.topics:
            return {"heading": "The board in words", "passages": board.sentences()}
        lines = board.detail(topic, LOOK._replace(words=True))
        passages = [line if isinstance(line, str) else as_html([line]) for line in lines]
        return {"heading": topic.capitalize(), "passages": passages}

    def _review(self) -> Mapping[str, object]:
        review = self._client.walk().review
        return {"review": review, "summary": luck_and_skill(review), "costly": about_moments(review)}

    def think(self, name: str, job: Callable[[], Mapping[str, object]], **known: object) -> None:
        """The sheet opens at once, and is filled when the job is done. The page stays live meanwhile."""

        async def fill() -> None:
            try:
                values = await in_thread(job, THINKING)
                self._values = lambda: {**known, **values}
            except Exception as error:
                self._refusal = output.cited(error_for_guest(error))
            self._on_change()

        self._open(name, lambda: {**known, name: None})
        self._thinking = asyncio.create_task(fill())
