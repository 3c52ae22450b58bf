"""A player's guidance cards in play."""

import re
from textwrap import wrap

from rich.text import Text

from questbox.games.rue.board.guide import has_use_of
from questbox.games.rue.board.parts import card_part
from questbox.games.rue.board.terminal.scene import TerminalScene
from questbox.games.rue.edition import Card
from questbox.games.rue.narration import card_words
from questbox.kit.terminal import Frame, beside, first_that_fits, padded, part

INSIDE = 5  # lines, so that a card is as tall as the treasury


def _style(scene: TerminalScene, card: Card) -> str:
    return "green" if has_use_of(scene.player, card) else "dim"


def card_lines(scene: TerminalScene) -> list[Text]:
    """The cards in two lines at most, for a small screen."""
    cards = scene.player.cards
    across = 1 if len(cards) <= 2 else 2
    cells = scene.width // across
    if not cards:
        return [Text(" No cards in play.", "dim")]
    items = []
    for index, card in enumerate(cards):
        usable = has_use_of(scene.player, card)
        name = part(card_part(cards, index), f"[{card.name}]", f"bold {_style(scene, card)}")
        words = card_words(card) if usable else f"needs the {card.suit_name}"
        fuller = (
            []
            if usable
            else [f"{need}{card.suit_name}: {card_words(card)}" for need in ("needs the ", "no ")]
        )
        wordings = [
            Text.assemble(" ", name, " ", (each, "" if usable else "dim"))
            for each in (*fuller, words, words.removeprefix("pay "))
        ]
        items.append(scene.look.fit(first_that_fits(wordings, cells, scene.look), cells))
    return [Text.assemble(*items[start : start + across]) for start in range(0, len(items), across)]


def card_frames(scene: TerminalScene, width: int) -> list[Text]:
    """Side by side in `width` columns, with room kept for a full hand."""
    cards, blocks = scene.player.cards, []
    for index, card in enumerate(cards):
        frame = Frame(width // scene.config.hand, scene.look, _style(scene, card), card_part(cards, index))
        usable = has_use_of(scene.player, card)
        words = [line for phrase in re.split("[:,] ", card_words(card)) for line in wrap(phrase, frame.room)]
        body = padded(
            [part(f"card {card.name}/text {index}", line, "" if usable else "dim") for line in words],
            INSIDE if usable else INSIDE - 1,
        )
        if not usable:
            body.append(Text("needs the", "dim"))  # the suit follows, in the frame
        blocks.append(
            [
                frame.top(Text(card.name, "bold")),
                *frame.sides(body),
                frame.bottom(Text(card.suit_name, frame.style)),
            ]
        )
    if not blocks:
        return padded([Text(), Text(), Text(), Text("  No cards in play.", "dim")], INSIDE + 2)
    return beside(blocks)
