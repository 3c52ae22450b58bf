"""Generators of the pages and pictures of the manual."""
