"""The Magic Object cards: when each may be played, and what it does.

Whether a card has a use depends on public facts alone. A move's arguments are the card, then its targets.
"""

from typing import Final

from questbox.engine.move import Move
from questbox.engine.state import NOBODY
from questbox.games.gold.edition import (
    BOOTS,
    CARPET,
    EFFECTS,
    GLOVE,
    HAND,
    HORN,
    LOCK,
    MASK,
    ORB,
    ROD,
    SCALES,
    SWORD,
    WARD,
)
from questbox.games.gold.memory import look_behind
from questbox.games.gold.sharing import ask_divider, drop_offer, nothing_left, open_draft, receive
from questbox.games.gold.state import ATTACK, CHOOSE, DIVIDE, NEGOTIATE, Dragon, GoldState
from questbox.games.gold.supply import draw_cards, draw_tokens, tell_if_emptied
from questbox.games.gold.theft import rob_blindly
from questbox.games.gold.tokens import BLACK, COLOURS, add, empty, in_words, only, pick_at_random, to_json

PLACE: Final = "PLACE"
NAME: Final = "NAME"
ADVENTURER: Final = "ADVENTURER"
COLOUR: Final = "COLOUR"
# What a player names after each card that needs it.
TARGETS: Final = {
    CARPET: [ADVENTURER],
    MASK: [NAME, ADVENTURER],
    WARD: [PLACE],
    ROD: [PLACE],
    GLOVE: [NAME],
    HAND: [COLOUR],
}
PLAIN: Final = [Move("play", (card,)) for card in range(len(EFFECTS))]


def is_timely(state: GoldState, seat: int, card: int) -> bool:
    if not state.asked >> seat & 1:
        return False
    return state.phase == ATTACK if card < HAND else NEGOTIATE <= state.phase <= CHOOSE


def card_moves(state: GoldState, seat: int) -> list[Move]:
    moves: list[Move] = []
    previous = -1
    for card in state.hands[seat]:
        if card != previous and is_timely(state, seat, card):
            moves += uses(state, seat, card)
        previous = card
    return moves


def uses(state: GoldState, seat: int, card: int) -> list[Move]:
    """Every way to play a card whose time it is."""
    if card in (CARPET, MASK):
        return _fighter_uses(state, seat, card)
    if card in (WARD, ROD):
        return _place_uses(state, card)
    if card == GLOVE:
        rivals = [other for other in range(state.table.size) if other != seat and any(state.screens[other])]
        return [Move("play", (card, rival)) for rival in rivals]
    if card == HAND:
        hoard = state.spoils().dragon.treasure
        return [Move("play", (card, colour)) for colour in range(BLACK) if hoard[colour]]
    if card == HORN and not state.resting[seat]:
        return []
    if card == LOCK:
        sharing = state.spoils()
        if sharing.locked >> seat & 1 or sharing.thieves in ([], [seat]):
            return []
    return [PLAIN[card]]


def _fighter_uses(state: GoldState, seat: int, card: int) -> list[Move]:
    moves: list[Move] = []
    for dragon in state.dragons:
        if dragon is not None:
            for fighter in dragon.fighters:
                if card == CARPET and fighter.seat == seat:
                    moves.append(Move("play", (card, fighter.adventurer)))
                elif card == MASK and fighter.seat != seat:
                    moves.append(Move("play", (card, fighter.seat, fighter.adventurer)))
    return moves


def _place_uses(state: GoldState, card: int) -> list[Move]:
    moves = [
        Move("play", (card, place))
        for place, dragon in enumerate(state.dragons)
        if dragon is not None and (card == ROD or dragon.ward == NOBODY)
    ]
    usable = bool(state.bag) if card == ROD else len(moves) > 1
    return moves if usable else []


def target_words(state: GoldState, args: tuple[int, ...]) -> list[str]:
    words: list[str] = []
    for kind, target in zip(TARGETS.get(args[0], []), args[1:], strict=True):
        if kind == PLACE:
            words.append(str(target + 1))
        elif kind == NAME:
            words.append(state.name(target))
        else:
            words.append(COLOURS[target] if kind == COLOUR else state.table.edition.adventurers[target])
    return words


def play(state: GoldState, seat: int, args: tuple[int, ...]) -> None:
    card = args[0]
    magic = state.table.edition.cards[card]
    state.hands[seat].remove(card)
    state.discards.append(card)
    state.reveals += 1
    state.count(magic.figure)
    if state.events is not None:
        text = f"{state.name(seat)} plays the {magic.name}{_outcome(state, seat, args)}."
        data = {"player": state.name(seat), "card": magic.word, "targets": target_words(state, args)}
        state.tell("play", magic.rule, text, data)
    if card < HAND:
        _play_on_turn(state, seat, args)
    elif card == HAND:
        _grab(state, seat, args[1])
    elif card == SCALES:
        if state.phase == NEGOTIATE:
            state.count("negotiations ended by a card")
        open_draft(state, seat)
    else:
        state.spoils().locked |= 1 << seat


