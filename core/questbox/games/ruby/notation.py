"""Moves as words."""

from typing import Final

from questbox.engine.errors import MalformedMoveError
from questbox.engine.move import Move
from questbox.engine.state import NOBODY
from questbox.engine.words import read_word
from questbox.games.ruby import cards, moves, rubies, story, verse
from questbox.games.ruby.edition import FIRST_SYMBOL
from questbox.games.ruby.state import AGAIN, ALARM, BUY, Knight, RubyState
from questbox.games.ruby.table import Table

_VOTES: Final = ["no", "yes"]
_WHAT: Final = {"turn": "place", "call": "danger", "award": "player", "vote": "vote"}
_USAGE: Final = {
    "turn": "Say which card to turn, like this: turn b2.",
    "call": "Name the danger: call DANGER.",
    "award": "Say who gets the princess: award NAME.",
    "vote": "Say 'vote yes' or 'vote no'.",
    "sing": "Sing two lines that rhyme: sing LINE / LINE.",
    "say": "Add your words: say TEXT.",
}
_MEANINGS: Final = {
    "stop": "end your turn",
    "call": "save the princess",
    "award": "give this knight the princess",
    "sing": "sing this song, or make up your own",
    "decline": "do not sing, and get nothing",
}


def _choices(table: Table, verb: str) -> list[str]:
    if verb == "turn":
        return table.place_names
    if verb == "call":
        return table.edition.dangers
    return table.names if verb == "award" else _VOTES


def parse(table: Table, verb: str, rest: str) -> Move:
    if verb not in _USAGE:
        if rest:
            raise MalformedMoveError(f"'{verb}' takes no more words.")
        return Move(verb)
    if not rest:
        raise MalformedMoveError(_USAGE[verb])
    if verb in _WHAT:
        return Move(verb, (read_word(rest, _choices(table, verb), _WHAT[verb]),))
    if verb == "sing":
        rest = verse.LINE_BREAK.join([line.strip() for line in rest.split("/") if line.strip()]) or rest
        if not moves.fits_a_move(rest):
            raise MalformedMoveError("That song is too long. Sing a shorter one.")
    return Move(verb, (), rest)


def spell(table: Table, move: Move) -> str:
    if move.args:
        return f"{move.verb} {_choices(table, move.verb)[move.args[0]]}"
    return f"{move.verb} {move.text}" if move.text else move.verb


def explain(state: RubyState, knight: Knight, move: Move) -> str:
    edition = state.table.edition
    verb = move.verb
    if verb == "roll":
        return "roll again" if state.phase == AGAIN else "roll the die"
    if verb == "turn":
        return _explain_card(state, knight.seat, move.args[0])
    if verb == "exchange":
        return f"swap {story.rubies(edition.large_price, 0)} for a large one"
    if verb == "buy":
        return f"keep the card, for {story.rubies(edition.card_price, 0)}"
    if verb == "remount":
        return f"buy your horse back for {story.rubies(edition.horse_price, 0)}"
    if verb == "crusade":
        return f"take the face-up cards ({len(cards.face_up_places(state))}), for a small ruby each"
    if verb == "vote":
        return "the song frees the princess" if move.args[0] else "the singer gets a large ruby instead"
    if verb == "free":
        owes = state.previous not in (NOBODY, knight.seat) and rubies.wealth(state.table, knight) > 0
        return "free the princess" + (f", and pay {state.table.names[state.previous]}" if owes else "")
    if verb == "pass":
        if state.phase == ALARM:
            return "do not call"
        return "put the card back" if state.phase == BUY else "leave the cards, and ride on"
    return _MEANINGS.get(verb, "")


def _explain_card(state: RubyState, seat: int, place: int) -> str:
    """Only what everybody has seen: others may be watching the menu."""
    if not state.shown >> place & 1:
        return "face down"
    card = state.course[place]
    name = state.card_name(card)
    if card < FIRST_SYMBOL:
        return (
            f"{name}: frees the princess"
            if card == state.danger and not state.knights[seat].on_foot
            else name
        )
    return f"{name}: a pair!" if card == state.course[state.turned] else name
