"""The course in a small window: the squares, with their cards and knights."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.games.ruby.board.scene import Scene, SquareShown
from questbox.games.ruby.board.terminal.courtyard import RUBY, courtyard, figure, seat_style
from questbox.kit.terminal import part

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
    """Draws the course as a grid of cells round the courtyard."""

    def __init__(self, scene: Scene, look: Look) -> None:
        self.scene = scene
        self.config = scene.config
        self.look = look
        self.ring = list(scene.squares.values())
        self.side = scene.config.edition.cards_per_side
        self.cell = max(3, min(WIDEST_CELL, (look.width - 1) // (self.side + 2) - 1))
        self.inner = self.side * (self.cell + 1) - 1
        self.has_dividers = look.rows >= 3 * self.side + 8

    def lines(self) -> list[Text]:
        ring = self.ring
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
        return Text(self.scene.title, "bold")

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

    def _row(self, squares: list[SquareShown]) -> list[Text]:
        wall = self._frame("│")
        cells = [self._square(square) for square in squares]
        return [
            Text.assemble(*(piece for cell in cells for piece in (wall, cell[line])), wall) for line in (0, 1)
        ]

    def _middle(self) -> list[Text]:
        wall = self._frame("│")
        bar = "─" * self.cell
        ring = self.ring
        sides: list[tuple[Text, Text]] = []
        for n in range(1, self.side + 1):
            if sides and self.has_dividers:
                sides.append((self._frame(f"├{bar}┤"), self._frame(f"├{bar}┤")))
            cells = zip(self._square(ring[-n]), self._square(ring[self.side + 1 + n]), strict=True)
            sides += [
                (Text.assemble(wall, left, wall), Text.assemble(wall, right, wall)) for left, right in cells
            ]
        inside = courtyard(self.scene, self.look, self.inner - 2, len(sides))
        return [
            Text.assemble(left, " ", self.look.fit(line, self.inner - 2), " ", right)
            for (left, right), line in zip(sides, inside, strict=True)
        ]

    def _square(self, square: SquareShown) -> tuple[Text, Text]:
        """Two lines: what lies there, and who stands there."""
        top = Text(" ") + self.corner(square) if square.is_corner else self._card(square)
        name, fit = square.name, self.look.fit
        return part(name, fit(top, self.cell)), part(name, fit(self.standing(square), self.cell))

    def standing(self, square: SquareShown) -> Text:
        """The pieces on a square."""
        knights, pieces = square.knights, []
        if square.holds_princess:
            pieces.append(Text(self.look.glyph("♛", "Q"), "bold magenta"))
            if not knights:
                pieces.append(Text("Help!", "bold magenta"))
        for knight in knights:
            label = f" {knight.name}"
            if len(knights) > 1:
                label = knight.name[: max(1, self.cell // len(knights) - 2)]
            pieces.append(Text(figure(knight, self.look) + label, seat_style(knight)))
        return Text.assemble(" ", Text(" ").join(pieces)) if pieces else Text()

    def corner(self, square: SquareShown) -> Text:
        name = square.name.upper()
        return Text((f"!{name}!" if square.is_alarmed else name).center(self.cell - 2), "bold red")

    def picture(self, card: str) -> tuple[str, str]:
        """A card's symbol, if it has one here, and its style."""
        picture, colour = PICTURES.get(
            card, ("!", "red") if card in self.config.edition.dangers else ("", "")
        )
        return "" if self.look.ascii else picture, f"bold {colour}"

    def _card(self, place: SquareShown) -> Text:
        card, is_first = place.card, place.is_first_card
        label = Text.assemble(self.look.glyph("▸", ">") if is_first else " ", (place.name, "bold"), " ")
        if card is None:
            return label.append(self.look.glyph("░", "#") * (self.cell - 5), "dim")
        if not place.shows_face:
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
        if spare := max(knight.spare_large for knight in self.scene.knights.values()):
            return legend.append(f"({spare}) spare large rubies do not count")
        legend.append(glyph("░░", "##"), "dim").append(" face down  ")
        if any(place.card and not place.face_up for place in self.scene.places):
            return legend.append("( ) face down, but seen")
        return legend.append(f"ride clockwise {glyph('↻', '->')}")
