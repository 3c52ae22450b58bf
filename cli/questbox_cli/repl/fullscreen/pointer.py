"""Making a move by pointing: at parts of the board, one after another, or at a move in the list."""

from collections.abc import Mapping

from rich.text import Text

from questbox.engine.picking import Picking
from questbox.kit.terminal import flow, part
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.move_list import button, layout, move_of

Places = Mapping[str, tuple[int, int]]  # the line and column of each part, in reading order


class Pointer(Picking):
    """Picking by arrows and clicks, on the board or in the list. Nothing is selected until an arrow is pressed."""

    def __init__(self, menu: Menu, keeps_enter: bool) -> None:
        super().__init__()
        self.menu = menu
        self.keeps_enter = keeps_enter  # until the editor is touched
        self.selected = ""
        self.asked_about = ""  # the part under the mouse

    def fit_to(self, drawn: Places) -> None:
        """Decide which moves are made on the board: those whose parts are all drawn. Only the others are listed."""
        choices = [choice for choice in self.menu.choices if all(name in drawn for name in choice.parts)]
        self.choices = [] if self.menu.editor else choices
        self.menu.leave_unnumbered({choice.move for choice in self.choices})

    def targets(self) -> set[str]:
        listed = [choice.move for choice in self.complete()] if self.picked else self.menu.numbered
        return self.open_parts() | set(map(button, listed))

    def list_lines(self, width: int, room: int) -> list[Text]:
        if not self.picked:
            return layout(self.menu, width, room, with_forms=not (self.menu.editor or self.selected))
        items = [part(button(choice.move), f"[{choice.move}]", "bold") for choice in self.complete()]
        return flow(items, width)

    # Keys and clicks

    def step(self, direction: str, places: Places) -> None:
        """Move the selection.

        Left and right go in reading order, and so reach everything; up and down go by position.
        """
        wanted = self.targets()
        targets = [name for name in places if name in wanted]
        self.asked_about = ""
        if not targets:
            return
        if self.selected not in targets:
            self.selected = targets[-1 if direction == "left" else 0]
        elif direction in ("left", "right"):
            onward = targets.index(self.selected) + (1 if direction == "right" else -1)
            self.selected = targets[onward % len(targets)]
        else:
            line, column = places[self.selected]
            sign = 1 if direction == "down" else -1
            self.selected = min(
                (name for name in targets if (places[name][0] - line) * sign > 0),
                key=lambda name: 3 * abs(places[name][0] - line) + abs(places[name][1] - column),
                default=self.selected,
            )

    def point_at(self, name: str, places: Places) -> str:
        """The move that this completes, if any. Picking `card/price` picks `card`."""
        name = self.part_meant(name)
        if name not in self.targets() and not self.can_begin_with(name):
            self.asked_about = name
            return ""
        if move := move_of(name) or self.pick(name):
            self.picked, self.selected = (), ""
            return move
        self.asked_about = ""
        wanted = self.targets()
        self.selected = next((each for each in places if each in wanted), "") or min(wanted)
        if not self.open_parts():
            self.selected = button(self.complete()[0].move)
        return ""

    def back(self) -> None:
        self.selected, self.asked_about = "".join(self.picked[-1:]), ""
        super().back()

    def move_for(self, part: str) -> str:
        """The move that picking this would make at once."""
        if part not in self.targets():
            return ""
        return move_of(part) or super().move_for(part)

    # Words

    def guide(self) -> Text:
        """What the selection is and would cost; without one, what the keys do."""
        name = self.asked_about or self.selected
        if move := self.move_for(name):
            own = next((choice.meaning for choice in self.menu.choices if choice.move == move), "")
            meaning = own or self.menu.meanings[move] or self.menu.board.describe(name)
            return Text.assemble((move, "bold"), f": {meaning}" if meaning else "")
        if name and (described := self.menu.board.describe(name)):
            return Text(described)
        if self.menu.editor is not None:
            return Text(self.menu.editor.help(), "italic")
        if self.selected:
            return Text(self.selected)
        if self.choices:
            example = min(self.choices, key=lambda choice: not choice.labelled)
            typed = example.parts[0] if example.labelled else example.move
            return Text(f"Pick on the board with the arrows or a click, or type as in `{typed}`.", "italic")
        return Text()

    def draft(self) -> str:
        """The editor's move, if Enter would play it."""
        return "" if self.menu.editor is None or self.keeps_enter else self.menu.editor.move()

    def enter_hint(self) -> str:
        """What Enter would do with the selection or the draft; empty if there is neither."""
        if self.selected:
            move = self.move_for(self.selected)
            return f"Enter = {move}, Esc goes back" if move else "Enter picks it, Esc goes back"
        return f"Enter = {move}" if (move := self.draft()) else ""
