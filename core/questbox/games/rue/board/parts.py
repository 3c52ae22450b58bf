"""The names of the board's parts, by which moves are picked and `describe` is asked.

Besides those below: "here", "player NAME", "row GOOD SIDE", "reserve GOOD", "spent GOOD", "side SIDE",
"hourglasses", "crosses", "tiles" and "points". A GOOD is bread or lamp.
"""

from questbox.games.rue.city import Level, Space
from questbox.games.rue.edition import Card


def space_part(level: Level, space: Space) -> str:
    return f"space {level.number} {space.name}"


def goal_part(level: Level, space: Space) -> str:
    """The line that says what a gate or the way up still lacks."""
    return f"goal {level.number} {space.name}"


def card_part(cards: list[Card], index: int) -> str:
    """A second copy has a name of its own, so that only the first is picked."""
    name = f"card {cards[index].name}"
    return f"{name}/{index}" if cards[index] in cards[:index] else name
