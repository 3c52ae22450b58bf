"""From words to a move."""

import re
from typing import Final

from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.move import Move
from questbox.engine.words import counted, fold, listing, read_number
from questbox.games.gold.checks import check_occasion
from questbox.games.gold.edition import EFFECTS
from questbox.games.gold.magic import ADVENTURER, NAME, PLACE, TARGETS
from questbox.games.gold.moves import divide_form, earned_split, even_split, offer_form, trade_move
from questbox.games.gold.phrases import (
    abbreviated,
    find_player,
    is_rest,
    read_adventurer,
    read_colour,
    read_place,
    read_player,
    read_tokens,
)
from questbox.games.gold.state import DRAFT, MARKET, MEMBERS, TAKE, GoldState
from questbox.games.gold.theft import victims
from questbox.games.gold.tokens import Heap, empty, excess, pack

_LABEL: Final = re.compile(r"([^\s=:,;/+]+)\s*[=:]")
_FOR: Final = re.compile(r"(?:^| )for(?: |$)", re.IGNORECASE)


def parse(state: GoldState, seat: int, verb: str, rest: str) -> Move:
    steals_token = verb == "steal" and state.phase == TAKE and find_player(state, seat, rest) < 0
    if steals_token or (verb == "choose" and state.phase in (TAKE, DRAFT)):
        verb = "take"
    check_occasion(state, seat, verb)
    words = rest.split()
    if verb == "attack":
        return _attack(state, seat, words)
    if verb == "offer":
        return _offer(state, seat, rest)
    if verb in ("accept", "refuse"):
        return Move(verb, (_answered(state, seat, verb, rest.replace("#", " ").split()),))
    if verb == "divide":
        return _divide(state, rest)
    if verb == "trade":
        return _trade(state, seat, rest)
    if verb == "play":
        return _play(state, seat, words)
    if verb in ("choose", "steal", "take"):
        return Move(verb, (_picked(state, seat, verb, words),))
    if words and (verb, fold(rest)) != ("walk", "away"):
        raise MalformedMoveError(f"'{verb}' takes no more words.")
    return Move(verb)


def _attack(state: GoldState, seat: int, words: list[str]) -> Move:
    ready = state.ready[seat]
    if len(words) == 1 and len(MEMBERS[ready]) == 1:
        return Move("attack", (read_place(state, words[0]), MEMBERS[ready][0]))
    if len(words) < 2:
        example = state.table.edition.adventurers[MEMBERS[ready][0]]
        raise MalformedMoveError(f"Name a place and an adventurer, as in: attack 2 {example}")
    if len(words) == 2 and words[1].isdigit() and _is_adventurer(state, words[0]):
        words = words[::-1]
    return Move("attack", (read_place(state, words[0]), read_adventurer(state, "".join(words[1:]), ready)))


def _is_adventurer(state: GoldState, word: str) -> bool:
    start = fold(word).rstrip("0123456789")
    return bool(start) and any(name.startswith(start) for name in state.table.edition.adventurers)


def _picked(state: GoldState, seat: int, verb: str, words: list[str]) -> int:
    sharing = state.spoils()
    if len(words) == 2 and (verb, fold(words[0])) in (("steal", "from"), ("choose", "share"), ("take", "1")):
        words = words[1:]
    if verb == "steal" and not words and len(victims(state, sharing, seat)) == 1:
        return victims(state, sharing, seat)[0]
    if len(words) != 1:
        what = {"choose": "the number of one share", "steal": "one player's name", "take": "one colour"}[verb]
        raise MalformedMoveError(f"'{verb}' needs {what}.")
    if verb == "choose":
        return read_number(words[0], "A share") - 1
    if verb == "steal":
        return read_player(state, seat, words[0])
    at_hand = sharing.dragon.treasure if state.phase == DRAFT else None
    return read_colour(words[0].removeprefix("1") or "1", at_hand)


def _read_shares(texts: list[str], hoard: Heap) -> list[Heap]:
    rests = [index for index, text in enumerate(texts) if is_rest(text)]
    if len(rests) > 1:
        raise MalformedMoveError("Only one share can be the rest.")
    shares = [empty() if is_rest(text) else read_tokens(text, hoard) for text in texts]
    if rests:
        left = hoard
        for share in shares:
            left = excess(left, share)
        shares[rests[0]] = left
    return shares


def _labelled(state: GoldState, seat: int, text: str) -> list[str]:
    """An offer cut into: what stands before the first name, then each name and its tokens."""
    if _LABEL.search(text):
        return [part.strip(" ,;/") for part in _LABEL.split(text)]
    parts = [""]
    for word in re.sub("[,;/]", " ", text).split():
        # Straight after a name or a number, "gold" is a colour even if a player is called so.
        expecting = len(parts) > 1 and (not parts[-1] or (parts[-1][-1].isdigit() and parts[-1] != " 0"))
        if not expecting and find_player(state, seat, word) >= 0:
            parts += [word, ""]
        else:
            parts[-1] += f" {word}"
    return parts


