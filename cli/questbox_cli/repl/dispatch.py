"""The prompt's loop: reading lines until the player leaves, and running each as a command or a move."""

from contextlib import suppress

from questbox.engine.common_actions import CHAT
from questbox.engine.errors import MoveError, QuestboxError
from questbox.engine.words import tidy
from questbox_cli.repl import guessing, moving
from questbox_cli.repl.commands import COMMANDS, offered_commands
from questbox_cli.repl.guessing import GuessError
from questbox_cli.repl.keyboard import Offers
from questbox_cli.repl.line_reading import command_in, menu_of
from questbox_cli.repl.session import Session


async def run_loop(session: Session) -> None:
    """Read and handle lines until the session ends. Leaving and the next game end it with an exception."""
    try:
        while not session.is_ended():
            line = await session.next_line(lambda typed: offers(session, typed))
            if line is not None and not line.startswith("#"):
                await handle(session, line)
    finally:
        session.hotseat.hand_back()


async def handle(session: Session, line: str) -> None:
    """Act on one typed line, and print any refusal."""
    game, in_private = session.game, session.hotseat.private is not None
    try:
        if not (moving.is_picked(session, line) or game.shared):
            await session.news.tell_at_once()
        if not line and session.display.enter_hides:
            session.hotseat.hand_back()
        elif not line and game.speaker not in game.update["waiting_for"]:
            return
        else:
            secret = await _carry_out(session, moving.expanded(session, line))
            _remember(session, line, not (secret or in_private), lasting=True)
    except QuestboxError as error:
        _refuse(session, line, error)
        # The up arrow brings it back to be corrected, but not on a shared screen: it may be a mistyped secret.
        _remember(session, line, not game.shared, lasting=False)


async def _carry_out(session: Session, line: str) -> bool:
    """Run a command or play a move. Returns whether it was a secret move."""
    if (command := command_in(session, line)) is None:
        return await moving.play(session, line)
    name, arguments = command
    with session.screen.answering():
        await COMMANDS[name].run(session, arguments)
    return False


def _refuse(session: Session, line: str, error: QuestboxError) -> None:
    if isinstance(error, MoveError) and (meant := guessing.with_name_first(session, line)):
        error = GuessError("A name goes first, with a colon.", meant)
    session.complain(error)
    if isinstance(error, GuessError) and session.keyboard.attended:
        session.suggest(error.meant)


def _remember(session: Session, line: str, is_public: bool, lasting: bool) -> None:
    if is_public and line and not line.isdecimal():
        session.keyboard.remember(line, lasting)


def offers(session: Session, typed: str) -> Offers:
    """Every line that could be typed now, for completion."""
    with suppress(MoveError):
        player, _ = session.game.split_line(typed)
        menu = menu_of(session, player)
        lines = [] if menu is None else menu.offers()
        if player is not None:
            speaker = tidy(typed).partition(" ")[0]
            return [(f"{speaker} {line}", meaning) for line, meaning in lines]
        lines += [] if menu is None else [(f"{CHAT.verb} ", CHAT.help)]
        for name, command in offered_commands(session).items():
            lines.append((name, command.help))
            lines += [(f"{name} {words}", meaning) for words, meaning in command.arguments(session, typed)]
        if session.game.shared:
            lines += [(f"{name}: ", f"Speak as {name}.") for name in session.game.here]
        return lines
    return ()
