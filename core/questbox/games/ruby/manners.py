"""Rude words, and the horse that they cost."""

from questbox.games.ruby import figures, rubies, saga
from questbox.games.ruby.edition import Edition
from questbox.games.ruby.state import Knight, RubyState
from questbox.games.ruby.table import Table
from questbox.games.ruby.verse import WORD, words_of


def bleep(edition: Edition, text: str) -> str:
    """Text with stars for its rude words: children read the story."""
    return WORD.sub(lambda word: "****" if word[0].casefold() in edition.rude_words else word[0], text)


def say(state: RubyState, knight: Knight, text: str) -> None:
    if state.events is not None:
        saga.say(state, knight, bleep(state.table.edition, text))
    overhear(state, knight, text)


def overhear(state: RubyState, knight: Knight, text: str) -> None:
    if not state.table.edition.rude_words.isdisjoint(words_of(text)):
        swear(state, knight)


def swear(state: RubyState, knight: Knight) -> None:
    if state.events is not None:
        saga.swear(state, knight)
    if not knight.on_foot:
        knight.must_dismount = True
        state.has_news = True


def dismount(state: RubyState, knight: Knight) -> None:
    knight.must_dismount = False
    knight.on_foot = True
    if state.events is not None:
        saga.dismount(state, knight)


def can_remount(table: Table, knight: Knight) -> bool:
    return knight.on_foot and rubies.wealth(table, knight) >= table.edition.horse_price


def remount(state: RubyState, knight: Knight) -> None:
    price = state.table.edition.horse_price
    rubies.spend(state, knight, price)
    state.jackpot_small += price
    knight.on_foot = False
    state.count(figures.REMOUNTS)
    if state.events is not None:
        saga.remount(state, knight, price)
