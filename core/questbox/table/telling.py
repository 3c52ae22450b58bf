"""Making one client's Update from a Snapshot, and from the Snapshot that it was last told of."""

from typing import NamedTuple

from questbox.engine.seat_view import SeatView
from questbox.engine.seats import PUBLIC, SeatId
from questbox.match import autoplay, documents
from questbox.match.log import Entry, Told
from questbox.match.referee import Referee
from questbox.table import consent
from questbox.table.rights import FILE_TROUBLE, Rights
from questbox.table.snapshot import Snapshot
from questbox.table.updates import ListedMove, LogLine, Permission, Question, StoryEvent, TimerState, Update


class Audience(NamedTuple):
    """Whom an Update is for."""

    rights: Rights
    viewer: SeatId
    player: SeatId  # PUBLIC if it has no moves
    peeking: bool
    can_redo: bool
    by_name: bool = False  # whether a shared screen has asked for this player's moves, as for a script


def update_for(
    audience: Audience, now: Snapshot, before: Snapshot | None, whole: bool, time: float
) -> Update:
    """One client's Update. `before` is None for its first. With `whole`, the story is told from its beginning."""
    rights, viewer, referee = audience.rights, audience.viewer, now.referee
    players, state = referee.players, referee.state
    same_game = before is not None and before.referee.terms.identity == referee.terms.identity
    told = before.referee.log if before is not None and same_game else []
    agreed = _lines_in_common(told, referee.log)
    whole = whole or not same_game
    kept = 0 if whole else agreed
    here = rights.people(players)
    view = referee.game.view(state, viewer)
    moves, forms, obvious, deciding = _open_moves(referee, audience, view)
    undone = [entry.seen_by(PUBLIC) for entry in told[agreed:] if not entry.chat]

    return {
        "game": referee.spec.name,
        "edition": referee.terms.edition,
        "options": dict(referee.terms.options),
        "components": referee.terms.components,
        "players": list(referee.names),
        "bots": {player.name: player.bot for player in players if player.bot},
        "path": now.path if rights.owner else None,
        "here": players.named(here),
        "viewer": _name(referee, viewer),
        "player": _name(referee, audience.player),
        "peeking": audience.peeking,
        "practice": rights.practice,
        "new_game": not same_game,
        "whole": whole,
        "kept": kept,
        "lines": [_line(referee, entry, viewer) for entry in referee.log[kept:]],
        "events": story(referee, viewer, 0 if whole else kept + 1),
        "undone": f"{consent.which_moves(undone)} taken back." if undone else "",
        "notices": [
            *_player_notices(here, now, before if same_game else None),
            *_reports(rights, now, before),
        ],
        "private_news": players.named(
            seat
            for seat in here
            if seat != viewer and _has_secret(referee, seat, agreed + 1 if same_game else 0)
        ),
        "at": len(referee.log),
        "position": now.position,
        "round": state.round,
        "over": referee.over,
        "waiting_for": players.named(referee.waiting),
        "in_private": players.named(seat for seat in here if referee.in_private(seat)),
        "in_talk": referee.talk is not None,
        "bots_due": autoplay.due_bot(referee) is not None,
        "trouble": bool(now.trouble),
        "absent_bots": players.named(autoplay.missing_bots(referee)) if rights.owner else [],
        "view": view,
        "score": documents.score(referee, viewer),
        "timer": _timer(now, time),
        "question": _question(now),
        "present": players.named(seat for seat in now.present if seat in players.people),
        "moves": moves,
        "forms": forms,
        "obvious": obvious,
        "deciding": deciding,
        "may": _permissions(audience, now, time),
    }


def _name(referee: Referee, seat: SeatId) -> str | None:
    return referee.names[seat] if seat >= 0 else None


# The story


def _lines_in_common(told: list[Entry], log: list[Entry]) -> int:
    pairs = enumerate(zip(told, log, strict=False))
    return next((at for at, (old, new) in pairs if old.line != new.line), min(len(told), len(log)))


def _line(referee: Referee, entry: Entry, viewer: SeatId) -> LogLine:
    text, secret = entry.seen_by(viewer), entry.secret is not None
    return {"player": _name(referee, entry.seat), "text": text, "secret": secret, "chat": entry.chat}


def story(referee: Referee, viewer: SeatId, first: int, last: int | None = None) -> list[StoryEvent]:
    return [story_event(referee.names, told) for told in referee.log.told(viewer, first, last)]


def story_event(names: list[str], told: Told) -> StoryEvent:
    at, event = told
    actor = names[event.actor] if event.actor >= 0 else None
    return {**event.document(at), "actor": actor, "secret": event.audience is not None}


