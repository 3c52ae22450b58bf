"""A topic's passages, with their headings and treasuries."""

from rich.text import Text

from questbox.games.rue.board.details import passages
from questbox.games.rue.board.sentences import treasury_sentences
from questbox.games.rue.board.terminal.scene import TerminalScene
from questbox.games.rue.board.terminal.treasury import treasury_lines

WIDEST_TREASURY = 90


def detail(scene: TerminalScene, topic: str) -> list[Text | str]:
    lines: list[Text | str] = []
    for paragraphs, heading, player in passages(scene, topic):
        if player is None:
            lines += [f"{heading}." if scene.look.words else Text(heading, "bold"), *paragraphs]
        elif scene.look.words:
            lines += [paragraphs[0], *treasury_sentences(scene, player), *paragraphs[1:]]
        else:
            lines += treasury_lines(scene, player, min(scene.width, WIDEST_TREASURY), roomy=False)
            lines += paragraphs
    return lines
