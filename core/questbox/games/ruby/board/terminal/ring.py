"""The course in a small window: the squares, with their cards and knights."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.games.ruby.board.terminal.courtyard import RUBY, courtyard, figure, seat_style
from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.pieces import NOWHERE, Square
from questbox.games.ruby.view import RubyView
from questbox.kit.terminal import part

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


class Ring:
    def __init__(self, config: RubyConfig, view: RubyView, look: Look) -> None:
        self.config = config
        self.view = view
        self.look = look
        self.side = config.edition.cards_per_side
        self.cell = max(3, min(WIDEST_CELL, (look.width - 1) // (self.side + 2) - 1))
        self.inner = self.side * (self.cell + 1) - 1
        self.has_dividers = look.rows >= 3 * self.side + 8

    def lines(self) -> list[Text]:
        ring = self.config.ring
        stride = self.side + 1  # from one corner to the next
        return [
            self._edge("╭", "╮", self.title()),
            *self._row(ring[: stride + 1]),
            self._rule("┴"),
            *self._middle(),
            self._rule("┬"),
            *self._row(ring[3 * stride : 2 * stride - 1 : -1]),
            self._edge("╰", "╯", self.legend()),
        ]

    def title(self) -> Text:
        level = LEVELS[self.view["level"] - 1]
        return Text(f"The Ruby of the Dragon, level {level}, round {self.view['round']}", "bold")

    def _frame(self, drawing: str) -> Text:
        return Text(drawing.translate(ASCII_FRAME) if self.look.ascii else drawing, "dim")

    def _edge(self, left: str, right: str, words: Text) -> Text:
        room = self.inner + 2 * self.cell + 2
        words = self.look.clip(words, room - 4)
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
        return [
            Text.assemble(*(piece for cell in cells for piece in (wall, cell[line])), wall) for line in (0, 1)
        ]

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
        top = Text(" ") + self.corner(name) if square.place is NOWHERE else self._card(name)
        fit = self.look.fit
        return part(name, fit(top, self.cell)), part(name, fit(self.standing(name), self.cell))

    def holds_princess(self, corner: str) -> bool:
        return corner == self.view["danger"] and self.view["phase"] not in ("alarm", "award")

    def standing(self, square: str) -> Text:
        """The pieces on a square."""
        pieces = [Text(self.look.glyph("♛", "Q"), "bold magenta")] * self.holds_princess(square)
        knights = {
            name: knight for name, knight in self.view["players"].items() if knight["square"] == square
        }
        if not (pieces or knights):
            return Text()
        if not knights:
            pieces.append(Text("Help!", "bold magenta"))
        for name, knight in knights.items():
            label = name if len(knights) == 1 else name[: max(1, self.cell // len(knights) - 2)]
            space = " " * (len(knights) == 1)
            pieces.append(Text(f"{figure(knight, self.look)}{space}{label}", seat_style(self.config, name)))
        return Text.assemble(" ", Text(" ").join(pieces))

    def corner(self, name: str) -> Text:
        alarm = "!" * (name == self.view["danger"])
        return Text(f"{alarm}{name.upper()}{alarm}".center(self.cell - 2), "bold red")

    def is_first_card(self, place: str) -> bool:
        return place == self.view["turned"] and self.view["phase"] != "over"

    def picture(self, card: str) -> tuple[str, str]:
        """A card's symbol, if it has one here, and its style."""
        picture, colour = PICTURES.get(
            card, ("!", "red") if card in self.config.edition.dangers else ("", "")
        )
        return "" if self.look.ascii else picture, f"bold {colour}"

    def _card(self, place: str) -> Text:
        seen = self.view["course"][place]
        card, is_first = seen["card"], self.is_first_card(place)
        label = Text.assemble(self.look.glyph("▸", ">") if is_first else " ", (place, "bold"), " ")
        if card is None:
            return label.append(self.look.glyph("░", "#") * (self.cell - 5), "dim")
        if not seen["face_up"] and not is_first:
            if label.cell_len + len(card) + 2 > self.cell:
                label.rstrip()
            return label.append(f"({card})", "dim")
        picture, style = self.picture(card)
        face = card.upper() if is_first else card
        fits = picture and label.cell_len + len(card) + 2 <= self.cell
        return label.append(f"{picture} {face}" if fits else face, style)

    def legend(self) -> Text:
        glyph = self.look.glyph
        large, small = (glyph("◆", "@"), RUBY), (glyph("•", "o"), RUBY)
        price = self.config.edition.large_price
        legend = Text.assemble(large, f" large ruby = {price} ", small, " small  ")
        most = max(knight["large"] for knight in self.view["players"].values())
        if (spare := most - self.config.large_spaces) > 0:
            return legend.append(f"({spare}) spare large rubies do not count")
        legend.append(glyph("░░", "##"), "dim").append(" face down  ")
        if any(seen["card"] and not seen["face_up"] for seen in self.view["course"].values()):
            return legend.append("( ) face down, but seen")
        return legend.append(f"ride clockwise {glyph('↻', '->')}")