def _offer(state: GoldState, seat: int, text: str) -> Move:
    sharing = state.spoils()
    if fold(text) in ("even", "earned"):
        split = (
            even_split(state.table, sharing) if fold(text) == "even" else earned_split(state.table, sharing)
        )
        return Move("offer", split)
    parts = _labelled(state, seat, text)
    if parts[0] or len(parts) == 1:
        raise MalformedMoveError(
            f"Say who gets what: {offer_form(state)} (TOKENS like 2gold+1red), or: offer even"
        )
    seats = [read_player(state, seat, word) for word in parts[1::2]]
    for other in seats:
        if other not in sharing.slayers:
            slayers = listing(state.table.named(sharing.slayers))
            problem = f"{state.name(other)} did not fight this dragon. Share it among {slayers}."
            raise MoveError(problem, "gold.negotiate")
        if seats.count(other) > 1:
            raise MalformedMoveError(
                f"{state.name(other)} is named twice. Join tokens with +, as in 2gold+1red."
            )
    texts = [share or "nothing" for share in parts[2::2]]
    shares = dict(zip(seats, _read_shares(texts, sharing.dragon.treasure), strict=True))
    return Move("offer", pack([shares.get(slayer, empty()) for slayer in sharing.slayers]))


def _divide(state: GoldState, text: str) -> Move:
    sharing = state.spoils()
    if fold(text) == "even":
        return Move("divide", even_split(state.table, sharing))
    if not text:
        raise MalformedMoveError(
            f"Name the shares: {divide_form(state)} (TOKENS like 2gold+1red), or: divide even"
        )
    return Move("divide", pack(_read_shares(re.split("[/|;]", text), sharing.dragon.treasure)))


def _trade(state: GoldState, seat: int, text: str) -> Move:
    name, _, terms = text.partition(" ")
    sides = _FOR.split(terms)
    if len(sides) != 2:
        raise MalformedMoveError(
            "Write: trade NAME TOKENS for TOKENS. What you give comes first: 2silver for 1blue."
        )
    partner = read_player(state, seat, name)
    return trade_move(
        partner, read_tokens(sides[0], state.screens[seat], secret=True), read_tokens(sides[1], None)
    )


def _answered(state: GoldState, seat: int, verb: str, words: list[str]) -> int:
    """The number of the offer or trade that `accept` or `refuse` means."""
    number = read_number(words.pop(), "An offer's number") if words and not words[-1][0].isalpha() else -1
    if (
        words
        and fold(words[-1]) in ("offer", "trade", "deal", "it")
        and find_player(state, seat, words[-1]) < 0
    ):
        words.pop()
    if len(words) > 1:
        raise MalformedMoveError(f"Write: {verb}, then a player's name or an offer's number if you like.")
    other = read_player(state, seat, words[0]) if words else -1
    if state.phase == MARKET:
        return _trade_number(state, seat, verb, other, number)
    standing = state.spoils().offer
    if standing is None:
        return number
    if other not in (-1, standing.seat):
        problem = f"The standing offer is by {state.name(standing.seat)}, not {state.name(other)}."
        raise MoveError(problem, "gold.negotiate")
    return standing.number if number < 0 else number


def _trade_number(state: GoldState, seat: int, verb: str, other: int, number: int) -> int:
    if other < 0 <= number:
        return number
    trades = [trade for trade in state.trades if trade.partner == seat and other in (-1, trade.seat)]
    if verb == "refuse" and (number >= 0 or not trades):  # one may take back a trade of one's own
        trades += [trade for trade in state.trades if trade.seat == seat and trade.partner == other]
    trades = [trade for trade in trades if number in (-1, trade.number)]
    if len(trades) > 1:
        choices = listing([f"'{verb} {state.name(trade.seat)}'" for trade in trades], "or")
        raise MalformedMoveError(f"You have {counted(len(trades), 'trade')} to answer. Say {choices}.")
    if not trades:
        which = "trade" if number < 0 else f"trade {number}"
        source = "" if other < 0 else f" from {state.name(other)}"
        raise MoveError(f"No {which}{source} is open for you to {verb}.", "gold.market")
    return trades[0].number


def _without_title(state: GoldState, words: list[str]) -> list[str]:
    """`flaming sword 2` is `sword 2`."""
    for magic in state.table.edition.cards:
        title = fold(magic.name).split()
        if len(title) > 1 and [fold(word) for word in words[: len(title)]] == title:
            return [magic.word, *words[len(title) :]]
    return words


def _play(state: GoldState, seat: int, words: list[str]) -> Move:
    if not words:
        raise MalformedMoveError("Name the card, as in: play sword")
    words = _without_title(state, words)
    card = abbreviated(words[0], EFFECTS, "card", [])
    kinds = TARGETS.get(card, [])
    if len(words) != len(kinds) + 1:
        raise MalformedMoveError(f"Write: {' '.join(['play', EFFECTS[card], *kinds])}")
    args = [card]
    for kind, word in zip(kinds, words[1:], strict=True):
        if kind == PLACE:
            args.append(read_place(state, word))
        elif kind == NAME:
            args.append(read_player(state, seat, word))
        elif kind == ADVENTURER:
            args.append(read_adventurer(state, word, 0))
        else:
            args.append(read_colour(word, None if state.sharing is None else state.sharing.dragon.treasure))
    return Move("play", tuple(args))
