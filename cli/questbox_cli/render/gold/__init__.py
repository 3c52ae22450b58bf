"""The board of Dragon's Gold: dragons, offers and screens in one grid, with a column for each colour."""

from questbox_cli.render.gold.board import draw

__all__ = ["draw"]
