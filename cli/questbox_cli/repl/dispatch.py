"""Reading lines until the player leaves, and deciding whether each is a move or a command."""

from contextlib import suppress

from questbox.engine.common_actions import CHAT
from questbox.engine.errors import MalformedMoveError, MoveError, QuestboxError
from questbox.engine.seats import SeatId
from questbox.engine.words import fold, listing, nearest, quoted, tidy
from questbox_cli.repl import moving
from questbox_cli.repl.commands import COMMANDS, SYNONYMS, offered_commands
from questbox_cli.repl.game_commands import LeaveError
from questbox_cli.repl.keyboard import Offers
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.session import Session
from questbox_cli.repl.shorthand import abbreviated, neatened, starting_with

SLIP = 0.7  # how alike a word must be for a guess: "hlep" is `help`, but "sword" is not `swear`


def run_loop(session: Session) -> bool:
    """Play until the player leaves. True if they want the next game."""
    try:
        while True:
            session.catch_up()
            typed = session.present()
            if session.connection.rematch_has_begun:
                return True
            line = typed or session.read(lambda typed: offers(session, typed))
            if line is not None and not line.lstrip().startswith("#"):
                handle(session, line.strip())
    except LeaveError as leaving:
        return leaving.again
    except (EOFError, KeyboardInterrupt):
        return False
    finally:
        session.hotseat.hand_back()
        session.connection.leave()


def handle(session: Session, line: str) -> None:
    in_private = session.hotseat.private is not None
    try:
        if line and not line.isdecimal():  # Enter and numbers mean only what the screen shows
            session.overtake_screen()
        if not line and session.enter_hides:
            session.hotseat.hand_back()
        elif not line and not _has_decision(session):
            return
        elif (command := _command_in(session, meant := moving.expanded(session, line))) is not None:
            with session.screen.answering():
                COMMANDS[command[0]].run(session, command[1])
            _remember(session, line, not in_private, lasting=True)
        else:
            secret = moving.play(session, meant)
            _remember(session, line, not (secret or in_private), lasting=True)
    except QuestboxError as error:
        session.complain(error)
        # Worth mending with the up arrow, but it may be a secret move that went wrong.
        _remember(session, line, not session.hotseat.shared, lasting=False)


def _has_decision(session: Session) -> bool:
    return session.hotseat.speaker in session.onlooker.waiting


def _remember(session: Session, line: str, harmless: bool, lasting: bool) -> None:
    if harmless and line and not line.isdecimal():
        session.keyboard.remember(line, lasting)


def _command_in(session: Session, line: str) -> tuple[str, str] | None:
    """The command that a line gives, and its arguments. A line that fits a move is no command."""
    seat, text = session.onlooker.players.split_line(line)
    word, _, rest = text.strip().partition(" ")
    word = fold(word)
    verbs = session.onlooker.game.actions.verbs
    if not word or word in (*session.onlooker.game.actions.first_words, "timeout") or word.isdecimal():
        return None
    menu = _menu_of(session, seat)
    fits_a_move = menu is not None and (
        starting_with(word, menu.verbs) or menu.synonyms_of(word) or abbreviated(text, menu.moves)
    )
    usable = [name for name, command in COMMANDS.items() if word == name or command.offered(session)]
    if menu is not None and word not in COMMANDS and fits_a_move:
        if not rest:
            _check_unambiguous(menu, neatened(word), [*verbs, *usable])
        return None
    if rest and word not in (*COMMANDS, *SYNONYMS):  # "b 3" is not short for `board`
        usable = [name for name in usable if " " in COMMANDS[name].usage and name != "board"]
    names = starting_with(SYNONYMS.get(word, word), usable)
    if len(names) > 1:
        raise MalformedMoveError(f"{quoted(word)} could be {listing(names, 'or')}.")
    if names:
        speaks_for = session.onlooker.names[seat] if seat is not None and seat >= 0 else ""
        return names[0], rest.strip() or (speaks_for if names[0] in ("peek", "hint", "moves") else "")
    if len(word) > 1 and starting_with(word, verbs):
        return None
    raise _not_understood(session, menu, word, rest)


def _check_unambiguous(menu: Menu, word: str, first_words: list[str]) -> None:
    """A few letters never play a move that they may not mean: "w" is `why` as much as `walk`."""
    meant = starting_with(word, menu.verbs) or abbreviated(word, menu.moves)
    whole = menu.synonyms_of(word) or any(word in fold(move).split() for move in meant)
    if whole or len(meant) != 1 or meant == [menu.obvious]:
        return
    if rivals := [name for name in starting_with(word, first_words) if name not in meant]:
        raise MalformedMoveError(f"{quoted(word)} could be {listing(meant + rivals, 'or')}.")
    begins_a_listed_verb = any(move.startswith(word) for move in menu.moves)
    if len(word) < 3 and not begins_a_listed_verb and meant[0].split()[-1] not in ("yes", "no"):
        raise MalformedMoveError(f"If you mean `{meant[0]}`, type more of it.")


def _not_understood(session: Session, menu: Menu | None, word: str, rest: str) -> MalformedMoveError:
    if word in map(fold, session.onlooker.names):
        return MalformedMoveError(f"To speak as a player, put a colon after the name: `{word}: {rest}`.")
    open_verbs = menu.verbs if menu else []
    near = nearest(word, [*open_verbs, *COMMANDS], SLIP) if len(word) > 1 else None
    if menu and not near:
        menu.check_as_choice(neatened(f"{word} {rest}"))
    guess = f" Did you mean '{near}'?" if near else ""
    now = f" {menu.advice()}" if menu and menu.moves and not near else ""
    return MalformedMoveError(f"There is no move or command {quoted(word)}.{guess}{now} `help` tells more.")


def _menu_of(session: Session, seat: SeatId | None) -> Menu | None:
    if seat is None:
        return session.menu
    return session.menu_for(seat) if seat in session.hotseat.people else None


def offers(session: Session, typed: str) -> Offers:
    """Every line that could be typed now, for completion."""
    with suppress(MoveError):
        seat, _ = session.onlooker.players.split_line(typed)
        menu = _menu_of(session, seat)
        lines = [] if menu is None else menu.offers()
        if seat is not None:
            speaker = tidy(typed).partition(" ")[0]
            return [(f"{speaker} {line}", meaning) for line, meaning in lines]
        lines += [] if menu is None else [(f"{CHAT.verb} ", CHAT.help)]
        for name, command in offered_commands(session).items():
            lines.append((name, command.help))
            lines += [(f"{name} {argument}", meaning) for argument, meaning in command.arguments(session)]
        if session.hotseat.shared:
            lines += [
                (f"{name}: ", f"Speak as {name}.")
                for name in session.onlooker.players.named(session.hotseat.people)
            ]
        return lines
    return ()