def _has_secret(referee: Referee, seat: SeatId, first: int) -> bool:
    return any(event.audience is not None for _, event in referee.log.told(seat, first))


def _player_notices(here: list[SeatId], now: Snapshot, before: Snapshot | None) -> list[str]:
    """Who has joined, left or changed seats, and what became of a request."""
    if before is None:
        return []
    players, old = now.referee.players, before.referee.players
    others = [seat for seat in players.people if seat in old.people and seat not in here]
    news = [player.seated() for player in players if player not in old]
    for seat in others:
        if (seat in now.present) != (seat in before.present):
            news.append(f"{players[seat].name} has {'joined' if seat in now.present else 'left'}.")
    if now.proposal is not None and not now.proposal.asked and now.proposal != before.proposal:
        news.append(consent.question(now.referee, now.proposal))
    if before.proposal is not None and before.proposal.asked and _has_lapsed(now, before):
        news.append(consent.lapse(before.referee, before.proposal))
    return news


def _has_lapsed(now: Snapshot, before: Snapshot) -> bool:
    """Whether a move came before the last answer. A request that was granted has changed the log or a seat."""
    old, new = before.referee, now.referee
    goes_on = new.lines[: len(old.log)] == old.lines and new.players == old.players
    return goes_on and now.position != before.position


def _reports(rights: Rights, now: Snapshot, before: Snapshot | None) -> list[str]:
    if rights.owner:
        return list(now.reports[len(before.reports) if before else 0 :])
    return [FILE_TROUBLE] if now.trouble and not (before and before.trouble) else []


# What can be done


def _open_moves(
    referee: Referee, audience: Audience, view: object
) -> tuple[list[ListedMove], list[str], str, list[str]]:
    """The listed moves, the forms, the obvious move and their rules. A shared screen gets none that shows a secret."""
    seat, actions, state = audience.player, referee.game.actions, referee.state
    watched = seat != audience.viewer and not audience.rights.any_seat
    hidden = watched and referee.in_private(seat)
    if seat < 0 or referee.over or referee.players[seat].bot or (hidden and not audience.by_name):
        return [], [], "", []
    position = SeatView(referee.game, state, seat)
    shown = [move for move in position.moves() if not (watched and position.betrays(move))]
    listed: dict[str, ListedMove] = {}
    for move in shown:
        words = position.spell(move)
        listed[words] = {"move": words, "meaning": position.explain(move), "picks": []}
    if listed:
        for choice in referee.spec.board_for(referee.game.config, view, seat).choices(list(listed)):
            if choice.move in listed:
                picks = listed[choice.move]["picks"]
                picks.append(
                    {"parts": list(choice.parts), "meaning": choice.meaning, "labelled": choice.labelled}
                )
    obvious = actions.obvious(state, seat) if seat in referee.waiting and not hidden else None
    # One `pass` may serve several decisions, and so its rule says nothing of this one.
    rules = [move.rule for move in shown if move.rule and move.verb != "pass" and seat in referee.waiting]
    return (
        list(listed.values()),
        position.forms(),
        position.spell(obvious) if obvious and obvious in shown else "",
        list(dict.fromkeys(rules)),
    )


def _timer(now: Snapshot, time: float) -> TimerState | None:
    timer, talk = now.timer, now.referee.state.talk()
    if timer is None or talk is None:
        return None
    return {
        "seconds": timer.remaining(time),
        "total": talk.seconds,
        "running": timer.deadline is not None,
        "paused_by": timer.paused_by or None,
        "waiting_for": now.referee.players.named(now.awaited),
    }


def _question(now: Snapshot) -> Question | None:
    if now.proposal is None or not now.proposal.asked:
        return None
    asked = now.referee.players.named(now.proposal.asked)
    return {"text": consent.question(now.referee, now.proposal), "asked": asked}


def _permissions(audience: Audience, now: Snapshot, time: float) -> list[Permission]:
    rights, referee, timer = audience.rights, now.referee, now.timer
    players = referee.players
    here, seated = rights.people(players), rights.is_seated(players)
    paused = timer is not None and timer.is_paused(time)
    open_now: dict[Permission, bool] = {
        "again": seated and referee.over and not rights.practice,
        "answer": now.proposal is not None and any(seat in here for seat in now.proposal.asked),
        "head start": rights.owner,
        "hold": rights.owner,
        "leave": bool(here) and here != players.people,
        "pause": seated and timer is not None and not paused and timer.has_pauses_left,
        "redo": audience.can_redo,
        "resume": seated and paused,
        "review": seated and referee.over and not rights.practice,
        "save": rights.owner,
        "undo": seated and any(entry.seat in players.people and not entry.chat for entry in referee.log),
    }
    return [command for command, is_open in open_now.items() if is_open]
