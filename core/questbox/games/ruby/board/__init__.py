"""The board of The Ruby of the Dragon: what a view shows, and what can be picked on it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from questbox.engine.board import Board, Choice, Draft
from questbox.engine.look import Look
from questbox.engine.seats import SeatId
from questbox.games.ruby.board import sentences, web
from questbox.games.ruby.board.scene import Scene
from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.view import RubyView

if TYPE_CHECKING:
    from rich.text import Text


class RubyBoard(Board[RubyConfig, RubyView]):
    """One view of the table. `scene` holds what it shows.

    Its parts are each square by its name, "small NAME", "large NAME", "score NAME", "princess", "light" and "jackpot".
    """

    score_labels: ClassVar[Mapping[str, str]] = {"small": "small rubies", "large": "large rubies"}
    unlisted_forms: ClassVar[Sequence[str]] = ("swear", "say TEXT")
    web_folder = web.FOLDER

    def __init__(self, config: RubyConfig, view: RubyView, viewer: SeatId) -> None:
        super().__init__(config, view, viewer)
        self.scene = Scene(config, view)

    def sentences(self) -> list[str]:
        return sentences.position(self.scene)

    def describe(self, part: str) -> str:
        scene = self.scene
        if part in scene.squares:
            return sentences.square(scene, scene.squares[part])
        kind, _, name = part.partition(" ")
        if kind in ("small", "large", "score") and name in scene.knights:
            return sentences.player(scene, scene.knights[name])
        return {
            "princess": scene.headline.sentence(),
            "light": sentences.rubylight(scene),
            "jackpot": sentences.jackpot(scene),
        }.get(part, "")

    def choices(self, moves: Sequence[str]) -> list[Choice]:
        choices = []
        for move in moves:
            verb, _, place = move.partition(" ")
            if verb == "turn":
                meaning = sentences.card(self.scene, self.scene.squares[place])
                choices.append(Choice(move, (place,), meaning, labelled=True))
            elif verb == "call" and self.scene.in_race:
                choices.append(Choice(move, (self.scene.danger_square(self.viewer).name,)))
        return choices

    def is_puzzle(self, move: str) -> bool:
        return move.startswith("turn ")

    def web_values(self, draft: Draft | None) -> Mapping[str, object]:
        return web.values(self.scene, self.viewer)

    def draw(self, look: Look, draft: Draft | None = None) -> list["Text"]:
        from questbox.games.ruby.board.terminal import draw

        return draw(self.scene, look)
