"""Whether a designer's city lets anybody reach the King's Gate.

Every bound is generous, so what it rules out is truly impossible. What it passes may still be out of reach.
"""

from typing import NamedTuple

from questbox.engine.words import counted
from questbox.games.rue import pieces, places
from questbox.games.rue.city import LEVELS, Level
from questbox.games.rue.edition import Card, Deck, Gate
from questbox.games.rue.pieces import CLOCKS, DAY, MAP, NIGHT, Good, Goods


class Limits(NamedTuple):
    """The figures that bound what a player can show in one turn."""

    bread_spaces: tuple[int, int]  # by day and by night
    lamp_spaces: int  # on each side
    bread_outside: int  # the most that one player can own before anybody has entered
    cards_a_turn: int
    step_bread: int
    chapel_lights: int


class Prospects:
    """All that the luckiest player could get, on the levels whose tolls can be paid."""

    def __init__(
        self, levels: list[Level], decks: list[Deck], prices: dict[places.Place, Goods], limits: Limits
    ) -> None:
        self.levels = levels
        self.limits = limits
        self.decks = decks
        cards = {card for deck in decks for card in deck.cards}
        self.has_gold = any(card.bench for card in cards)
        self.has_silver = self.has_gold or any(card.silver for card in cards)
        self.has_alms = any(card.alms for card in cards)
        self.tiles: set[Good] = {MAP, *CLOCKS} if any(card.clock for card in cards) else {MAP}
        self.top = 0  # the highest level that can be reached
        for level in levels[1:]:
            self.top = level.number
            here = {space.place for space in level.spaces}
            self.tiles |= {good for place in here for good in prices[place]}
            if places.LIBRARY in here:
                self.tiles |= {card.suit for card in cards}
            self.has_alms |= places.HOMELESS in here
            self.has_gold |= places.BENCH in here
            self.has_silver |= self.has_gold or any(gate.purse for gate in level.gates)
            if level.toll_up and not self.has_silver:
                break
        self.has_clocks = any(clock in self.tiles for clock in CLOCKS)

    def obstacle(self, gates: list[Gate], kings: Gate) -> str:
        """Why nobody could gain the King's Gate; empty if somebody might."""
        lacks = {gate: self._lack(gate) if gate.level else self._lack_outside(gate) for gate in gates}
        for gate in (self.levels[0].gates[0], kings):
            if lacks[gate]:
                return f"the {gate.title} {lacks[gate]}"
        gained = 0
        for gate in sorted(gates, key=_gates_asked):
            if gate is kings or lacks[gate]:
                continue
            if gate.gates <= gained:
                gained += 1
            else:
                lacks[gate] = f"asks for {counted(gate.gates, 'gate')} itself"
        if gained >= kings.gates:
            return ""
        reasons = "; ".join([f"the {gate.title} {lack}" for gate, lack in lacks.items() if lack][:3])
        return f"it asks for {counted(kings.gates, 'gate')}, and only {gained} can be had ({reasons})"

    def _lack_outside(self, gate: Gate) -> str:
        cost = gate.cost
        coins = gate.gold or cost.gold or cost.silver
        if coins or gate.gates or gate.alms or gate.steps or any(tile != MAP for tile in gate.tiles):
            return "asks for what only the city has"
        most_bread = min(self.limits.bread_outside, sum(self.limits.bread_spaces))
        return _too_much(cost.bread, most_bread, "bread") or _too_much(
            cost.lamps, 2 * self.limits.lamp_spaces, "lamps"
        )

    def _lack(self, gate: Gate) -> str:
        """Why nobody could gain a gate in the city; empty if somebody might."""
        if gate.level > self.top:
            return f"is on {LEVELS[gate.level]}, and nobody can get silver for the toll"
        for tile in gate.tiles:
            if tile not in self.tiles and not (tile in CLOCKS and self.has_clocks):
                return f"asks for the {pieces.NAMES[tile]}, which nobody can get"
        for asked, can_be_had, what in (
            (gate.gold + gate.cost.gold, self.has_gold, "gold"),
            (gate.cost.silver, self.has_silver, "silver"),
            (gate.alms, self.has_alms, "alms"),
        ):
            if asked and not can_be_had:
                return f"asks for {what}, and the city has no place or card for that"
        return self._lack_in_a_turn(gate)

    def _lack_in_a_turn(self, gate: Gate) -> str:
        limits, tiles = self.limits, 2 * self.levels[gate.level].hours
        if self.has_clocks:
            bread, lamps = sum(limits.bread_spaces), 2 * limits.lamp_spaces
            tiles += bread
        elif gate.lamps[DAY] and gate.lamps[NIGHT]:
            return "asks for lamps on both sides, and nobody can get a clock"
        else:
            bread = min(max(limits.bread_spaces), tiles + self._from_cards())
            lamps = min(limits.lamp_spaces, tiles + limits.chapel_lights + self._from_cards(light=True))
        steps = tiles // limits.step_bread + self._from_cards(steps=True) + 1 if gate.steps else 0
        return (
            _too_much(gate.cost.bread, bread, "bread")
            or _too_much(max(gate.cost.lamps, *gate.lamps), lamps, "lamps")
            or _too_much(gate.steps, steps, "steps")
        )

    def _from_cards(self, light: bool = False, steps: bool = False) -> int:
        """The most tiles that one turn's cards put out, if asked with the lamps that they light or their free steps."""
        best = 0
        for deck in self.decks:
            gains = sorted([_card_gain(card, light, steps) for card in deck.cards])
            best = max(best, sum(gains[-self.limits.cards_a_turn :]))
        return best


def _card_gain(card: Card, light: bool, steps: bool) -> int:
    return 2 * card.hours + (card.light if light else 0) + (card.steps if steps else 0)


def _gates_asked(gate: Gate) -> int:
    return gate.gates


def _too_much(asked: int, most: int, what: str) -> str:
    return f"asks for {asked} {what}, where {most} is the most" if asked > most else ""
