"""Dragon's Gold: slay dragons together, then haggle over their hoards."""

import os
from typing import Any

from questbox.engine.advisor import Advisor
from questbox.engine.spec import GameSpec, Verb
from questbox.engine.section import Section
from questbox.engine.game import Game
from questbox.engine.options import Option, Options


def _make_game(names: list[str], options: Options, components: Section) -> Game[Any]:
    from questbox.games.gold.game import GoldGame

    return GoldGame(names, options, components)


def _make_advisor(game: Any) -> Advisor[Any]:
    from questbox.games.gold.advisor import GoldAdvisor

    return GoldAdvisor(game.table)


SPEC = GameSpec(
    name="gold",
    title="Dragon's Gold",
    credit="By Bruno Faidutti.",
    blurb="Slay dragons together, then agree on shares before the sand runs out.",
    min_players=3,
    max_players=6,
    options=(
        Option(
            "rules",
            "basic",
            "Advanced rules add Magic Object cards, gem sets and a curse.",
            choices=("basic", "advanced"),
            asked=True,
        ),
        Option(
            "sharing",
            "negotiate",
            "Slayers bargain over a hoard, or one divides it and the others choose.",
            choices=("negotiate", "divide"),
            asked=True,
        ),
        Option("timer", 60, "Seconds for a negotiation or the market; 0 for no timer.", high=3600),
        Option("offers", 5, "Offers that a player may make in one negotiation or market.", low=1, high=100),
    ),
    verbs=(
        Verb("attack", "attack PLACE ADVENTURER", "Send an adventurer against a dragon."),
        Verb(
            "offer",
            "offer NAME=TOKENS NAME=rest",
            "Propose a split of the hoard.",
            ("counter", "split", "propose"),
        ),
        Verb(
            "accept",
            "accept [NAME] [NUMBER]",
            "Agree to an offer or a trade.",
            ("yes", "ok", "deal", "agree"),
        ),
        Verb("refuse", "refuse [NAME] [NUMBER]", "Turn down an offer or a trade.", ("no", "reject")),
        Verb("walk", "walk", "End the talk: nobody gets the hoard."),
        Verb("divide", "divide TOKENS / TOKENS / rest", "Make one share for each slayer.", ("split",)),
        Verb("choose", "choose SHARE", "Take one of the shares.", ("pick",)),
        Verb("steal", "steal NAME", "Pick whom your thief robs.", ("rob",)),
        Verb("take", "take COLOUR", "Pick one token.", ("pick",)),
        Verb("trade", "trade NAME TOKENS for TOKENS", "Propose a swap at the market.", ("swap", "offer")),
        Verb("reveal", "reveal", "Show everybody your loot at the market."),
        Verb("done", "done", "Leave the market.", ("pass", "end")),
        Verb("play", "play CARD [TARGET]", "Use a Magic Object card.", ("use",)),
    ),
    end_rule="gold.end",
    folder=os.path.dirname(__file__),
    make_game=_make_game,
    make_advisor=_make_advisor,
    clock_rule="gold.timer",
)
