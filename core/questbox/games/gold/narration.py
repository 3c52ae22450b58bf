"""Phrases that several verbs share."""

from questbox.engine.words import counted, listing
from questbox.games.gold.state import GoldState


def some(amount: int, noun: str) -> str:
    """Such as "a token" or "2 tokens"."""
    return f"a {noun}" if amount == 1 else counted(amount, noun)


def waiting(state: GoldState) -> str:
    return f"Waiting for {listing(state.config.named(state.asked))} to {state.phase.task}."


def slayers(state: GoldState) -> str:
    return listing(state.config.named(state.spoils().slayers))


def offer_form(state: GoldState) -> str:
    names = state.config.named(state.spoils().slayers)
    return " ".join(["offer", *[f"{name}=TOKENS" for name in names[:-1]], f"{names[-1]}=rest"])


def divide_form(state: GoldState) -> str:
    return f"divide {'TOKENS / ' * (len(state.spoils().slayers) - 1)}rest"
