"""The Ruby of the Dragon as numbers."""

from collections.abc import Sequence
from typing import get_args

from questbox.engine.encoding import Encoding, Known
from questbox.engine.features import Features
from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.view import Answer, PhaseName, RubyView

BARE = ["roll", "stop", "exchange", "buy", "pass", "free", "crusade", "remount", "sing", "decline"]


class RubyEncoding(Encoding):
    config: RubyConfig

    def action_names(self) -> list[str]:
        return [
            *BARE,
            "vote yes",
            "vote no",
            *(f"turn {place}" for place in self.config.place_names),
            *(f"call {danger}" for danger in self.config.edition.dangers),
            *(f"award {name}" for name in ("{0}", *self.others)),
        ]

    def choices(self, known: Known, steps: Sequence[str]) -> dict[str, str | None]:
        """`sing` sings the song that is listed."""
        return {"sing" if move.startswith("sing ") else move: move for move in known.moves}

    def describe(self, view: RubyView, features: Features, steps: Sequence[str]) -> None:
        config, dangers = self.config, self.config.edition.dangers
        features.one_of(view["phase"], get_args(PhaseName))
        features.one_of(view["die"], range(1, 7))
        features.one_of(view["danger"], dangers)
        features.numbers(config.max_rounds, view["round"])
        features.numbers(len(config.deck), view["new"])
        features.numbers(config.full_castle, view["jackpot"]["small"], view["jackpot"]["large"])
        features.counts(view["used"], config.card_names, max(config.copies.values()))
        for name in (view["turn"], view["first"], view["princess"], view["previous"]):
            features.player(name)
        features.players(view["asked"])
        features.players(view["tied"])
        first = None if view["turned"] is None else view["course"][view["turned"]]["card"]
        for name, place in view["course"].items():
            turned = name == view["turned"]
            features.one_of(place["card"], config.card_names)
            features.flags(
                place["face_up"], turned, first is not None and place["card"] == first and not turned
            )
        for name in features.names:
            knight = view["players"][name]
            features.one_of(knight["square"], config.squares)
            features.one_of(knight["side"], [side.name for side in config.sides])
            features.one_of(knight["answer"], get_args(Answer))
            features.numbers(config.full_castle, knight["small"], knight["score"], knight["saves"])
            features.numbers(config.large_spaces, knight["large"])
            features.flags(knight["on_foot"], knight["must_dismount"])
            features.counts(knight["bought"], dangers)
