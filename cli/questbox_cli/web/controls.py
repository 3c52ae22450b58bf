"""A seat's moves in one position: what is picked or drafted on the board, and what is left for buttons."""

from typing import NamedTuple

from questbox.engine.board import AnyBoard, Draft, DragDraft
from questbox.engine.picking import Picking
from questbox.table.presenting import choices_of
from questbox.table.updates import Update

MOST_BUTTONS = 3  # beside the list of all moves; more would not fit a phone


class Button(NamedTuple):
    move: str
    meaning: str
    is_primary: bool = False


class MoveControls:
    def __init__(self, update: Update, board: AnyBoard, previous: "MoveControls | None") -> None:
        self.board = board
        self.meanings = {listed["move"]: listed["meaning"] for listed in update["moves"]}
        self.picking = Picking(choices_of(update))
        self.draft: Draft | None = None
        if update["moves"] or update["forms"]:
            self.draft = board.web_draft(previous.draft if previous else None)
        self._obvious = "" if update["obvious"] and board.is_puzzle(update["obvious"]) else update["obvious"]
        self._in_turn = update["player"] in update["waiting_for"]
        # The rest of a form is typed, as a song is. Chat has its own box, and resigning is in the menu.
        self.forms = [form for form in update["forms"] if form.split()[0] not in ("say", "resign")]

    def pick(self, name: str) -> str:
        """Pick a part, or unpick it, and return a note on it.

        This never plays: such a control sends its move instead.
        """
        picking, part = self.picking, self.picking.part_meant(name)
        if part in picking.picked and part not in picking.open_parts():
            picking.picked = picking.picked[: picking.picked.index(part)]
            return ""
        picking.select(part)
        return self.board.describe(name)

    def drag(self, source: str, target: str) -> str:
        """Drag one part onto another. Returns the move that this makes, if any."""
        if isinstance(self.draft, DragDraft):
            self.draft.drag(source, target)
            return ""
        picking = self.picking
        picking.picked = ()
        if picking.select(picking.part_meant(source)) and picking.part_meant(target) in picking.open_parts():
            return picking.pick(picking.part_meant(target))
        return ""

    def buttons(self, drawn: set[str]) -> list[Button]:
        """The few moves that stand under the board: those that it does not offer itself."""
        if self.picking.picked:
            complete = self.picking.complete()
            return [Button(each.move, each.meaning or self.meanings[each.move], True) for each in complete]
        moves = [move for move in self.meanings if move not in drawn]
        verbs = [move.split()[0] for move in moves]
        if len(moves) > MOST_BUTTONS:  # a verb with many moves is left to the list
            moves = [move for move in moves if verbs.count(move.split()[0]) == 1 or move == self._obvious]
        moves.sort(key=lambda move: move != self._obvious)
        buttons = [
            Button(move, self.meanings[move], move == self._obvious or len(self.meanings) == 1)
            for move in moves
        ]
        if self.draft is not None and (drafted := self.draft.move()) and drafted not in drawn:
            buttons.insert(0, Button(drafted, "", True))
        return buttons[:MOST_BUTTONS]

    def forms_in_turn(self) -> list[str]:
        """The forms of typed moves that get a button now."""
        if self.draft is not None or self.picking.picked or not self._in_turn:
            return []
        return [form for form in self.forms if form not in self.board.unlisted_forms]
