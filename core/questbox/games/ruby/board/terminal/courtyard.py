"""The middle of the board: the princess, the Rubylight, the castles, the jackpot and the piles."""

from typing import Literal

from rich.cells import cell_len
from rich.text import Text

from questbox.engine.look import Look
from questbox.games.ruby.board.scene import KnightShown, Scene
from questbox.kit.terminal import SEAT_STYLES, padded, part

RUBY = "bold red"
MOST_SPACES_DRAWN = 16


def seat_style(knight: KnightShown) -> str:
    return SEAT_STYLES[knight.seat]


def figure(knight: KnightShown, look: Look) -> str:
    return look.glyph("♙", "i") if knight.on_foot else look.glyph("♞", "K")


def courtyard(scene: Scene, look: Look, width: int, height: int) -> list[Text]:
    """The inside of the ring, in exactly `height` lines. The castles always fit; spare lines separate the parts."""
    yard = Courtyard(scene, look, width)
    above = yard.princess()
    below = yard.below()
    spare = height - len(above) - len(below) - len(scene.knights)
    roofs = [yard.roof()] if spare >= 1 else []
    castles = roofs + [yard.castle(knight) for knight in scene.knights.values()]
    spare -= len(roofs)
    if spare < 0:
        # An unlit Rubylight gives way first, then the piles.
        above = above if scene.view["rubylight"] else above[:1]
        return (above[: height - len(castles)] + castles + below)[:height]
    if spare >= 2:
        above.append(Text())
    if spare >= 1:
        castles.append(Text())
    lines = above + castles + below
    return in_the_middle(lines, height)


