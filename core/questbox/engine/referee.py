"""The rules that all games share: starting, reading a move, resigning, the clock and who has won."""

from typing import Any, Final

from questbox.engine.box import Box
from questbox.engine.chance import Rng
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.events import REFEREE, Event, Json
from questbox.engine.game import Game
from questbox.engine.move import Move
from questbox.engine.setup import Setup
from questbox.engine.state import FINISHED, FORFEIT, State
from questbox.engine.words import read_move_text, read_word

CLOCK: Final = -3  # the seat of whoever plays `clock: timeout`
RESIGN: Final = Move("resign")
TIMEOUT: Final = Move("timeout")


def begin(game: Game[Any], seed: int, setup: Json, events: list[Event] | None = None) -> State:
    """The opening position."""
    chosen = Setup(game.names, setup)
    state: State = game.start(Rng.seeded(seed), chosen, events)
    chosen.table.finish()
    if chosen.over:
        state.ending = FINISHED
    return state


def refuse_if_over(box: Box, state: State) -> None:
    if state.ending:
        raise MoveError("The game is over.", box.end_rule)


def judge(box: Box, game: Game[Any], state: State, seat: int, text: str) -> Move:
    """The legal move that `text` stands for; a MoveError otherwise. Nothing changes."""
    word, _, rest = read_move_text(text).partition(" ")
    verbs = [TIMEOUT.verb] if seat == CLOCK else [*(verb.word for verb in box.verbs), RESIGN.verb]
    verb = verbs[read_word(word, verbs, "move")]
    refuse_if_over(box, state)
    if verb in (RESIGN.verb, TIMEOUT.verb):
        if rest:
            raise MalformedMoveError(f"'{verb}' takes no more words.")
        if seat == CLOCK and game.talk(state) is None:
            raise MoveError("No sand timer is running.", box.clock_rule)
        return TIMEOUT if seat == CLOCK else RESIGN
    move = game.parse(state, seat, verb, rest)
    game.check(state, seat, move)
    return move


def log_line(game: Game[Any], state: State, seat: int, move: Move) -> str:
    """The canonical line for a move that is about to be played."""
    if seat == CLOCK:
        return "clock: timeout"
    return f"{game.names[seat]}: {move.verb if move is RESIGN else game.spell(state, seat, move)}"


def carry_out(game: Game[Any], state: State, seat: int, move: Move) -> None:
    """Play a move that was judged or listed."""
    if move is RESIGN:
        state.ending = FORFEIT
        state.resigned = seat
        state.reveals += 1  # the end lifts every screen
        state.tell("resign", "", f"{game.names[seat]} resigns.", {"player": game.names[seat]})
    elif move is TIMEOUT:
        game.time_out(state)
    else:
        game.apply(state, seat, move)


def total(parts: dict[str, int | None]) -> int | None:
    """The sum of a score's parts, or None if any is secret."""
    points = 0
    for part in parts.values():
        if part is None:
            return None
        points += part
    return points


def totals(game: Game[Any], state: State) -> list[int]:
    return [total(game.score(state, seat, REFEREE)) or 0 for seat in range(len(game.names))]


def winners(game: Game[Any], state: State) -> list[int]:
    """Nobody until the game is over; then whom the rules name, or else the best of those who did not resign."""
    if not state.ending:
        return []
    named = game.champion(state) if state.ending == FINISHED else []
    if named:
        return named
    points = totals(game, state)
    seats = [seat for seat in range(len(points)) if seat != state.resigned]
    best = max([points[seat] for seat in seats])
    return [seat for seat in seats if points[seat] == best]
