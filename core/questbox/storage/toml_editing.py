"""Updating a save in place, so that a person's comments and layout stay. Only such a file loads tomlkit."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.items import Array, Comment, Table

from questbox.engine.words import fold
from questbox.storage.reading import comments_in

# All that changes while a game is played. The rest of the file stays as it was written.
CHANGING = ("players", "moves", "summary", "clock", "proposal")


def updated(text: str, data: Mapping[str, Any], same_lines: int, same_players: bool) -> str:
    """The file's text with the changing keys of `data`. The log's first `same_lines` lines keep their comments."""
    document = tomlkit.parse(text)
    keys = {name: _key(document, name) for name in CHANGING}
    if not same_players:
        _set_players(document, keys["players"], data["players"])
    if keys["moves"] not in document:
        document[keys["moves"]] = tomlkit.array()
    _set_moves(document[keys["moves"]], data["moves"], same_lines)
    for name in ("summary", "clock", "proposal"):
        if name in data:
            _set(document, keys[name], data[name])
        elif keys[name] in document:
            _remove(document, keys[name])
    return tomlkit.dumps(document)


def of_lines(text: str, first: int) -> list[str]:
    """The comments that go with the log's lines from index `first` on."""
    document: Any = tomlkit.parse(text)
    moves = document.get(_key(document, "moves"))
    if moves is None or len(moves) <= first:
        return []
    before = Counter(comments_in(moves.as_string()))
    while len(moves) > first:
        del moves[-1]
    return list((before - Counter(comments_in(moves.as_string()))).elements())


def _key(table: Any, name: str) -> str:
    """A key as this table spells it."""
    return next((key for key in table if fold(key) == fold(name)), name)


def _set_players(document: Any, key: str, players: list[str]) -> None:
    old = document[key]
    if isinstance(old, Array) and len(old) == len(players):
        for seat, player in enumerate(players):
            old[seat] = player
    else:
        document[key] = ",".join(players)


def _set_moves(moves: Any, lines: list[str], same: int) -> None:
    for number in range(same):
        if moves[number] != lines[number]:
            moves[number] = lines[number]
    while len(moves) > same:
        del moves[-1]
    if "\n" not in moves.as_string():
        moves.multiline(True)
    moves.extend(lines[same:])


def _set(table: Any, key: str, value: object) -> None:
    """Key by key, since a comment beside a value goes with its key."""
    old = table.get(key)
    if not (isinstance(old, dict) and isinstance(value, dict)):
        if old != value:
            table[key] = value
        return
    wanted = {_key(old, name): item for name, item in value.items()}
    for gone in [name for name in old if name not in wanted]:
        _remove(old, gone)
    for name, item in wanted.items():
        if isinstance(item, dict) and name not in old:
            old[name] = tomlkit.inline_table()  # a new heading would take in any dotted keys below it
        _set(old, name, item)


def _remove(table: Any, key: str) -> None:
    """A comment at the end of the file counts as part of the last table, and must outlive it."""
    old = table.item(key) if hasattr(table, "item") else None
    kept = [item for _, item in old.value.body if isinstance(item, Comment)] if isinstance(old, Table) else []
    del table[key]
    for comment in kept:
        table.add(comment)
