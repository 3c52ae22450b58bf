"""Spending hourglasses: putting tiles into play, and taking lamps."""

from typing import Final

from questbox.engine.action import NO_MOVES
from questbox.engine.errors import MoveError
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.games.rue import pieces
from questbox.games.rue.actions import notation
from questbox.games.rue.actions.base import MOST_LISTED, Move, RueAction
from questbox.games.rue.pieces import ANY_GLASS, BREAD, DAY, EITHER, LAMP, LONG, NIGHT, SHORT, Good, Side
from questbox.games.rue.state import Player, RueState
from questbox.games.rue.treasury import Stock


class Put(RueAction):
    """Put bread or lamps from the reserve into play."""

    usage = "put [N] bread|lamps [day|night] [1hr|2hr]"
    help = "Put tiles into play."
    synonyms = ("place",)
    rule = "rue.spend-hour"

    def __init__(
        self, good: Good = BREAD, amount: int = 1, side: Side = DAY, glass: Good = ANY_GLASS
    ) -> None:
        self.good = good
        self.amount = amount
        self.side = side
        self.glass = glass

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        """With no number, "lamps" means as many as can be."""
        player = state.mover
        glass = notation.read_glass(words)
        side = notation.read_side(words)
        amount = notation.read_amount(words)
        most = capacity(state, glass) if words.left[:1] == ["lamps"] else 1
        good = notation.read_good(words, pieces.STOCKED)
        if side == EITHER:
            gate = player.space.gate
            for_gate = good == LAMP and gate is not None and player.dark_sides(gate) == [NIGHT]
            side = NIGHT if for_gate and state.side == EITHER else usual_side(state)
        return Put(good, amount or max(min(most, player.lamps.placeable(side)), 1), side, glass)

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        most = capacity(state) if state.hours else 0
        if not most:
            return NO_MOVES
        if state.side != EITHER:
            return (_BY_DAY if state.side == DAY else _BY_NIGHT).listed(state.mover, most)
        return _joined(_BY_DAY.listed(state.mover, most), _BY_NIGHT.listed(state.mover, most))

    def forms(self, state: RueState, seat: SeatId) -> list[str]:
        return [self.usage] if capacity(state) else []

    def spell(self, state: RueState, seat: SeatId) -> str:
        tiles = notation.spell_good(self.amount, self.good)
        return notation.with_glass(f"put {tiles} {pieces.SIDE_NAMES[self.side]}", self.glass)

    def explain(self, state: RueState, seat: SeatId) -> str:
        player = state.mover
        kept = player.level.outside or player.has_clock(self.side)
        return (
            f"{_glasses_for(player, self.amount)}; in play {'until used' if kept else 'for this turn only'}"
        )

    def check(self, state: RueState, seat: SeatId) -> None:
        _check_hours(state, 1, self.glass)
        check_placeable(state, self.good, self.amount, self.side)
        _check_hours(state, self.amount, self.glass)

    def apply(self, state: RueState, seat: SeatId) -> None:
        put_out(state, self.good, self.amount, self.side, self.glass)


