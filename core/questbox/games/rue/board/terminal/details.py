"""The rest, on request: every gate, every place, and everybody's treasury."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.engine.seats import SeatId
from questbox.engine.words import listing
from questbox.games.rue import places
from questbox.games.rue.board.terminal import guide
from questbox.games.rue.board.terminal.scene import Scene
from questbox.games.rue.board.terminal.sentences import (
    card_sentence,
    space_sentence,
    standing_sentence,
    treasury_sentences,
)
from questbox.games.rue.board.terminal.treasury import treasury_lines
from questbox.games.rue.config import RueConfig
from questbox.games.rue.pieces import hourglasses
from questbox.games.rue.view import RueView

BOARD_TOPICS = {
    "gates": "What every gate demands, and what you still lack.",
    "city": "Each level's places, prices and tolls.",
    "players": "Everybody's treasury, cards and gates.",
}


def board_detail(
    config: RueConfig, view: RueView, viewer: SeatId, topic: str, look: Look
) -> list[Text | str]:
    return {"gates": _gates, "city": _city, "players": _players}[topic](Scene(config, view, viewer, look))


def _heading(scene: Scene, words: str) -> Text | str:
    return f"{words}." if scene.look.words else Text(words, "bold")


def _gates(scene: Scene) -> list[Text | str]:
    lines: list[Text | str] = []
    for level in scene.config.levels:
        lines += [_heading(scene, level.title.capitalize())] if level.gates else []
        lines += [space_sentence(scene, level, level.space_of[gate]) for gate in level.gates]
    return lines


def _city(scene: Scene) -> list[Text | str]:
    lines: list[Text | str] = []
    told = {}
    for level in scene.config.levels[1:]:
        lines.append(
            _heading(
                scene, f"Level {level.number}: {level.income} copper and {hourglasses(level.hours)} a turn"
            )
        )
        names = [
            f"{space.name} ({guide.toll(level, space)})"
            if space.place in places.WAYPOINTS
            else guide.label(space)
            for space in level.spaces
        ]
        lines.append(f"Round the ring: {', '.join(names)}.")
        for space in level.spaces:
            if space.place not in (places.GATE, places.STREET, *places.WAYPOINTS):
                told[space.place] = space_sentence(scene, level, space)
    anywhere = [f"Anywhere in the city: {gift}."] if (gift := guide.hospitality(scene)) else []
    return [*lines, _heading(scene, "Places"), *told.values(), *anywhere]


def _players(scene: Scene) -> list[Text | str]:
    lines: list[Text | str] = []
    for player in [scene.player, *scene.others]:
        gates = listing([gate.name for gate in scene.config.gates if gate in player.gates]) or "none"
        standing = f"{standing_sentence(scene, player)} Gates: {gates}."
        if scene.look.words:
            lines += [standing, *treasury_sentences(scene, player)]
        else:
            lines += [*treasury_lines(scene, player, min(scene.width, 90), roomy=False), standing]
        lines += [card_sentence(player, card) for card in dict.fromkeys(player.cards)]
    return lines
