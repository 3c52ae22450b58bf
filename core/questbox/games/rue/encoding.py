"""The Rue as numbers. Its actions are the listed moves, so a policy gives only the gifts that earn a bed."""

from collections.abc import Mapping, Sequence
from typing import cast, get_args

from questbox.engine.encoding import Encoding
from questbox.engine.features import Features
from questbox.games.rue.actions.base import MOST_LISTED
from questbox.games.rue.actions.notation import spell_good
from questbox.games.rue.config import RueConfig
from questbox.games.rue.view import LoanName, PlayerView, RueView, ServiceName, TileName

BARE = ["draw", "discard", "cross", "pray", "sleep", "refill", "rest", "end", "end clear"]
SIDES = ("day", "night")
MOST_COINS = 100


class RueEncoding(Encoding):
    config: RueConfig

    def action_names(self) -> list[str]:
        config, several = self.config, range(2, MOST_LISTED + 1)
        lamps = ["lamp", *(f"{n} lamps" for n in several)]
        bread = ["bread", *(f"{n} bread" for n in several)]
        return [
            *BARE,
            "alms copper",
            "alms bread",
            *(f"light {side}" for side in SIDES),
            *(f"go {name}" for level in config.levels for name in level.names),
            *(f"take {amount}" for amount in lamps),
            *(f"put {amount} {side}" for amount in lamps + bread for side in SIDES),
            *(f"use {card}{side}" for card in config.card_names for side in ("", " day", " night")),
            *(f"buy {good}" for good in (*bread, *get_args(TileName))),
            *(f"change {config.rate * n} copper to silver" for n in range(1, MOST_LISTED + 1)),
            f"change {config.rate} silver to gold",
            "change 1 silver to copper",
            "change 1 gold to silver",
            *(f"gate {gate.name}" for gate in config.gates if not gate.give_all),
            *(f"gate {gate.name} {heir}" for gate in config.gates if gate.give_all for heir in self.others),
            # What an edition adds comes last, so that the numbers above stay as they are.
            *(f"give {host} {gift}" for gift in self._gifts() for host in self.others),
            *(blank.verb for blank in self.game.actions.blanks if blank.usage == blank.verb),
        ]

    def _gifts(self) -> list[str]:
        config = self.config
        return (
            [spell_good(amount, coin) for coin, amount in config.least_for_a_bed]
            if config.hospitality
            else []
        )

    def describe(self, view: RueView, features: Features, steps: Sequence[str]) -> None:
        turn = view["turn"]
        features.numbers(self.config.max_rounds, view["round"])
        features.player(view["first"])
        features.player(turn["player"])
        features.one_of(turn["side"], SIDES)
        features.numbers(self.config.day_length, turn["hours"], turn["free_steps"], turn["walked"])
        features.flags(turn["acted"], turn["drawn"], turn["changer"])
        features.counts(turn["served"], get_args(ServiceName))
        for name in features.names:
            self._describe_player(view["players"][name], features)

    def _describe_player(self, player: PlayerView, features: Features) -> None:
        config = self.config
        spaces = [(level.number, name) for level in config.levels for name in level.names]
        features.one_of((player["level"], player["space"]), spaces)
        features.one_of(player["deck_name"], [deck.name for deck in config.all_decks])
        features.numbers(MOST_COINS, player["copper"], player["silver"], player["gold"], player["deck_size"])
        features.numbers(config.dealings, player["dealings"], player["alms"])
        for glasses in (player["hourglasses"], player["spent_hourglasses"]):
            features.amounts(cast(Mapping[str, int], glasses), ("1hr", "2hr"), config.day_length)
        for stock in (player["bread"], player["lamps"]):
            features.numbers(
                config.most_lamps, stock["reserve"], stock["day"], stock["night"], stock["spent"]
            )
        features.counts(player["lent"], get_args(LoanName))
        features.counts(player["tiles"], get_args(TileName))
        features.counts(player["cards"], config.card_names, config.hand)
        features.counts(player["spent_cards"], config.card_names, config.hand)
        features.counts(player["gates"], [gate.name for gate in config.gates])
