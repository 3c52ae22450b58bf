"""The chapters that can be left out, and what becomes of the gates without them."""

from typing import Final

from questbox.engine.section import Section
from questbox.engine.words import counted
from questbox.games.rue.edition import Gate, check_name
from questbox.games.rue.pieces import CLOCKS, DAY, NIGHT

# Likely misspellings of the tables' names.
_MISNAMED: Final = {
    "camel": "camel_gate",
    "camel-gate": "camel_gate",
    "camelgate": "camel_gate",
    "clock": "clocks",
    "gift": "gifts",
    "give": "gifts",
    "giving": "gifts",
}


class Chapters:
    """Which of the optional chapters are played."""

    def __init__(self, fields: Section) -> None:
        for key in fields.present():
            if key in _MISNAMED:
                raise fields.error(key, f"there is no such table. Did you mean '{_MISNAMED[key]}.enabled'?")
        camel = fields.section("camel_gate")
        self.camel_gate = camel.flag("enabled")
        self.camel_street = check_name(camel, "street", camel.text("street"))
        self.clocks = fields.section("clocks").flag("enabled")
        self.gifts = fields.section("gifts").flag("enabled")

    def left_out(self) -> list[str]:
        played = {"the Camel Gate": self.camel_gate, "clocks": self.clocks, "gifts": self.gifts}
        return [chapter for chapter in played if not played[chapter]]

    def gates_in_play(self, fields: Section, gates: dict[str, Gate], short: bool) -> list[Gate]:
        """The gates of this game, as its chapters leave them. The `short` game has only printed ones."""
        played = [gate for gate in gates.values() if gate.printed or not short]
        if not self.camel_gate:
            gates["camel"].street = self.camel_street
            played.remove(gates["camel"])
        for gate in played:
            if gate.gates >= len(played):
                others = counted(len(played) - 1, "other gate")
                reason = "" if self.camel_gate else ", since camel_gate.enabled is false"
                raise fields.error(f"{gate.name}.gates", f"this game has only {others}{reason}.")
            if not self.clocks:
                _do_without_clocks(fields, gate)
        return played


def _do_without_clocks(fields: Section, gate: Gate) -> None:
    if any(tile in CLOCKS for tile in gate.tiles):
        raise fields.error(f"{gate.name}.tiles", "nobody could show a clock, since clocks.enabled is false.")
    # In the city, only a clock keeps one side lit while a later turn fills the other.
    if gate.lamps[DAY] and gate.name != "seekers":
        gate.lamps[NIGHT] = 0
