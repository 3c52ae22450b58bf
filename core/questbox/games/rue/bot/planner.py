"""How `search` plays in its imagined games: a learned policy picks the aims.

After a change to what the policy looks at, run `python -m tools.tuning fit rue` for each edition.
"""

from typing import Final, final

from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.estimate import Estimate
from questbox.engine.game import Game
from questbox.engine.seats import SeatId
from questbox.games.rue import places
from questbox.games.rue.actions import travel
from questbox.games.rue.actions.base import Move
from questbox.games.rue.bot import aims, tactics
from questbox.games.rue.bot.aims import Aim, Style
from questbox.games.rue.bot.features import gate_worth
from questbox.games.rue.state import Player, RueState

ROUNDS_KEPT: Final = 3  # for so long after this one, a seat keeps to an aim that is being tried
LONGEST: Final = 10.0  # turns; all that takes longer looks alike

NAMES: Final = [
    *[
        "usual",
        "way up",
        "King's Gate",
        "effort",
        "effort beyond the easiest",
        "walk",
        "within reach",
        "detour",
    ],
    *["purse", "purse at risk", "wealth given away", "lamps wanted"],
    *["past level one", "past level two", "turns of saving", "side gates", "turns to finish"],
    *["finishing lead", "rival's finishing lead", "turns behind", "rival's level"],
]


@final
class Planner(Advisor[RueState]):
    """Plays all seats of one imagined game. It remembers each seat's aim."""

    def __init__(self, game: Game, policy: Estimate, style: Style) -> None:
        super().__init__(game)
        self.policy = policy
        self.style = style
        self._aims: list[Aim | None] = [None for _ in game.seats]
        self._standings = [(0, 0, 0) for _ in game.seats]
        self._kept: Aim | None = None
        self._kept_for = (0, 0, 0)  # the last round, the seat and its level

    def keep_to(self, state: RueState, aim: Aim) -> "Planner":
        """Have the mover follow this aim for a few rounds, whatever the policy says."""
        self._kept = aim
        self._kept_for = (state.round + ROUNDS_KEPT, state.turn, state.mover.level.number)
        return self

    def choose(self, state: RueState, seat: SeatId, rng: Rng) -> Move:
        if state.mover.level.outside:
            return tactics.seek_entry(state)
        return tactics.pursue(state, self._aim_now(state), self.style)

    def _aim_now(self, state: RueState) -> Aim:
        player, kept = state.mover, self._kept
        last_round, keeper, level = self._kept_for
        if kept is not None and state.turn == keeper:
            if state.round <= last_round and player.level.number == level and kept.gate not in player.gates:
                return kept
            self._kept = None
        aim, standing = self._aims[state.turn], _standing(state)
        if aim is None or standing != self._standings[state.turn]:
            aim = self._aims[state.turn] = best_aim(state, self.policy, self.style)
            self._standings[state.turn] = standing
        return aim


def _standing(state: RueState) -> tuple[int, int, int]:
    """What a seat's aim is chosen for. Choosing takes as long as a turn's moves, so it waits until this changes."""
    gates = 0
    for player in state.players:
        gates += len(player.gates)
    return gates, state.mover.level.number, state.round // ROUNDS_KEPT


def best_aim(state: RueState, policy: Estimate, style: Style) -> Aim:
    found, rows = described_aims(state, style)
    return found[policy.strongest(rows)] if rows else found[0]


def described_aims(state: RueState, style: Style) -> tuple[list[Aim], list[list[float]]]:
    """The mover's aims, that of `heuristic` first. If there is a choice, also a row for each, as in NAMES."""
    config, player = state.config, state.mover
    usual = aims.choose_aim(state, player, style)
    if state.round >= style.hurry:  # a policy has no sense that the game must end
        return [usual], []
    others = [aims.at_gate(player, gate) for gate in player.level.gates if gate not in player.gates]
    if places.UP in player.level.space_of:
        others.append(aims.way_up(player, 0))
    found, efforts = [usual], [_effort(state, usual)]
    for aim in others:
        if aim.space is not usual.space and (effort := _effort(state, aim)) < aims.NEVER:
            found.append(aim)
            efforts.append(effort)
    if len(found) == 1:
        return found, []
    side_gates = [
        effort
        for aim, effort in zip(found, efforts, strict=True)
        if aim.gate is not None and aim.gate is not config.kings
    ]
    easiest, race = min(side_gates, default=0.0), _race(state, player, len(side_gates))
    return found, [
        _describe(state, aim, aim is usual, effort, easiest) + race
        for aim, effort in zip(found, efforts, strict=True)
    ]


def _effort(state: RueState, aim: Aim) -> float:
    return 0.0 if aim.gate is None else aims.effort(state.config, state.mover, aim.gate, 0.0)


def _describe(state: RueState, aim: Aim, usual: bool, effort: float, easiest: float) -> list[float]:
    config, player, gate = state.config, state.mover, aim.gate
    level, pace = player.level, aims.pace(player)
    steps = player.space.distance(aim.space)
    leave = level.space_of.get(config.kings) or level.space_of.get(places.UP) or player.space
    purse = 0.0 if gate is None else config.rate * state.purse_at(gate) / level.income
    contested = gate is not None and purse > 0.0 and aims.rival_is_nearer(state, player, gate, effort)
    return [
        float(usual),
        float(aim.space.place is places.UP),
        float(gate is config.kings),
        min(effort, LONGEST),
        0.0 if gate is None or gate is config.kings else min(effort - easiest, LONGEST),
        steps / pace,
        float(steps <= travel.reach(state)),
        (steps + aim.space.distance(leave) - player.space.distance(leave)) / pace,
        purse,
        purse if contested else 0.0,
        min(player.wealth() / level.income, LONGEST) if gate is not None and gate.give_all else 0.0,
        0.0 if gate is None else aims.lamps_wanted(player, gate) / level.hours,
    ]


def _race(state: RueState, player: Player, side_gates: int) -> list[float]:
    """What is the same for all aims. The rival is the one nearest to the end."""
    config, unit = state.config, gate_worth(state.config)
    left = [aims.turns_to_finish(config, each) for each in state.players]
    rival = min([(left[seat], seat) for seat in config.seats if seat != state.turn])[1]
    return [
        float(player.level.number > 1),
        float(player.level.number > 2),
        min(aims.saving_turns(config, player), LONGEST),
        float(side_gates),
        left[state.turn],
        aims.finishing_lead(state, player) / unit,
        aims.finishing_lead(state, state.players[rival]) / unit,
        left[state.turn] - left[rival],
        float(state.players[rival].level.number - player.level.number),
    ]
