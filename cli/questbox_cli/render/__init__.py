"""Printing for people, with Rich: the screen, boards, rules, reviews and playtests. Each game draws its own board."""
