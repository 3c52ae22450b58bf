"""One browser at a table: what it shows, and what its taps do."""

import asyncio
from collections.abc import Callable
from functools import partial

from questbox.engine.errors import UsageError
from questbox.engine.words import fold
from questbox.table.client import Client
from questbox.table.errors import StaleError
from questbox.table.staleness import MOVED_ON
from questbox_cli import output
from questbox_cli.frontend import notes
from questbox_cli.web.controls import MoveControls
from questbox_cli.web.drawing import Drawing, seat_class
from questbox_cli.web.page import Message, PageFrame, in_thread
from questbox_cli.web.sheets import Sheets
from questbox_cli.web.story import Story
from questbox_cli.web.templating import render

PARAGRAPHS_SHOWN = 12  # beside the board; the sheet has them all


class SeatPage:
    def __init__(self, client: Client, on_change: Callable[[], None], owner_path: str = "") -> None:
        self._owner_path = owner_path  # of the lobby, on the owner's own page
        self._client = client
        self._on_change = on_change
        self._story = Story(client, on_change)
        self._game = self._story.game
        self._version = self._game.version
        self._controls = MoveControls(self._game.update, self._game.board, None)
        self._sheets = Sheets(self._story, on_change)
        self._note = ""  # on a part that was tapped, or why something was refused
        self._is_refusal = False
        self._resuming: asyncio.TimerHandle | None = None

    def close(self, dropped: bool) -> None:
        self._sheets.close()
        self._game.feed.close(dropped)

    # Showing

    def _follow(self) -> None:
        game = self._game
        if self._resuming is not None:
            self._resuming.cancel()
        if pause := self._story.advance():
            self._resuming = asyncio.get_running_loop().call_later(pause, self._on_change)
        if game.version != self._version:
            same_game = type(game.board) is type(self._controls.board)
            self._controls = MoveControls(game.update, game.board, self._controls if same_game else None)
            self._version = game.version
            self._sheets.follow()
            if not self._is_refusal:
                self._note = ""

    def frame(self) -> PageFrame:
        self._follow()
        game, story, controls, update = self._game, self._story, self._controls, self._game.update
        timer = update["timer"] and update["timer"].copy()
        if timer:
            timer["seconds"] = game.seconds_left or 0.0
        winners = update["score"]["winners"] if update["over"] else []
        drawing = Drawing(
            game.board,
            controls.meanings,
            controls.picking,
            controls.draft,
            story.last_move,
            story.chat(),
            timer,
            winners,
        )
        is_turn = any(name in game.here for name in update["waiting_for"])
        standing = notes.headline(update)
        values = {
            "update": update,
            "spec": game.rulebook.spec,
            "controls": controls,
            "standing": standing,
            "is_turn": is_turn,
            "owner_path": self._owner_path,
            "seat": partial(seat_class, update["players"]),
        }
        board = drawing.html()
        regions = {
            "head": render(
                "seat/head.html",
                **values,
                timer_note=notes.why_timer_waits(update),
                ending=output.ending_suffix(update["score"]["ending"]),
                who_won=output.who_won(winners) if winners else "",
            ),
            "board": board,
            "news": render("seat/news.html", **values, paragraphs=story.paragraphs[-PARAGRAPHS_SHOWN:]),
            "note": render("note.html", note=self._note, is_refusal=self._is_refusal),
            "dock": render("seat/dock.html", **values, buttons=controls.buttons(drawing.moves_drawn())),
            "tools": render("seat/tools.html", **values),
            "sheet": self._sheets.html(values),
        }
        return {
            "regions": dict(regions),
            "shell": update["game"],
            "title": f"{standing} - {game.rulebook.spec.title}",
            "position": update["position"],
            "turn": is_turn,
            "timer": timer,
        }

    # Acting

    def refuse(self, words: str) -> None:
        self._note, self._is_refusal = words, True
        self._sheets.refuse(words)

    async def act(self, message: Message) -> None:
        controls, value = self._controls, message.value
        self._note, self._is_refusal = "", False
        match message.do:
            case "play":
                await self._play(value, message.position)
            case "form":
                await self._play(f"{value} {message.fields.get('words', '')}", message.position)
            case "say":
                await self._say(message.fields.get("say", ""))
            case "pick":
                self._note = controls.pick(value)
            case "back":
                controls.picking.back()
            case "tap" if controls.draft is not None:
                controls.draft.click(value)
            case "drag":
                if move := controls.drag(value, message.fields.get("onto", "")):
                    await self._play(move, message.position)
            case "tap" | "dismiss":
                pass
            case _:
                await self._sheets.act(message)

    async def _say(self, text: str) -> None:
        if text.strip():
            await in_thread(lambda: self._client.move(f"say {text}"))

    async def _play(self, move: str, position: str) -> None:
        """Play a move. It asks first if the move ends the game, or if the board warns of it."""
        if not position:
            raise StaleError(MOVED_ON)
        if not self._game.here:
            raise UsageError("You play no seat just now.")

        def play() -> None:
            self._client.move(move, position=position)

        words = self._client.read(move, position=position)
        if fold(words) == "resign":
            self._sheets.confirm("Resigning ends the game for everybody.", "Resign", play)
        elif warning := self._game.board.warning(words):
            self._sheets.confirm(warning, "Go ahead", play)
        else:
            await in_thread(play)
            self._sheets.close()
            self._controls.picking.picked = ()
