"""Where things lie on the meadow, a picture of 600 by 600, and the way that a knight has just come."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from questbox.engine.events import EventData
from questbox.games.ruby.board.scene import KnightShown, Scene
from questbox.games.ruby.pieces import SIDE_NAMES, START_NAME

SIZE = 600
CORNER = 114  # the room that a corner takes at either end of a side
LARGEST_CARD = 86
CARD_GAP = 5
# How far from the edge their centres are:
CARDS = 47
LAIRS = 55
ROAD = 116
STARTS = 160
SHARING_GAP = 20  # between knights on one square


class Point(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x} {self.y}"

    def turned(self, quarters: int) -> "Point":
        """The same spot so many sides further clockwise."""
        return Point(SIZE - self.y, self.x).turned(quarters - 1) if quarters else self


class Spot(NamedTuple):
    """The centres of a square's card or lair, and of its stone on the road."""

    picture: Point
    stone: Point


class Hop(NamedTuple):
    """One step of a knight's animated ride."""

    beat: int  # how many hops of the ride come before it
    shift: Point


class Rider(NamedTuple):
    """A knight on the meadow, who stands at `origin` plus all the hops."""

    knight: KnightShown
    origin: Point
    hops: list[Hop]
    faces_left: bool


@cache
def _spots(cards_per_side: int) -> list[Spot]:
    pitch = (SIZE - 2 * CORNER) / cards_per_side
    side = [Spot(Point(LAIRS, LAIRS), Point(ROAD, ROAD))]
    for n in range(cards_per_side):
        x = round(CORNER + (n + 0.5) * pitch)
        side.append(Spot(Point(x, CARDS), Point(x, ROAD)))
    return [Spot(spot.picture.turned(n), spot.stone.turned(n)) for n in range(4) for spot in side]


class Course:
    """The positions of the squares and the knights in one scene's picture."""

    def __init__(self, scene: Scene) -> None:
        per_side = scene.config.edition.cards_per_side
        self._scene = scene
        self.spots = dict(zip(scene.squares, _spots(per_side), strict=True))
        self.card_size = min(LARGEST_CARD, (SIZE - 2 * CORNER) // per_side - CARD_GAP)

    def quarter(self, knight: KnightShown) -> int:
        """The number of a knight's home side, clockwise from the top."""
        return SIDE_NAMES.index(knight.home_side)

    def start(self, knight: KnightShown) -> Point:
        return Point(STARTS, STARTS).turned(self.quarter(knight))

    def figures(self, news: Mapping[str, EventData]) -> list[Rider]:
        """The knights, with those in front last. `news` has the data of the last move's events, by kind."""
        ride = news.get("ride", {})
        meeting = news.get("collision") or news.get("duel", {})
        ridden = self._stones_to(str(ride["square"])) if ride else []
        figures = []
        for knight in sorted(self._scene.knights.values(), key=lambda knight: self._stand(knight).y):
            stand = self._stand(knight)
            way, first_beat = [stand], 0
            if knight.name == ride.get("player"):
                way = [*ridden, stand] if knight.square == START_NAME else [*ridden[:-1], stand]
            elif knight.name == meeting.get("other") and knight.square == START_NAME:
                way, first_beat = [ridden[-1], stand], len(ridden) - 1
            shifts = [Point(to.x - at.x, to.y - at.y) for at, to in pairwise(way)]
            hops = [Hop(beat, shift) for beat, shift in enumerate(shifts, first_beat)]
            figures.append(Rider(knight, way[0], hops, faces_left=stand.x + stand.y > SIZE))
        return figures

    def _stones_to(self, goal: str) -> list[Point]:
        """The stones of the last roll's ride, with the one that it began on."""
        stones = [spot.stone for spot in self.spots.values()]
        last = list(self.spots).index(goal)
        return [stones[n % len(stones)] for n in range(last - (self._scene.view["die"] or 0), last + 1)]

    def _stand(self, knight: KnightShown) -> Point:
        if knight.square == START_NAME:
            return self.start(knight)
        stone, sharing = self.spots[knight.square].stone, self._scene.squares[knight.square].knights
        aside = round((sharing.index(knight) - (len(sharing) - 1) / 2) * SHARING_GAP)
        return Point(stone.x + aside, stone.y + aside // 2)
