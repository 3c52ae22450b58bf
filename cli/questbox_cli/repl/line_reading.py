"""Deciding whether a typed line is a command or a move, and explaining a line that is neither."""

from questbox.engine.common_actions import CHAT
from questbox.engine.errors import MalformedMoveError
from questbox.engine.words import fold, listing, nearest, quoted
from questbox_cli.repl import guessing
from questbox_cli.repl.commands import COMMANDS, SYNONYMS
from questbox_cli.repl.guessing import GuessError
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.session import Session
from questbox_cli.repl.shorthand import abbreviated, starting_with, tidied_typing

TYPO_LIKENESS = 0.7  # how alike a word must be for a guess: "hlep" is `help`, but "sword" is not `swear`
SENTENCE_WORDS = 4  # more words than a command is likely to have


def command_in(session: Session, line: str) -> tuple[str, str] | None:
    """The name and the arguments of the command in a line; None if the line is to be played as a move.

    A line that fits a move is no command. One that is neither raises a MalformedMoveError.
    """
    player, text = session.game.split_line(line)
    word, _, rest = text.strip().partition(" ")
    word, actions, menu = fold(word), session.game.rulebook.game.actions, menu_of(session, player)
    if menu is not None and len(text.split()) >= SENTENCE_WORDS:
        _check_has_its_verb(session, menu, word, text.strip())
    if not word or word in (*actions.first_words, "timeout") or word.isdecimal():
        return None
    fits_a_move = menu is not None and (
        starting_with(word, menu.verbs) or menu.synonyms_of(word) or abbreviated(text, menu.moves)
    )
    usable = [name for name, command in COMMANDS.items() if word == name or command.offered(session)]
    if menu is not None and word not in COMMANDS and fits_a_move:
        if not rest:
            _check_unambiguous(menu, tidied_typing(word), [*actions.verbs, *usable])
        return None
    if rest and word not in (*COMMANDS, *SYNONYMS):  # "b 3" is not short for `board`
        usable = [name for name in usable if " " in COMMANDS[name].usage and name != "board"]
    names = starting_with(SYNONYMS.get(word, word), usable)
    if len(names) > 1:
        raise MalformedMoveError(f"{quoted(word)} could be {listing(names, 'or')}.")
    if names:
        name, arguments = names[0], rest.strip()
        if not arguments and name in ("peek", "hint", "moves") and player in session.game.update["players"]:
            arguments = player or ""  # "bob: hint" is `hint bob`
        return name, arguments
    if len(word) > 1 and starting_with(word, actions.verbs):
        return None
    raise _not_understood(session, menu, text.strip())


def _check_has_its_verb(session: Session, menu: Menu, word: str, text: str) -> None:
    """Suggest the verb if a long line is a move without it. A song may begin with any word, even a command."""
    has_verb = word == CHAT.verb or starting_with(word, menu.verbs) or menu.synonyms_of(word)
    if not has_verb and (meant := guessing.with_verb(session, menu, text)):
        raise GuessError("A move begins with its verb.", meant)


def _check_unambiguous(menu: Menu, word: str, first_words: list[str]) -> None:
    """Refuse a few letters that could mean something besides a move: "w" is `why` as much as `walk`."""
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
    """The error for a line that is neither a move nor a command, with the best guess at what was meant."""
    word, _, rest = text.partition(" ")
    word = fold(word)
    if word in map(fold, session.game.update["players"]):
        return MalformedMoveError(f"To speak as a player, put a colon after the name: `{word}: {rest}`.")
    unknown = f"There is no move or command {quoted(word)}."
    if menu and (meant := guessing.with_verb(session, menu, text)):
        return GuessError(unknown, meant)
    near = nearest(word, [*(menu.verbs if menu else []), *COMMANDS], TYPO_LIKENESS) if len(word) > 1 else None
    is_sentence = " " in tidied_typing(text)
    # "trun b3" and "rulse duel" are typos. "hello you" is not, since `help` needs no more words.
    is_typo = near is not None and (near not in COMMANDS or " " in COMMANDS[near].usage)
    if menu and is_sentence and not is_typo:
        return GuessError(unknown, guessing.as_chat(session, menu, text))
    if near:
        return MalformedMoveError(f"{unknown} Did you mean '{near}'? `help` tells more.")
    if menu:
        menu.check_as_choice(tidied_typing(text))
    now = f" {menu.advice()}" if menu and menu.moves else ""
    return MalformedMoveError(f"{unknown}{now} `help` tells more.")


def menu_of(session: Session, player: str | None) -> Menu | None:
    """The menu of the player whom a line names, or of the speaker; None for somebody who is not at this screen."""
    if player is None:
        return session.menus.current
    return session.menus.of(player) if player in session.game.here else None
