"""A board as HTML. `Board.web_folder` documents what a template gets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from markupsafe import Markup

from questbox.engine.board import AnyBoard, Draft
from questbox.engine.events import EventDoc
from questbox.engine.picking import Picking
from questbox.table.updates import TimerState
from questbox_cli.web.templating import attributes, environment
from questbox_cli.web.terminal_drawing import terminal_drawing

SEAT_COLOURS = 6  # in base.css


class Remark(NamedTuple):
    player: str
    text: str

    @staticmethod
    def of(player: str | None, line: str) -> "Remark":
        """From a line of the log, "NAME: say TEXT"."""
        return Remark(player or "", line.partition(": say ")[2])


def seat_class(names: Sequence[str], name: str | None) -> str:
    return f"qb-seat-{names.index(name) % SEAT_COLOURS}" if name in names else "qb-seat-none"


@dataclass
class Drawing:
    """One board, with what can be done on it. With the defaults it is only looked at."""

    board: AnyBoard
    moves: Mapping[str, str] = field(default_factory=dict)
    picking: Picking = field(default_factory=Picking)
    draft: Draft | None = None
    events: Sequence[EventDoc] = ()
    chat: Sequence[Remark] = ()
    timer: TimerState | None = None
    winners: Sequence[str] = ()

    def __post_init__(self) -> None:
        self._open = self.picking.open_parts()
        self._parts: set[str] = set()
        self._played: set[str] = set()

    def html(self) -> Markup:
        board, names = self.board, self.board.config.names
        if board.web_folder is None:
            return terminal_drawing(board, self.draft, self._terminal_part)
        values = {
            "board": board,
            "view": board.view,
            "config": board.config,
            "me": names[board.viewer] if board.viewer >= 0 else None,
            "draft": self.draft,
            "moves": self.moves,
            "picked": self.picking.picked,
            "events": self.events,
            "chat": self.chat,
            "timer": self.timer,
            "winners": self.winners,
            "part": self.part,
            "play": self.play,
            "tap": self.tap,
            "only_in_list": self.only_in_list,
            "seat": lambda name: seat_class(names, name),
            **board.web_values(self.draft),
        }
        template = environment(board.web_folder).get_template("board.html")
        return Markup(template.render(values))

    def moves_drawn(self) -> set[str]:
        """After `html`: the moves that can be made, or begun, on the board."""
        if self.board.web_folder is None:
            return set()  # a word of a terminal's drawing is too small for a finger, so there are buttons too
        choices = self.picking.choices
        return self._played | {each.move for each in choices if each.parts and each.parts[0] in self._parts}

    def part(self, name: str, label: str | None = "", ask: bool = False) -> Markup:
        self._parts.add(name)
        is_picked = name in self.picking.picked
        if not (is_picked or name in self._open):
            role = "group" if label else ""
            return attributes({"data-part": name, "role": role, "aria-label": label or ""})
        move = "" if ask or name not in self._open else self.picking.move_for(name)
        state = "picked" if is_picked else "open"
        marks: dict[str, object] = {"data-part": name, "data-state": state, "data-move": move}
        if label is None:
            return _button("", {**marks, "aria-description": self.board.describe(name)})
        return _button(label or move or name, marks)

    def play(self, move: str, label: str = "") -> Markup:
        self._played.add(move)
        return _button(label, {"data-move": move})

    def only_in_list(self, move: str) -> str:
        self._played.add(move)
        return ""

    def tap(self, name: str, label: str) -> Markup:
        return _button(label, {"data-part": name, "data-do": "tap", "data-value": name})

    def _terminal_part(self, name: str) -> Markup:
        """The attributes of a part in a terminal's drawing. It needs no label, since its text names it."""
        return self.part(self.picking.part_meant(name), None) if self.draft is None else self.tap(name, "")


def _button(label: str, more: dict[str, object]) -> Markup:
    return attributes({**more, "role": "button", "tabindex": 0, "aria-label": label})
