"""The JSON documents that describe a game. Commands and the Python API share them."""

import hashlib
import json

from questbox.engine import referee
from questbox.engine.errors import MoveError, QuestboxError
from questbox.engine.events import PUBLIC, Json
from questbox.engine.words import fold
from questbox.match.table import Table


def revision(table: Table) -> str:
    """A hash of the game so far. Who sits in a seat, and how the file is spelled, do not count."""
    terms = table.terms
    facts = [
        terms.box.name,
        terms.edition,
        terms.seed,
        terms.names,
        terms.options,
        terms.setup,
        terms.components,
    ]
    text = json.dumps(_plain(facts), sort_keys=True) + fold("\0".join(table.lines))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {fold(str(key)): _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else fold(str(value))


def events(table: Table, viewer: int, first: int, last: int | None = None) -> list[Json]:
    """What a viewer is told of the log's lines `first` to `last`, counted from 1. Line 0 is the set-up."""
    told = []
    for at in range(first, (len(table.log) if last is None else last) + 1):
        for event in table.log[at - 1].events if at else table.opening:
            if (seen := event.seen_by(viewer)) is not None:
                told.append({"at": at, **seen})
    return told


def show(table: Table, viewer: int = PUBLIC, events_from: int | None = None) -> Json:
    return {
        "game": table.box.name,
        "players": list(table.names),
        "bots": {player.name: player.bot for player in table.terms.players if player.bot},
        "options": dict(table.terms.options),
        "at": len(table.log),
        "revision": revision(table),
        "over": table.over,
        "waiting_for": table.named(table.waiting),
        "events": [] if events_from is None else events(table, viewer, events_from),
        "view": table.game.view(table.state, viewer),
    }


def legal(table: Table, seat: int | None) -> Json:
    """The moves open to a seat. Without one, as after the end, there are none."""
    game, state = table.game, table.state
    if seat is None or table.over:
        return {"player": None if seat is None else table.names[seat], "moves": [], "forms": []}
    moves = [game.spell(state, seat, move) for move in game.legal(state, seat)]
    return {"player": table.names[seat], "moves": moves, "forms": list(game.forms(state, seat))}


def score(table: Table, viewer: int = PUBLIC) -> Json:
    scores = {}
    for seat, name in enumerate(table.names):
        parts = table.game.score(table.state, seat, viewer)
        scores[name] = {"total": referee.total(parts), "parts": dict(parts)}
    return {
        "over": table.over,
        "ending": table.state.ending or None,
        "winners": table.named(referee.winners(table.game, table.state)),
        "scores": scores,
    }


def hint(table: Table, seat: int, iterations: int = 0) -> Json:
    game, state = table.game, table.state
    referee.refuse_if_over(table.box, state)
    if seat not in table.waiting:
        raise MoveError(f"{table.names[seat]} has nothing to decide now.")
    verdicts = table.roster.searcher(seat, table.terms.seed, iterations).advise(state, len(table.log))
    choices = [
        {
            "move": game.spell(state, seat, verdict.move),
            "meaning": game.explain(state, seat, verdict.move),
            "chance": round(verdict.chance, 3),
            "playouts": verdict.playouts,
        }
        for verdict in verdicts
    ]
    return {"player": table.names[seat], "move": choices[0]["move"], "choices": choices}


def failure(error: QuestboxError) -> Json:
    return {"error": {"kind": error.kind, "message": error.message, "rule": error.rule or None}}
