"""Where everything stands on the map. A place is given in per cent of its level's box, which board.css sizes."""

import math
from bisect import bisect_left
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from questbox.games.rue import places
from questbox.games.rue.board.parts import space_part
from questbox.games.rue.board.web import pictures
from questbox.games.rue.city import Level, Space
from questbox.games.rue.config import RueConfig

CORNER = 20  # the radius of a street's bends, as in board.css
ASPECT = 1.65  # a level's usual width to its height, for which the spaces are evenly spread
ENTRANCE = 0.14  # how far round the street the market lies: at the lower left, by Seeker's Gate
SCENERY = ("house", "cypress", "tower", "tree", "house", "tower")


class Point(NamedTuple):
    x: float
    y: float

    @property
    def attributes(self) -> str:
        """Those of an <svg> that stands here, in which ten units are an em."""
        return f'x="{self.x:.0f}%" y="{self.y:.0f}%" width="1em" height="1em" viewBox="0 0 10 10"'


class Site(NamedTuple):
    """A space as it is drawn. `at` and `drawing` are markup, made of nothing but numbers and checked names."""

    space: Space
    part: str
    at: str
    drawing: str


class Ring(NamedTuple):
    level: Level
    sites: list[Site]
    scenery: str  # markup


@cache
def _street() -> tuple[list[Point], list[float]]:
    """Points along a street, clockwise from the bottom, and the length up to each."""
    near, far = CORNER, 100 - CORNER
    points = [Point(50, 100)]
    for quarter, (x, y) in enumerate([(near, far), (near, near), (far, near), (far, far)], start=1):
        angles = [(quarter + step / 8) * math.pi / 2 for step in range(9)]
        points += [Point(x + CORNER * math.cos(a), y + CORNER * math.sin(a)) for a in angles]
    points.append(Point(50, 100))
    # Spaces are squares, so they keep clear of each other by the larger of the two distances.
    lengths = [max(abs(b.x - a.x) * ASPECT, abs(b.y - a.y)) for a, b in pairwise(points)]
    return points, [0, *accumulate(lengths)]


def _along(share: float) -> Point:
    """The point that lies this share of the way round."""
    points, lengths = _street()
    length = share % 1 * lengths[-1]
    index = max(bisect_left(lengths, length), 1)
    beyond = (length - lengths[index - 1]) / (lengths[index] - lengths[index - 1])
    return Point(*[a + (b - a) * beyond for a, b in zip(points[index - 1], points[index], strict=True)])


def _use(picture: str, x: float, y: float, size: int) -> str:
    return f'<use href="#{picture}" x="{x - size / 2:.0f}" y="{y - size / 2:.0f}" width="{size}" height="{size}"/>'


def _drawing(space: Space) -> str:
    drawing = '<use href="#plot"/>' + _use(pictures.of_space(space), 0, -7, 42)
    if space.gate is not None:
        drawing += _use(pictures.sign_of(space.gate), 0, -3, 23)
    squeeze = ' textLength="52" lengthAdjust="spacingAndGlyphs"' if len(space.name) > 8 else ""
    return f'{drawing}<text y="23"{squeeze}>{space.name}</text>'


def _scenery(shares: list[float]) -> str:
    """Between the spaces: towers on the wall, and houses and trees just inside it."""
    towers, verge = "", ""
    for index, share in enumerate(shares):
        picture, point = SCENERY[index % len(SCENERY)], _along(share + 0.5 / len(shares))
        use = f'<use href="#a-{picture}" x="{point.x:.0f}%" y="{point.y:.0f}%"/>'
        if picture == "tower":
            towers += use
        else:
            verge += use
    return f'<div class="towers"><svg>{towers}</svg></div><div class="verge"><svg>{verge}</svg></div>'


@lru_cache(maxsize=64)
def rings(config: RueConfig) -> list[Ring]:
    """The three levels, each turned so that its way down lies by the way up from below."""
    found, entrance = [], ENTRANCE
    for level in config.levels[1:]:
        size = len(level.spaces)
        first = level.space_of.get(places.DOWN) or level.space_of[places.MARKET]
        shares = [entrance + (space.spot - first.spot) / size for space in level.spaces]
        sites = [
            Site(space, space_part(level, space), _along(share).attributes, _drawing(space))
            for space, share in zip(level.spaces, shares, strict=True)
        ]
        found.append(Ring(level, sites, _scenery(shares)))
        if places.UP in level.space_of:
            entrance = shares[level.space_of[places.UP].spot]
    return found
