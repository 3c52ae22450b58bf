"""The version. It has a module of its own, so that any module can read it without importing the API."""

__version__ = "1.2.0"
