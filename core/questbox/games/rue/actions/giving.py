"""Gifts, which anybody may make at any time."""

from questbox.engine.action import ANY_TIME
from questbox.engine.reader import Words
from questbox.engine.seats import NOBODY, SeatId
from questbox.games.rue import pieces, places
from questbox.games.rue.actions import hours, notation, turns
from questbox.games.rue.actions.base import Move, RueAction
from questbox.games.rue.config import RueConfig
from questbox.games.rue.pieces import BREAD, DAY, LAMP, NIGHT, SHORT, Good, Goods
from questbox.games.rue.state import Player, RueState


class Give(RueAction):
    """Give tiles or money to another player. In an edition with hospitality, a gift can earn a new day."""

    usage = "give PLAYER [N] THING..."
    help = "Give tiles or money, at any time."
    rule = "rue.give"
    phases = ANY_TIME

    def __init__(self, to: SeatId = NOBODY, goods: Goods | None = None) -> None:
        self.to = to
        self.goods = goods or {}

    def left_out(self, config: RueConfig) -> str:
        return "" if config.chapters.gifts else "gifts"

    def check_open(self, state: RueState, seat: SeatId) -> None:
        """It need not be the giver's turn."""
        if not state.config.chapters.gifts:
            raise self.refusal("This game is played without gifts.")

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        config = state.config
        if words.left[-2:-1] == ["to"]:
            words.left = words.left[-1:] + words.left[:-2]
        to = words.player(config)
        cards = [*config.card_names, *[gate.name for gate in config.gates], "card", "cards"]
        if any(word in cards and word not in pieces.NAMES.values() for word in words.left):
            raise self.refusal("Cards cannot be given away, and gate cards are cards.")
        clock_side = DAY if state.players[seat].has_clock(DAY) else NIGHT
        return Give(to, notation.read_goods(words, pieces.GOODS, clock_side))

    def forms(self, state: RueState, seat: SeatId) -> list[str]:
        return [self.usage] if state.config.chapters.gifts and state.may_deal(state.players[seat]) else []

    def spell(self, state: RueState, seat: SeatId) -> str:
        return f"give {state.name(self.to)} {notation.spell_goods(self.goods)}"

    def explain(self, state: RueState, seat: SeatId) -> str:
        if not self._earns_a_bed(state, seat):
            return ""
        return "be their guest; spent bread and hourglasses come back"

    def check(self, state: RueState, seat: SeatId) -> None:
        giver = state.players[seat]
        if self.to == seat:
            raise self.refusal("A gift goes to another player.")
        for good, amount in self.goods.items():
            most = _givable(giver, good)
            if amount > most:
                stay = "; spent and lent tiles stay" if good in pieces.STOCKED + pieces.GLASSES else ""
                raise self.refusal(f"You have {pieces.amount_of(most, good)} to give{stay}.")
        if list(self.goods) == [LAMP]:
            hours.check_lamp_room(state.players[self.to])
        self.check_dealings(state, giver)

    def play(self, state: RueState, seat: SeatId) -> None:
        """A gift does not begin the turn, so the mover may still rest, unless it earns a bed."""
        self.apply(state, seat)

    def apply(self, state: RueState, seat: SeatId) -> None:
        giver, receiver = state.players[seat], state.players[self.to]
        goods = self.goods.copy()
        if LAMP in goods:
            goods[LAMP] = min(goods[LAMP], receiver.lamp_room())
        for good, amount in goods.items():
            giver.part_with(good, amount)
            receiver.receive(good, amount)
        # After all goods have moved: a spare clock that changed sides sooner could be missing from the gift.
        giver.settle_clocks()
        receiver.settle_clocks()
        giver.dealings += 1
        state.count("gifts")
        narrate_gift(state, seat, receiver, goods, self.rule, self.goods.get(LAMP, 0) - goods.get(LAMP, 0))
        if self._earns_a_bed(state, seat):
            state.acted = True
            state.served.append(places.INN)
            if state.events is not None:
                state.report(
                    "guest", "rue.hospitality", f"is {receiver.name}'s guest.", {"host": receiver.name}
                )
            turns.new_day(state)

    def _earns_a_bed(self, state: RueState, seat: SeatId) -> bool:
        worth = sum([self.goods.get(coin, 0) * value for coin, value in state.config.values.items()])
        return seat == state.turn and may_lodge(state) and worth >= state.config.hospitality


def may_lodge(state: RueState) -> bool:
    """Whether a gift could earn the mover a bed: in the city, and once a turn, inns included."""
    return state.config.hospitality > 0 and not state.mover.level.outside and places.INN not in state.served


def narrate_gift(
    state: RueState, giver: SeatId, receiver: Player, goods: Goods, rule: str, lamps_kept: int = 0
) -> None:
    if state.events is not None:
        deed = f"gives {receiver.name} {pieces.bundle(goods)}"
        if lamps_kept:
            deed += f", and keeps {pieces.amount_of(lamps_kept, LAMP)} that {receiver.name} has no room for"
        deed += "."
        state.narrate(giver, "give", rule, deed, {"to": receiver.name, "goods": pieces.by_name(goods)})


def _givable(player: Player, good: Good) -> int:
    """How many a player has that are neither spent nor lent."""
    if good in pieces.STOCKED:
        return player.loose_bread() if good == BREAD else player.lamps.unspent()
    if good in pieces.GLASSES:
        lent = max(player.lent_glass - player.short.spent, 0) if good == SHORT else 0
        return player.glass(good).reserve - lent
    return player.has[good]
