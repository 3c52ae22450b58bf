"""The moves that are listed, and the forms of those that are not."""

from typing import Final

from questbox.engine.move import Move
from questbox.games.gold.fight import open_places
from questbox.games.gold.magic import card_moves
from questbox.games.gold.memory import remembered
from questbox.games.gold.state import (
    ATTACK,
    CHOOSE,
    DIVIDE,
    DRAFT,
    MARKET,
    NEGOTIATE,
    STEAL,
    GoldState,
    Sharing,
)
from questbox.games.gold.table import Table
from questbox.games.gold.theft import victims
from questbox.games.gold.tokens import GEMS, GOLD, KINDS, SILVER, Heap, contains, only, pack

WALK: Final = Move("walk")
DONE: Final = Move("done")
REVEAL: Final = Move("reveal")
STEALS: Final = [Move("steal", (seat,)) for seat in range(6)]
CHOICES: Final = [Move("choose", (index,)) for index in range(6)]
TAKES: Final = [Move("take", (colour,)) for colour in range(KINDS)]


def legal(state: GoldState, seat: int) -> list[Move]:
    phase = state.phase
    if state.ending:
        return []
    if phase == MARKET:
        return _market_moves(state, seat)
    if phase == NEGOTIATE:
        moves = _bargaining_moves(state, state.spoils(), seat)
    elif not state.asked >> seat & 1:
        return []
    elif phase == ATTACK:
        moves = state.table.attacks_by(state.ready[seat], open_places(state, seat))
    else:
        moves = _sharing_moves(state, state.spoils(), seat)
    return moves + card_moves(state, seat) if state.hands[seat] else moves


def _sharing_moves(state: GoldState, sharing: Sharing, seat: int) -> list[Move]:
    phase = state.phase
    if phase == STEAL:
        return [STEALS[victim] for victim in victims(state, sharing, seat)]
    if phase == DIVIDE:
        return [Move("divide", even_split(state.table, sharing))]
    if phase == CHOOSE:
        return [CHOICES[index] for index, share in enumerate(sharing.shares) if share is not None]
    heap = sharing.dragon.treasure if phase == DRAFT else state.screens[sharing.victim]
    return [TAKES[colour] for colour in range(KINDS) if heap[colour]]


def _bargaining_moves(state: GoldState, sharing: Sharing, seat: int) -> list[Move]:
    if not sharing.party >> seat & 1:
        return []
    moves: list[Move] = []
    standing = sharing.offer
    if standing is not None:
        if not sharing.accepted >> seat & 1:
            moves.append(Move("accept", (standing.number,)))
        moves.append(Move("refuse", (standing.number,)))
    if state.offers_left[seat]:
        for split in _listed_offers(state.table, sharing):
            if standing is None or split.args != standing.shares:
                moves.append(split)
    moves.append(WALK)
    return moves


def _listed_offers(table: Table, sharing: Sharing) -> list[Move]:
    splits = sharing.cached_splits()
    if not splits:
        even, earned = even_split(table, sharing), earned_split(table, sharing)
        splits = [Move("offer", even)] if earned == even else [Move("offer", even), Move("offer", earned)]
        sharing.cache_splits(splits)
    return splits


def even_split(table: Table, sharing: Sharing) -> tuple[int, ...]:
    return _split(table, sharing, [1] * table.size)


def earned_split(table: Table, sharing: Sharing) -> tuple[int, ...]:
    """Shares in proportion to the attack that each slayer brought."""
    return _split(table, sharing, sharing.blows)


def _split(table: Table, sharing: Sharing, claims: list[int]) -> tuple[int, ...]:
    """Deal the hoard, dearest tokens first, each to the slayer who has least for their claim."""
    hoard, ranked, slayers = sharing.dragon.treasure, sharing.ranked, sharing.slayers
    counts = [0] * (KINDS * len(slayers))
    got = [0] * table.size
    for colour in table.dearest_first:
        for _ in range(hoard[colour]):
            poorest = ranked[0]
            for seat in ranked:
                if got[seat] * claims[poorest] < got[poorest] * claims[seat]:
                    poorest = seat
            got[poorest] += table.prices[colour]
            counts[slayers.index(poorest) * KINDS + colour] += 1
    return tuple(counts)


def trade_move(partner: int, give: Heap, want: Heap) -> Move:
    return Move("trade", pack([[partner], give, want]))


def may_trade(state: GoldState, seat: int) -> bool:
    return state.offers_left[seat] > 0 and not state.done >> seat & 1


def _market_moves(state: GoldState, seat: int) -> list[Move]:
    moves: list[Move] = []
    for trade in state.trades:
        if trade.partner == seat:
            if contains(state.screens[seat], trade.want):
                moves.append(Move("accept", (trade.number,)))
            moves.append(Move("refuse", (trade.number,)))
    if not state.done >> seat & 1:
        moves.append(DONE)
        if not state.revealed >> seat & 1:
            moves.append(REVEAL)
    if may_trade(state, seat):
        moves += _purchases(state, seat)
    return moves


def _purchases(state: GoldState, seat: int) -> list[Move]:
    """Coins for the gem that the seat has most of, from those who were seen to get one."""
    screen = state.screens[seat]
    if screen[SILVER] < 2 and not screen[GOLD]:
        return []
    price = only(SILVER, 2) if screen[SILVER] >= 2 else only(GOLD)
    wanted = GEMS[0]
    for gem in GEMS:
        if screen[gem] > screen[wanted]:
            wanted = gem
    return [
        trade_move(other, price, only(wanted))
        for other in range(state.table.size)
        if other != seat and remembered(state, seat, other)[wanted]
    ]


def offer_form(state: GoldState) -> str:
    names = state.table.named(state.spoils().slayers)
    return " ".join(["offer", *[f"{name}=TOKENS" for name in names[:-1]], f"{names[-1]}=rest"])


def divide_form(state: GoldState) -> str:
    return f"divide {'TOKENS / ' * (len(state.spoils().slayers) - 1)}rest"


def forms(state: GoldState, seat: int) -> list[str]:
    if state.ending:
        return []
    if state.phase == NEGOTIATE and state.offers_left[seat]:
        return [offer_form(state)]
    if state.phase == DIVIDE and state.asked >> seat & 1:
        return [divide_form(state)]
    if state.phase == MARKET and may_trade(state, seat):
        return ["trade NAME TOKENS for TOKENS"]
    return []
