"""The JSON documents that describe a game. Commands and the Python API share them."""

from typing import cast

from questbox.engine.chance import Rng
from questbox.engine.errors import MoveError, QuestboxError
from questbox.engine.events import EventDoc
from questbox.engine.scoring import total
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import PUBLIC, SeatId
from questbox.match import revision
from questbox.match.document_types import (
    ErrorDoc,
    HintChoice,
    HintDoc,
    LegalDoc,
    PlayerScore,
    ReplayDoc,
    ScoreDoc,
    ShowDoc,
)
from questbox.match.referee import Referee


def events(referee: Referee, viewer: SeatId, first: int, last: int | None = None) -> list[EventDoc]:
    """What a viewer is told of the log's lines `first` to `last`, counted from 1. Line 0 is the set-up."""
    return [event.document(at) for at, event in referee.log.told(viewer, first, last)]


def show(referee: Referee, viewer: SeatId = PUBLIC, events_from: int | None = None) -> ShowDoc:
    return {
        "game": referee.spec.name,
        "players": list(referee.names),
        "bots": {player.name: player.bot for player in referee.players if player.bot},
        "options": dict(referee.terms.options),
        "at": len(referee.log),
        "revision": revision.current(referee),
        "over": referee.over,
        "waiting_for": referee.players.named(referee.waiting),
        "events": [] if events_from is None else events(referee, viewer, events_from),
        "view": referee.game.view(referee.state, viewer),
    }


def replay(referee: Referee, viewer: SeatId) -> ReplayDoc:
    lines = [entry.seen_by(viewer) for entry in referee.log]
    return cast(ReplayDoc, {**show(referee, viewer, 0), "log": lines})


def legal(referee: Referee, seat: SeatId | None) -> LegalDoc:
    """The moves open to a seat. Without one, as after the end, there are none."""
    actions, state = referee.game.actions, referee.state
    if seat is None or referee.over:
        player = None if seat is None else referee.names[seat]
        return {"player": player, "moves": [], "forms": [], "meanings": {}}
    meant, forms = meanings(referee, seat), actions.forms(state, seat)
    return {"player": referee.names[seat], "moves": list(meant), "forms": forms, "meanings": meant}


def meanings(referee: Referee, seat: SeatId) -> dict[str, str]:
    """A seat's listed moves, each with what it does. Where a move does not say, its verb's help stands in."""
    state = referee.state
    moves = referee.game.actions.legal(state, seat)
    return {move.spell(state, seat): move.explain(state, seat) or move.help for move in moves}


def score(referee: Referee, viewer: SeatId = PUBLIC) -> ScoreDoc:
    scoring, state = referee.game.scoring, referee.state
    scores: dict[str, PlayerScore] = {}
    for seat in referee.game.seats:
        parts = scoring.parts(state, seat, viewer)
        scores[referee.names[seat]] = {"total": total(parts), "parts": dict(parts)}
    return {
        "over": referee.over,
        "ending": state.ending,
        "winners": referee.players.named(scoring.winners(state)),
        "scores": scores,
    }


def hint(referee: Referee, seat: SeatId, iterations: int = 0) -> HintDoc:
    from questbox.bots.search import SURE
    from questbox.match.reasons import reason_for

    state = referee.state
    referee.game.actions.refuse_if_over(state)
    if seat not in referee.waiting:
        raise MoveError(f"{referee.names[seat]} has nothing to decide now.")
    # Not the game's seed: advice depends on nothing but what the seat knows.
    searcher = referee.roster.searcher(seat, 0, iterations)
    position = SeatView(referee.game, state, seat)
    verdicts = searcher.advise(position, referee.log.moves)
    choices: list[HintChoice] = [
        {
            "move": verdict.move.spell(state, seat),
            "meaning": verdict.move.explain(state, seat),
            "chance": round(verdict.chance, 3),
            "playouts": verdict.playouts,
            "error": round(verdict.error, 3),
            "margin": round(verdict.margin, 1),
            "margin_error": round(verdict.margin_error, 1),
        }
        for verdict in verdicts
    ]
    best, guess = verdicts[0], position.guess(Rng.seeded(0))
    return {
        "player": referee.names[seat],
        "move": choices[0]["move"],
        "choices": choices,
        "reason": reason_for(
            referee.roster.advisor, guess, seat, best.move, "Nothing did clearly better in trial games"
        ),
        "decided": "lost" if best.chance < SURE else "won" if best.chance > 1 - SURE else None,
    }


def failure(error: QuestboxError) -> ErrorDoc:
    return {"error": {"kind": error.kind, "message": error.message, "rule": error.rule or None}}
