"""The prompt's commands that change a game without a move: undo, seats, the timer, saving and leaving."""

import os

from questbox.bots.roster import PERSON
from questbox.engine.errors import UsageError
from questbox.engine.words import fold, harmless, read_number
from questbox.table.errors import ConfirmationError
from questbox_cli.repl.opening.piped import PIPED_LEVELS
from questbox_cli.repl.session import Session


class LeaveError(Exception):
    """The player has chosen to go."""

    def __init__(self, farewell: str = "") -> None:
        self.farewell = farewell  # to be said once the full screen is gone


def person(session: Session, name: str) -> str:
    """The name of the person at this screen whom a command is for: the one named, or else the current one."""
    game = session.game
    if name:
        seat = session.client.seat(name)
        name = seat.names[seat.id]
    elif not (name := game.update["player"] or ""):
        raise UsageError("You play no seat." if game.players.people else "Bots play every seat here.")
    if name not in game.here:
        raise UsageError(f"{name} is a bot. `seat {name} person` would take over that seat.")
    return name


async def undo(session: Session, count: str) -> None:
    client, moves = session.client, read_number(count, "The number of moves") if count else 1
    try:
        client.undo(moves)
    except ConfirmationError as doubt:
        with client.holding():
            if await session.keyboard.confirm(doubt.message):
                client.undo(moves, confirmed=True, position=session.game.update["position"])
            else:
                raise UsageError("Nothing was taken back.") from None


async def redo(session: Session, _: str) -> None:
    session.client.redo()


async def allow(session: Session, _: str) -> None:
    session.client.answer(agreed=True)


async def deny(session: Session, _: str) -> None:
    session.client.answer(agreed=False)


async def pause(session: Session, _: str) -> None:
    session.client.pause()


async def resume(session: Session, _: str) -> None:
    session.client.pause(paused=False)


async def reseat(session: Session, words: str) -> None:
    name, _, bot = words.partition(" ")
    if not bot:
        raise UsageError("Say whose seat and who takes it, as in `seat bob heuristic` or `seat bob person`.")
    players = session.game.players
    synonyms = {"bot": "heuristic", "human": PERSON} | ({} if session.keyboard.attended else PIPED_LEVELS)
    done = session.client.reseat(name, synonyms.get(fold(bot), bot))
    session.hotseat.hand_back()
    if done and session.client.onlooker().players == players:  # a change is told with the other news
        session.screen.say(players[players.seat_of(name)].seated())


async def leave(session: Session, bot: str) -> None:
    if "leave" not in session.game.update["may"]:
        raise UsageError("Nobody plays on at another terminal. `quit` leaves, and the game is saved.")
    name = person(session, "")
    await reseat(session, f"{name} {bot or 'bot'}")
    raise LeaveError(f"A bot plays for you now. When you are back, `seat {name} person` takes over again.")


async def save(session: Session, path: str) -> None:
    present = session.game.update["path"]
    path = os.path.expanduser(path.strip("\"'")) or present or ""
    try:
        session.client.save_as(path)
    except ConfirmationError as doubt:
        if not await session.keyboard.confirm(doubt.message):
            message = f"{harmless(path)} was left alone. The game is still saved in {present}."
            raise UsageError(message) from None
        session.client.save_as(path, confirmed=True)
    session.screen.say(f"Saved in {path}, as every move will be.")


async def quit_game(session: Session, _: str) -> None:
    raise LeaveError
