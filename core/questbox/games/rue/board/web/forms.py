"""The forms for moves with too many amounts to list. A form has tabs, and a tab has counters."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from questbox.engine.errors import MoveError
from questbox.engine.seats import SeatId
from questbox.games.rue import pieces, places
from questbox.games.rue.actions.base import Move
from questbox.games.rue.actions.gates import GainGate, Share
from questbox.games.rue.actions.giving import Give
from questbox.games.rue.actions.hours import Put, Take
from questbox.games.rue.actions.trade import Buy, Change
from questbox.games.rue.actions.travel import Go
from questbox.games.rue.board import walks
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.edition import Gate
from questbox.games.rue.pieces import BREAD, COPPER, GOLD, LAMP, NAMES, SILVER, Good, Goods

_GLASSES = {"any": pieces.ANY_GLASS, "1-hr": pieces.SHORT, "2-hr": pieces.LONG}
_CHANGES = [(COPPER, SILVER), (SILVER, GOLD), (SILVER, COPPER), (GOLD, SILVER)]


class Counter(NamedTuple):
    """An amount that is counted up and down."""

    good: Good
    step: int = 1
    seat: SeatId | None = None  # whose share it is

    @property
    def thing(self) -> str:
        return NAMES[self.good]


Amounts = Mapping[Counter, int]


class Tab(NamedTuple):
    """One tab of a form. `build` makes the move from its counters' amounts."""

    label: str
    title: str
    counters: list[Counter]
    build: Callable[[Amounts], Move]
    start: int = 1  # the steps at which its counters begin


def is_legal(scene: Scene, move: Move) -> bool:
    try:
        move.check_open(scene.state, scene.seat)
        move.check(scene.state, scene.seat)
    except MoveError:
        return False
    return True


def tabs_of(scene: Scene, form: str) -> list[Tab]:
    """The tabs of a form: give, guest, share, buy, change, take, "put GOOD SIDE", "go STREET"."""
    gate, rate = scene.player.space.gate, scene.config.rate
    if form == "give":
        return [_gift(scene, seat) for seat in _other_seats(scene)]
    if form == "guest":
        return [_lodging(scene, seat) for seat in _other_seats(scene)]
    if form == "share" and gate is not None and gate.give_all:
        return [_sharing(scene, gate, heir) for heir in _other_seats(scene)]
    if form == "buy":
        return [_counted("", "Buy bread", Counter(BREAD), partial(Buy, BREAD))]
    if form == "change":
        return [
            _counted(
                f"{NAMES[old]} to {NAMES[new]}",
                "Change money",
                Counter(old, rate if old < new else 1),
                partial(Change, old=old, new=new),
            )
            for old, new in _CHANGES
        ]
    if form == "take":
        title = "Take new lamps, with which hourglasses?"
        return [_counted(tab, title, Counter(LAMP), partial(Take, glass=_GLASSES[tab])) for tab in _GLASSES]
    return _puts(form) or _street_walks(scene, form)


def _other_seats(scene: Scene) -> list[SeatId]:
    return [seat for seat in scene.config.seats if seat != scene.seat]


def _counted(tab: str, title: str, counter: Counter, build: Callable[[int], Move]) -> Tab:
    return Tab(tab, title, [counter], lambda amounts: build(amounts[counter]))


def _goods(amounts: Amounts, seat: SeatId | None = None) -> Goods:
    return {counter.good: amount for counter, amount in amounts.items() if amount and counter.seat == seat}


def _gift(scene: Scene, to: SeatId) -> Tab:
    counters = [Counter(good) for good in pieces.GOODS if is_legal(scene, Give(to, {good: 1}))]
    name = scene.config.names[to]
    return Tab(name, f"A gift for {name}", counters, lambda amounts: Give(to, _goods(amounts)), 0)


def _lodging(scene: Scene, host: SeatId) -> Tab:
    """The least gift that earns a bed, in the smallest coin that the player has enough of."""
    gifts = [Give(host, {coin: amount}) for coin, amount in scene.config.least_for_a_bed]
    gift = next((each for each in gifts if is_legal(scene, each)), gifts[0])
    return Tab(scene.config.names[host], "A gift earns you a new day. Whose guest?", [], _always(gift))


def _sharing(scene: Scene, gate: Gate, heir: SeatId) -> Tab:
    seats = [seat for seat in _other_seats(scene) if seat != heir]

    def build(amounts: Amounts) -> Move:
        shares = [Share(seat, goods) for seat in seats if (goods := _goods(amounts, seat))]
        return GainGate(gate.id, heir=heir, shares=tuple(shares))

    counters = [Counter(good, seat=seat) for seat in seats for good in pieces.EARTHLY]
    owned = [counter for counter in counters if is_legal(scene, build({counter: 1}))]
    return Tab(scene.config.names[heir], "Share out your treasury. Who gets the rest?", owned, build, 0)


def _puts(form: str) -> list[Tab]:
    return [
        _counted(
            tab,
            f"Put into play by {side_name}, with which hourglasses?",
            Counter(good),
            partial(Put, good, side=side, glass=glass),
        )
        for good in pieces.STOCKED
        for side, side_name in pieces.SIDE_NAMES.items()
        if form == f"put {NAMES[good]} {side_name}"
        for tab, glass in _GLASSES.items()
    ]


def _street_walks(scene: Scene, form: str) -> list[Tab]:
    """A walk to a plain street, which is listed only where the steps run out."""
    for space in scene.player.level.spaces:
        if space.place is places.STREET and form == f"go {space.name}":
            walk, move = walks.walk_to(scene, space), Go(space.spot)
            if walk is not None:
                return [Tab("", f"To {space.title}: {walk.cost()}", [], _always(move))]
    return []


def _always(move: Move) -> Callable[[Amounts], Move]:
    return lambda _amounts: move
