"""The city: three rings, one inside another, with the pieces on them. Level 1 is the outermost."""

from rich.text import Text

from questbox.games.rue import places
from questbox.games.rue.board import guide
from questbox.games.rue.board.parts import space_part
from questbox.games.rue.board.terminal.scene import TerminalScene
from questbox.games.rue.city import Level, Space
from questbox.kit.terminal import cut, part

Road = list[Space]  # half a ring, from left to right


class City:
    """Draws the rings. With `roomy`, each road has a line of captions inside it."""

    def __init__(self, scene: TerminalScene, roomy: bool) -> None:
        self.scene = scene
        self.roomy = roomy
        self.levels = scene.config.levels[1:]
        self.step = 1  # columns from one ring to the next
        if roomy:
            self.step = 4
        elif scene.width >= 72:
            self.step = 2

    @property
    def inner_width(self) -> int:
        """The columns inside the innermost ring."""
        return self.scene.width - 2 * self.step * len(self.levels)

    def lines(self, middle: list[Text]) -> list[Text]:
        """`middle` is written inside the innermost ring."""
        above: list[Text] = []
        below: list[Text] = []
        for depth, (upper, lower) in enumerate(_roads(self.levels)):
            above += self._road(depth, upper, top=True)
            below = self._road(depth, lower, top=False)[::-1] + below
        inside = [cut(line, self.inner_width, self.scene.look) for line in middle]
        centred = [
            Text.assemble(" " * ((self.inner_width - max(each.cell_len for each in inside)) // 2), line)
            for line in inside
        ]
        numbered = len(middle) // 2
        depth = len(self.levels)
        return (
            above + [self._walled(line, depth, row == numbered) for row, line in enumerate(centred)] + below
        )

    def _strokes(self, level: Level) -> tuple[str, str]:
        """A ring's corners, road and side, and their style. The player's own is drawn heavier."""
        look = self.scene.look
        if level is self.scene.player.level:
            return look.glyph("┏┓┗┛━┃", "++++=|"), "blue"
        return look.glyph("╭╮╰╯─│", "..''-:"), "dim"

    def _walled(self, line: Text, depth: int, numbered: bool = False) -> Text:
        """A line between the sides of the `depth` outer rings."""
        left, right = Text(), Text()
        for level in self.levels[:depth]:
            strokes, style = self._strokes(level)
            side = str(level.number) if numbered else strokes[5]
            left.append(side.ljust(self.step), style)
            right = Text.assemble((side.rjust(self.step), style), right)
        return Text.assemble(left, line, " " * (self.scene.width - 2 * len(left) - line.cell_len), right)

    def _road(self, depth: int, road: Road, top: bool) -> list[Text]:
        level, look = self.levels[depth], self.scene.look
        strokes, style = self._strokes(level)
        room = self.scene.width - 2 * depth * self.step - 2
        for longest in range(12, 0, -1):  # names are cut only when a designer's are too long to fit
            labels = [self._space(level, space, longest) for space in road]
            if sum(len(text) + 1 for text in labels) <= room + 1:
                break
        starts = _starts(
            [min(len(space.name), longest) for space in road], [len(text) for text in labels], room
        )
        line, at = Text(), 0
        for start, text in zip(starts, labels, strict=True):
            line.append(_stretch(start - at, strokes[4], bool(at), True), style)
            line.append_text(text)
            at = start + len(text)
        line.append(_stretch(room - at, strokes[4], True, False), style)
        corners = strokes[:2] if top else strokes[2:4]
        line = Text.assemble((corners[0], style), cut(line, room, look), (corners[1], style))
        if not self.roomy:
            return [self._walled(line, depth)]
        return [self._walled(line, depth), self._walled(self._captions(level, road, starts, room), depth + 1)]

    def _captions(self, level: Level, road: Road, starts: list[int], room: int) -> Text:
        """What each place of the player's own level offers, under or over its name where that fits."""
        captions, inset = Text(), self.step - 1
        for space, start, end in zip(road, starts, [*starts[1:], room - inset + 1], strict=True):
            words = guide.caption(self.scene.config, level, space) if level is self.scene.player.level else ""
            if inset <= start and len(words) < end - start:
                captions.append(" " * (start - inset - len(captions)))
                captions.append_text(part(f"{space_part(level, space)}/caption", words, "dim"))
        return captions

    def _space(self, level: Level, space: Space, longest: int) -> Text:
        scene = self.scene
        near = level is scene.player.level
        name, style = guide.label(space)[:longest], "" if near and space.place is not places.STREET else "dim"
        if space.gate in scene.player.gates:
            name, style = name.lower() + scene.look.glyph("✓", "*"), "green"
        elif space.gate is not None:
            style = "bold" if near else ""
            if scene.state.purse_at(space.gate):
                name += "$"
        pieces = scene.pieces([player for player in scene.state.players if player.space is space])
        return part(space_part(level, space), Text.assemble((name, style), pieces))


def _roads(levels: list[Level]) -> list[tuple[Road, Road]]:
    """Each ring's upper and lower road, clockwise. It is turned so that its way down lies by the way up to it."""
    roads: list[tuple[Road, Road]] = []
    way_up = 0.0  # as a part of the way round
    for level in levels:
        size, half = len(level.spaces), (len(level.spaces) + 1) // 2
        down = level.space_of.get(places.DOWN)
        turn = 0 if down is None else (down.spot - int(way_up * size)) % size
        spaces = level.spaces[turn:] + level.spaces[:turn]
        roads.append((spaces[:half], spaces[half:][::-1]))
        if places.UP in level.space_of:
            way_up = (spaces.index(level.space_of[places.UP]) + 0.5) / size
    return roads


def _starts(names: list[int], labels: list[int], room: int) -> list[int]:
    """Where each label begins. The names are spread evenly, and move only when pieces crowd them."""
    spare = room - sum(names)
    starts = [
        sum(names[:index]) + spare * (4 * index + 2) // (4 * len(names) + 1) for index in range(len(names))
    ]
    for index in range(1, len(starts)):
        starts[index] = max(starts[index], starts[index - 1] + labels[index - 1] + 1)
    end = room + 1
    for index in reversed(range(len(starts))):
        end = starts[index] = max(min(starts[index], end - 1 - labels[index]), 0)
    return starts


def _stretch(cells: int, stroke: str, after_name: bool, before_name: bool) -> str:
    """A piece of road, which stops short of the names where it can."""
    left, right = " " if after_name else "", " " if before_name else ""
    if cells <= len(left + right):
        return " " * cells
    return left + stroke * (cells - len(left + right)) + right
