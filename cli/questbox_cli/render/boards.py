"""Finding a game's board, and asking it. Only the drawing is required; every other question has a default."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from rich.text import Text

from questbox.engine.seats import SeatId
from questbox.engine.words import harmless
from questbox.match.seat import Seat
from questbox.registry import BUILT_IN_GAMES
from questbox_cli.render.look import Look
from questbox_cli.render.pointing import Choice, Editor


class Board:
    """A game's board as one seat sees it now.

    The optional functions stand beside `draw` in its module, and begin with the same three arguments.
    """

    def __init__(self, seat: Seat, speaker: SeatId | None = None) -> None:
        """On a shared screen, `speaker` is the player who points at the public view."""
        spec = seat.spec
        self.view = seat.view()
        self._position = seat.game.config, self.view, seat.id if speaker is None else speaker
        self._draw = spec.board
        self._module = None if spec.board is None else sys.modules.get(spec.board.__module__)
        if spec.name in BUILT_IN_GAMES:  # their boards are here, since the library knows no terminal
            self._module = import_module(f"{__package__}.{spec.name}")
            self._draw = self._module.draw

    def _ask(self, function: str, *arguments: object) -> Any:
        answer = getattr(self._module, f"board_{function}", None)
        return None if answer is None else answer(*self._position, *arguments)

    def draw(self, look: Look) -> list[Text]:
        """A game that has no board shows its bare view."""
        return _texts(self._bare() if self._draw is None else self._draw(*self._position, look))

    def _bare(self) -> list[str]:
        return [f"{key}: {value}" for key, value in self.view.items()]

    def sentences(self) -> list[str]:
        """The table in words, for a screen reader."""
        return list(self._ask("sentences") or self._bare())

    def advice(self) -> list[str]:
        """Further sentences, on what only the prompt understands."""
        return list(self._ask("advice") or ())

    def choices(self, moves: Sequence[str]) -> list[Choice]:
        """Those of the listed moves that can be made by pointing."""
        return [choice for choice in self._ask("choices", moves) or () if choice.move in moves]

    def describe(self, part: str) -> str:
        return self._ask("describe", part) or ""

    def warning(self, move: str) -> str:
        """What a legal move gives away, if that is much."""
        return self._ask("warning", move) or ""

    def is_puzzle(self, move: str) -> bool:
        """Whether finding this obvious move is the fun of the game, so that Enter should leave it to the player."""
        return bool(self._ask("is_puzzle", move))

    def unlisted_forms(self) -> Sequence[str]:
        """Forms that are open all game long, and so are left to `moves`."""
        return getattr(self._module, "UNLISTED_FORMS", ())

    def topics(self) -> dict[str, str]:
        """What `board TOPIC` can show, with a few words on each."""
        return getattr(self._module, "BOARD_TOPICS", {})

    def detail(self, topic: str, look: Look) -> list[Text | str]:
        """Drawn lines, or paragraphs as plain strings."""
        return list(self._ask("detail", topic, look) or ())

    def editor(self, previous: Editor | None) -> Editor | None:
        """`previous` is this seat's last one, which may have been on a private screen."""
        editor: Editor | None = self._ask("editor", previous)
        return editor

    def expand(self, typed: str, editor: Editor | None = None) -> str:
        """The move that a game's own short form stands for, given the draft on screen; empty if the line is none."""
        return self._ask("expand", typed, editor) or ""

    def score_label(self, row: str) -> str:
        labels: dict[str, str] = getattr(self._module, "SCORE_LABELS", {})
        return labels.get(row, row.replace("_", " "))

    def score_notes(self) -> list[str]:
        return list(self._ask("score_notes") or ())


def draw_board(seat: Seat, look: Look) -> list[Text]:
    return Board(seat).draw(look)


def _texts(lines: Sequence[Text | str]) -> list[Text]:
    return [line if isinstance(line, Text) else Text(harmless(line)) for line in lines]
