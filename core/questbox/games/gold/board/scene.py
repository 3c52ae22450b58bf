"""One view, with the questions that every piece of the board asks of it."""

from functools import cached_property

from questbox.engine.chance import Rng
from questbox.engine.seats import PUBLIC, SeatId
from questbox.engine.words import counted
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.heaps import Tokens, from_json, in_words
from questbox.games.gold.pieces import Card
from questbox.games.gold.sample import sample
from questbox.games.gold.state import GoldState
from questbox.games.gold.view import DragonView, GoldView

GAME_OVER = "The game is over, and the screens are lifted."  # the view does not tell why


def told(tokens: Tokens) -> str:
    """Such as "2 gold and 1 red"."""
    return in_words(from_json(tokens))


class Scene:
    """A view, and who looks at it. `own` is that player's name, or None for an onlooker and the referee."""

    def __init__(self, config: GoldConfig, view: GoldView, viewer: SeatId) -> None:
        self.config = config
        self.view = view
        self.viewer = viewer
        self.own = config.names[viewer] if viewer in config.seats else None
        self.players = view["players"]
        self.dragons = [dragon for dragon in view["dragons"] if dragon is not None]
        self.over = view["phase"] == "over"
        self.sharing = None if self.over else view["sharing"]
        self.hand: list[Card] = [] if self.own is None else self.players[self.own]["cards"] or []
        self.attacks = dict(zip(config.edition.adventurers, config.edition.attacks, strict=True))

    @cached_property
    def guess(self) -> GoldState:
        """A position with the view's public facts, for the rules to be asked about."""
        return sample(self.config, self.view, PUBLIC, Rng.seeded(0))

    def own_first(self, names: list[str]) -> list[str]:
        return sorted(names, key=lambda name: name != self.own)

    def is_slain(self, dragon: DragonView) -> bool:
        return self.sharing is not None and self.sharing["place"] == dragon["place"]

    def fighting(self, name: str, adventurer: str) -> DragonView | None:
        """The dragon that an adventurer is at."""
        for dragon in self.dragons:
            if any((one["player"], one["adventurer"]) == (name, adventurer) for one in dragon["attackers"]):
                return dragon
        return None

    def unseen(self, name: str) -> int:
        """The tokens that a player has won out of the viewer's sight, less those lost."""
        player = self.players[name]
        return player["token_count"] - sum(player["remembered"].values())

    def share_of(self, owner: str) -> Tokens | None:
        """A player's share in the standing offer, or a share that is laid out, by its number."""
        sharing = self.sharing
        if sharing is None:
            return None
        if sharing["offer"] is not None:
            return sharing["offer"]["shares"].get(owner)
        return {str(number): share for number, share in enumerate(sharing["shares"], 1)}.get(owner)

    def progress(self) -> list[str]:
        """How far the game has come, what matters most first."""
        view = self.view
        facts = [f"Round {view['round']}"]
        if view["bonus"]:
            facts.append(f"next attack +{view['bonus']}")
        if view["extra_turns"]:
            facts.append(counted(view["extra_turns"], "extra turn"))
        if not view["bag_count"]:
            return [*facts, "the bag is empty"]
        facts.append(
            f"{counted(view['pile_count'], 'dragon')} to come" if view["pile_count"] else "the last dragons"
        )
        if 0 < view["market_in"] <= view["pile_count"]:
            facts.append(f"market after {view['market_in']}")
        return [*facts, f"{counted(view['bag_count'], 'token')} in the bag"]
