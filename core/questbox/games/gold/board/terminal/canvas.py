"""A scene on one terminal."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.games.gold.board.scene import Scene
from questbox.kit.terminal import SEAT_STYLES, cut

WIDEST = 132


class Canvas(Scene):
    """A scene, with the screen that it is drawn for and the players' names in their colours."""

    def __init__(self, scene: Scene, look: Look) -> None:
        super().__init__(scene.config, scene.view, scene.viewer)
        self.look = look
        self.width = min(look.width, WIDEST)

    def style(self, name: str) -> str:
        return SEAT_STYLES[self.config.names.index(name)]

    def name(self, name: str, cells: int = 16) -> Text:
        """A player's name in their colour, cut if it is longer than `cells`."""
        return cut(Text.assemble((name, self.style(name))), cells, self.look)

    def names(self, names: list[str]) -> Text:
        return Text(", ").join(self.name(name, 10) for name in names)

    def dotted(self, facts: list[str]) -> str:
        return self.look.glyph(" · ", " | ").join(facts)
