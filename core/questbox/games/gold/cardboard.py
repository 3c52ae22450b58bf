"""Reading what a player holds at the end of a game on cardboard."""

from questbox.engine.section import TomlData
from questbox.games.gold import heaps
from questbox.games.gold.actions.reading import read_tokens
from questbox.games.gold.config import GoldConfig


def read_pieces(config: GoldConfig, text: str) -> TomlData:
    """The tokens behind a screen, as in "3gold+2silver"."""
    return {"tokens": heaps.to_json(read_tokens(text, None))}
