"""Moves that are made by pointing, and what each part of the board is."""

from collections.abc import Sequence

from questbox.engine.board import Choice
from questbox.games.rue import places
from questbox.games.rue.board import sentences, walks
from questbox.games.rue.board.parts import space_part
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.narration import purse
from questbox.games.rue.pieces import BREAD, LAMP


def choices(scene: Scene, moves: Sequence[str]) -> list[Choice]:
    """The moves that can be picked on the board: walks, cards and tiles, in the city. The rest stay in the list."""
    if scene.player.level.outside or not scene.is_moving(scene.player):
        return []
    found = []
    for move in moves:
        verb, *words = move.split()
        if verb == "go":
            found.append(_walk(scene, move, words[0]))
        elif verb == "use":
            found.append(Choice(move, (f"card {words[0]}",)))
        elif verb == "take":
            found.append(Choice(move, ("reserve lamp",)))
        elif verb == "put":
            good = "bread" if "bread" in words else "lamp"
            found.append(Choice(move, (f"row {good} {'night' if 'night' in words else 'day'}",)))
    return found


def _walk(scene: Scene, move: str, name: str) -> Choice:
    level = scene.player.level
    space = level.spaces[level.names.index(name)]
    walk = walks.walk_to(scene, space)
    assert walk is not None
    return Choice(move, (space_part(level, space),), f"{walk.cost()}; {walk.there}")


def describe(scene: Scene, part: str) -> str:
    """A sentence or two on one part of the board."""
    config, player = scene.config, scene.player
    kind, *words = part.partition("/")[0].split()
    if kind in ("space", "goal"):
        level = config.levels[int(words[0])]
        return _space(scene, int(words[0]), level.names.index(words[1]))
    if kind == "here":
        return _space(scene, player.level.number, player.space.spot)
    if kind == "card":
        return sentences.card_sentence(player, config.cards[config.card_names.index(words[0])])
    if kind == "player":
        other = scene.state.players[config.seat_of(words[0])]
        return f"{sentences.standing_sentence(scene, other)} {sentences.treasury_sentences(scene, other)[0]}"
    if kind in ("row", "reserve", "spent"):
        stock = sentences.stock_sentence(player, BREAD if words[0] == "bread" else LAMP)
        return f"{stock} {_USES[kind, words[0]].format(step_bread=config.step_bread)}"
    unless = ", unless that side has a clock" if config.chapters.clocks else ""
    return {
        "side": f"A turn's tiles all go on one side. When it ends they are spent{unless}.",
        "hourglasses": sentences.hourglass_sentence(scene, player),
        "crosses": f"Crosses: {purse(player)}. A bench changes {config.rate} of one kind for 1 of the next.",
        "tiles": f"{sentences.tile_sentence(player)} A card works once you have its tile.",
        "points": f"{sentences.standing_sentence(scene, player)} {sentences.score_note(config)}",
    }.get(kind, "")


_USES = {
    ("row", "bread"): "An hourglass puts bread into play; `go` does that for you.",
    ("row", "lamp"): "An hourglass puts lamps into play here.",
    ("reserve", "bread"): "Each step takes {step_bread}.",
    ("reserve", "lamp"): "An hourglass takes new lamps into your reserve.",
    ("spent", "bread"): "A new day brings spent bread back.",
    ("spent", "lamp"): "A new day does not bring lamps back; the fountain does.",
}


def _space(scene: Scene, number: int, spot: int) -> str:
    level = scene.config.levels[number]
    space = level.spaces[spot]
    text = sentences.space_sentence(scene, level, space)
    walk = walks.walk_to(scene, space)
    if walk is None:
        return text
    text += f" The walk is {walk.cost()}"
    if walk.obstacle:
        return f"{text}, but {walk.obstacle}."
    if space.gate is not None and space.gate not in scene.player.gates:
        # What it lacks now would only confuse: the walk eats bread.
        return f"{sentences.offer_sentence(scene, level, space)} The walk is {walk.cost()}; {walk.there}."
    return f"{text}: `{walk.move}`" if space.place is places.STREET else f"{text}."
