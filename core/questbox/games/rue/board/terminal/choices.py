"""Moves that are made by pointing, and what each part of the board is."""

from collections.abc import Sequence

from questbox.engine.board import Choice
from questbox.engine.seats import SeatId
from questbox.engine.words import counted, listing
from questbox.games.rue import pieces, places
from questbox.games.rue.actions.travel import Go
from questbox.games.rue.board.terminal import guide, sentences
from questbox.games.rue.board.terminal.rings import space_part
from questbox.games.rue.board.terminal.scene import Scene
from questbox.games.rue.config import RueConfig
from questbox.games.rue.narration import purse
from questbox.games.rue.pieces import BREAD, LAMP, RATE
from questbox.games.rue.view import RueView


def board_choices(config: RueConfig, view: RueView, viewer: SeatId, moves: Sequence[str]) -> list[Choice]:
    """Walks, cards and tiles. What can be done here stays in the numbered list, as does all outside the city."""
    scene = Scene(config, view, viewer)
    if scene.player.level.outside or not scene.is_moving(scene.player):
        return []
    choices = []
    for move in moves:
        verb, *words = move.split()
        if verb == "go":
            choices.append(_walk(scene, move, words[0]))
        elif verb == "use":
            choices.append(Choice(move, (f"card {words[0]}",)))
        elif verb == "take":
            choices.append(Choice(move, ("reserve lamp",)))
        elif verb == "put":
            good = "bread" if "bread" in words else "lamp"
            choices.append(Choice(move, (f"row {good} {'night' if 'night' in words else 'day'}",)))
    return choices


def _walk(scene: Scene, move: str, name: str) -> Choice:
    player = scene.player
    level = player.level
    space = level.spaces[level.names.index(name)]
    arrived = scene.after(Go(space.spot))
    then = arrived.player
    bread, glasses = then.bread.spent - player.bread.spent, player.glasses() - then.glasses()
    cost = listing([f"{bread} bread"] * bool(bread) + [pieces.hourglasses(glasses)] * bool(glasses))
    if space.gate is not None and space.gate not in player.gates:
        there = f"the gate then {guide.need(arrived, space.gate)}{guide.purse_note(scene, space.gate)}"
    else:
        there = guide.offers(scene, level, space).replace("`", "")
    steps = counted(player.space.distance(space), "step")
    return Choice(
        move, (space_part(level, space),), f"{steps}{f' for {cost}' if cost else ', free'}; {there}"
    )


def board_describe(config: RueConfig, view: RueView, viewer: SeatId, part: str) -> str:
    scene = Scene(config, view, viewer)
    player = scene.player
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
        return f"{sentences.standing_sentence(scene, other)} Crosses: {purse(other)}. More: `board players`"
    if kind in ("row", "reserve", "spent"):
        return f"{sentences.stock_sentence(player, BREAD if words[0] == 'bread' else LAMP)} {_USES[kind, words[0]]}"
    return {
        "side": "A turn's tiles all go on one side. When it ends they are spent, unless that side has a clock.",
        "hourglasses": sentences.hourglass_sentence(scene, player),
        "crosses": f"Crosses: {purse(player)}. A bench changes {RATE} of one kind for 1 of the next.",
        "tiles": f"{sentences.tile_sentence(player)} A card works once you have its tile.",
        "points": f"{sentences.standing_sentence(scene, player)} More: `score`",
    }.get(kind, "")


_USES = {
    ("row", "bread"): "An hourglass puts bread into play; `go` does that for you.",
    ("row", "lamp"): "An hourglass puts lamps into play here.",
    ("reserve", "bread"): "Each step takes one.",
    ("reserve", "lamp"): "An hourglass takes new lamps into your reserve.",
    ("spent", "bread"): "A new day brings spent bread back.",
    ("spent", "lamp"): "A new day does not bring lamps back; the fountain does.",
}


def _space(scene: Scene, number: int, spot: int) -> str:
    level, player = scene.config.levels[number], scene.player
    space = level.spaces[spot]
    text = sentences.space_sentence(scene, level, space)
    steps = player.space.distance(space) if level is player.level else 0
    if steps and space.place is places.STREET:
        return f"{text} It is {counted(steps, 'step')} away: `go {space.name}`"
    return f"{text} It is {counted(steps, 'step')} away." if steps else text
