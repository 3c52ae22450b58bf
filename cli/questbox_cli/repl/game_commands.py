"""The prompt's commands that change a game without a move: undo, seats, saving and leaving."""

import os

from questbox.bots.roster import PERSON
from questbox.engine.errors import UsageError
from questbox.engine.seats import PUBLIC, SeatId
from questbox.engine.words import fold, harmless, read_number
from questbox_cli import output
from questbox_cli.repl.lobby import LEVELS
from questbox_cli.repl.session import Session


class LeaveError(Exception):
    """Ends the loop of `play`."""

    def __init__(self, again: bool = False) -> None:
        self.again = again


def person(session: Session, name: str) -> SeatId:
    seat = session.onlooker.players.seat_of(name) if name else session.hotseat.speaker
    if seat is None:
        raise UsageError(
            "Bots play every seat here." if session.connection.only is None else "You play no seat."
        )
    session.connection.check_plays(seat)
    return seat


def undo(session: Session, count: str) -> None:
    def confirm(question: str) -> bool:
        with session.connection.holding():
            return session.keyboard.confirm(question)

    session.connection.consent.undo(read_number(count, "The number of moves") if count else 1, confirm)


def redo(session: Session, _: str) -> None:
    session.connection.consent.redo()


def allow(session: Session, _: str) -> None:
    session.connection.consent.answer(agreed=True)


def deny(session: Session, _: str) -> None:
    session.connection.consent.answer(agreed=False)


def is_asked(session: Session) -> bool:
    question = session.connection.consent.question
    return question is not None and bool(set(question.asked) & set(session.hotseat.people))


def has_company(session: Session) -> bool:
    """Whether people play at other terminals too."""
    return bool(session.hotseat.people) and session.hotseat.people != session.onlooker.players.people


def reseat(session: Session, words: str) -> None:
    name, _, bot = words.partition(" ")
    if not bot:
        raise UsageError("Say whose seat and who takes it, as in `seat bob heuristic` or `seat bob person`.")
    players = session.onlooker.players
    seat = players.seat_of(name)
    asked = session.connection.reseat(
        seat, (LEVELS | {"bot": "heuristic", "human": PERSON}).get(fold(bot), bot)
    )
    session.hotseat.hand_back()
    session.hotseat.make_room()
    if not asked and session.onlooker.players == players:  # a change is told with the other news
        session.screen.say(output.seated(players[seat]))


def leave(session: Session, bot: str) -> None:
    if not has_company(session):
        raise UsageError("Nobody plays on at another terminal. `quit` leaves, and the game is saved.")
    name = session.onlooker.names[person(session, "")]
    reseat(session, f"{name} {bot or 'bot'}")
    session.farewell = f"A bot plays for you now. When you are back, `seat {name} person` takes over again."
    raise LeaveError


def save(session: Session, path: str) -> None:
    path = os.path.expanduser(path.strip("\"'")) or session.connection.path or ""
    session.connection.save_as(
        path, lambda: session.keyboard.confirm(f"{harmless(path)} already exists. Replace it?")
    )
    session.screen.say(f"Saved in {path}, as every move will be.")


def again(session: Session, _: str) -> None:
    if not session.onlooker.over:
        raise UsageError("This game is not over yet. `resign` would end it.")
    if session.connection.only == PUBLIC:
        raise UsageError("Only a player can start the next game. You will follow them there.")
    raise LeaveError(again=True)


def quit_game(session: Session, _: str) -> None:
    raise LeaveError
