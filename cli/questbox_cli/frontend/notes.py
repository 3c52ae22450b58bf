"""Sentences on how things stand, made from an Update: who is there, what is asked, and what could be done."""

from questbox.engine.words import listing
from questbox.table.updates import Update
from questbox_cli import output


def question(update: Update) -> str:
    """The request that waits for consent, with what this screen can do about it."""
    if (asked := update["question"]) is None:
        return ""
    if "answer" in update["may"]:
        return f"{asked['text']} Type `allow` or `deny`."
    return f"{asked['text']} Waiting for {listing(asked['asked'])}."


def attendance(update: Update) -> str:
    """Who is connected, if anybody plays at another terminal."""
    people = [name for name in update["players"] if name not in update["bots"]]
    if people == update["here"]:
        return ""
    connected = [name for name in people if name in update["present"] or name in update["here"]]
    away = [name for name in people if name not in connected]
    sentence = f"Connected: {listing(connected) or 'nobody'}."
    return f"{sentence} Away: {listing(away)}." if away else sentence


def why_timer_waits(update: Update) -> str:
    """Such as "paused by ann"; empty unless the timer is stopped for somebody."""
    if (timer := update["timer"]) is None:
        return ""
    if timer["paused_by"]:
        return f"paused by {timer['paused_by']}"
    return f"stopped until {listing(timer['waiting_for'])} can reconnect" if timer["waiting_for"] else ""


def headline(update: Update) -> str:
    """Such as "Your turn, ann" or "Waiting for bob", for a window's title."""
    ours = [name for name in update["waiting_for"] if name in update["here"]]
    return f"Your turn, {ours[0]}" if ours else output.standing_of(update).rstrip(".")


def what_next(update: Update) -> str:
    """What the player can do after the end."""
    if update["practice"]:
        return "`quit` goes back to the review, and `undo` takes a move back."
    if "again" not in update["may"]:
        return "You will follow the players to their next game, or type `quit`."
    return "Type `again` for the next game, `review` to look back, or `quit`."


def on_public_screen(update: Update, with_standing: bool) -> list[str]:
    """The notes under the board, while the screen is not handed to one player."""
    notes, player = [], update["player"]
    if player in update["bots"]:
        notes.append(f"A bot plays for you. `seat {player} person` takes your seat back.")
    if player not in update["waiting_for"] or player in update["bots"]:
        if with_standing:
            notes.append(output.standing_of(update))
        notes += [output.absent_bot(name, update["bots"][name]) for name in update["absent_bots"]]
    elif others := others_waited_for(update):
        notes.append(f"Anyone may speak: begin with a name, as in `{others[0]}: ...`.")
    return notes


def others_waited_for(update: Update) -> list[str]:
    """The people at this screen who could move, besides the one whose prompt it is."""
    return [name for name in update["waiting_for"] if name in update["here"] and name != update["player"]]
