"""What one player can do in one position: to show, to complete, and to read a typed line against."""

from itertools import groupby, product

from rich.text import Text

from questbox.engine.action import AnyAction
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.words import counted, fold, listing, quoted
from questbox.match.seat import Seat
from questbox_cli.render.look import flow
from questbox_cli.render.screen import Screen
from questbox_cli.repl.shorthand import abbreviated, neatened, starting_with

_NUMBER = "bold cyan"


class Menu:
    """It keeps its own guess at the position, so that a line means what it did when it was begun."""

    def __init__(self, player: Seat, onlookers: bool = False) -> None:
        game, state, seat = player.game, player.guess(), player.id
        self.onlookers = onlookers
        self.in_talk = player.in_talk
        self.actions, self.state, self.seat = game.actions, state, seat
        listed = game.actions.legal(state, seat)
        shown = [move for move in listed if not (onlookers and move.betrays(state, seat))]
        self.moves = [move.spell(state, seat) for move in shown]
        self.meanings = [move.explain(state, seat) for move in shown]
        self.forms = game.actions.forms(state, seat)
        obvious = game.actions.obvious(state, seat) if seat in player.waiting else None
        # With onlookers, whether there is an obvious move may itself depend on a secret.
        hidden = onlookers and player.in_private
        self.obvious = (
            obvious.spell(state, seat) if obvious is not None and obvious in shown and not hidden else ""
        )

    @property
    def verbs(self) -> list[str]:
        """The first words of what can be done now."""
        return list(dict.fromkeys(text.split()[0] for text in self.moves + self.forms))

    def offers(self) -> list[tuple[str, str]]:
        helps = {action.verb: action.help for action in self.actions.blanks}
        open_ended = [form.split()[0] for form in self.forms if " " in form]
        verbs = [(verb + " " * (verb in open_ended), helps.get(verb, "")) for verb in self.verbs]
        return [*zip(self.moves, self.meanings, strict=True), *verbs]

    # Reading

    def read(self, text: str) -> str:
        """The full words for Enter, a number or an abbreviation. A MoveError if they are refused here."""
        words = text.split()
        if not words:
            if not self.obvious:
                raise MalformedMoveError("Type a move or its number. `help` tells more.")
            return self.obvious
        if len(words) == 1 and text.strip().isdecimal():
            if len(words[0]) > 6 or not 1 <= int(words[0]) <= len(self.moves):
                raise MalformedMoveError(
                    f"There is no move {quoted(words[0])}: the list has {len(self.moves)}."
                )
            return self.moves[int(words[0]) - 1]
        for listed, meaning in zip(self.moves, self.meanings, strict=True):
            if fold(text) == fold(meaning) and meaning.startswith(f"{listed} "):  # "roll the die"
                return listed
        verbs = self._verbs_for(words[0])
        full = " ".join(verbs + words[1:]) if len(verbs) == 1 else text
        try:
            move = self._judge(full)
        except MalformedMoveError:
            if any(form.startswith(f"{fold(full)} ") for form in self.forms):
                return full  # a bare `sing` or `trade` wants one's own words, not the listed ones
            matches = abbreviated(text, self.moves) or (verbs if len(verbs) > 1 else [])
            if len(matches) > 1:
                some = [*matches[:5], counted(len(matches) - 5, "other")] if len(matches) > 6 else matches
                raise MalformedMoveError(f"{quoted(text.strip())} could be {listing(some, 'or')}.") from None
            return matches[0] if matches else full
        return move.spell(self.state, self.seat)

    def _judge(self, text: str) -> AnyAction:
        try:
            return self.actions.judge(self.state, self.seat, text)
        except MalformedMoveError:
            raise
        except MoveError as refusal:
            if self.onlookers:
                move = self.actions.parse(self.state, self.seat, text)
                if move.betrays(self.state, self.seat):
                    name = self.state.name(self.seat)
                    message = f"That is refused, and the reason may be a secret. Try it after `peek {name}`."
                    raise MoveError(message) from refusal
            raise

    def check_as_choice(self, text: str) -> None:
        """Where all moves are one verb and one word, as in `turn b3`, raise the game's reason against this choice."""
        verbs = {move.split()[0] for move in self.moves}
        if len(verbs) == 1 and len(self.moves) > 1 and all(len(move.split()) == 2 for move in self.moves):
            try:
                self._judge(f"{verbs.pop()} {text}")
            except MalformedMoveError as error:
                advice = f"Type a move, such as `{self.moves[0]}`, or its number."
                raise MalformedMoveError(f"{error.message} {advice}") from None

    def synonyms_of(self, word: str) -> list[str]:
        """The open verbs that a word such as "yes" stands for."""
        said = neatened(word)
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

    # Showing

    def lines(self, screen: Screen, room: int) -> list[Text]:
        """The richest layout that fits in `room` lines."""
        width = screen.look.width
        also = [Text("or type: " * (n == 0) + form, "italic") for n, form in enumerate(self.forms)]
        explained = [self._item(n, explained=True) for n in range(len(self.moves))]
        bare = [self._item(n) for n in range(len(self.moves))]
        layouts = (
            explained + flow(also, width),
            flow(explained + also, width),
            flow(bare + also, width),
            flow(self._grouped() + also, width),
        )
        for lines, layout in product((room - 1, room), layouts):  # a spare line goes to the story
            if len(layout) <= lines and all(line.cell_len <= width for line in layout):
                return layout
        items = dict(enumerate(self._grouped()))
        more = [*also[:1], Text("(`moves` lists all)", "italic")]
        for number in self._least_missed()[:-2]:
            if len(flow([*items.values(), *more], width)) <= room:
                break
            del items[number]
        shown = flow([*items.values(), *(also if len(items) == len(self.moves) else more)], width)
        return [part for line in shown for part in line.wrap(screen.console, width)]

    def _least_missed(self) -> list[int]:
        """The order in which moves leave a list that is too long: each verb's first goes last."""
        verbs = [move.split()[0] for move in self.moves]
        return sorted(range(len(verbs)), key=lambda n: (verbs[:n].count(verbs[n]), n), reverse=True)

    def show_all(self, screen: Screen) -> None:
        for number in range(len(self.moves)):
            label = Text(f"{f'[{number + 1}]':>4} ", _NUMBER)
            screen.say(self._item(number, explained=True)[len(f"[{number + 1}] ") :], lead=label)
        for form in self.forms:
            screen.say(form, "italic", lead="or type: ")

    def _item(self, number: int, explained: bool = False, words: str = "") -> Text:
        item = Text.assemble((f"[{number + 1}]", _NUMBER), " ", (words or self.moves[number], "bold"))
        return item + f" - {self.meanings[number]}" if explained and self.meanings[number] else item

    def _grouped(self) -> list[Text]:
        """A long run of moves that begin alike says its first word once."""
        items = []
        for verb, run in groupby(range(len(self.moves)), lambda number: self.moves[number].split()[0]):
            numbers = list(run)
            rests = [self.moves[number].partition(" ")[2] for number in numbers]
            if len(numbers) < 8 or not all(rests):
                items += [self._item(number) for number in numbers]
                continue
            shortened = [self._item(number, words=rest) for number, rest in zip(numbers, rests, strict=True)]
            items += [Text.assemble((f"{verb}: ", "bold"), shortened[0]), *shortened[1:]]
        return items
