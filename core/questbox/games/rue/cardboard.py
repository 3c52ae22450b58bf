"""Reading what a player holds at the end of a game on cardboard."""

import re
from collections import Counter

from questbox.engine.errors import UsageError
from questbox.engine.reader import Words
from questbox.engine.section import TomlData
from questbox.engine.words import counted, read_word
from questbox.games.rue import pieces
from questbox.games.rue.actions.notation import ALIASES, SIDE_WORDS, bare, read_good
from questbox.games.rue.config import RueConfig
from questbox.games.rue.edition import Gate
from questbox.games.rue.pieces import Good
from questbox.games.rue.state import empty_handed
from questbox.games.rue.treasury import Stock

USAGE = "seekers+kings+4gates+3lamps+map+2bread, or nothing"


def read_pieces(config: RueConfig, text: str) -> TomlData:
    """Gates, by name or by number, and the tiles in play. Coins and hourglasses score nothing, and are passed over."""
    named, others, goods = _read(config, text)
    for tile in pieces.TILES:
        if goods[tile] > 1:
            raise UsageError(f"A treasury has room for one {pieces.NAMES[tile]}, not {goods[tile]}.")
    blank = empty_handed(config, config.seats[0])
    return {
        "gates": [gate.name for gate in _with_others(config, named, others)],
        "lamps": _in_play(blank.lamps, pieces.LAMP, goods[pieces.LAMP]),
        "bread": _in_play(blank.bread, pieces.BREAD, goods[pieces.BREAD]),
        "tiles": [pieces.NAMES[good] for good in goods.elements() if good in pieces.TILES],
    }


def _read(config: RueConfig, text: str) -> tuple[list[Gate], int, Counter[Good]]:
    """The gates that are named, how many more there are, and the goods."""
    words = Words(USAGE, re.sub(r"[+,]|(?<=[0-9])(?!-?hr)(?=[a-z])", " ", bare(text).lower()))
    gates = {gate.name: gate for gate in config.all_gates}
    known = [*gates, "gate", "gates", *pieces.names(pieces.GOODS), "clock"]
    named: list[Gate] = []
    others = 0
    goods: Counter[Good] = Counter()
    if words.left in (["nothing"], ["none"], ["0"]):
        words.left.clear()
    while words.left:
        is_number = words.left[0].lstrip("-").isdigit()
        amount = words.number("amount") if is_number else 1
        word = words.pop("thing")
        if word in gates:
            named += [gates[word] for _ in range(min(amount, 2))]  # the set-up refuses a second
            words.skip("gate")
        elif word in ("gate", "gates"):
            others += amount
        else:
            if word not in ALIASES and word not in SIDE_WORDS:
                read_word(word, known, "piece")  # so that a typo's suggestion may be a gate too
            words.left.insert(0, word)
            goods[read_good(words, pieces.GOODS)] += amount
        words.skip("and")
    return named, others, goods


def _with_others(config: RueConfig, named: list[Gate], others: int) -> list[Gate]:
    """The named gates and so many `others`. All but the King's score alike, so the easiest are taken."""
    left = [gate for gate in config.gates if gate not in named]
    left.sort(key=lambda gate: (gate is not config.seekers, gate is config.kings, gate.gates))
    if others > len(left):
        raise UsageError(f"The game has only {counted(len(config.gates), 'gate')}.")
    return named + left[:others]


def _in_play(stock: Stock, good: Good, amount: int) -> TomlData:
    """Both sides score alike, so the day side is filled first."""
    room = stock.day.size + stock.night.size
    if amount > room:
        raise UsageError(f"A treasury has room for {pieces.amount_of(room, good)}, not {amount}.")
    day = min(amount, stock.day.size)
    return {"day": day, "night": amount - day, "reserve": 0}
