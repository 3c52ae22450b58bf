"""Playtests behind the figures in docs/games/rue.md."""
