"""The board for a large window: real cards round the table, and a castle for each knight."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.games.ruby.board.scene import KnightShown, Scene, SquareShown
from questbox.games.ruby.board.terminal.courtyard import RUBY, Courtyard, figure, in_the_middle, seat_style
from questbox.games.ruby.board.terminal.ring import Ring
from questbox.games.ruby.config import RubyConfig
from questbox.kit.terminal import part

CARD_LINES = 4
CARD_WIDTHS = range(17, 22)
CASTLE_WIDTH = 15
IN_A_ROW = 5  # rubies
CARD_FRAME, FIRST_CARD_FRAME, CORNER_FRAME = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║"


class CardTable(Ring):
    """The Ring with each square drawn as a card."""

    @staticmethod
    def fits(config: RubyConfig, look: Look) -> bool:
        side = config.edition.cards_per_side
        roomy = look.rows >= CARD_LINES * (side + 2) + 2 and look.width // (side + 2) > CARD_WIDTHS[0]
        small_castles = config.large_spaces <= IN_A_ROW and config.small_spaces <= 2 * IN_A_ROW
        return roomy and small_castles and side >= 4

    def __init__(self, scene: Scene, look: Look) -> None:
        super().__init__(scene, look)
        self.cell = min(CARD_WIDTHS[-1], look.width // (self.side + 2) - 1)
        self.inner = self.side * (self.cell + 1) - 1
        self.width = self.inner + 2 * self.cell + 2

    def lines(self) -> list[Text]:
        ring, stride, gap = self.ring, self.side + 1, Text(" ")
        left = [line for n in range(1, stride) for line in self._box(ring[-n])]
        right = [line for n in range(1, stride) for line in self._box(ring[stride + n])]
        inside = [self._centred(line, self.inner) for line in self._courtyard(len(left))]
        top, bottom = ring[: stride + 1], ring[3 * stride : 2 * stride - 1 : -1]
        return [
            self._centred(self.title(), self.width),
            *(gap.join(line) for line in zip(*map(self._box, top), strict=True)),
            *(gap.join(line) for line in zip(left, inside, right, strict=True)),
            *(gap.join(line) for line in zip(*map(self._box, bottom), strict=True)),
            self._centred(self.legend(), self.width),
        ]

    def _centred(self, text: Text, width: int) -> Text:
        return self.look.fit(Text.assemble(" " * max(0, (width - text.cell_len) // 2), text), width)

    def _box(self, square: SquareShown) -> list[Text]:
        """The name in the top edge, the face within, and whoever stands there in the bottom edge."""
        name, room = square.name, self.cell - 2
        if square.is_corner:
            frame, style, label = CORNER_FRAME, "red", Text()
            faces = [self.corner(square), Text("has the princess!" if square.holds_princess else "")]
        else:
            frame, style = (FIRST_CARD_FRAME, "bold") if square.is_first_card else (CARD_FRAME, "dim")
            label, faces = Text(f" {name} ", "bold"), self._face(square, room)
        *corners, bar, wall = list("++++-|" if self.look.ascii else frame)

        def edge(ends: list[str], words: Text) -> Text:
            words = self.look.fit(words, room - 1) if words.cell_len >= room else words
            rest = bar * (room - 1 - words.cell_len)
            return Text.assemble((ends[0] + bar, style), words, (rest + ends[1], style))

        within = [Text.assemble((wall, style), self._centred(face, room), (wall, style)) for face in faces]
        standing = self.standing(square)
        standing = standing + " " if standing.plain.strip() else Text()
        return [part(name, line) for line in (edge(corners[:2], label), *within, edge(corners[2:], standing))]

    def _face(self, place: SquareShown, room: int) -> list[Text]:
        back = Text(self.look.glyph("░", "#") * (room - 2), "dim blue")
        if place.card is None:
            return [back, back]
        if not place.shows_face:
            return [back, Text(f"({place.card})", "dim")]
        picture, style = self.picture(place.card)
        return [Text(" ".join(picture * 3), style), Text(place.card, style)]

    def _courtyard(self, height: int) -> list[Text]:
        yard = Courtyard(self.scene, self.look, self.inner - 2)
        each = min(CASTLE_WIDTH + 8, self.inner // len(self.config.names))
        castles = [
            [self._centred(line, each) for line in self._castle(knight, each)]
            for knight in self.scene.knights.values()
        ]
        parts = [yard.princess(), [Text().join(line) for line in zip(*castles, strict=True)], yard.below()]
        gap = [Text()] if height - sum(map(len, parts)) >= 2 else []
        return in_the_middle([*parts[0], *gap, *parts[1], *gap, *parts[2]], height)

    def _castle(self, knight: KnightShown, width: int) -> list[Text]:
        config, glyph, name = self.config, self.look.glyph, knight.name
        style, room = seat_style(knight), CASTLE_WIDTH - 2

        def storey(size: str, owned: int, spaces: int, full: str, empty: str, more: str = "") -> Text:
            rubies = [Text(full, RUBY) if n < owned else Text(empty, "dim") for n in range(spaces)]
            inside = part(f"{size} {name}", Text(" ").join(rubies) + more)
            wall = glyph("█", "|"), style
            return Text.assemble(wall, self.look.fit(Text("  ") + inside, room), wall)

        storeys = [storey("large", knight.large, config.large_spaces, glyph("◆", "@"), glyph("◇", "_"))]
        for first in range(0, config.small_spaces, IN_A_ROW):
            spaces, owned = min(IN_A_ROW, config.small_spaces - first), knight.small - first
            over = owned - spaces if first + IN_A_ROW >= config.small_spaces else 0
            more = ""
            if over > 0:
                more = f"+{over}" if over < 10 else "++"
            storeys.append(storey("small", owned, spaces, glyph("•", "o"), glyph("·", "."), more))
        asked = glyph("▸ ", "> ") if knight.is_asked else ""
        points = part(f"score {name}", f"{knight.score}/{config.full_castle}", "bold")
        who = self.look.clip(name, width - 11, style)
        notes = knight.notes()
        spare = knight.spare_large
        return [
            Text(glyph("█▄█▄█▄▄▄▄▄█▄█▄█", "n_n_n_____n_n_n"), style),
            *storeys,
            Text(glyph("▀", "=") * CASTLE_WIDTH, style),
            Text.assemble(asked, (f"{figure(knight, self.look)} ", style), who, " ", points),
            Text(notes[-1], "dim"),
            Text(", ".join(notes[:-1]), "dim"),
            Text.assemble(f"({spare}) spare ", (glyph("◆", "@"), RUBY)) if spare > 0 else Text(),
        ]
