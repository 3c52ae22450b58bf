"""Reading the parts of a move as people type them: tokens, players, places and adventurers."""

import re
from typing import Final

from questbox.engine.errors import MalformedMoveError
from questbox.engine.words import find, fold, listing, quoted, read_number, unknown
from questbox.games.gold.state import MEMBERS, GoldState
from questbox.games.gold.tokens import BLACK, COLOURS, KINDS, WHITE, Heap, empty

_PIECES: Final = re.compile(r"[0-9]+|[^0-9\s+,&*]+")
_NOTHING: Final = (["nothing"], ["none"], ["0"], ["-"])
_FILLERS: Final = ("and", "the", "x", "token", "tokens", "gem", "gems", "coin", "coins")
_DIAMOND: Final = re.compile(r"(?<=black|white) ?diamonds?")
_SHORT: Final = {
    "grn": "green",
    "wht": "white",
    "blk": "black",
    "bu": "blue",
    "bk": "black",
}  # as the board heads its columns


def abbreviated(word: str, choices: list[str], what: str, likely: list[int]) -> int:
    """The choice that a word spells or begins. Of several, one that is `likely` wins if no other is."""
    exact = find(word, choices)
    if exact >= 0:
        return exact
    start = fold(word)
    matches = [index for index, choice in enumerate(choices) if start and fold(choice).startswith(start)]
    if len(matches) > 1:
        matches = [index for index in matches if index in likely] or matches
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise MalformedMoveError(f"{quoted(word)} could be {listing([choices[i] for i in matches], 'or')}.")
    raise MalformedMoveError(unknown(what, word, choices))


def read_colour(word: str, at_hand: Heap | None) -> int:
    """A colour. With only gold `at_hand`, "g" is gold and not green."""
    word = _SHORT.get(fold(word), fold(word))
    if word in ("diamond", "diamonds"):
        found = [colour for colour in (WHITE, BLACK) if at_hand is not None and at_hand[colour]]
        if len(found) != 1:
            raise MalformedMoveError("Say which diamond: white or black.")
        return found[0]
    if word[:-1] in COLOURS and word.endswith("s"):
        word = word[:-1]
    likely = [] if at_hand is None else [colour for colour in range(KINDS) if at_hand[colour]]
    return abbreviated(word, COLOURS, "colour", likely)


def _pieces(text: str) -> list[str]:
    return [piece for piece in _PIECES.findall(_DIAMOND.sub("", fold(text))) if piece not in _FILLERS]


def is_rest(text: str) -> bool:
    return _pieces(text) == ["rest"]


def read_tokens(text: str, at_hand: Heap | None, secret: bool = False) -> Heap:
    """Read "2gold+1red", "2 go, red", "all silver", "all" or "nothing". A bare colour is one token.

    A `secret` heap does not settle abbreviations: a complaint about one would tell onlookers what it holds.
    """
    pieces = _pieces(text)
    heap = empty()
    if pieces in _NOTHING:
        return heap
    if not pieces:
        raise MalformedMoveError("Some tokens are missing: write them like 2gold+1red, or write nothing.")
    if "-" in pieces:
        raise MalformedMoveError("Tokens are only added up, as in 2gold+1red. There is no minus.")
    if pieces in (["all"], ["everything"]) and at_hand is not None:
        return at_hand.copy()
    while pieces:
        amount = pieces.pop(0) if pieces[0] == "all" or pieces[0].isdigit() else "1"
        if amount == "all" and at_hand is None:
            raise MalformedMoveError("Say how many tokens you ask for, as in 2blue.")
        if not pieces or pieces[0].isdigit():
            raise MalformedMoveError(f"A colour must follow {quoted(amount)}, as in 2gold+1red.")
        if pieces[0] == "rest":
            raise MalformedMoveError("'rest' stands alone, as one whole share of a hoard.")
        colour = read_colour(pieces.pop(0).removeprefix("x"), None if secret else at_hand)
        if amount == "all" and at_hand is not None:
            heap[colour] += at_hand[colour]
        else:
            heap[colour] += read_number(amount, "A number of tokens")
    return heap


def find_player(state: GoldState, seat: int, word: str) -> int:
    """The seat that a whole name means, or "me", or "you" between two slayers; -1 if none."""
    named = find(word, state.table.names)
    if named >= 0:
        return named
    if fold(word) == "me":
        return seat
    others = [] if state.sharing is None else [other for other in state.sharing.slayers if other != seat]
    return others[0] if fold(word) == "you" and len(others) == 1 else -1


def read_player(state: GoldState, seat: int, word: str) -> int:
    found = find_player(state, seat, word)
    if (
        found < 0
        and fold(word) == "you"
        and not any(fold(name).startswith("you") for name in state.table.names)
    ):
        raise MalformedMoveError("'you' works only between two slayers. Type the player's name.")
    return found if found >= 0 else abbreviated(word, state.table.names, "player", [])


def read_place(state: GoldState, word: str) -> int:
    """A place, by its number or by the name of its dragon."""
    if word[:1].isalpha():
        places = [place for place, dragon in enumerate(state.dragons) if dragon is not None]
        names = [state.dragon_name(state.dragon_at(place)).split()[-1] for place in places]
        return places[abbreviated(word, names, "dragon", [])]
    return read_number(word, "A dragon's place") - 1


def read_adventurer(state: GoldState, text: str, likely: int) -> int:
    """An adventurer: "knight4", "knight 4", "k4", "wiz", or its attack value."""
    edition = state.table.edition
    word = fold(text).replace(" ", "")
    for adventurer, name in enumerate(edition.adventurers):
        attack = str(edition.attacks[adventurer])
        if (
            word.endswith(attack)
            and name.startswith(word[: -len(attack)])
            and not word[: -len(attack)][-1:].isdigit()
        ):
            return adventurer
    return abbreviated(word, edition.adventurers, "adventurer", MEMBERS[likely])
