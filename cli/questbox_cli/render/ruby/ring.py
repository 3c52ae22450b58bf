"""The course: the squares, with their cards and knights."""

from rich.text import Text

from questbox.engine.seats import SeatId
from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.pieces import NOWHERE, Square
from questbox.games.ruby.view import RubyView
from questbox_cli.render.look import Look
from questbox_cli.render.ruby.courtyard import RUBY, courtyard, figure, seat_style

LEVELS = ("I", "II", "III", "IV")
PICTURES = {
    "arrow": ("➶", "green"),
    "crown": ("♔", "yellow"),
    "flag": ("⚑", "blue"),
    "harp": ("♫", "magenta"),
    "moon": ("☾", "blue"),
    "ring": ("◎", "cyan"),
    "rose": ("✿", "magenta"),
    "shield": ("▽", "green"),
    "star": ("★", "yellow"),
    "sun": ("☼", "yellow"),
    "sword": ("†", "cyan"),
    "tower": ("♖", "green"),
}
ASCII_FRAME = str.maketrans("╭╮╰╯├┤┬┴┼─│", "+++++++++-|")
WIDEST_CELL = 16
REPL_LINES = 8


def draw(config: RubyConfig, view: RubyView, viewer: SeatId, look: Look) -> list[Text]:
    return _Board(config, view, look).lines()


class _Board:
    def __init__(self, config: RubyConfig, view: RubyView, look: Look) -> None:
        self.config = config
        self.view = view
        self.look = look
        self.side = config.edition.cards_per_side
        self.cell = max(3, min(WIDEST_CELL, (look.width - 1) // (self.side + 2) - 1))
        self.inner = self.side * (self.cell + 1) - 1
        self.has_dividers = look.height - REPL_LINES >= 3 * self.side + 8

    def lines(self) -> list[Text]:
        ring = self.config.ring
        stride = self.side + 1  # from one corner to the next
        title = f"The Ruby of the Dragon, level {LEVELS[self.view['level'] - 1]}, round {self.view['round']}"
        return [
            self._edge("╭", "╮", Text(title, "bold")),
            *self._row(ring[: stride + 1]),
            self._rule("┴"),
            *self._middle(),
            self._rule("┬"),
            *self._row(ring[3 * stride : 2 * stride - 1 : -1]),
            self._edge("╰", "╯", self._legend()),
        ]

    def _frame(self, drawing: str) -> Text:
        return Text(drawing.translate(ASCII_FRAME) if self.look.ascii else drawing, "dim")

    def _edge(self, left: str, right: str, words: Text) -> Text:
        room = self.inner + 2 * self.cell + 2
        words = self.look.fit(words, min(words.cell_len, room - 4))
        before = (room - words.cell_len - 2) // 2
        after = room - words.cell_len - 2 - before
        ends = self._frame(left + "─" * before), self._frame("─" * after + right)
        return Text.assemble(ends[0], " ", words, " ", ends[1])

    def _rule(self, joint: str) -> Text:
        bar = "─" * self.cell
        return self._frame(f"├{bar}┼{joint.join([bar] * self.side)}┼{bar}┤")

    def _row(self, squares: list[Square]) -> list[Text]:
        wall = self._frame("│")
        cells = [self._square(square) for square in squares]
        return [Text.assemble(*[wall + cell[line] for cell in cells], wall) for line in (0, 1)]

    def _middle(self) -> list[Text]:
        wall = self._frame("│")
        bar = "─" * self.cell
        ring = self.config.ring
        sides: list[tuple[Text, Text]] = []
        for n in range(1, self.side + 1):
            if sides and self.has_dividers:
                sides.append((self._frame(f"├{bar}┤"), self._frame(f"├{bar}┤")))
            cells = zip(self._square(ring[-n]), self._square(ring[self.side + 1 + n]), strict=True)
            sides += [
                (Text.assemble(wall, left, wall), Text.assemble(wall, right, wall)) for left, right in cells
            ]
        inside = courtyard(self.config, self.view, self.look, self.inner - 2, len(sides))
        return [
            Text.assemble(left, " ", self.look.fit(line, self.inner - 2), " ", right)
            for (left, right), line in zip(sides, inside, strict=True)
        ]

    def _square(self, square: Square) -> tuple[Text, Text]:
        """Two lines: what lies there, and who stands there."""
        name = square.name
        top = self._corner(name) if square.place is NOWHERE else self._card(name)
        below = Text()
        caught = name == self.view["danger"] and self.view["phase"] not in ("alarm", "award")
        if caught:
            below.append(self.look.glyph(" ♛", " Q"), "bold magenta")
        for player, knight in self.view["players"].items():
            if knight["square"] == name:
                below.append(f" {figure(knight, self.look)} {player}", seat_style(self.config, player))
        if caught and len(below) == 2:
            below.append(" Help!", "bold magenta")
        return self.look.fit(top, self.cell), self.look.fit(below, self.cell)

    def _corner(self, name: str) -> Text:
        if name == self.view["danger"]:
            return Text(f"!{name.upper()}!".center(self.cell), "bold red reverse")
        return Text(name.upper().center(self.cell), "bold red")

    def _card(self, place: str) -> Text:
        seen = self.view["course"][place]
        card = seen["card"]
        is_turned = place == self.view["turned"] and self.view["phase"] != "over"
        label = Text.assemble(self.look.glyph("▸", ">") if is_turned else " ", (place, "bold"), " ")
        if card is None:
            return label.append(self.look.glyph("░", "#") * (self.cell - 5), "dim")
        if not seen["face_up"] and not is_turned:
            if label.cell_len + len(card) + 2 > self.cell:
                label.rstrip()
            return label.append(f"({card})", "dim")
        picture, colour = PICTURES.get(card, ("", "red" if card in self.config.edition.dangers else ""))
        face = f"{picture} {card}" if picture and not self.look.ascii and self.cell >= 12 else card
        return label.append(face, f"bold {colour} {'reverse' if is_turned else ''}")

    def _legend(self) -> Text:
        glyph = self.look.glyph
        legend = Text.assemble(
            (glyph("◆", "@"), RUBY), " large ruby  ", (glyph("•", "o"), RUBY), " small ruby  "
        )
        legend.append(glyph("░░", "##"), "dim").append(" face down  ")
        if any(seen["card"] and not seen["face_up"] for seen in self.view["course"].values()):
            return legend.append("( ) face down, but seen")
        return legend.append(f"ride clockwise {glyph('↻', '->')}")
