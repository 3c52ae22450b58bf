"""The board for a browser. board.html draws it, from a `Scene` and the values that are worked out here."""

from collections.abc import Sequence
from pathlib import Path

from questbox.engine.events import EventData, EventDoc
from questbox.games.ruby.board.scene import Scene
from questbox.games.ruby.board.web.buttons import buttons_for, offered_song, prompt
from questbox.games.ruby.board.web.course import Course

FOLDER = Path(__file__).parent

# The cards that art.svg has a picture for.
PICTURES = frozenset(
    {"arrow", "crown", "flag", "harp", "moon", "ring", "rose", "shield", "star", "sun", "sword", "tower"}
    | {"monster", "witch", "wizard", "dragon"}
)


def values(scene: Scene, viewer: int) -> dict[str, object]:
    me = scene.config.names[viewer] if viewer >= 0 else None
    return {
        "scene": scene,
        "course": Course(scene),
        "pictures": PICTURES,
        "peeked": _peeked(scene, me),
        "prompt": prompt(scene, me),
        "buttons_for": buttons_for,
        "offered_song": offered_song,
        "data_by_kind": _data_by_kind,
    }


def _data_by_kind(events: Sequence[EventDoc], at: int) -> dict[str, EventData]:
    """What happened in one line of the log."""
    return {event["kind"]: event["data"] for event in events if event["at"] == at}


def _peeked(scene: Scene, me: str | None) -> list[str]:
    """The places whose cards the viewer is shown during an alarm. At other times they must be remembered."""
    if me is None or scene.view["phase"] != "alarm" or not scene.knights[me].is_asked:
        return []
    return [place.name for place in scene.config.sides[scene.knights[me].seat].places]
