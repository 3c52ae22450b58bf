"""What one player can do in one position: the moves' numbers, and what a typed line means."""

from collections import Counter
from collections.abc import Collection

from questbox.engine.board import Draft
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.words import counted, fold, listing, quoted
from questbox.table.errors import StaleError
from questbox.table.presenting import board_of, choices_of
from questbox.table.updates import Update
from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.repl.shorthand import abbreviated, starting_with, tidied_typing

LONG_LIST = 12


class Menu:
    """The moves of one Update. It reads lines against that position, so that they mean what was shown."""

    def __init__(self, game: LiveGame, update: Update) -> None:
        self._client = game.client
        self.actions = game.rulebook.game.actions
        self.player, self.position, self.in_talk = update["player"], update["position"], update["in_talk"]
        self.board = game.board if self.player == update["viewer"] else board_of(update, pointing=True)
        self.meanings = {listed["move"]: listed["meaning"] for listed in update["moves"]}
        self.moves = self.numbered = list(self.meanings)
        self.choices = choices_of(update)
        self.forms = update["forms"]
        self.obvious = update["obvious"]
        self.advised = False  # whether `obvious` is a hint's
        self.editor: Draft | None = None  # only the full screen opens one

    def adapt_for_person(self, assisted: bool) -> None:
        """Adapt the numbers and Enter to a person at a terminal. A pipe keeps them, since scripts rely on them.

        Moves with a label on the board lose their number. Unless `assisted`, Enter plays no move that is fun to
        find.
        """
        labelled = {choice.move: choice.meaning for choice in self.choices if choice.labelled}
        self.leave_unnumbered(labelled)
        if not assisted:
            self.meanings |= {move: meaning for move, meaning in labelled.items() if meaning}
            if self.obvious and self.board.is_puzzle(self.obvious):
                self.obvious = ""

    def leave_unnumbered(self, on_board: Collection[str]) -> None:
        """Number only the other moves. In a long list the rare verbs come first, since its end may be cut off."""
        self.numbered = [move for move in self.moves if move not in on_board]
        if len(self.numbered) > LONG_LIST:
            often = Counter(move.split()[0] for move in self.numbered)
            self.numbered.sort(key=lambda move: often[move.split()[0]])

    @property
    def verbs(self) -> list[str]:
        """The first words of what can be done now."""
        return list(dict.fromkeys(text.split()[0] for text in self.moves + self.forms))

    def offers(self) -> list[tuple[str, str]]:
        helps = {action.verb: action.help for action in self.actions.blanks}
        open_ended = [form.split()[0] for form in self.forms if " " in form]
        verbs = [(f"{verb} " if verb in open_ended else verb, helps.get(verb, "")) for verb in self.verbs]
        return [*self.meanings.items(), *verbs]

    def read(self, text: str) -> str:
        """The full words for Enter, a number or an abbreviation. A MoveError if they are refused here."""
        words = text.split()
        if not words:
            if not self.obvious:
                raise MalformedMoveError(f"{self.advice()} `help` tells more.")
            return self.obvious
        if len(words) == 1 and text.strip().isdecimal():
            return self._by_number(words[0])
        for listed, meaning in self.meanings.items():
            if fold(text) == fold(meaning) and meaning.startswith(f"{listed} "):  # "roll the die"
                return listed
        verbs = self._verbs_for(words[0])
        full = " ".join(verbs + words[1:]) if len(verbs) == 1 else text
        try:
            return self.judge(full)
        except MalformedMoveError:
            if any(form.startswith(f"{fold(full)} ") for form in self.forms):
                return full  # a bare `sing` or `trade` wants one's own words, not the listed ones
            matches = abbreviated(text, self.moves) or (verbs if len(verbs) > 1 else [])
            if len(matches) > 1:
                some = [*matches[:5], counted(len(matches) - 5, "other")] if len(matches) > 6 else matches
                raise MalformedMoveError(f"{quoted(text.strip())} could be {listing(some, 'or')}.") from None
            return matches[0] if matches else full

    def read_begun(self, text: str, earlier: "Menu") -> tuple[str, "Menu"]:
        """Read a line that was begun under an earlier menu. What that one refuses may be in order by now.

        Returns the move, and the menu that gave it.
        """
        try:
            return earlier.read(text), earlier
        except (MoveError, StaleError):
            if not text.strip() or (earlier.in_talk and text.strip().isdecimal()):
                raise
        move = self.read(text)
        if self.in_talk and move in self.moves and fold(move) != fold(text.strip()):
            raise MoveError(
                "Somebody spoke while you were typing, so that was not played. "
                f"Look at the table: if you mean `{move}`, type it again."
            )
        return move, self

    def _by_number(self, number: str) -> str:
        if len(number) <= 6 and 1 <= int(number) <= len(self.numbered):
            return self.numbered[int(number) - 1]
        if self.moves and not self.numbered:
            raise MalformedMoveError(f"No move has a number now. {self.advice()}")
        raise MalformedMoveError(f"There is no move {quoted(number)}: the list has {len(self.numbered)}.")

    def advice(self) -> str:
        example = f", such as `{self.moves[0]}`" if self.moves else ""
        return f"Type a move{example}{', or its number' if self.numbered else ''}."

    def judge(self, text: str) -> str:
        """The full words of a legal move; a MoveError otherwise."""
        return self._client.read(f"{self.player}: {text}", position=self.position)

    def check_as_choice(self, text: str) -> None:
        """If all moves are one verb and one word, as in `turn b3`, raise the refusal of `text` as that word."""
        verbs = {move.split()[0] for move in self.moves}
        if len(verbs) == 1 and len(self.moves) > 1 and all(len(move.split()) == 2 for move in self.moves):
            try:
                self.judge(f"{verbs.pop()} {text}")
            except MalformedMoveError as error:
                raise MalformedMoveError(f"{error.message} {self.advice()}") from None

    def synonyms_of(self, word: str) -> list[str]:
        """The verbs of the present moves for which a word such as "yes" stands."""
        said = tidied_typing(word)
        return [
            each.verb for each in self.actions.blanks if each.verb in self.verbs and said in each.synonyms
        ]

    def _verbs_for(self, word: str) -> list[str]:
        every = self.actions.verbs
        if fold(word) not in self.verbs and (meant := self.synonyms_of(word)):
            return meant
        if fold(word) in self.actions.first_words:
            return [fold(word)]
        if now := starting_with(word, self.verbs):
            return now
        return [] if abbreviated(word, self.moves) else starting_with(word, every)
