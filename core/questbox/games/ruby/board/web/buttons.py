"""What the courtyard asks for, and its picture buttons, in words for a child."""

from collections.abc import Iterable
from typing import NamedTuple

from questbox.engine.words import listing
from questbox.games.ruby.board.scene import Scene
from questbox.games.ruby.narration import rubies
from questbox.games.ruby.verse import lines_of

# The words and the picture for a move, or else for its verb. The page offers an edition's further moves.
LOOKS = {
    "stop": ("Stop", "hand"),
    "exchange": ("Swap", "swap"),
    "free": ("Free her", "princess"),
    "remount": ("Horse", "horse"),
    "buy": ("Buy", "chip"),
    "crusade": ("Crusade", "card-flag"),
    "pass": ("Pass", "hand"),
    "sing": ("Sing this", "lute"),
    "decline": ("No song", "hand"),
    "vote yes": ("Lovely!", "thumb-up"),
    "vote no": ("Oh dear", "thumb-down"),
}

# By phase: what is said to somebody who is asked, and to the others.
PROMPTS = {
    "roll": ("Tap the die!", "{asked} to roll"),
    "again": ("Roll again!", "{asked} may roll again"),
    "turn": ("Find another {card}!", "{asked} looks for another {card}"),
    "buy": ("Buy the {card} for {price}?", "{asked} has found the {card}"),
    "crusade": ("Take all the face-up cards?", "{asked} may go on a crusade"),
    "award": ("Who gets the princess?", "{asked} chooses who gets the princess"),
    "sing": ("Sing for the princess!", "{asked} must sing for the princess"),
    "vote": ("Did you like the song?", "Waiting for {asked} to vote"),
}


class PictureButton(NamedTuple):
    move: str
    words: str
    picture: str


def buttons_for(moves: Iterable[str]) -> list[PictureButton]:
    looks = {move: LOOKS.get(move) or LOOKS.get(move.partition(" ")[0]) for move in moves}
    return [PictureButton(move, *look) for move, look in looks.items() if look]


def offered_song(moves: Iterable[str]) -> list[str]:
    """The lines of the songbook's song, for a singer who would rather not write one."""
    songs = [move.removeprefix("sing ") for move in moves if move.startswith("sing ")]
    return lines_of(songs[0]) if songs else []


def prompt(scene: Scene, me: str | None) -> str:
    """The line that tells the viewer what to do, or who is awaited."""
    view = scene.view
    if scene.is_over:
        return scene.headline.sentence()
    if scene.in_race and not scene.first_caller:
        if me in view["asked"]:
            return f"Be first to call the {view['danger']}!"
        return f"Will {listing(view['asked'], 'or')} call the {view['danger']}?"
    if view["phase"] == "alarm":
        return scene.task()
    to_asked, to_others = PROMPTS.get(view["phase"], ("Your turn!", "Waiting for {asked}"))
    card = scene.squares[view["turned"]].card if view["turned"] else ""
    price = scene.config.edition.card_price
    if view["phase"] == "buy" and me and _wealth(scene, me) < price:
        to_asked = "You need {price} to buy the {card}."
    words = to_asked if me in view["asked"] else to_others
    return words.format(asked=listing(view["asked"]), card=card, price=rubies(price))


def _wealth(scene: Scene, name: str) -> int:
    knight = scene.knights[name]
    return knight.small + knight.large * scene.config.edition.large_price
