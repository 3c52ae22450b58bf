"""The Rue's Board: what can be done here, the nearest gates, three rings, and one player's treasury and cards."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from questbox.games.rue.board import choices, details, sentences, warnings
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.config import RueConfig
from questbox.games.rue.view import RueView
from questbox.kit import Board, Choice, Draft, Look

if TYPE_CHECKING:
    from rich.text import Text


class RueBoard(Board[RueConfig, RueView]):
    """The board of one view. Both drawings start from `scene`, and take their words from `guide` and `walks`."""

    topics: ClassVar[Mapping[str, str]] = {
        "gates": "What every gate demands, and what you still lack.",
        "city": "Each level's places, prices and tolls.",
        "players": "Everybody's treasury, cards and gates.",
    }
    score_labels: ClassVar[Mapping[str, str]] = {
        "finish": "ending the game at KINGS",
        "heavenly": "lamps and tiles in play",
        "empty_lamps": "empty lamp spaces",
        "missing": "missing tiles",
        "earthly": "bread left in play",
    }
    web_folder = Path(__file__).parent / "web"

    @cached_property
    def scene(self) -> Scene:
        return Scene(self.config, self.view, self.viewer)

    def sentences(self) -> list[str]:
        return sentences.position_sentences(self.scene)

    def advice(self) -> list[str]:
        return ["For more, type board and then gates, city or players."]

    def describe(self, part: str) -> str:
        return choices.describe(self.scene, part)

    def score_notes(self) -> list[str]:
        return [sentences.score_note(self.config)]

    def choices(self, moves: Sequence[str]) -> list[Choice]:
        return choices.choices(self.scene, moves)

    def warning(self, move: str) -> str:
        return warnings.warning(self.scene, move)

    def passages(self, topic: str) -> list[details.Passage]:
        """One of the `topics`, in words."""
        return details.passages(self.scene, topic)

    def web_draft(self, previous: Draft | None) -> Draft:
        from questbox.games.rue.board.web.draft import FormDraft

        return FormDraft(self.scene, previous)

    def web_values(self, draft: Draft | None) -> Mapping[str, object]:
        from questbox.games.rue.board.web.values import web_values

        return web_values(self.scene)

    def draw(self, look: Look, draft: Draft | None = None) -> Sequence["Text"]:
        from questbox.games.rue.board.terminal.picture import draw
        from questbox.games.rue.board.terminal.scene import TerminalScene

        return draw(TerminalScene(self.config, self.view, self.viewer, look))

    def detail(self, topic: str, look: Look) -> Sequence["str | Text"]:
        from questbox.games.rue.board.terminal.details import detail
        from questbox.games.rue.board.terminal.scene import TerminalScene

        return detail(TerminalScene(self.config, self.view, self.viewer, look), topic)
