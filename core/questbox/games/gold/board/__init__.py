"""What a view of Dragon's Gold shows, and what can be picked on it. Only `terminal/` imports Rich."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from questbox.engine.board import Board, Choice, Draft
from questbox.engine.look import Look
from questbox.engine.seats import SeatId
from questbox.games.gold.board import amendments, choices, points, sentences, warnings
from questbox.games.gold.board.drafts import new_draft
from questbox.games.gold.board.scene import Scene
from questbox.games.gold.board.token_draft import TokenDraft
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.view import GoldView

if TYPE_CHECKING:
    from rich.text import Text


class GoldBoard(Board[GoldConfig, GoldView]):
    """Its parts are "dragon 2", "party thief", "attacker bob thief", "card sword", "player bob", "token gold",
    "share bob" or "share 2", and "trade 4". A pile of a share or of a screen is, for example, "share bob/gold".
    """

    topics = sentences.TOPICS
    score_labels = points.SCORE_LABELS
    web_folder = Path(__file__).with_name("web")

    def __init__(self, config: GoldConfig, view: GoldView, viewer: SeatId) -> None:
        super().__init__(config, view, viewer)
        self.scene = Scene(config, view, viewer)

    def sentences(self) -> list[str]:
        return sentences.table(self.scene)

    def advice(self) -> list[str]:
        return sentences.advice(self.scene)

    def describe(self, part: str) -> str:
        return choices.describe(self.scene, part)

    def score_notes(self) -> list[str]:
        return points.score_notes(self.scene)

    def choices(self, moves: Sequence[str]) -> list[Choice]:
        return choices.by_pointing(self.scene, moves)

    def draft(self, previous: Draft | None) -> TokenDraft | None:
        draft = new_draft(self.scene)
        if draft is not None and isinstance(previous, TokenDraft) and previous.subject == draft.subject:
            draft.carry_on(previous)
        return draft

    def expand(self, typed: str, draft: Draft | None = None) -> str:
        return amendments.expand(self.scene, typed, _ours(draft))

    def warning(self, move: str) -> str:
        return warnings.warning(self.scene, move)

    def web_values(self, draft: Draft | None) -> Mapping[str, object]:
        from questbox.games.gold.board.web.values import web_values

        return web_values(self.scene, _ours(draft))

    def draw(self, look: Look, draft: Draft | None = None) -> list["Text"]:
        from questbox.games.gold.board.terminal.board import draw

        return draw(self.scene, look, _ours(draft))

    def detail(self, topic: str, look: Look) -> list[str]:
        return sentences.detail(self.scene, topic, with_symbols=not look.words)


def _ours(draft: Draft | None) -> TokenDraft | None:
    return draft if isinstance(draft, TokenDraft) else None
