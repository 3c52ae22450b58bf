"""Programs for maintainers, listed in README.md here. Tests may import them; they import no test."""
