"""The board in words: what can be pointed at, and the table for a screen reader."""

from collections.abc import Sequence

from questbox.engine.board import Choice
from questbox.engine.seats import SeatId
from questbox.engine.words import counted, listing
from questbox.games.ruby.config import DANGER_LEVEL, PRINCESS_LEVEL, TOP_LEVEL, RubyConfig
from questbox.games.ruby.verse import lines_of
from questbox.games.ruby.view import RubyView


def board_choices(config: RubyConfig, view: RubyView, viewer: SeatId, moves: Sequence[str]) -> list[Choice]:
    places = [move.removeprefix("turn ") for move in moves if move.startswith("turn ")]
    return [Choice(f"turn {place}", (place,), _lying(view, place), labelled=True) for place in places]


def board_is_puzzle(config: RubyConfig, view: RubyView, viewer: SeatId, move: str) -> bool:
    return move.startswith("turn ")


def _lying(view: RubyView, place: str) -> str:
    """What a card is, but not whether it makes a pair."""
    seen = view["course"][place]
    if seen["card"] is None:
        return "a face-down card"
    if seen["card"] == view["danger"]:
        return f"the {seen['card']}, who has caught the princess"
    return f"the {seen['card']}" + ("" if seen["face_up"] else ", face down")


def board_describe(config: RubyConfig, view: RubyView, viewer: SeatId, part: str) -> str:
    kind, _, name = part.partition(" ")
    if part in view["course"]:
        return f"{part}: {_lying(view, part)}."
    return _knight(config, view, name) if kind in ("small", "large", "score") else ""


def _rubies(count: int, size: str) -> str:
    return f"{count} {size} {'ruby' if count == 1 else 'rubies'}"


def _knight(config: RubyConfig, view: RubyView, name: str) -> str:
    knight = view["players"][name]
    square = knight["square"]
    if square not in view["course"]:
        square = "the start" if square == "start" else f"the {square}'s corner"
    told = (
        f"{name} is at {square}{', on foot' * knight['on_foot']}, with {_rubies(knight['large'], 'large')} and "
        f"{_rubies(knight['small'], 'small')}: {knight['score']} of {config.full_castle}."
    )
    if (spare := knight["large"] - config.large_spaces) > 0:
        told += f" {_rubies(spare, 'spare large')} {'does' if spare == 1 else 'do'} not count."
    return told


def board_sentences(config: RubyConfig, view: RubyView, viewer: SeatId) -> list[str]:
    told = [f"Round {view['round']}, {view['turn']}'s turn."]
    if view["winner"]:
        told = [f"{view['winner']} has filled the castle."]
    elif view["phase"] == "over":
        told = ["The game is over, with no castle full."]
    elif view["turned"]:
        told.append(f"The first card is {_lying(view, view['turned'])}, on {view['turned']}.")
    for heading, face_up in (("Face up", True), ("Face down, but seen", False)):
        cards = [
            f"{seen['card']} on {place}"
            for place, seen in view["course"].items()
            if seen["card"] and seen["face_up"] == face_up and place != view["turned"]
        ]
        told += [f"{heading}: {listing(cards)}."] if cards else []
    if unknown := [place for place, seen in view["course"].items() if not seen["card"]]:
        told.append(f"Not seen yet: {', '.join(unknown)}.")
    for name, knight in view["players"].items():
        extras = [f"Side {knight['side']}."]
        extras += [f"Bought: {listing(knight['bought'])}."] if knight["bought"] else []
        extras += [f"{counted(knight['saves'], 'save')}."] if knight["saves"] else []
        told.append(" ".join([_knight(config, view, name), *extras]))
    return told if view["phase"] == "over" else told + _princess(config, view)


def _princess(config: RubyConfig, view: RubyView) -> list[str]:
    told = []
    if view["phase"] in ("alarm", "award"):
        told.append(f"The Rubylight is on. Who has the {view['danger']} card?")
    elif view["danger"]:
        told.append(f"The {view['danger']} has caught the princess. Roll a 6 or find the {view['danger']}.")
    elif config.level >= PRINCESS_LEVEL:
        light = " The Rubylight is off." * (config.level >= DANGER_LEVEL)
        told.append(f"{view['princess'] or 'Nobody'} protects the princess.{light}")
    if config.level == TOP_LEVEL:
        jackpot = view["jackpot"]
        told.append(f"The jackpot holds {jackpot['large']} large and {_rubies(jackpot['small'], 'small')}.")
    if view["phase"] == "vote":
        told.append(f"The song: {' / '.join(lines_of(config.edition.bleep(view['songs'][-1])))}")
    return told
