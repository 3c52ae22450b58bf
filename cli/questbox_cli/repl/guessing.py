"""What a line that is no move may have meant: words without their verb, a name in the wrong place, or chat."""

from contextlib import suppress

from questbox.engine.common_actions import CHAT
from questbox.engine.errors import MalformedMoveError, QuestboxError
from questbox.engine.words import find
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.session import Session
from questbox_cli.repl.shorthand import abbreviated


class GuessError(MalformedMoveError):
    """A line was not understood, and `meant` is offered in its place."""

    def __init__(self, message: str, meant: str) -> None:
        super().__init__(f"{message} Did you mean `{meant}`?")
        self.meant = meant


def with_verb(session: Session, menu: Menu, text: str) -> str:
    """The legal move that these words make after a verb, such as a song after `sing`; empty if there is none."""
    for verb in dict.fromkeys(form.split()[0] for form in menu.forms if " " in form):
        if verb != CHAT.verb:
            with suppress(QuestboxError):
                menu.judge(f"{verb} {text}")
                return _spoken(session, menu, f"{verb} {text}")
    return ""


def as_chat(session: Session, menu: Menu, text: str) -> str:
    return _spoken(session, menu, f"{CHAT.verb} {text}")


def with_name_first(session: Session, line: str) -> str:
    """`bob: swear` for "swear bob". Only moves that the menu shows count, so that the answer tells no secret."""
    text, _, last = line.rpartition(" ")
    if (index := find(last, session.game.here)) < 0 or not text.strip():
        return ""
    menu = session.menus.of(session.game.here[index])
    moves = abbreviated(
        text, list(dict.fromkeys(menu.moves + [form for form in menu.forms if " " not in form]))
    )
    return f"{menu.player}: {moves[0]}" if len(moves) == 1 else ""


def _spoken(session: Session, menu: Menu, move: str) -> str:
    return move if menu.player == session.game.speaker else f"{menu.player}: {move}"
