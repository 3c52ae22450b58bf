"""What every piece of the board is drawn from."""

from rich.text import Text

from questbox.engine.chance import Rng
from questbox.engine.look import Look
from questbox.engine.seats import PUBLIC, SeatId
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.pieces import Card
from questbox.games.gold.sample import sample
from questbox.games.gold.state import GoldState
from questbox.games.gold.view import DragonView, GoldView
from questbox.kit.terminal import SEAT_STYLES, cut

WIDEST = 132
GAME_OVER = "The game is over, and the screens are lifted."  # the view does not tell why


class Scene:
    """A view, who looks at it, and on what screen. `own` is None for an onlooker and the referee."""

    def __init__(self, config: GoldConfig, view: GoldView, viewer: SeatId, look: Look | None = None) -> None:
        self.config = config
        self.view = view
        self.look = look or Look()
        self.width = min(self.look.width, WIDEST)
        self.own = config.names[viewer] if viewer in config.seats else None
        self.players = view["players"]
        self.dragons = [dragon for dragon in view["dragons"] if dragon is not None]
        self.over = view["phase"] == "over"
        self.sharing = None if self.over else view["sharing"]
        self.hand: list[Card] = [] if self.own is None else self.players[self.own]["cards"] or []
        self.attacks = dict(zip(config.edition.adventurers, config.edition.attacks, strict=True))

    def guess(self) -> GoldState:
        """A position with the view's public facts, for the rules to be asked about."""
        return sample(self.config, self.view, PUBLIC, Rng.seeded(0))

    def style(self, name: str) -> str:
        return SEAT_STYLES[self.config.names.index(name)]

    def name(self, name: str, cells: int = 16) -> Text:
        """A player's name in their colour, cut if it is longer than `cells`."""
        return cut(Text.assemble((name, self.style(name))), cells, self.look)

    def names(self, names: list[str]) -> Text:
        return Text(", ").join(self.name(name, 10) for name in names)

    def dotted(self, facts: list[str]) -> str:
        return self.look.glyph(" · ", " | ").join(facts)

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
