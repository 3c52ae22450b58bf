"""Reading the parts of a move as people type them: tokens, players, places and adventurers."""

import re
from collections.abc import Sequence
from typing import Final

from questbox.engine.errors import MalformedMoveError
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.words import find, fold, listing, quoted, read_number, unknown
from questbox.games.gold.heaps import Counts, colours_in, empty
from questbox.games.gold.pieces import (
    ADVENTURERS,
    BLACK,
    COLOUR_WORDS,
    COLOURS,
    WHITE,
    Adventurer,
    Colour,
    Place,
)
from questbox.games.gold.state import GoldState

_PIECES: Final = re.compile(r"[0-9]+|[^0-9\s+,&*]+")
_NOTHING: Final = (["nothing"], ["none"], ["0"], ["-"])
_FILLERS: Final = ("and", "the", "x", "token", "tokens", "gem", "gems", "coin", "coins")
# As the board heads its columns.
_SHORT: Final = {"grn": "green", "wht": "white", "blk": "black", "bu": "blue", "bk": "black"}


def abbreviated(word: str, choices: Sequence[str], what: str, likely: Sequence[int] = ()) -> int:
    """The index of the choice that a word spells or begins. Of several, one that is `likely` wins if no other is."""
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


def read_colour(word: str, at_hand: Counts | None) -> Colour:
    """A colour. With only gold `at_hand`, "g" is gold and not green."""
    if word in COLOUR_WORDS:
        return COLOURS[COLOUR_WORDS.index(word)]
    word = _SHORT.get(fold(word), fold(word))
    likely = [] if at_hand is None else colours_in(at_hand)
    if word in ("diamond", "diamonds"):
        found = [colour for colour in (WHITE, BLACK) if colour in likely]
        if len(found) != 1:
            raise MalformedMoveError("Say which diamond: white or black.")
        return found[0]
    if word[:-1] in COLOUR_WORDS and word.endswith("s"):
        word = word[:-1]
    return COLOURS[abbreviated(word, COLOUR_WORDS, "colour", likely)]


def _pieces(text: str) -> list[str]:
    text = fold(text)
    if "diamond" in text:
        text = re.sub("(?<=black|white) ?diamonds?", "", text)
    return [piece for piece in _PIECES.findall(text) if piece not in _FILLERS]


def is_rest(text: str) -> bool:
    return "rest" in fold(text) and _pieces(text) == ["rest"]


def read_tokens(text: str, at_hand: Counts | None, secret: bool = False) -> Counts:
    """Read "2gold+1red", "2 go, red", "all silver", "all" or "nothing". A bare colour is one token.

    `at_hand` gives "all" its meaning, and resolves abbreviations. It resolves none if it is `secret`, since an error
    would then tell onlookers what it holds.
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


def find_player(state: GoldState, seat: SeatId, word: str) -> SeatId:
    """The seat that a whole name means, or "me", or "you" between two slayers; else NOBODY."""
    named = find(word, state.config.names)
    if named >= 0:
        return state.config.seats[named]
    if fold(word) == "me":
        return seat
    others = [] if state.sharing is None else [other for other in state.sharing.slayers if other != seat]
    return others[0] if fold(word) == "you" and len(others) == 1 else NOBODY


def read_player(state: GoldState, seat: SeatId, word: str) -> SeatId:
    found, names = find_player(state, seat, word), state.config.names
    if found != NOBODY:
        return found
    if fold(word) == "you" and not any(fold(name).startswith("you") for name in names):
        raise MalformedMoveError("'you' works only between two slayers. Type the player's name.")
    return state.config.seats[abbreviated(word, names, "player")]


def read_place(state: GoldState, word: str) -> Place:
    """A place, by its number or by the name of its dragon."""
    if word[:1].isalpha():
        dragons = state.face_up()
        return dragons[abbreviated(word, [dragon.name.split()[-1] for dragon in dragons], "dragon")].place
    return Place(read_number(word, "A dragon's place") - 1)


def read_adventurer(state: GoldState, text: str, likely: Sequence[Adventurer] = ()) -> Adventurer:
    """An adventurer: "knight4", "knight 4", "k4", "wiz", or its attack value."""
    edition = state.config.edition
    word = fold(text).replace(" ", "")
    for adventurer in ADVENTURERS:
        start = word.removesuffix(str(edition.attacks[adventurer]))
        if start != word and edition.adventurers[adventurer].startswith(start) and not start[-1:].isdigit():
            return adventurer
    return ADVENTURERS[abbreviated(word, edition.adventurers, "adventurer", likely)]


def only_word(words: list[str], filler: str, otherwise: str) -> str:
    """The one word of a move, which may follow a filler, as in "steal from bob"."""
    if len(words) == 1 or (len(words) == 2 and fold(words[0]) == filler):
        return words[-1]
    raise MalformedMoveError(otherwise)
