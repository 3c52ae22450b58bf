"""The board of The Ruby of the Dragon: a ring of squares round a courtyard."""

from questbox_cli.render.ruby.ring import draw

__all__ = ["draw"]
