"""What the fuzzers share. QUESTBOX_FUZZ=100 runs them with a hundred times the examples."""

import os
import random
import re
from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from questbox.match.referee import Referee
from questbox.match.terms import make_terms
from questbox.registry import BUILT_IN_GAMES
from tools.soak import hooks_of

GAMES = list(BUILT_IN_GAMES)
# Names that the notations might take for their own words, or fold into something else.
NAMES = [["ann", "Dörte", "花子", "b0b"], ["me", "Gold", "for", "day"], ["İpek", "अनु", "all", "Straße_2"]]

_NUMBERS = "0 1 2 3 12 99 -1 +1 01 1.5 1e3 1000000 1000001 ² ٣ ２ " + "9" * 5000
_SIGNS = "= + , / // : # ' \" \\ * rest clock all me ß İ ſ"
_UNSEEN = ["", " ", "\n", "\x00", "\x1b[2J", "\u0301", "\u200b", "\udc80"]
ODD_WORDS = st.sampled_from([*_NUMBERS.split(), *_SIGNS.split(), *_UNSEEN]) | st.text(max_size=6)


def fuzz(examples):
    return settings(
        max_examples=examples * int(os.environ.get("QUESTBOX_FUZZ", "1")),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def any_of(items):
    return st.integers(0, len(items) - 1).map(items.__getitem__)


def pieces_of(text):
    return re.findall(r"\d+|[^\W\d]+|\s+|.", text)


def edited(draw, pieces, others):
    """A list with a few of its items dropped, doubled, swapped or replaced by `others`."""
    pieces = list(pieces)
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(pieces)))
        how = draw(st.sampled_from(["replace", "insert", "drop", "double", "swap", "cut"]))
        if how in ("replace", "insert"):
            pieces[at : at + (how == "replace")] = [draw(others)]
        elif how == "cut":
            del pieces[at:]
        else:
            pair = pieces[at : at + 2]
            pieces[at : at + 2] = {"drop": pair[1:], "double": pair * 2, "swap": pair[::-1]}[how]
    return pieces


@cache
def played(game):
    """Random games of each variant, each as its referee and its positions along the way."""
    chance, games = random.Random(game), []
    variants = hooks_of(game).variants
    for number in range(max(len(variants), len(NAMES))):
        options = variants[-1 - number % len(variants)]
        referee = Referee(make_terms(game, NAMES[number % len(NAMES)], number, options))
        positions = []
        while not referee.over and len(referee.log) < 400:
            positions.append(referee.state.clone())
            seat = chance.choice(referee.waiting)
            # Going by verb first reaches the rarer ones.
            moves = referee.game.actions.legal(referee.state, seat)
            verb = chance.choice(sorted({move.verb for move in moves}))
            referee.enter(seat, chance.choice([move for move in moves if move.verb == verb]))
        games.append((referee, positions))
    return games