class Take(RueAction):
    """Take new lamps into the reserve."""

    usage = "take [N] lamps [1hr|2hr]"
    help = "Spend hourglasses on new lamps."
    rule = "rue.spend-hour"

    def __init__(self, amount: int = 1, glass: Good = ANY_GLASS) -> None:
        self.amount = amount
        self.glass = glass

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        """With no number, as many as can be, unless the word is "lamp"."""
        glass = notation.read_glass(words)
        amount = notation.read_amount(words)
        most = capacity(state, glass) if words.left[:1] in ([], ["lamps"]) else 1
        if words.left:
            notation.read_good(words, [LAMP])
        return Take(amount or max(min(most, state.mover.lamp_room()), 1), glass)

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        """As many as can be, and in the city a pair too."""
        room = state.mover.lamp_room() if state.hours else 0
        if not room:
            return NO_MOVES
        most = capacity(state)
        if most > room:
            most = room
        if most > 2 and not state.mover.level.outside:
            return _TAKE_OR_PAIR[most]
        return _TAKE[most] if most else NO_MOVES

    def forms(self, state: RueState, seat: SeatId) -> list[str]:
        return [self.usage] if capacity(state) else []

    def spell(self, state: RueState, seat: SeatId) -> str:
        return notation.with_glass(f"take {notation.spell_good(self.amount, LAMP)}", self.glass)

    def explain(self, state: RueState, seat: SeatId) -> str:
        return f"{_glasses_for(state.mover, self.amount)}; into your reserve"

    def check(self, state: RueState, seat: SeatId) -> None:
        check_lamp_room(state.mover)
        _check_hours(state, min(self.amount, state.mover.lamp_room()), self.glass)

    def apply(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        short, long = _turn_glasses(state, min(self.amount, player.lamp_room()), self.glass)
        amount = player.gain_lamps(short + 2 * long)
        if state.events is not None:
            deed = f"takes {pieces.amount_of(amount, LAMP)} ({pieces.hourglasses(short + long)})."
            self.report(state, deed, {"amount": amount})


_AMOUNTS: Final = list(range(MOST_LISTED + 1))
_TAKE: Final[list[list[Move]]] = [[Take(amount)] for amount in _AMOUNTS]
_TAKE_OR_PAIR: Final = [moves + _TAKE[2] for moves in _TAKE]


class _Puts:
    """The moves that put tiles on one side, built once. Each list is indexed by the amount, and 0 is no move."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.clock = pieces.CLOCKS[side]
        self.bread = self._by_amount(BREAD, side)
        self.lamps = self._by_amount(LAMP, side)

    @staticmethod
    def _by_amount(good: Good, side: Side) -> list[list[Move]]:
        return [[Put(good, amount, side)] if amount else NO_MOVES for amount in _AMOUNTS]

    def listed(self, player: Player, most: int) -> list[Move]:
        """As many tiles as can be, or outside the city a single one."""
        lamps = player.lamps.placeable(self.side) if player.lamps.reserve else 0
        if player.level.outside:
            return _joined(self.bread[min(player.bread.placeable(self.side), 1)], self.lamps[min(lamps, 1)])
        moves = self.lamps[most if most < lamps else lamps]
        # Walking puts out its own bread, so more is of use only where a clock keeps it.
        if player.has[self.clock]:
            return _joined(moves, self.bread[min(most, player.bread.placeable(self.side))])
        return moves


_BY_DAY: Final = _Puts(DAY)
_BY_NIGHT: Final = _Puts(NIGHT)


def _joined(first: list[Move], second: list[Move]) -> list[Move]:
    return first + second if first and second else first or second


def capacity(state: RueState, glass: Good = ANY_GLASS) -> int:
    """How many tiles the rest of this turn's hourglasses, or those of one kind, are good for."""
    hours = state.hours
    long = 0 if glass == SHORT else state.mover.long.reserve
    if long >= hours:
        return 2 * hours
    short = 0 if glass == LONG else state.mover.short.reserve
    return long + (hours if long + short > hours else long + short)


def pick_glasses(amount: int, short: int, long: int) -> tuple[int, int]:
    """The fewest 1-hr and 2-hr hourglasses, of those given, for so many tiles. Too few 1-hr may be on hand."""
    if not short and amount <= 2 * long:
        return 0, (amount + 1) // 2
    pairs = amount // 2 if amount < 2 * long else long
    return amount - 2 * pairs, pairs


def usual_side(state: RueState) -> Side:
    """The side for tiles when none is named: this turn's, or the only one with a clock, or day."""
    if state.side != EITHER:
        return state.side
    has = state.mover.has
    return NIGHT if has[pieces.NIGHT_CLOCK] and not has[pieces.DAY_CLOCK] else DAY


def put_out(state: RueState, good: Good, amount: int, side: Side, glass: Good = ANY_GLASS) -> None:
    """Spend hourglasses to put tiles into play."""
    stock = state.mover.stock(good)
    short, long = _turn_glasses(state, amount, glass)
    amount = min(short + 2 * long, stock.placeable(side))
    stock.place(amount, side)
    state.side = side
    if state.events is not None:
        rule = "rue.outside" if state.mover.level.outside else Put.rule
        name = pieces.SIDE_NAMES[side]
        deed = (
            f"puts {pieces.amount_of(amount, good)} on the {name} side ({pieces.hourglasses(short + long)})."
        )
        event = state.report("put", rule, deed, {"tile": pieces.NAMES[good], "amount": amount, "side": name})
        event.also_from("rue.hourglasses", "rue.treasury")


def _turn_glasses(state: RueState, amount: int, glass: Good) -> tuple[int, int]:
    """Spend the hourglasses for so many tiles, and say how many of each kind."""
    player = state.mover
    short = 0 if glass == LONG else player.short.reserve
    long = 0 if glass == SHORT else player.long.reserve
    short, long = pick_glasses(amount, short, long)
    player.short.reserve -= short
    player.long.reserve -= long
    player.short.spent += short
    player.long.spent += long
    state.hours -= short + long
    return short, long


def _glasses_for(player: Player, amount: int) -> str:
    return pieces.hourglasses(sum(pick_glasses(amount, player.short.reserve, player.long.reserve)))


def check_side(state: RueState, side: Side) -> None:
    if side != EITHER and side not in state.open_sides():
        used, other = pieces.SIDE_NAMES[state.side], pieces.SIDE_NAMES[side]
        problem = f"This turn's first tile went on the {used} side, so the {other} side must wait."
        raise MoveError(problem, "rue.sequence")


def check_placeable(state: RueState, good: Good, amount: int, side: Side) -> None:
    check_side(state, side)
    stock = state.mover.stock(good)
    if amount > stock.reserve:
        reserve = pieces.amount_of(stock.reserve, good)
        raise MoveError(f"You have {reserve} in reserve; {how_to_get(stock, good)}.", Put.rule)
    if amount > stock.placeable(side):
        room = pieces.amount_of(stock.placeable(side), good)
        raise MoveError(f"The {pieces.SIDE_NAMES[side]} side has room for {room}.", Put.rule)


def check_lamp_room(player: Player) -> None:
    if not player.lamp_room():
        owned = player.lamps.unspent()
        raise MoveError(f"{player.name} has {owned} lamps in reserve and play, which is the most.", Take.rule)


def _check_hours(state: RueState, amount: int, glass: Good) -> None:
    most = capacity(state, glass)
    if amount <= most:
        return
    level = state.mover.level
    if level.outside and state.drawn:
        raise MoveError("Outside the city the hourglass comes before the draw.", "rue.outside")
    if not state.hours:
        spent = pieces.hourglasses(level.hours)
        raise MoveError(f"You have spent this turn's {spent}; 'end' the turn.", "rue.hours")
    if not most:
        kind = "" if glass == ANY_GLASS else f"{pieces.NAMES[glass]} "
        raise MoveError(f"You have no {kind}hourglass in reserve; 'rest' brings them back.", "rue.spend-hour")
    problem = f"The hourglasses that you may still spend this turn are good for {most}, not {amount}."
    raise MoveError(problem, "rue.hours")


def how_to_get(stock: Stock, good: Good) -> str:
    """Advice for a player who is short of bread or lamps."""
    if good == LAMP:
        return "'take lamps' gets more"
    if stock.spent:
        return "an inn or 'rest' brings spent bread back"
    return "a market, shop or cart sells more" if stock.owned() else "'rest', and you are lent one"
