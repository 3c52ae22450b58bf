"""What the templates are filled with."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from questbox.games.rue import pieces, places, scoring
from questbox.games.rue.actions import travel
from questbox.games.rue.actions.base import Move
from questbox.games.rue.actions.cards import Use
from questbox.games.rue.board import guide, parts, sentences
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.board.web import city_map, pictures
from questbox.games.rue.board.web.forms import is_legal
from questbox.games.rue.city import Space
from questbox.games.rue.edition import Gate
from questbox.games.rue.narration import card_words
from questbox.games.rue.pieces import BREAD, LAMP, NAMES, SIDE_NAMES, Good, Side
from questbox.games.rue.state import Player

_LEFT_TO_THE_PAGE = ("end", "rest")
_PICKED_IN_THE_CITY = ("go", "use", "put", "take")


class MapButton(NamedTuple):
    """A button under the map. It plays a move, or else opens a form."""

    picture: str
    words: str
    move: str = ""
    form: str = ""


class Pilgrim(NamedTuple):
    """A player's piece on the map."""

    player: Player
    at: str  # the attributes of its place on the map
    x: int  # from the middle of its space, so that several can stand there


class BoardFacts:
    """What the templates ask about a scene, as `page`."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.rings = city_map.rings(scene.config)
        self.is_moving = scene.is_moving(scene.player)
        self._reach = travel.reach(scene.state) if self.is_moving and scene.is_own else 0

    # The map

    def steps_to(self, space: Space) -> int:
        """0 unless the viewer can walk there now."""
        player = self.scene.player
        steps = player.space.distance(space) if space in player.level.spaces else 0
        return steps if steps <= self._reach else 0

    def pilgrims(self, level: int) -> list[Pilgrim]:
        """The pieces on a level. The viewer's own comes last, so that it is drawn in front."""
        here = [each for each in [*self.scene.others, self.scene.player] if each.level.number == level]
        found = []
        for player in here:
            crowd = [each for each in here if each.space is player.space]
            at = self.rings[level - 1].sites[player.space.spot].at if level else ""
            found.append(Pilgrim(player, at, 8 * (len(crowd) - 1) - 16 * crowd.index(player)))
        return found

    def entry_needs(self) -> list[tuple[str, bool]]:
        """The tiles that Seeker's Gate asks for, and whether the player has each."""
        gate, player = self.scene.config.seekers, self.scene.player
        paid = [good for good in pieces.STOCKED if good in gate.cost.goods]
        needs = [(NAMES[good], player.stock(good).active >= gate.cost.goods[good]) for good in paid]
        return needs + [(NAMES[tile], player.has[tile] > 0) for tile in gate.tiles]

    def gate_part(self, gate: Gate) -> str:
        level = self.scene.config.levels[gate.level]
        return parts.goal_part(level, level.space_of.get(gate) or level.space_of[places.START])

    # The treasury

    def sides(self) -> list[tuple[Side, str, bool]]:
        """Each side, its name, and whether this turn's tiles must go on it."""
        fixed = self.scene.state.side if self.is_moving else pieces.EITHER
        return [(side, name, side == fixed) for side, name in SIDE_NAMES.items()]

    def put_outside(self, moves: Mapping[str, str], good: str, side: str) -> str:
        """The move of a tap on a row before the city is entered, where there is nothing to choose."""
        if not self.scene.player.level.outside:
            return ""
        return next((move for move in moves if move.startswith("put ") and good in move and side in move), "")

    def holdings(self, player: Player, goods: Sequence[Good]) -> list[tuple[str, int]]:
        return [(NAMES[good], player.has[good]) for good in goods]

    def points(self, player: Player) -> int:
        return scoring.total(self.scene.config, player)

    def ranked(self) -> list[Player]:
        """Most points first."""
        return sorted(self.scene.state.players, key=self.points, reverse=True)

    # The buttons

    def buttons(self, moves: Mapping[str, str], picked: Sequence[str]) -> list[MapButton]:
        """What can be done where the player stands; or, once a part is picked, the other ways to use it."""
        if picked:
            return self._other_ways(*picked[0].split())
        buttons = [self._button(move) for move in moves if self._has_button(move)]
        return list(dict.fromkeys(buttons))

    def has_form(self, move: str) -> bool:
        return bool(self._button(move).form)

    def _has_button(self, move: str) -> bool:
        verb = move.split()[0]
        if verb in _LEFT_TO_THE_PAGE:
            return False
        if self.scene.player.level.outside:
            return not move.endswith(" night")  # a tap on the row does that
        return verb not in _PICKED_IN_THE_CITY

    def _button(self, move: str) -> MapButton:
        """Moves that differ only in an amount or a player share a button, which opens their form."""
        verb, gate = move.split()[0], self.scene.player.space.gate
        if verb == "buy" and move.endswith("bread"):
            return MapButton("bread", "buy bread …", form="buy")
        if verb == "change":
            return MapButton("bench", "change …", form="change")
        if verb == "give":
            return MapButton("inn", "be a guest …", form="guest")
        if verb == "gate" and gate is not None and gate.give_all and len(self.scene.others) > 1:
            return MapButton("gift", "share out …", form="share")
        if verb == "put":
            what, _, side = move.removeprefix("put ").rpartition(" ")
            return MapButton(self._picture(move), f"{what} by {side}", move)
        return MapButton(self._picture(move), move.replace("-", " "), move)

    def _picture(self, move: str) -> str:
        space = self.scene.player.space
        return pictures.of_space(space) if move.split()[0] in ("gate", "cross") else pictures.of_move(move)

    def _other_ways(self, kind: str, *words: str) -> list[MapButton]:
        config, level = self.scene.config, self.scene.player.level
        if kind == "reserve":
            return [MapButton("lamp", "another amount …", form="take")]
        if kind == "row":
            return [MapButton(words[0], "another amount …", form=f"put {' '.join(words)}")]
        if kind == "card":
            card = config.cards[config.card_names.index(words[0])]
            puts_tiles = card.cost.bread or card.cost.lamps
            return self._by_side({side: Use(card.id, side) for side in SIDE_NAMES}) if puts_tiles else []
        space = level.spaces[level.names.index(words[1])]
        return self._by_side({side: travel.Go(space.spot, side) for side in SIDE_NAMES})

    def _by_side(self, moves: Mapping[Side, Move]) -> list[MapButton]:
        """The same move for each side, while the turn's side is still to choose."""
        scene = self.scene
        if scene.state.side != pieces.EITHER:
            return []
        spelled = {
            side: move.spell(scene.state, scene.seat) for side, move in moves.items() if is_legal(scene, move)
        }
        return [
            MapButton(SIDE_NAMES[side], f"pay by {SIDE_NAMES[side]}", move) for side, move in spelled.items()
        ]


def web_values(scene: Scene) -> dict[str, object]:
    return {
        "scene": scene,
        "player": scene.player,
        "page": BoardFacts(scene),
        "guide": guide,
        "sentences": sentences,
        "pictures": pictures,
        "card_part": parts.card_part,
        "card_words": card_words,
        "COINS": pieces.COINS,
        "SUITS": pieces.SUITS,
        "TILES": pieces.TILES,
        "STOCKS": [(LAMP, "Heavenly"), (BREAD, "Earthly")],
        "NAMES": NAMES,
    }
