"""Playing a line that was typed as a move: whose it is, what it meant when it was begun, and whether to ask first."""

from questbox.engine.errors import UsageError
from questbox.engine.words import fold
from questbox_cli.repl.session import Session


async def play(session: Session, line: str) -> bool:
    """Play a typed move, and say whether it was a secret."""
    game, hotseat = session.game, session.hotseat
    player, text = _split(session, line)
    position = ""
    if player is not None and player in game.here:  # for any other line, the table has the answer
        if hotseat.private not in (None, player):
            raise UsageError(f"This screen is private. `peek {player}` hands it on.")
        if hotseat.private is None and hotseat.needs_privacy(player):
            _check_spelled_out(session, text)
        text, position = _read_move(session, player, text)
        if session.keyboard.attended and not await _is_meant(session, player, text, position):
            return False
        line = f"{player}: {text}"
    played = session.client.move(line, position=position)
    if played.secret and game.shared and hotseat.private is None:
        hotseat.wipe()
    return played.secret


def is_picked(session: Session, text: str) -> bool:
    """Whether a line is Enter, a number or a click, which mean something only in the position that was shown."""
    return session.keyboard.pointed or not text.strip() or text.strip().isdecimal()


def expanded(session: Session, line: str) -> str:
    """The line with a game's own short form written out, as it was meant when it was begun."""
    player, text = _split(session, line)
    if player is None or not (session.keyboard.attended and text.strip() and player in session.game.here):
        return line
    menu = session.menus.when_begun
    if menu is None or menu.player != player:
        menu = session.menus.of(player)
    move = menu.board.expand(text.strip(), menu.editor)
    return f"{player}: {move}" if move else line


def _split(session: Session, line: str) -> tuple[str | None, str]:
    player, text = session.game.split_line(line)
    return player or session.game.speaker, text


async def _is_meant(session: Session, player: str, move: str, position: str) -> bool:
    """Whether to go ahead. It asks first if the move ends the game, or if the board warns of it."""
    if session.game.update["over"]:
        return True
    if fold(move) == "resign":
        instead = " `leave` would hand your seat to a bot." if len(session.game.players.people) > 1 else ""
        return await session.keyboard.confirm(f"Resigning ends the game for everybody.{instead} Resign?")
    warning = session.menus.of(player).board.warning(
        session.client.read(f"{player}: {move}", position=position)
    )
    return not warning or await session.keyboard.confirm(f"{warning} Go ahead?")


def _check_spelled_out(session: Session, text: str) -> None:
    """Require a full verb from a player who has not yet seen their private choices.

    Until then, "no" may mean "not yet", and a number would pick from a list that they have not seen.
    """
    if fold(text).partition(" ")[0] not in session.game.rulebook.game.actions.first_words:
        raise UsageError("Your choices are behind the screen. Look first, or type a move in full.")


def _read_move(session: Session, player: str, text: str) -> tuple[str, str]:
    """The move's words, and the position that a picked one is for.

    It is read against what was shown when it was begun: `accept` never takes a newer offer.
    """
    begun, menu = session.menus.when_begun, session.menus.of(player)
    if begun is None or begun is menu or begun.player != player:
        move = menu.read(text)
    else:
        move, menu = menu.read_begun(text, begun)
    return move, menu.position if is_picked(session, text) else ""
