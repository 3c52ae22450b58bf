"""The board in Rich text: a ring of squares round a courtyard."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.games.ruby.board.scene import Scene
from questbox.games.ruby.board.terminal.cards import CardTable
from questbox.games.ruby.board.terminal.ring import Ring


def draw(scene: Scene, look: Look) -> list[Text]:
    layout = CardTable if CardTable.fits(scene.config, look) else Ring
    return layout(scene, look).lines()
