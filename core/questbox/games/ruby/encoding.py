"""The Ruby of the Dragon as numbers."""

from collections.abc import Sequence
from typing import get_args

from questbox.engine.encoding import PLAYER_WORDS, Encoding, Known
from questbox.engine.features import Features
from questbox.engine.game import Game
from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.view import Answer, RubyView

# In the order of their numbers, which never change.
FIRST_EDITION_VERBS = (
    *("roll", "stop", "exchange", "buy", "pass", "free", "crusade", "remount", "sing", "decline"),
    *("vote", "turn", "call", "award"),
)
UNLISTED_VERBS = ("say", "swear")


class RubyEncoding(Encoding):
    """The verbs and phases that a later edition adds are numbered too, and leave the first edition's as they are."""

    config: RubyConfig

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        arguments = {
            "yes|no": ["yes", "no"],
            "PLACE": self.config.place_names,
            "DANGER": self.config.edition.dangers,
            **{word: ["{0}", *self.others] for word in PLAYER_WORDS},
        }
        takes = {blank.verb: blank.usage.partition(" ")[2] for blank in game.actions.blanks}
        verbs = [verb for verb in dict.fromkeys([*FIRST_EDITION_VERBS, *takes]) if verb not in UNLISTED_VERBS]
        self._arguments = {verb: arguments.get(takes[verb], []) for verb in verbs}

    def action_names(self) -> list[str]:
        names = []
        for verb, arguments in self._arguments.items():
            names += [f"{verb} {argument}" for argument in arguments] or [verb]
        return names

    def choices(self, known: Known, steps: Sequence[str]) -> dict[str, str | None]:
        """A verb whose words cannot be numbered, such as `sing`, plays its first listed move."""
        choices: dict[str, str | None] = {}
        for move in known.moves:
            verb = move.partition(" ")[0]
            choices.setdefault(move if self._arguments[verb] else verb, move)
        return choices

    def describe(self, view: RubyView, features: Features, steps: Sequence[str]) -> None:
        config, dangers = self.config, self.config.edition.dangers
        features.one_of(view["phase"], [*config.phases, "over"])
        features.one_of(view["die"], range(1, config.edition.die_sides + 1))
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
