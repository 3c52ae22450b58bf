"""The text of `board gates`, `board city` and `board players`."""

from typing import NamedTuple

from questbox.engine.words import listing
from questbox.games.rue import places
from questbox.games.rue.board import guide
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.board.sentences import card_sentence, space_sentence, standing_sentence
from questbox.games.rue.city import Level, Space
from questbox.games.rue.pieces import hourglasses
from questbox.games.rue.state import Player


class Passage(NamedTuple):
    """Some paragraphs, under a heading or about one player. That player's treasury is shown with them."""

    paragraphs: list[str]
    heading: str = ""
    player: Player | None = None


def passages(scene: Scene, topic: str) -> list[Passage]:
    return {"gates": _gates, "city": _city, "players": _players}[topic](scene)


def _gates(scene: Scene) -> list[Passage]:
    return [
        Passage(
            [space_sentence(scene, level, level.space_of[gate]) for gate in level.gates],
            level.title.capitalize(),
        )
        for level in scene.config.levels
        if level.gates
    ]


def _city(scene: Scene) -> list[Passage]:
    rings = []
    told = {}
    for level in scene.config.levels[1:]:
        heading = f"Level {level.number}: {level.income} copper and {hourglasses(level.hours)} a turn"
        names = [_with_toll(level, space) for space in level.spaces]
        rings.append(Passage([f"Round the ring: {', '.join(names)}."], heading))
        for space in level.spaces:
            if space.place not in (places.GATE, places.STREET, *places.WAYPOINTS):
                told[space.place] = space_sentence(scene, level, space)
    extras = (guide.morning(scene), guide.hospitality(scene))
    anywhere = [f"Anywhere in the city: {custom}." for custom in extras if custom]
    return [*rings, Passage([*told.values(), *anywhere], "Places")]


def _with_toll(level: Level, space: Space) -> str:
    if space.place in places.WAYPOINTS:
        return f"{space.name} ({guide.toll(level, space)})"
    return guide.label(space)


def _players(scene: Scene) -> list[Passage]:
    found = []
    for player in [scene.player, *scene.others]:
        gates = listing([gate.name for gate in scene.config.gates if gate in player.gates]) or "none"
        cards = [card_sentence(player, card) for card in dict.fromkeys(player.cards)]
        found.append(Passage([f"{standing_sentence(scene, player)} Gates: {gates}.", *cards], player=player))
    return found
