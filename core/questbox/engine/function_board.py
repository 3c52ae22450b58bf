"""The Board of a game that has only a drawing function, and perhaps `board_*` functions in the same module."""

import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from questbox.engine.board import AnyBoard, Choice, Draft
from questbox.engine.look import Look


@cache
def function_board(draw: Callable[..., Sequence[Any]], module_name: str = "") -> type[AnyBoard]:
    """Each function takes the config, the view and the viewer, and then what the method of its name takes."""
    module = sys.modules.get(module_name or getattr(draw, "__module__", ""))

    class FunctionBoard(AnyBoard):
        topics = getattr(module, "BOARD_TOPICS", {})
        score_labels = getattr(module, "SCORE_LABELS", {})
        unlisted_forms = getattr(module, "UNLISTED_FORMS", ())

        def _ask(self, name: str, *arguments: object) -> Any:
            function = getattr(module, f"board_{name}", None)
            return None if function is None else function(self.config, self.view, self.viewer, *arguments)

        def sentences(self) -> list[str]:
            return list(self._ask("sentences") or ())

        def advice(self) -> list[str]:
            return list(self._ask("advice") or ())

        def describe(self, part: str) -> str:
            return self._ask("describe", part) or ""

        def score_notes(self) -> list[str]:
            return list(self._ask("score_notes") or ())

        def choices(self, moves: Sequence[str]) -> list[Choice]:
            return [choice for choice in self._ask("choices", moves) or () if choice.move in moves]

        def draft(self, previous: Draft | None) -> Draft | None:
            editor: Draft | None = self._ask("editor", previous)
            return editor

        def expand(self, typed: str, draft: Draft | None = None) -> str:
            return self._ask("expand", typed, draft) or ""

        def warning(self, move: str) -> str:
            return self._ask("warning", move) or ""

        def is_puzzle(self, move: str) -> bool:
            return bool(self._ask("is_puzzle", move))

        def draw(self, look: Look, draft: Any = None) -> Sequence[Any]:
            if draft is None:
                return draw(self.config, self.view, self.viewer, look)
            lines: Sequence[Any] = draft.draw(look)  # such an editor draws the whole board itself
            return lines

        def detail(self, topic: str, look: Look) -> Sequence[Any]:
            return list(self._ask("detail", topic, look) or ())

    return FunctionBoard
