"""What the estimate of winning looks at. After a change here, run `python -m tools.tuning fit rue` for each edition.

Points count in gates, and money in tolls or turns of income, so that they mean the same in another edition.
"""

from typing import Final

from questbox.games.rue import places, scoring
from questbox.games.rue.actions import hours, travel
from questbox.games.rue.bot import aims
from questbox.games.rue.config import RueConfig
from questbox.games.rue.pieces import GOLD, SILVER, SUITS
from questbox.games.rue.state import Player, RueState

NAMES: Final = [
    *["lead", "finishing lead", "finishing wins", "turns to finish", "turns behind", "round", "rounds left"],
    *["rival's finishing lead", "rival's finishing wins", "rival's turns to finish", "rival's level"],
    *["players", "finish's worth"],
    *["turns to wait", "moving", "capacity", "reach", "may draw", "may rest"],
    *["in the city", "past level one", "past level two", "steps to leave", "steps to a bench"],
    *["savings", "toll saved", "toll in silver", "toll ready", "gold"],
    *["bread", "spent bread", "long hours", "short hours", "day gone"],
    *["lamps", "lit lamps", "spent lamps", "clocks", "tiles", "alms"],
    *["cards", "money cards", "step cards", "new-day cards", "bench card", "tile cards"],
    *["gates", "gates above", "easiest gate", "second gate", "third gate"],
]


def features(state: RueState) -> list[list[float]]:
    """A row for each seat, in the order of NAMES."""
    config, players = state.config, state.players
    unit = gate_worth(config)
    points = [scoring.total(config, player) / unit for player in players]
    leads = [aims.finishing_lead(state, player) / unit for player in players]
    waits = [(seat - state.turn) % len(players) / len(players) for seat in config.seats]
    left = [aims.turns_to_finish(config, player) + waits[seat] for seat, player in enumerate(players)]
    rows = []
    for seat, player in enumerate(players):
        others = [other for other in range(len(players)) if other != seat]
        rival = min([(left[other] - leads[other], other) for other in others])[1]
        race: list[float] = [
            points[seat] - max([points[other] for other in others]),
            leads[seat],
            _sign(leads[seat]),
            left[seat],
            left[seat] - min([left[other] for other in others]),
            float(min(state.round, 30)),
            float(min(config.max_rounds - state.round, 20)),
            leads[rival],
            _sign(leads[rival]),
            left[rival],
            float(players[rival].level.number),
            float(len(players)),
            config.points["finish"] / unit,
            waits[seat],
        ]
        own = _turn(state, player) + _way(config, player) + _treasury(config, player) + _hand(player)
        rows.append(race + own + _gates(config, player))
    return rows


def gate_worth(config: RueConfig) -> int:
    """The points of a gate, or of what outweighs it in this edition."""
    points = config.points
    return max(abs(points["gate"]), abs(points["finish"]) // 2, 10 * abs(points["heavenly"]), 1)


def _sign(lead: float) -> float:
    """Softened, since a few lamps can turn a narrow lead."""
    return lead / (abs(lead) + 0.2)


def _floats(amounts: list[int]) -> list[float]:
    return [float(amount) for amount in amounts]


def _turn(state: RueState, player: Player) -> list[float]:
    if player is not state.mover:
        return [0.0] * 5
    return _floats([1, hours.capacity(state), min(travel.reach(state), 8), not state.drawn, not state.acted])


def _way(config: RueConfig, player: Player) -> list[float]:
    level, wealth = player.level, player.wealth()
    leave = level.space_of.get(config.kings) or level.space_of.get(places.UP) or player.space
    bench = level.space_of.get(places.BENCH) or player.space
    toll = max(level.toll_up, 1)
    ready = player.has[SILVER] >= level.toll_up
    to_bench = 0 if ready else player.space.distance(bench)
    stages: list[int] = [level.number > 0, level.number > 1, level.number > 2]
    return [
        *_floats([*stages, player.space.distance(leave), to_bench]),
        0.0 if level.outside else min(wealth / level.income, 15.0),
        min(wealth / (player.rate * toll), 1.0),
        min(player.has[SILVER] / toll, 1.0),
        float(ready),
        float(min(player.has[GOLD], 1)),
    ]


def _treasury(config: RueConfig, player: Player) -> list[float]:
    bread, lamps = player.bread, player.lamps
    tiles = len([suit for suit in SUITS if player.has[suit]])
    return [
        *_floats([min(bread.unspent(), 10), min(bread.spent, 10), player.long.reserve, player.short.reserve]),
        (player.long.spent + player.short.spent) / config.day_length,
        *_floats([lamps.reserve, lamps.active, min(lamps.spent, 12), player.clocks(), tiles]),
        float(min(player.alms, 2)),
    ]


def _hand(player: Player) -> list[float]:
    money = steps = fresh = tiles = 0
    for card in player.cards:
        money += card.copper + player.rate * card.silver
        steps += card.steps + (3 if card.to else 0)
        fresh += card.new_day or card.rebake > 0
        tiles += not player.has[card.suit]
    income = max(player.level.income, player.rate)
    return [
        float(len(player.cards)),
        money / income,
        *_floats([steps, fresh, aims.holds_changer(player), tiles]),
    ]


def _gates(config: RueConfig, player: Player) -> list[float]:
    """The gates held and still to come, and how easy the next ones on this level are, from 0 to 1."""
    above = 0
    ease = [0.0, 0.0, 0.0]
    for gate in config.gates:
        if gate is not config.kings and gate not in player.gates:
            if gate.level > player.level.number:
                above += 1
            elif gate.level == player.level.number and not player.level.outside:
                ease.append(2.0 / (2.0 + aims.effort(config, player, gate, 0.0)))
    ease.sort(reverse=True)
    return [float(len(player.gates)), float(above), *ease[:3]]
