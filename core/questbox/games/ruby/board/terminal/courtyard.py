"""The middle of the board: the princess, the Rubylight, the castles, the jackpot and the piles."""

from typing import Literal

from rich.cells import cell_len
from rich.text import Text

from questbox.engine.look import Look
from questbox.games.ruby.config import DANGER_LEVEL, PRINCESS_LEVEL, TOP_LEVEL, RubyConfig
from questbox.games.ruby.verse import lines_of
from questbox.games.ruby.view import KnightView, RubyView
from questbox.kit.terminal import SEAT_STYLES, part

RUBY = "bold red"
MOST_SPACES_DRAWN = 16


def seat_style(config: RubyConfig, name: str) -> str:
    return SEAT_STYLES[config.names.index(name)]


def figure(knight: KnightView, look: Look) -> str:
    return look.glyph("♙", "i") if knight["on_foot"] else look.glyph("♞", "K")


def courtyard(config: RubyConfig, view: RubyView, look: Look, width: int, height: int) -> list[Text]:
    """Exactly `height` lines. The castles always get theirs; spare ones go between the parts."""
    yard = Courtyard(config, view, look, width)
    above = yard.princess()
    below = yard.below()
    spare = height - len(above) - len(below) - len(config.names)
    roofs = [yard.roof()] if spare >= 1 else []
    castles = roofs + [yard.castle(name) for name in config.names]
    spare -= len(roofs)
    if spare < 0:
        # An unlit Rubylight gives way first, then the piles.
        above = above if view["rubylight"] else above[:1]
        return (above[: height - len(castles)] + castles + below)[:height]
    gaps = [[Text()] if spare > n else [] for n in (0, 1)]
    lines = above + gaps[1] + castles + gaps[0] + below
    lines = [Text()] * ((height - len(lines)) // 2) + lines
    return lines + [Text()] * (height - len(lines))


class Courtyard:
    def __init__(self, config: RubyConfig, view: RubyView, look: Look, width: int) -> None:
        self.config = config
        self.view = view
        self.look = look
        self.width = width
        self.players = view["players"]
        self.name_width = min(max(map(cell_len, config.names)), max(7, width - 42))
        self.draws_spaces = config.small_spaces + config.large_spaces <= MOST_SPACES_DRAWN and width >= 42

    def name(self, name: str, most: int = 10) -> Text:
        return self.look.clip(name, most, seat_style(self.config, name))

    def princess(self) -> list[Text]:
        view = self.view
        star = self.look.glyph("★", "*")
        if view["winner"]:
            return [Text.assemble(f"{star} ", self.name(view["winner"]), f" has filled the castle! {star}")]
        if view["phase"] == "over":
            return [Text("The game is over, with no castle full.", "bold")]
        if self.config.level < PRINCESS_LEVEL:
            return [Text("Find pairs, and fill your castle with rubies!")]
        line = Text.assemble((self.look.glyph("♛", "Q"), "bold magenta"), " ")
        if view["danger"] and view["phase"] not in ("alarm", "award"):
            line.append(f"The {view['danger']} has caught the princess!", "bold")
        elif view["princess"]:
            line += Text.assemble(self.name(view["princess"]), " protects the princess.")
        else:
            line.append("The princess waits for a protector.")
        return [part("princess", line), *[part("light", self._light())] * (self.config.level >= DANGER_LEVEL)]

    def _light(self) -> Text:
        view = self.view
        if not view["rubylight"]:
            line = Text(f"{self.look.glyph('○', '-')} The Rubylight is off.", "dim")
        else:
            line = Text(f"{self.look.glyph('✺', '*')} Rubylight ON!", RUBY)
            if view["phase"] in ("alarm", "award"):
                line.append(f" Who has the {view['danger']} card?")
            else:
                line.append(f" Roll a 6 or find the {view['danger']}.")
        return line

    def roof(self) -> Text:
        """Battlements over the castles."""
        width = self._spaces(self.config.names[0]).cell_len
        wall = (self.look.glyph("▄▖", "n_") * width)[: width - 1] + self.look.glyph("▄", "n")
        return Text(" " * (self.name_width + 5) + wall, "dim")

    def castle(self, name: str) -> Text:
        knight = self.players[name]
        style = seat_style(self.config, name)
        line = Text(self.look.glyph("▸ ", "> ") if name in self.view["asked"] else "  ")
        line.append(f"{figure(knight, self.look)} ", style)
        spaces = self._spaces(name)
        line += Text.assemble(self.look.fit(name, self.name_width, style), " ", spaces)
        line += Text(" ") + part(f"score {name}", f"{knight['score']:>2}/{self.config.full_castle}", "bold")
        notes = [f"side {knight['side']}"]
        if knight["square"] == "start":
            notes.insert(0, "at start")
        if knight["on_foot"]:
            notes.insert(0, "on foot")
        while len(notes) > 1 and line.cell_len + 1 + len(", ".join(notes)) > self.width:
            notes.pop()
        return line.append(" " + ", ".join(notes), "dim")

    def _spaces(self, name: str) -> Text:
        glyph, config = self.look.glyph, self.config
        wall = (glyph("▌", "["), "dim"), (glyph("▐", "]"), "dim")
        large = self._rubies(name, "large", config.large_spaces, glyph("◆", "@"), glyph("◇", "_"))
        small = self._rubies(name, "small", config.small_spaces, glyph("•", "o"), glyph("·", "."))
        return Text.assemble(wall[0], large, small, wall[1])

    def _rubies(self, name: str, size: Literal["small", "large"], spaces: int, full: str, empty: str) -> Text:
        """The spaces of one size, then the rubies that do not fit: small ones count all the same."""
        owned = self.players[name][size]
        if not self.draws_spaces:
            return part(f"{size} {name}", Text.assemble((full, RUBY), f"{owned:>2}/{spaces} "))
        over = {who: knight[size] - spaces for who, knight in self.players.items()}
        spelling = "({})" if size == "large" else "+{}"
        extras = {
            who: spelling.format(count if count < 100 else "++") * (count > 0) for who, count in over.items()
        }
        extra = extras[name].ljust(max(2, *map(len, extras.values())))
        drawn = Text.assemble((full * min(owned, spaces), RUBY), (empty * (spaces - owned), "dim"), extra)
        return part(f"{size} {name}", drawn)

    def below(self) -> list[Text]:
        return self.song() if self.view["phase"] == "vote" else self.supplies()

    def supplies(self) -> list[Text]:
        view = self.view
        piles = f"New pile {view['new']}   Used pile {len(view['used'])}   Treasurer "
        lines = [Text.assemble((piles, "dim"), self.name(view["treasurer"], max(4, self.width - len(piles))))]
        bought = {name: " ".join(knight["bought"]) for name, knight in self.players.items()}
        if any(bought.values()):
            lines.insert(0, self._bought(bought))
        if self.config.level == TOP_LEVEL:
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
            saves = {name: f"{p['saves']}{suffix}" for name, p in self.players.items() if p["saves"]}
            tally = self._by_name(" Saves: " if saves else "", saves, most)
            if line.cell_len + tally.cell_len <= self.width:
                break
        return line + tally

    def _by_name(self, heading: str, facts: dict[str, str], most: int) -> Text:
        parts = [Text.assemble(self.name(name, most), " ", fact) for name, fact in facts.items() if fact]
        return Text(heading) + Text(", ").join(parts)

    def song(self) -> list[Text]:
        song = self.config.edition.bleep(self.view["songs"][-1])
        return [Text(f"{self.look.glyph('♪', '~')} {line}", "italic") for line in lines_of(song)[:2]]
