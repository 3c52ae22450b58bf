"""A secure hash that is cheap to import."""

try:
    from _blake2 import blake2b  # hashlib would load OpenSSL, which takes a twentieth of a whole move
except ImportError:  # pragma: no cover
    from hashlib import blake2b

__all__ = ["blake2b"]
