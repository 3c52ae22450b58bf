"""The board: START and three rings."""

from questbox.engine.section import Section
from questbox.games.rue.components import DEAREST, MOST, Gate, check_name
from questbox.games.rue.pieces import DOWN, GATE, MARKET, NOWHERE, OUTSIDE, PLACES, STREET, TOP, UP


class Level:
    """One ring, or the single space outside. A spot is an index into its lists."""

    def __init__(self, number: int, fields: Section) -> None:
        self.number = number
        self.income = fields.number("income", low=1, high=DEAREST)
        self.hours = fields.number("hours", low=1, high=MOST)
        self.toll_up = fields.number("toll_up", high=MOST) if OUTSIDE < number < TOP else 0
        self.toll_down = fields.number("toll_down", high=DEAREST) if number > 1 else 0
        self.size = 0
        self.names: list[str] = []
        self.kinds: list[int] = []
        self.gates: list[Gate | None] = []
        self.spot_of = [NOWHERE] * len(PLACES)

    def add(self, name: str, gate: Gate | None) -> None:
        kind = GATE if gate is not None else PLACES.index(name) if name in PLACES else STREET
        if gate is not None:
            gate.level = self.number
            gate.spot = self.size
        elif kind != STREET:
            self.spot_of[kind] = self.size
        self.names.append(name)
        self.kinds.append(kind)
        self.gates.append(gate)
        self.size += 1

    def distance(self, start: int, goal: int) -> int:
        """Steps by the shorter way round."""
        steps = goal - start if goal > start else start - goal
        return steps if 2 * steps <= self.size else self.size - steps

    def title(self, spot: int) -> str:
        """A space as a sentence names it."""
        gate = self.gates[spot]
        if gate is not None:
            return f"the {gate.title}"
        name = self.names[spot]
        return "the " + {"up": "way up", "down": "way down", "homeless": "homeless man"}.get(name, name)


def lay_out(fields: Section, gates: dict[str, Gate], short: bool) -> list[Level]:
    """The levels, outside first. In the `short` game the unprinted gates are streets."""
    outside = Level(OUTSIDE, fields.section("outside"))
    outside.add("start", gates["seekers"])
    tables = fields.sections("level")
    if len(tables) != TOP:
        raise fields.error("level", f"the city has {TOP} levels, not {len(tables)}.")
    unplaced = [name for name in gates if name != "seekers"]
    levels = [outside]
    for table in tables:
        level = Level(len(levels), table)
        for name in _read_ring(table, level.number, gates):
            gate = gates.get(name)
            if gate is not None:
                if name not in unplaced:
                    raise table.error("ring", f"the gate '{name}' already has its place.")
                unplaced.remove(name)
            if gate is not None and short and not gate.printed:
                level.add(gate.street, None)
            else:
                level.add(name, gate)
        levels.append(level)
    if unplaced:
        raise fields.error("level", f"no ring holds the gate '{unplaced[0]}'.")
    return levels


def _read_ring(fields: Section, number: int, gates: dict[str, Gate]) -> list[str]:
    known = [*PLACES, *gates, *[check_name(fields, "streets", name) for name in fields.texts("streets")]]
    ring = [known[index] for index in fields.choices("ring", known, "space")]
    if not 10 <= len(ring) <= 14:
        raise fields.error("ring", f"a ring has 10 to 14 spaces, not {len(ring)}.")
    streets = [gates[name].street for name in ring if name in gates and gates[name].street]
    for name in ring + streets:
        if (ring + streets).count(name) > 1 or (name in streets and (name in PLACES or name in gates)):
            raise fields.error("ring", f"the name '{name}' is used twice.")
    if number == 1 and PLACES[MARKET] not in ring:
        raise fields.error("ring", "level one needs a 'market', where players enter.")
    for kind, wanted in ((UP, number < TOP), (DOWN, number > 1)):
        if (PLACES[kind] in ring) != wanted:
            raise fields.error(
                "ring", f"this level {'needs a' if wanted else 'can have no'} way '{PLACES[kind]}'."
            )
    return ring