def _outcome(state: GoldState, seat: int, args: tuple[int, ...]) -> str:
    """The end of the sentence that tells of a card, where no later event says what it did."""
    card = args[0]
    name, targets = state.name(seat), target_words(state, args)
    if card == SWORD:
        return f": this turn's attack counts {state.bonus + state.table.edition.cards[card].power} more"
    if card == CARPET:
        return f": the {targets[0]} flies home, face up"
    if card == MASK:
        return f": {targets[0]}'s {targets[1]} runs home, face down"
    if card == WARD:
        return (
            f": nobody else may attack {state.dragon_name(state.dragon_at(args[1]))} until {name}'s next turn"
        )
    return {
        BOOTS: ", and will take another turn",
        HORN: ": the adventurers at home turn face up",
        ORB: ", and sees all screens and hidden treasures",
        SCALES: ": the slayers take one token at a time, in turn",
        LOCK: ", and is safe from the thieves at this dragon",
    }.get(card, "")


def _play_on_turn(state: GoldState, seat: int, args: tuple[int, ...]) -> None:
    card = args[0]
    if card == SWORD:
        state.bonus += state.table.edition.cards[card].power
    elif card == BOOTS:
        state.extra_turns += 1
    elif card == HORN:
        state.ready[seat] |= state.resting[seat]
        state.resting[seat] = 0
    elif card == CARPET:
        _fly_home(state, seat, args[1])
    elif card == MASK:
        _dragon_of(state, args[1], args[2]).dismiss(args[1], args[2])
        state.resting[args[1]] |= 1 << args[2]
    elif card == WARD:
        state.dragon_at(args[1]).ward = seat
    elif card == ROD:
        _enrich(state, args[1])
    elif card == ORB:
        _scry(state, seat)
    else:
        rob_blindly(state, seat, args[1], "gold.card-glove")


def _dragon_of(state: GoldState, seat: int, adventurer: int) -> Dragon:
    return next(dragon for dragon in state.dragons if dragon is not None and dragon.has(seat, adventurer))


def _fly_home(state: GoldState, seat: int, adventurer: int) -> None:
    dragon = _dragon_of(state, seat, adventurer)
    dragon.dismiss(seat, adventurer)
    state.ready[seat] |= 1 << adventurer
    loot = empty()
    for _ in range(min(state.table.edition.cards[CARPET].power, sum(dragon.treasure))):
        loot[pick_at_random(dragon.treasure, state.rng)] += 1
    add(state.screens[seat], loot)
    add(state.seen[seat], loot)
    if state.events is not None:
        text = f"It snatches {in_words(loot)} from {state.dragon_name(dragon)}."
        state.tell("share", "gold.card-carpet", text, {"player": state.name(seat), "tokens": to_json(loot)})


def _enrich(state: GoldState, place: int) -> None:
    dragon = state.dragon_at(place)
    found = draw_tokens(state, state.table.edition.cards[ROD].power)
    add(dragon.treasure, found)
    if state.events is not None:
        text = f"{state.dragon_name(dragon)}'s treasure grows by {in_words(found)}."
        state.tell("treasure", "gold.card-rod", text, {"place": place + 1, "tokens": to_json(found)})
        tell_if_emptied(state, found)


def _scry(state: GoldState, seat: int) -> None:
    rivals = [other for other in range(state.table.size) if other != seat]
    dragons = [dragon for dragon in state.dragons if dragon is not None]
    for rival in rivals:
        look_behind(state, seat, rival)
    for dragon in dragons:
        dragon.scried |= 1 << seat
    if state.events is not None:
        sights = [f"{state.name(rival)} has {in_words(state.screens[rival])}" for rival in rivals]
        secrets = [f"{state.dragon_name(dragon)} {dragon.hidden}" for dragon in dragons]
        text = f"In the ball, {'; '.join(sights)}. Hidden tokens: {', '.join(secrets)}."
        state.confide([seat], "look", "gold.card-orb", text, {"player": state.name(seat)})
    if state.deck:  # with a reshuffle, the ball could draw itself for ever
        draw_cards(state, seat, 1, "gold.card-orb")


def _grab(state: GoldState, seat: int, colour: int) -> None:
    sharing = state.spoils()
    receive(state, sharing, seat, only(colour), "gold.card-hand", "grabs")
    for share in sharing.shares:
        if share is not None and share[colour]:
            share[colour] -= 1
            break
    if not any(sharing.dragon.treasure):
        if state.phase == NEGOTIATE:
            state.count("negotiations ended by a card")
        nothing_left(state, sharing)
    elif state.phase == DIVIDE:
        ask_divider(state, sharing)
    elif sharing.offer is not None:
        if state.events is not None:
            text = f"Offer {sharing.offer.number} no longer fits the hoard."
            state.tell("offer-off", "gold.card-hand", text, {"number": sharing.offer.number})
        drop_offer(state, sharing)
