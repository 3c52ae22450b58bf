"""Play, referee and replay three board games."""

__version__ = "1.0.0"
