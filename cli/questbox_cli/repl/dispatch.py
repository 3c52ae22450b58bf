"""Reading lines until the player leaves, and deciding whether each is a move or a command."""

from contextlib import suppress

from questbox.engine.common_actions import CHAT
from questbox.engine.errors import MalformedMoveError, MoveError, QuestboxError
from questbox.engine.words import fold, listing, nearest, quoted, tidy
from questbox_cli.repl import guessing, moving
from questbox_cli.repl.commands import COMMANDS, SYNONYMS, offered_commands
from questbox_cli.repl.guessing import GuessError
from questbox_cli.repl.keyboard import Offers
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.session import Session
from questbox_cli.repl.shorthand import abbreviated, neatened, starting_with

SLIP = 0.7  # how alike a word must be for a guess: "hlep" is `help`, but "sword" is not `swear`
SENTENCE = 4  # words, which are more than a command is likely to have


async def run_loop(session: Session) -> None:
    """An exception ends it when the player leaves, or the table goes on to the next game."""
    try:
        while not session.is_ended():
            line = await session.next_line(lambda typed: offers(session, typed))
            if line is not None and not line.startswith("#"):
                await handle(session, line)
    finally:
        session.hotseat.hand_back()


async def handle(session: Session, line: str) -> None:
    game, in_private = session.game, session.hotseat.private is not None
    try:
        if not (moving.is_picked(session, line) or game.shared):
            await session.news.tell_at_once()
        if not line and session.display.enter_hides:
            session.hotseat.hand_back()
        elif not line and game.speaker not in game.update["waiting_for"]:
            return
        elif (command := _command_in(session, meant := moving.expanded(session, line))) is not None:
            with session.screen.answering():
                await COMMANDS[command[0]].run(session, command[1])
            _remember(session, line, not in_private, lasting=True)
        else:
            secret = await moving.play(session, meant)
            _remember(session, line, not (secret or in_private), lasting=True)
    except QuestboxError as error:
        _refuse(session, line, error)
        # Worth mending with the up arrow, but it may be a secret move that went wrong.
        _remember(session, line, not game.shared, lasting=False)


def _refuse(session: Session, line: str, error: QuestboxError) -> None:
    if isinstance(error, MoveError) and (meant := guessing.with_name_first(session, line)):
        error = GuessError("A name goes first, with a colon.", meant)
    session.complain(error)
    if isinstance(error, GuessError) and session.keyboard.attended:
        session.suggest(error.meant)


def _remember(session: Session, line: str, harmless: bool, lasting: bool) -> None:
    if harmless and line and not line.isdecimal():
        session.keyboard.remember(line, lasting)


def _command_in(session: Session, line: str) -> tuple[str, str] | None:
    """The command that a line gives, and its arguments. A line that fits a move is no command."""
    player, text = session.game.split_line(line)
    word, _, rest = text.strip().partition(" ")
    word, actions, menu = fold(word), session.game.rulebook.game.actions, _menu_of(session, player)
    if menu is not None and len(text.split()) >= SENTENCE:
        _check_has_its_verb(session, menu, word, text.strip())
    if not word or word in (*actions.first_words, "timeout") or word.isdecimal():
        return None
    fits_a_move = menu is not None and (
        starting_with(word, menu.verbs) or menu.synonyms_of(word) or abbreviated(text, menu.moves)
    )
    usable = [name for name, command in COMMANDS.items() if word == name or command.offered(session)]
    if menu is not None and word not in COMMANDS and fits_a_move:
        if not rest:
            _check_unambiguous(menu, neatened(word), [*actions.verbs, *usable])
        return None
    if rest and word not in (*COMMANDS, *SYNONYMS):  # "b 3" is not short for `board`
        usable = [name for name in usable if " " in COMMANDS[name].usage and name != "board"]
    names = starting_with(SYNONYMS.get(word, word), usable)
    if len(names) > 1:
        raise MalformedMoveError(f"{quoted(word)} could be {listing(names, 'or')}.")
    if names:
        speaks_for = player if player in session.game.update["players"] else None
        return names[0], rest.strip() or (speaks_for or "" if names[0] in ("peek", "hint", "moves") else "")
    if len(word) > 1 and starting_with(word, actions.verbs):
        return None
    raise _not_understood(session, menu, text.strip())


def _check_has_its_verb(session: Session, menu: Menu, word: str, text: str) -> None:
    """A song may begin with any word, even with that of a command or of another move."""
    has_verb = word == CHAT.verb or starting_with(word, menu.verbs) or menu.synonyms_of(word)
    if not has_verb and (meant := guessing.with_verb(session, menu, text)):
        raise GuessError("A move begins with its verb.", meant)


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


def _not_understood(session: Session, menu: Menu | None, text: str) -> MalformedMoveError:
    word, _, rest = text.partition(" ")
    word = fold(word)
    if word in map(fold, session.game.update["players"]):
        return MalformedMoveError(f"To speak as a player, put a colon after the name: `{word}: {rest}`.")
    unknown = f"There is no move or command {quoted(word)}."
    if menu and (meant := guessing.with_verb(session, menu, text)):
        return GuessError(unknown, meant)
    near = nearest(word, [*(menu.verbs if menu else []), *COMMANDS], SLIP) if len(word) > 1 else None
    is_sentence = " " in neatened(text)
    # "trun b3" and "rulse duel" are slips. "hello you" is not, since `help` needs no more words.
    is_slip = near is not None and (near not in COMMANDS or " " in COMMANDS[near].usage)
    if menu and is_sentence and not is_slip:
        return GuessError(unknown, guessing.as_chat(session, menu, text))
    if near:
        return MalformedMoveError(f"{unknown} Did you mean '{near}'? `help` tells more.")
    if menu:
        menu.check_as_choice(neatened(text))
    now = f" {menu.advice()}" if menu and menu.moves else ""
    return MalformedMoveError(f"{unknown}{now} `help` tells more.")


def _menu_of(session: Session, player: str | None) -> Menu | None:
    if player is None:
        return session.menus.current
    return session.menus.of(player) if player in session.game.here else None


def offers(session: Session, typed: str) -> Offers:
    """Every line that could be typed now, for completion."""
    with suppress(MoveError):
        player, _ = session.game.split_line(typed)
        menu = _menu_of(session, player)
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
