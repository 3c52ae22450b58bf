"""The HTML report."""

from html import escape

from questbox.engine.events import Json
from questbox.simulation.playtest import Playtest


def page(playtest: Playtest, document: Json) -> str:
    return f"<pre>{escape(str(document))}</pre>"
