"""Tools that are only for The Rue."""
