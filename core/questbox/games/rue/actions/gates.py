"""Gaining gates, and sharing out the earthly treasury at the Camel Gate."""

from typing import NamedTuple

from questbox.engine.action import NO_MOVES
from questbox.engine.errors import MalformedMoveError
from questbox.engine.reader import Words
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.state import FINISHED
from questbox.engine.words import alike, read_word
from questbox.games.rue import places
from questbox.games.rue.actions import costs, demands, giving, hours, notation, turns, welcome
from questbox.games.rue.actions.base import Move, RueAction
from questbox.games.rue.city import LEVELS
from questbox.games.rue.edition import FIRST_GATE, Gate, GateId
from questbox.games.rue.narration import gate_demand
from questbox.games.rue.pieces import BREAD, COINS, EARTHLY, EITHER, LAMP, SILVER, Goods, Side, bundle
from questbox.games.rue.state import Player, RueState


class Share(NamedTuple):
    """What one player gets of a treasury that is shared out."""

    seat: SeatId
    goods: Goods


class GainGate(RueAction):
    """Gain a gate. Where it takes all, `shares` say who gets what, and `heir` takes the rest."""

    usage = "gate [GATE] [day|night]"
    help = "Gain the gate where you stand."
    synonyms = ("enter", "gain")
    rule = "rue.gates"
    phases = (places.START.phase, places.GATE.phase)
    comma = " , "

    def __init__(
        self,
        gate: GateId = FIRST_GATE,
        side: Side = EITHER,
        heir: SeatId = NOBODY,
        shares: tuple[Share, ...] = (),
    ) -> None:
        self.gate = gate
        self.side = side
        self.heir = heir
        self.shares = shares

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        gate = self._read_gate(state, words)
        if not gate.give_all:
            return GainGate(gate.id, notation.read_side(words))
        if not words.left:
            config = state.config
            return GainGate(gate.id, heir=config.after(seat) if len(config.seats) == 2 else NOBODY)
        return self._read_shares(state, gate, words)

    def _read_gate(self, state: RueState, words: Words) -> Gate:
        """The gate that is named, or else the one where the mover stands."""
        config = state.config
        gate = state.mover.space.gate
        if words.left:
            names = [each.name for each in config.gates]
            word = notation.bare(words.left[0])
            sharing = gate is not None and gate.give_all and bool(alike(word, config.names))
            if not sharing:
                self.check_gate_is_played(state, word)
            if word in names or not (sharing or word in notation.SIDE_WORDS):
                gate = config.gates[read_word(notation.bare(words.pop("gate")), names, "gate")]
        if gate is None:
            raise self.refusal("There is no gate here; walk to one with 'go'.")
        return gate

    def _read_shares(self, state: RueState, gate: Gate, words: Words) -> Move:
        """Such as "bob 5 copper, cy rest"."""
        heir = NOBODY
        shares = []
        for part in " ".join(words.left).split(","):
            share = Words(self.usage, part)
            receiver = share.player(state.config)
            if share.left not in ([], ["rest"]):
                shares.append(Share(receiver, notation.read_goods(share, EARTHLY)))
            elif heir == NOBODY:
                heir = receiver
            else:
                raise MalformedMoveError("Only one player can take the rest; name amounts for the others.")
        words.left = []
        return GainGate(gate.id, EITHER, heir, tuple(shares))

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        gate = state.mover.space.gate
        if gate is None or not demands.can_gain(state, gate):
            return NO_MOVES
        if gate.give_all:
            return [GainGate(gate.id, heir=heir) for heir in state.config.seats if heir != seat]
        return [GainGate(gate.id)]

    def forms(self, state: RueState, seat: SeatId) -> list[str]:
        gate = state.mover.space.gate
        if gate is None or not gate.give_all or not demands.can_gain(state, gate):
            return []
        return [f"gate {gate.name} PLAYER N THING..., PLAYER rest"]

    def spell(self, state: RueState, seat: SeatId) -> str:
        text = notation.with_side(f"gate {state.config.all_gates[self.gate].name}", self.side)
        parts = [f"{state.name(share.seat)} {notation.spell_goods(share.goods)}" for share in self.shares]
        if self.heir != NOBODY:
            parts.append(state.name(self.heir) + (" rest" if parts else ""))
        return f"{text} {', '.join(parts)}" if parts else text

    def explain(self, state: RueState, seat: SeatId) -> str:
        config = state.config
        gate = config.all_gates[self.gate]
        points = config.points["gate"]
        if gate is config.kings:
            return f"{points + config.points['finish']} points, and the game ends"
        if gate.give_all:
            return f"{points} points; {state.name(self.heir)} gets all your bread and crosses"
        if state.purse_at(gate):
            return f"{points} points, and the purse of {gate.purse} silver"
        if gate is not config.seekers:
            return f"{points} points"
        gift = welcome.gift_due(state)
        return f"{points} points, and you enter the city" + (
            f", welcomed with {bundle(gift)}" if gift else ""
        )

    def check(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        gate = state.config.all_gates[self.gate]
        if gate in player.gates:
            raise self.refusal(f"You have the {gate.title} already.")
        if player.level.number != gate.level:
            raise self.refusal(f"The {gate.title} is on {LEVELS[gate.level]}.")
        if player.space.gate is not gate:
            raise self.refusal(f"You must stand at the {gate.title}: 'go {gate.name}'.")
        hours.check_side(state, self.side)
        if not demands.can_gain(state, gate, self.side):
            problem = demands.why_not(state, gate)
            raise self.refusal(f"For the {gate.title}, {gate_demand(gate)}; {problem}.", gate.rule)
        if gate.give_all:
            self._check_shares(state, seat, gate)

    def apply(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        config = state.config
        gate = config.all_gates[self.gate]
        for side in player.dark_sides(gate):
            hours.put_out(state, LAMP, player.unlit(gate, side), side)
        costs.meet(state, gate.cost, self.side)
        player.spent_cards += player.cards[: gate.cards]
        player.cards = player.cards[gate.cards :]
        if gate.give_all:
            self._share_out(state, gate)
        purse = state.purse_at(gate)
        player.gates.add(gate)
        state.count(f"gate: {gate.name}")
        outcome = ""
        if gate is config.kings:
            state.ending = FINISHED
            outcome = ", and the game is over"
        elif gate is config.seekers:
            player.level = config.levels[1]
            player.space = player.level.space_of[places.MARKET]
            outcome = " and enters the city, at the market"
        if state.events is not None:
            verse = f" ({gate.verse})" if gate.verse else ""
            state.report("gate", gate.rule, f"gains the {gate.title}{verse}{outcome}!", {"gate": gate.name})
        if purse:
            player.add(SILVER, purse)
            deed = f"is the first to gain it, and takes its purse of {purse} silver."
            state.report("purse", "rue.purses", deed, {"gate": gate.name, "silver": purse})
        if gate is config.seekers:
            welcome.greet(state)
            turns.sweep(state)
            turns.new_day(state)
            turns.pass_turn(state)

    def _portions(self, state: RueState) -> list[Goods]:
        """What each seat gets. The mover's own entry is what the move leaves unshared, which may be negative."""
        portions = [dict.fromkeys(EARTHLY, 0) for _ in state.players]
        left = portions[state.turn] = _earthly_treasury(state.mover)
        for good in EARTHLY:
            for share in self.shares:
                portions[share.seat][good] += share.goods.get(good, 0)
                left[good] -= share.goods.get(good, 0)
            if self.heir != NOBODY and left[good] > 0:
                portions[self.heir][good] += left[good]
                left[good] = 0
        return portions

    def _check_shares(self, state: RueState, seat: SeatId, gate: Gate) -> None:
        if self.heir == seat or any(share.seat == seat for share in self.shares):
            raise self.refusal("All of it goes to the other players; you keep no share.", gate.rule)
        if any(self._portions(state)[seat].values()):
            others = [player.name for player in state.players if player is not state.mover]
            example = f"gate {gate.name} {others[0]}"
            raise self.refusal(
                f"Share out exactly {bundle(_earthly_treasury(state.mover))}: '{example}' gives "
                f"all to one player, and '{example} 5 copper, {others[-1]} rest' divides it.",
                gate.rule,
            )

    def _share_out(self, state: RueState, gate: Gate) -> None:
        for receiver, portion in zip(state.players, self._portions(state), strict=True):
            for good, amount in portion.items():
                receiver.receive(good, amount)
            if any(portion.values()):
                giving.narrate_gift(state, state.turn, receiver, portion, gate.rule)
        player = state.mover
        for coin in COINS:
            player.has[coin] = 0
        player.bread.lift(player.bread.active)
        player.bread.reserve = player.bread.spent = player.lent_bread = 0


def _earthly_treasury(player: Player) -> Goods:
    return {**player.coins(), BREAD: player.bread.owned() - player.lent_bread}
