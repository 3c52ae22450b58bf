"""An Update in plain sentences, for a reader who has no screen: an agent, or somebody who plays by mail."""

import json

from questbox.engine.look import Look
from questbox.engine.words import counted, harmless, listing
from questbox.table.presenting import board_of, rulebook_of
from questbox.table.updates import StoryEvent, Update
from questbox_cli import output

LONGEST_NEWS = 60  # events
LONGEST_LIST = 40  # moves that are explained; the rest are only named


def game(update: Update) -> str:
    """The game's title, with the options that say which of its rules are in force."""
    options = [f"{name}={value}" for name, value in update["options"].items() if value != []]
    return f"{rulebook_of(update).spec.title}{f', with {listing(options)}' if options else ''}."


def news(update: Update) -> list[str]:
    """What has happened since the last Update: an undo, the events, and the table's notices."""
    events = update["events"]
    told = [update["undone"]] if update["undone"] else []
    if len(events) > LONGEST_NEWS:
        told.append(f"({counted(len(events) - LONGEST_NEWS, 'earlier event')} left out.)")
    told += [_sentence(event, update["viewer"]) for event in events[-LONGEST_NEWS:]]
    return [*told, *update["notices"]]


def _sentence(event: StoryEvent, viewer: str | None) -> str:
    """An event in words. Another player's chat is marked and quoted, so that it cannot pass for the game's text."""
    said = event["data"].get("text")
    if event["kind"] == "say" and event["actor"] != viewer and isinstance(said, str):
        return f"[chat from {event['actor']}] {json.dumps(said, ensure_ascii=False)}"
    return harmless(event["text"])


def position(update: Update) -> list[str]:
    """The board in sentences; for a game that has none, its ASCII drawing."""
    board = board_of(update)
    return [harmless(str(line)) for line in board.sentences() or board.draw(Look(ascii=True))]


def standing(update: Update) -> list[str]:
    """Whose decision it is, and what the player can do."""
    score, player = update["score"], update["player"]
    if update["over"]:
        points = [f"{name} {entry['total']}" for name, entry in score["scores"].items()]
        return [f"The game is over. Won by {listing(score['winners'])}. Points: {', '.join(points)}."]
    others = [name for name in update["waiting_for"] if name != player]
    if player not in update["waiting_for"]:
        told = [f"Waiting for {listing(others)}."]
    elif others:
        told = [f"You are waited for, {player}, with {listing(others)}."]
    else:
        told = [f"It is your turn, {player}."]
    if (timer := update["timer"]) is not None:
        told.append(f"The sand timer has {output.minutes(timer['seconds'])} left.")
    return [*told, *_moves(update)]


def _moves(update: Update) -> list[str]:
    moves = update["moves"]
    told = ["Your moves:"] if moves else []
    for each in moves[:LONGEST_LIST]:
        meaning = each["meaning"] or next((pick["meaning"] for pick in each["picks"]), "")
        told.append(f"  {each['move']} - {meaning}" if meaning else f"  {each['move']}")
    if rest := [each["move"] for each in moves[LONGEST_LIST:]]:
        told.append(f"  and: {'; '.join(rest)}")
    if update["forms"]:
        told.append(f"You may also write: {'; '.join(update['forms'])}")
    return told
