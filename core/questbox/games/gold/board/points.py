"""Points so far, and why a lead in gems scored less than its bonus."""

from questbox.engine.words import counted, listing
from questbox.games.gold.board.scene import Scene
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.heaps import Counts, from_json
from questbox.games.gold.pieces import COLOUR_WORDS, COLOURS, GEMS, ColourWord
from questbox.games.gold.scoring import parts_for

GEM_WORDS = [COLOUR_WORDS[gem] for gem in GEMS]
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
SCORE_LABELS: dict[str, str] = {
    "black": "black diamond",
    "sets": "sets of five gems",
    "start": "fair start",
    **{str(gem): f"most {gem} gems" for gem in GEM_WORDS},
}


def points_so_far(scene: Scene, name: str) -> tuple[int, int]:
    """The points that depend on no other screen, and those for leads if every screen is as remembered."""
    config = scene.config
    seat = config.seat_of(name)
    screens = [from_json(player["remembered"]) for player in scene.players.values()]
    parts = parts_for(config, screens, seat, config.seat_of(scene.view["first"]))
    leads = sum(parts[gem] or 0 for gem in GEM_WORDS)
    return sum(points or 0 for points in parts.values()) - leads, leads


def worth(config: GoldConfig, share: Counts) -> str:
    """Such as "7 points, 2 gems"."""
    points = sum(share[colour] * config.points.token[colour] for colour in COLOURS)
    gems = sum(share[gem] for gem in GEMS)
    facts = [counted(amount, noun) for amount, noun in ((points, "point"), (gems, "gem")) if amount]
    return ", ".join(facts) or "nothing"


def leaders(scene: Scene, gem: ColourWord) -> list[str]:
    """Those who are remembered to have most of a gem."""
    counts = {name: player["remembered"].get(gem, 0) for name, player in scene.players.items()}
    most = max(counts.values())
    return [name for name, count in counts.items() if count == most > 0]


def score_notes(scene: Scene) -> list[str]:
    config = scene.config
    if not scene.over:
        return [f"Most gems of a colour is worth {config.lead}, once the screens are lifted."]
    if not config.advanced:
        return []
    notes = []
    for name, player in scene.players.items():
        tokens = player["remembered"]
        if "black" not in tokens or not config.curse:
            continue
        led = [gem for gem in GEM_WORDS if name in leaders(scene, gem)]
        lost = [f"having most {listing(led)}"] if led else []
        if sets := min(tokens.get(gem, 0) for gem in GEM_WORDS):
            lost.append(counted(sets, "set"))
        if lost:
            notes.append(f"The black diamond's curse: {name} scores nothing for {', or for '.join(lost)}.")
    for gem in GEM_WORDS:
        tied = leaders(scene, gem)
        if len(tied) > 1:
            notes.append(f"{listing(tied)} tie for most {gem}: {_tie(len(tied), config.edition.most_tied)}.")
    return notes


def _tie(tied: int, most: int) -> str:
    if tied > most:
        return f"a tie of {_NUMBERS[most + 1]} or more scores nothing"
    return "a tie halves the bonus" if tied == 2 else "they split the bonus"
