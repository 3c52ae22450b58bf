"""The commands that change how `play` behaves: `pace`, `tips` and `easy`."""

from questbox.engine.errors import UsageError
from questbox.engine.words import fold, quoted
from questbox_cli.repl.keyboard import Offers
from questbox_cli.repl.session import Session

MAX_PACE = 10.0


def read_pace(text: str) -> float:
    try:
        pace = float(text.replace(",", "."))
    except ValueError:
        pace = -1.0
    if not 0 <= pace <= MAX_PACE:
        raise UsageError(f"The pace is 0 to {MAX_PACE:.0f} seconds for each line told, not {quoted(text)}.")
    return pace


async def set_pace(session: Session, seconds: str) -> None:
    if seconds:
        session.narrator.pace.per_line = read_pace(seconds)
    session.screen.say(f"Bots' moves are told {session.narrator.pace}.")


def _is_on(command: str, setting: str) -> bool:
    if fold(setting) not in ("on", "off"):
        raise UsageError(f"Type `{command} on` or `{command} off`.")
    return fold(setting) == "on"


async def set_tips(session: Session, setting: str) -> None:
    session.narrator.tips = _is_on("tips", setting)
    session.screen.say(f"Tips are {fold(setting)}.")


async def set_easy(session: Session, setting: str) -> None:
    session.menus.assisted = _is_on("easy", setting)
    session.screen.say(f"Easy play is {fold(setting)}.")
    await session.display.show()


def on_or_off(session: Session, typed: str) -> Offers:
    return [("on", ""), ("off", "")]
