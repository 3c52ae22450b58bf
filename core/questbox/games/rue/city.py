"""The board: START and three rings."""

from typing import Final, NewType

from questbox.engine.action import AnyAction
from questbox.engine.section import Section
from questbox.games.rue import places
from questbox.games.rue.edition import DEAREST, MOST, Gate, check_name
from questbox.games.rue.places import Place

Spot = NewType("Spot", int)  # the index of a space in its ring
FIRST_SPOT: Final = Spot(0)

OUTSIDE: Final = 0
TOP: Final = 3
LEVELS: Final = ("outside the city", "level one", "level two", "level three")


class Space:
    """One space of a ring: a place, a gate or a plain street."""

    def __init__(self, spot: Spot, ring_size: int, name: str, place: Place, gate: Gate | None) -> None:
        self.spot = spot
        self.ring_size = ring_size
        self.name = name
        self.place = place
        self.gate = gate
        self.title = f"the {place.title or name}" if gate is None else f"the {gate.title}"
        # A cache for `Go.listed`, by steps.
        self._walks: list[list[AnyAction] | None] = [None] * (ring_size + 1)

    def distance(self, goal: "Space") -> int:
        """Steps by the shorter way round."""
        steps = goal.spot - self.spot if goal.spot > self.spot else self.spot - goal.spot
        return steps if 2 * steps <= self.ring_size else self.ring_size - steps


class Level:
    """One ring, or the single space outside."""

    def __init__(self, number: int, fields: Section) -> None:
        self.number = number
        self.outside = number == OUTSIDE
        self.title = LEVELS[number]
        self.income = fields.number("income", low=1, high=DEAREST)
        self.hours = fields.number("hours", low=1, high=MOST)
        self.toll_up = fields.number("toll_up", high=MOST) if OUTSIDE < number < TOP else 0
        self.toll_down = fields.number("toll_down", high=DEAREST) if number > 1 else 0
        self.spaces: list[Space] = []
        self.names: list[str] = []
        self.gates: list[Gate] = []
        self.space_of: dict[Place | Gate, Space] = {}

    def add(self, name: str, place: Place, gate: Gate | None, ring_size: int) -> None:
        space = Space(Spot(len(self.spaces)), ring_size, name, place, gate)
        self.spaces.append(space)
        self.names.append(name)
        self.space_of[gate or place] = space
        if gate is not None:
            gate.level = self.number
            self.gates.append(gate)

    def along(self, start: Space, steps: int) -> Space:
        """The space so many steps on; backwards if they are negative."""
        return self.spaces[(start.spot + steps) % start.ring_size]


def lay_out(fields: Section, gates: dict[str, Gate], played: list[Gate]) -> list[Level]:
    """The levels, outside first. A gate that is not `played` is a street."""
    outside = Level(OUTSIDE, fields.section("outside"))
    outside.add("start", places.START, gates["seekers"], 1)
    sections = fields.sections("level")
    if len(sections) != TOP:
        raise fields.error("level", f"the city has {TOP} levels, not {len(sections)}.")
    unplaced = [name for name in gates if name != "seekers"]
    levels = [outside]
    for section in sections:
        level = Level(len(levels), section)
        ring = _read_ring(section, level.number, gates)
        for name in ring:
            gate = gates.get(name)
            if gate is None:
                level.add(name, places.NAMED.get(name, places.STREET), None, len(ring))
                continue
            if name not in unplaced:
                raise section.error("ring", f"the gate '{name}' already has its place.")
            unplaced.remove(name)
            if gate not in played:
                level.add(gate.street, places.STREET, None, len(ring))
            else:
                level.add(name, places.GATE, gate, len(ring))
        levels.append(level)
    if unplaced:
        raise fields.error("level", f"no ring holds the gate '{unplaced[0]}'.")
    return levels


def _read_ring(fields: Section, number: int, gates: dict[str, Gate]) -> list[str]:
    taken = [*places.NAMED, *gates]
    known = taken + [check_name(fields, "streets", name) for name in fields.texts("streets")]
    ring = [known[index] for index in fields.choices("ring", known, "space")]
    if not 10 <= len(ring) <= 14:
        raise fields.error("ring", f"a ring has 10 to 14 spaces, not {len(ring)}.")
    streets = [gates[name].street for name in ring if name in gates and gates[name].street]
    for name in ring + streets:
        if (ring + streets).count(name) > 1 or (name in streets and name in taken):
            raise fields.error("ring", f"the name '{name}' is used twice.")
    if number == 1 and places.MARKET.name not in ring:
        raise fields.error("ring", "level one needs a 'market', where players enter.")
    for way, wanted in ((places.UP.name, number < TOP), (places.DOWN.name, number > 1)):
        if (way in ring) != wanted:
            raise fields.error("ring", f"this level {'needs a' if wanted else 'can have no'} way '{way}'.")
    return ring
