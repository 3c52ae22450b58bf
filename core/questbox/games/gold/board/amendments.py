"""Short typed changes to a draft: `+gold` takes one, and `-2silver bob` gives bob two."""

import re
from copy import deepcopy
from typing import NamedTuple

from questbox.engine.errors import MalformedMoveError
from questbox.engine.words import counted, fold, quoted, read_number
from questbox.games.gold.actions.reading import abbreviated, read_colour
from questbox.games.gold.board.drafts import DivisionDraft, TradeDraft, new_draft
from questbox.games.gold.board.scene import Scene
from questbox.games.gold.board.token_draft import TokenDraft
from questbox.games.gold.heaps import Counts
from questbox.games.gold.pieces import COLOUR_WORDS

_TERM = re.compile(r"([+-]) *(\d*) *([^\W\d_]+)(?: +(?:(?:from|to|with) +)?([^\s,+-]+))?[ ,]*")
MOST = 99  # tokens in one term


class Term(NamedTuple):
    taking: bool
    amount: int
    colour: str  # as typed
    other: str  # as typed, or empty


def expand(scene: Scene, typed: str, on_screen: TokenDraft | None) -> str:
    typed = typed.strip()
    if not typed.startswith(("+", "-")):
        return ""
    # A copy, so that an amendment which is refused leaves the draft on screen as it was.
    draft = new_draft(scene) if on_screen is None else deepcopy(on_screen)
    if draft is None:
        raise MalformedMoveError("+ and - change an offer, a division or a trade, and you can make none now.")
    terms = _read(typed)
    if isinstance(draft, TradeDraft):
        terms = _with_one_partner(draft, terms, marked=on_screen is not None)
    for term in terms:
        _apply(draft, term)
    if not draft.changed:
        raise MalformedMoveError("That changes nothing.")
    return draft.spelled()


def _read(typed: str) -> list[Term]:
    terms, at = [], 0
    while at < len(typed):
        found = _TERM.match(typed, at)
        if found is None:
            raise MalformedMoveError(
                f"{quoted(typed)} is no change. Write +gold to take one, or -2silver NAME to give two."
            )
        sign, amount, colour, other = found.groups("")
        terms.append(Term(sign == "+", read_number(amount or "1", "A number of tokens"), colour, other))
        if terms[-1].amount > MOST:
            raise MalformedMoveError(f"There are not {counted(terms[-1].amount, 'token')} of a colour.")
        at = found.end()
    # A name also holds for the terms before it that have none.
    for index in reversed(range(len(terms) - 1)):
        terms[index] = terms[index]._replace(other=terms[index].other or terms[index + 1].other)
    return terms


def _other(draft: TokenDraft, word: str) -> str:
    if fold(word) in (fold(draft.own), "me"):
        raise MalformedMoveError("Name the other side: + takes from it, and - gives to it.")
    what = "share" if isinstance(draft, DivisionDraft) else "player"
    return draft.others[abbreviated(word, draft.others, what)]


def _with_one_partner(draft: TradeDraft, terms: list[Term], marked: bool) -> list[Term]:
    """`marked` says that the board shows a partner, who then needs no naming."""
    partners = {_other(draft, term.other) for term in terms if term.other}
    if marked and not partners:
        partners = {draft.other}
    if len(partners) != 1:
        raise MalformedMoveError(f"Name one partner, as in: +blue -2silver {draft.other}")
    partner = partners.pop()
    return [term._replace(other=partner) for term in terms]


def _apply(draft: TokenDraft, term: Term) -> None:
    named = _other(draft, term.other) if term.other else ""
    givers = [draft.own]
    if term.taking:
        givers = [named] if named else draft.others
    at_hand: Counts = [sum(counts) for counts in zip(*(draft.shares[giver] for giver in givers), strict=True)]
    # One's own screen resolves no abbreviation: an error would tell onlookers what it holds.
    colour = read_colour(term.colour, None if isinstance(draft, TradeDraft) else at_hand)
    for _ in range(term.amount):
        if term.taking:
            moved = draft.move_token(named or draft.richest(colour), draft.own, colour)
        else:
            moved = draft.move_token(draft.own, named or draft.other, colour)
        if not moved:
            amount = f"only {at_hand[colour]}" if at_hand[colour] else "no"
            raise MalformedMoveError(f"{_holder(draft, givers)} {amount} {COLOUR_WORDS[colour]}.")


def _holder(draft: TokenDraft, givers: list[str]) -> str:
    if len(givers) > 1:
        return "The other shares have"
    if isinstance(draft, DivisionDraft):
        return f"Share {givers[0]} has"
    if isinstance(draft, TradeDraft):
        return "You have"
    return "Your share has" if givers == [draft.own] else f"{givers[0]}'s share has"
