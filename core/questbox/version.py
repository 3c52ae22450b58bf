"""The version, apart from the API so that any module may read it."""

__version__ = "1.1.0"