def in_the_middle(lines: list[Text], height: int) -> list[Text]:
    """Exactly `height` lines, with as many empty ones above these as below."""
    return padded([Text()] * ((height - len(lines)) // 2) + lines, height)


class Courtyard:
    """Draws each of the pieces inside the ring."""

    def __init__(self, scene: Scene, look: Look, width: int) -> None:
        self.scene = scene
        self.config = config = scene.config
        self.view = scene.view
        self.look = look
        self.width = width
        self.knights = list(scene.knights.values())
        self.name_width = min(max(map(cell_len, config.names)), max(7, width - 42))
        self.draws_spaces = config.small_spaces + config.large_spaces <= MOST_SPACES_DRAWN and width >= 42

    def name(self, name: str, most: int = 10) -> Text:
        return self.look.clip(name, most, seat_style(self.scene.knights[name]))

    def princess(self) -> list[Text]:
        headline, glyph = self.scene.headline, self.look.glyph
        line = Text.assemble((headline.words, "bold" if headline.is_urgent else ""))
        if headline.player:
            line = Text.assemble(self.name(headline.player), " ", line)
        if self.view["winner"]:
            star = glyph("★", "*")
            return [Text.assemble(f"{star} ", line, f" {star}")]
        if self.scene.is_over or not self.config.has_princess:
            return [line]
        lines = [part("princess", Text.assemble((glyph("♛", "Q"), "bold magenta"), " ", line))]
        if self.config.has_dangers:
            lines.append(part("light", self._light()))
        return lines

    def _light(self) -> Text:
        if not self.view["rubylight"]:
            return Text(f"{self.look.glyph('○', '-')} The Rubylight is off.", "dim")
        return Text(f"{self.look.glyph('✺', '*')} Rubylight ON! {self.scene.task()}", RUBY)

    def roof(self) -> Text:
        """Battlements over the castles."""
        width = self._spaces(self.knights[0]).cell_len
        wall = (self.look.glyph("▄▖", "n_") * width)[: width - 1] + self.look.glyph("▄", "n")
        return Text(" " * (self.name_width + 5) + wall, "dim")

    def castle(self, knight: KnightShown) -> Text:
        name, style = knight.name, seat_style(knight)
        line = Text(self.look.glyph("▸ ", "> ") if knight.is_asked else "  ")
        line.append(f"{figure(knight, self.look)} ", style)
        spaces = self._spaces(knight)
        line += Text.assemble(self.look.fit(name, self.name_width, style), " ", spaces)
        line += Text(" ") + part(f"score {name}", f"{knight.score:>2}/{self.config.full_castle}", "bold")
        notes = knight.notes()
        while notes and line.cell_len + 1 + len(", ".join(notes)) > self.width:
            notes.pop()
        return line.append(" " + ", ".join(notes), "dim")

    def _spaces(self, knight: KnightShown) -> Text:
        glyph, config = self.look.glyph, self.config
        wall = (glyph("▌", "["), "dim"), (glyph("▐", "]"), "dim")
        large = self._rubies(knight, "large", config.large_spaces, glyph("◆", "@"), glyph("◇", "_"))
        small = self._rubies(knight, "small", config.small_spaces, glyph("•", "o"), glyph("·", "."))
        return Text.assemble(wall[0], large, small, wall[1])

    def _rubies(
        self, knight: KnightShown, size: Literal["small", "large"], spaces: int, full: str, empty: str
    ) -> Text:
        """The spaces of one size, then the rubies that do not fit: small ones count all the same."""
        name, owned = knight.name, getattr(knight, size)
        if not self.draws_spaces:
            return part(f"{size} {name}", Text.assemble((full, RUBY), f"{owned:>2}/{spaces} "))
        spelling = "({})" if size == "large" else "+{}"
        extras = {}
        for each in self.knights:
            over = getattr(each, size) - spaces
            extras[each.name] = spelling.format(over if over < 100 else "++") if over > 0 else ""
        extra = extras[name].ljust(max(2, *map(len, extras.values())))
        drawn = Text.assemble((full * min(owned, spaces), RUBY), (empty * (spaces - owned), "dim"), extra)
        return part(f"{size} {name}", drawn)

    def below(self) -> list[Text]:
        return self.song() or self.supplies()

    def supplies(self) -> list[Text]:
        view = self.view
        piles = f"New pile {view['new']}   Used pile {len(view['used'])}   Treasurer "
        lines = [Text.assemble((piles, "dim"), self.name(view["treasurer"], max(4, self.width - len(piles))))]
        bought = {knight.name: " ".join(knight.bought) for knight in self.knights}
        if any(bought.values()):
            lines.insert(0, self._bought(bought))
        if self.config.has_jackpot:
            lines.insert(0, part("jackpot", self._jackpot()))
        return lines

    def _bought(self, bought: dict[str, str]) -> Text:
        line = self._by_name("Bought: ", bought, 10)
        if line.cell_len > self.width:
            short = {name: " ".join(card[:3] for card in cards.split()) for name, cards in bought.items()}
            line = self._by_name("Bought: ", short, 4)
        return line

    def _jackpot(self) -> Text:
        glyph = self.look.glyph
        jackpot = self.view["jackpot"]
        line = Text("Jackpot: ")
        for count, picture in ((jackpot["large"], glyph("◆", "@")), (jackpot["small"], glyph("•", "o"))):
            if count:
                line.append(f"{count}").append(f"{picture} ", RUBY)
        if not jackpot["large"] + jackpot["small"]:
            line.append("empty ")
        needed = self.config.edition.jackpot_saves
        for suffix, most in ((f" of {needed}", 10), ("", 10), ("", 3)):
            saves = {knight.name: f"{knight.saves}{suffix}" for knight in self.knights if knight.saves}
            tally = self._by_name(" Saves: " if saves else "", saves, most)
            if line.cell_len + tally.cell_len <= self.width:
                break
        return line + tally

    def _by_name(self, heading: str, facts: dict[str, str], most: int) -> Text:
        parts = [Text.assemble(self.name(name, most), " ", fact) for name, fact in facts.items() if fact]
        return Text(heading) + Text(", ").join(parts)

    def song(self) -> list[Text]:
        return [Text(f"{self.look.glyph('♪', '~')} {line}", "italic") for line in self.scene.song()[:2]]
