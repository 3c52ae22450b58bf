"""Playing a line that was typed as a move: whose it is, what it meant when it was begun, and whether to ask first."""

from questbox.engine.errors import UsageError
from questbox.engine.seats import CLOCK, SeatId
from questbox.engine.words import fold
from questbox_cli.render.boards import board_of
from questbox_cli.repl.session import Session


def play(session: Session, line: str) -> bool:
    """Play a typed move, and say whether it was a secret."""
    connection, hotseat = session.connection, session.hotseat
    seat, text = _split(session, line)
    if seat is None and connection.only is not None:
        connection.check_plays(connection.only)
    if seat is None:
        raise UsageError("Bots play every seat here. `seat NAME person` would take one over.")
    if seat != CLOCK:
        connection.check_plays(seat)
        if hotseat.private not in (None, seat):
            raise UsageError(f"This screen is private. `peek {session.onlooker.names[seat]}` hands it on.")
        if hotseat.private is None and hotseat.needs_privacy(seat):
            _check_spelled_out(session, text)
        text = _read_move(session, seat, text)
    if session.keyboard.attended and not _is_meant(session, seat, text):
        return False
    connection.tick()
    played = connection.seat(seat).play(text)
    connection.consent.forget_redo()
    if played.secret and hotseat.shared and hotseat.private is None:
        hotseat.wipe()
    return played.secret


def expanded(session: Session, line: str) -> str:
    """The line with a game's own short form written out, as it was meant when it was begun."""
    seat, text = _split(session, line)
    if seat is None or not (session.keyboard.attended and text.strip() and seat in session.hotseat.people):
        return line
    menu = session.menu_when_begun
    if menu is not None and menu.seat == seat:
        move = menu.board.expand(text.strip(), menu.editor)
    else:
        move = board_of(session.seat, seat).expand(text.strip())
    return f"{session.onlooker.names[seat]}: {move}" if move else line


def _split(session: Session, line: str) -> tuple[SeatId | None, str]:
    seat, text = session.onlooker.players.split_line(line)
    return session.hotseat.speaker if seat is None else seat, text


def _is_meant(session: Session, seat: SeatId, move: str) -> bool:
    """Ask before a move that ends the game, or gives much away."""
    if session.onlooker.over or seat == CLOCK:
        return True
    if fold(move) == "resign":
        instead = " `leave` would hand your seat to a bot." * (len(session.onlooker.players.people) > 1)
        return session.keyboard.confirm(f"Resigning ends the game for everybody.{instead} Resign?")
    player = session.connection.seat(seat)
    player.check(move)
    warning = board_of(session.seat, seat).warning(player.position.spell(player.position.judge(move)))
    return not warning or session.keyboard.confirm(f"{warning} Go ahead?")


def _check_spelled_out(session: Session, text: str) -> None:
    """Before a look behind the screen, "no" may mean "not yet", and a number picks from another list."""
    if fold(text).partition(" ")[0] not in session.onlooker.game.actions.first_words:
        raise UsageError("Your choices are behind the screen. Look first, or type a move in full.")


def _read_move(session: Session, seat: SeatId, text: str) -> str:
    """Read it against the position that was shown when it was begun: `accept` never takes a newer offer."""
    begun, now = session.menu_when_begun, session.shown_menu(seat)
    if begun is None or begun is now or begun.seat != seat:
        return now.read(text)
    return now.read_begun(text, begun)
