"""The registry of one game's actions: it lists moves, and finds the class that reads a line."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, TypeVar, final

from mypy_extensions import i64

from questbox.engine.action import NO_MOVES, Action, AnyAction
from questbox.engine.attributes import fields_of
from questbox.engine.chance import scramble
from questbox.engine.common_actions import CHAT, RESIGN
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.logic import Verbs
from questbox.engine.phase import ALL_PHASES, Phase
from questbox.engine.seats import CLOCK, SeatId
from questbox.engine.state import State
from questbox.engine.words import read_move_text, read_word

S = TypeVar("S", bound=State[Any])


@final
class _Link:
    """One verb of a chain. Compiled code follows it without the type check that each item of a list needs."""

    def __init__(self, blank: AnyAction, rest: "_Link | None") -> None:
        self.blank: Final = blank
        self.rest: Final = rest


@final
class _Listing:
    """The verbs that are open in one phase, in the order in which their moves are listed."""

    def __init__(self, blanks: list[AnyAction], rearrange: Callable[..., list[AnyAction]] | None) -> None:
        self.first: _Link | None = None
        for blank in blanks[::-1]:
            self.first = _Link(blank, self.first)
        self.rearrange = rearrange


class ActionRegistry(Generic[S]):
    """The actions of one game in one edition. Lists that it returns may be shared, so never change them."""

    def __init__(
        self,
        verbs: Verbs[S],
        actions: Sequence[type[Action[S]]],
        end_rule: str,
        added: Sequence[type[Action[S]]] = (),
    ) -> None:
        """Of two actions with one verb, the later replaces the earlier. The `added` are other packages'."""
        by_verb: dict[str, Action[S]] = {}
        self._replacements: dict[type, Any] = {}
        for action in [*actions, *added]:
            blank = action()
            if blank.verb in by_verb:
                replaced = type(by_verb[blank.verb])
                earlier = [old for old, new in self._replacements.items() if new is replaced]
                self._replacements |= dict.fromkeys([*earlier, replaced], action)
            by_verb[blank.verb] = blank
        self.blanks = list(by_verb.values())  # in the order that help shows
        self.verbs = list(by_verb)
        own = [action().verb for action in actions] if added else self.verbs
        self.added_verbs = [verb for verb in self.verbs if verb not in own]  # unknown to the game's bots
        self.timeout: Action[S] = verbs.timeout()
        self.has_replacements = bool(self._replacements)
        self._own_say = by_verb.get(CHAT.verb)
        self._end_rule = end_rule
        self._obvious = verbs.obvious
        self._readers: list[Action[Any]] = [*self.blanks, RESIGN, CHAT]
        self.first_words = [*self.verbs, RESIGN.verb, *([] if CHAT.verb in by_verb else [CHAT.verb])]
        self._in_form_order = _ordered(self.blanks, verbs.form_order)
        self._listings = _listings(_ordered(self.blanks, verbs.listing_order), verbs)

    def legal(self, state: S, seat: SeatId) -> list[Action[S]]:
        """The listed moves; never empty for a seat that is waited for. Always taking the first ends the game."""
        listing = self._listings[state.phase_for(seat).number]
        moves: list[Action[S]] = NO_MOVES
        shared = True
        link = listing.first
        while link is not None:
            more = link.blank.listed(state, seat)
            link = link.rest
            if not more:
                continue
            # Most decisions have one verb, whose list need not be copied.
            if moves is NO_MOVES:
                moves = more
            elif shared:
                moves, shared = moves + more, False
            else:
                moves += more  # compiled, this is quicker than `extend`
        if listing.rearrange is not None:
            moves = listing.rearrange(state, moves)
        return [self.adopt(move) for move in moves] if self.has_replacements else moves

    def draw(self, state: S, seat: SeatId, key: i64, step: i64, lists: list[list[AnyAction]]) -> Action[S]:
        """One of the `legal` moves, each as likely as the next, picked by a key and a counter.

        Joining the verbs' lists would take a fifth of a playout, so they are only collected in `lists`: a buffer
        of the caller's, with a place for each verb.
        """
        listing = self._listings[state.phase_for(seat).number]
        count: i64 = 0
        link = listing.first
        if listing.rearrange is not None or self.has_replacements:
            lists[0] = moves = self.legal(state, seat)
            count, link = len(moves), None
        used: i64 = 0
        while link is not None:
            moves = link.blank.listed(state, seat)
            link = link.rest
            if moves:
                lists[used] = moves
                used += 1
                count += len(moves)
        if count == 1:
            return lists[0][0]
        if not count:
            raise IndexError(f"{state.name(seat)} has no listed move to draw")
        index = (scramble(key, step) * count) >> 32
        for moves in lists:
            if index < len(moves):
                break
            index -= len(moves)
        return moves[index]

    def forms(self, state: S, seat: SeatId) -> list[str]:
        """Patterns for the moves that are open now but not listed."""
        if state.ending is not None:
            return []
        phase = state.phase_for(seat)
        open_now = [blank for blank in self._in_form_order if not blank.phases or phase in blank.phases]
        return [form for blank in open_now for form in blank.forms(state, seat)]

    def obvious(self, state: S, seat: SeatId) -> Action[S] | None:
        """The move that a bare Enter plays: one that nobody would regret."""
        moves = self.legal(state, seat)
        if not moves or self._obvious is None:
            return moves[0] if len(moves) == 1 else None
        move = self._obvious(state, seat, moves)
        return None if move is None else self.adopt(move)

    def parse(self, state: S, seat: SeatId, text: str) -> Action[S]:
        """The move that `text` stands for, which may yet be illegal."""
        verb, _, rest = read_move_text(text).partition(" ")
        if seat == CLOCK:
            blank = self.timeout
            read_word(verb, [blank.verb], "move")
        else:
            blank = self._readers[read_word(verb, self.first_words, "move")]
        self.refuse_if_over(state)
        if blank is self._own_say:
            try:
                blank.check_open(state, seat)
            except MoveError:
                blank = self._readers[-1]
        return self.adopt(blank.parse(state, seat, rest))

    def check(self, state: S, seat: SeatId, move: Action[S]) -> None:
        """Raise MoveError unless the move is legal. Nothing changes."""
        self.refuse_if_over(state)
        move.check_open(state, seat)
        move.check(state, seat)

    def judge(self, state: S, seat: SeatId, text: str) -> Action[S]:
        """The legal move that `text` stands for; a MoveError otherwise. Nothing changes."""
        move = self.parse(state, seat, text)
        self.check(state, seat, move)
        return move

    def refusal_of_chat(self, state: S, seat: SeatId) -> MoveError:
        """The error that the game's own rules have for a `say` which is accepted only as chat."""
        if self._own_say is not None:
            try:
                self._own_say.check_open(state, seat)
            except MoveError as refusal:
                return refusal
        return MalformedMoveError("This game has no move 'say': it is only chat.")

    def refuse_if_over(self, state: S) -> None:
        if state.ending is not None:
            raise MoveError("The game is over.", self._end_rule)

    def adopt(self, move: Action[S]) -> Action[S]:
        """The same move in the class that this edition uses for its verb."""
        replacement = self._replacements.get(type(move)) if self.has_replacements else None
        if replacement is None:
            return move
        adopted: Action[S] = replacement(**fields_of(move))
        return adopted


def _ordered(blanks: list[Action[S]], order: Sequence[type[Action[S]]]) -> list[Action[S]]:
    """Those that `order` names come first, so that a verb which it forgets is still listed."""
    first = [blank for action in order for blank in blanks if isinstance(blank, action)]
    return list({blank.verb: blank for blank in first + blanks}.values())


def _listings(blanks: list[Action[S]], verbs: Verbs[S]) -> list[_Listing]:
    """Indexed by a phase's number."""
    phases: list[Phase] = [phase for blank in blanks for phase in blank.phases]
    nothing = _Listing([], None)
    listings = [nothing] * len(ALL_PHASES)
    for phase in set(phases):
        open_then = [blank for blank in blanks if phase in blank.phases]
        listings[phase.number] = _Listing(open_then, verbs.rearrange.get(phase))
    return listings


def log_line(state: S, seat: SeatId, move: Action[S]) -> str:
    """The canonical line for a move that is about to be played."""
    return f"{'clock' if seat == CLOCK else state.name(seat)}: {move.spell(state, seat)}"
