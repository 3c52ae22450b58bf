"""The Rue's board: the three rings, one player's treasury, cards and gates, and the others at a glance."""

from questbox_cli.render.rue.board import draw

__all__ = ["draw"]
