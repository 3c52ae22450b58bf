"""The board for a large window: real cards round the table, and a castle for each knight."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.games.ruby.board.terminal.courtyard import RUBY, Courtyard, figure, seat_style
from questbox.games.ruby.board.terminal.ring import Ring
from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.pieces import NOWHERE, Square
from questbox.games.ruby.view import RubyView
from questbox.kit.terminal import part

CARD_LINES = 4
CARD_WIDTHS = range(17, 22)
CASTLE_WIDTH = 15
IN_A_ROW = 5  # rubies
CARD_FRAME, FIRST_CARD_FRAME, CORNER_FRAME = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║"


class CardTable(Ring):
    @staticmethod
    def fits(config: RubyConfig, look: Look) -> bool:
        side = config.edition.cards_per_side
        roomy = look.rows >= CARD_LINES * (side + 2) + 2 and look.width // (side + 2) > CARD_WIDTHS[0]
        small_castles = config.large_spaces <= IN_A_ROW and config.small_spaces <= 2 * IN_A_ROW
        return roomy and small_castles and side >= 4

    def __init__(self, config: RubyConfig, view: RubyView, look: Look) -> None:
        super().__init__(config, view, look)
        self.cell = min(CARD_WIDTHS[-1], look.width // (self.side + 2) - 1)
        self.inner = self.side * (self.cell + 1) - 1
        self.width = self.inner + 2 * self.cell + 2

    def lines(self) -> list[Text]:
        ring, stride, gap = self.config.ring, self.side + 1, Text(" ")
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

    def _box(self, square: Square) -> list[Text]:
        """The name in the top edge, the face within, and whoever stands there in the bottom edge."""
        name, room = square.name, self.cell - 2
        if square.place is NOWHERE:
            frame, style, label = CORNER_FRAME, "red", Text()
            faces = [self.corner(name), Text("has the princess!" if self.holds_princess(name) else "")]
        else:
            frame, style = (FIRST_CARD_FRAME, "bold") if self.is_first_card(name) else (CARD_FRAME, "dim")
            label, faces = Text(f" {name} ", "bold"), self._face(name, room)
        *corners, bar, wall = list("++++-|" if self.look.ascii else frame)

        def edge(ends: list[str], words: Text) -> Text:
            words = self.look.fit(words, room - 1) if words.cell_len >= room else words
            rest = bar * (room - 1 - words.cell_len)
            return Text.assemble((ends[0] + bar, style), words, (rest + ends[1], style))

        within = [Text.assemble((wall, style), self._centred(face, room), (wall, style)) for face in faces]
        standing = self.standing(name)
        standing = standing + " " if standing.plain.strip() else Text()
        return [part(name, line) for line in (edge(corners[:2], label), *within, edge(corners[2:], standing))]

    def _face(self, place: str, room: int) -> list[Text]:
        seen = self.view["course"][place]
        back = Text(self.look.glyph("░", "#") * (room - 2), "dim blue")
        if seen["card"] is None:
            return [back, back]
        if not seen["face_up"] and not self.is_first_card(place):
            return [back, Text(f"({seen['card']})", "dim")]
        picture, style = self.picture(seen["card"])
        return [Text(" ".join(picture * 3), style), Text(seen["card"], style)]

    def _courtyard(self, height: int) -> list[Text]:
        yard = Courtyard(self.config, self.view, self.look, self.inner - 2)
        each = min(CASTLE_WIDTH + 8, self.inner // len(self.config.names))
        castles = [
            [self._centred(line, each) for line in self._castle(name, each)] for name in self.config.names
        ]
        parts = [yard.princess(), [Text().join(line) for line in zip(*castles, strict=True)], yard.below()]
        gap = [Text()] * (height - sum(map(len, parts)) >= 2)
        lines = [*parts[0], *gap, *parts[1], *gap, *parts[2]]
        lines = [Text()] * ((height - len(lines)) // 2) + lines
        return (lines + [Text()] * height)[:height]

    def _castle(self, name: str, width: int) -> list[Text]:
        config, glyph, knight = self.config, self.look.glyph, self.view["players"][name]
        style, room = seat_style(config, name), CASTLE_WIDTH - 2

        def storey(size: str, owned: int, spaces: int, full: str, empty: str, more: str = "") -> Text:
            rubies = [Text(full, RUBY) if n < owned else Text(empty, "dim") for n in range(spaces)]
            inside = part(f"{size} {name}", Text(" ").join(rubies) + more)
            wall = glyph("█", "|"), style
            return Text.assemble(wall, self.look.fit(Text("  ") + inside, room), wall)

        storeys = [storey("large", knight["large"], config.large_spaces, glyph("◆", "@"), glyph("◇", "_"))]
        for first in range(0, config.small_spaces, IN_A_ROW):
            spaces, owned = min(IN_A_ROW, config.small_spaces - first), knight["small"] - first
            over = owned - spaces if first + IN_A_ROW >= config.small_spaces else 0
            more = "" if over <= 0 else f"+{over}" if over < 10 else "++"
            storeys.append(storey("small", owned, spaces, glyph("•", "o"), glyph("·", "."), more))
        asked = glyph("▸ ", "> ") if name in self.view["asked"] else ""
        points = part(f"score {name}", f"{knight['score']}/{config.full_castle}", "bold")
        who = self.look.clip(name, width - 11, style)
        where = ["on foot"] * knight["on_foot"] or ["at start"] * (knight["square"] == "start")
        spare = knight["large"] - config.large_spaces
        return [
            Text(glyph("█▄█▄█▄▄▄▄▄█▄█▄█", "n_n_n_____n_n_n"), style),
            *storeys,
            Text(glyph("▀", "=") * CASTLE_WIDTH, style),
            Text.assemble(asked, (f"{figure(knight, self.look)} ", style), who, " ", points),
            Text(", ".join([f"side {knight['side']}", *where]), "dim"),
            Text.assemble(f"({spare}) spare ", (glyph("◆", "@"), RUBY)) if spare > 0 else Text(),
        ]
