"""What the cases start from. Files are read from the release, so that both sides get the same."""

import tomllib

VARIANTS = {
    "ruby": [
        *({"level": level} for level in (1, 2, 3, 4)),
        {"level": 4, "song_vote": "unanimous", "max_rounds": 12},
    ],
    "gold": [
        {},
        {"sharing": "divide"},
        {"rules": "advanced"},
        {"rules": "advanced", "sharing": "divide", "offers": 1, "timer": 0},
    ],
    "rue": [{"max_rounds": 25}, {"gates": "printed", "max_rounds": 40}, {}],
}
SIZES = {"ruby": range(2, 5), "gold": range(3, 7), "rue": range(2, 5)}
# The second list has names that are also words of moves, or that begin alike.
PLAYER_NAMES = [
    ["ann", "Bob", "cy", "Dörte", "eve", "花子"],
    ["Gold", "anna", "annie", "day", "young", "deal"],
]


class Material:
    def __init__(self, release, game, every_game):
        self.game = game
        self.every_game = every_game  # whether a case may load the other games too
        self.variants = VARIANTS[game]
        self.scenario_folder = release / "scenarios" / game
        self.scenarios = {path.stem: _read(path) for path in sorted(self.scenario_folder.glob("*.toml"))}
        self.edition = _read(next((release / "core").rglob(f"{game}/**/edition-1.toml")))

    def tables(self, seed):
        """A title and the terms of a game, for every variant and number of players."""
        for number, options in enumerate(self.variants):
            for size in SIZES[self.game]:
                players = PLAYER_NAMES[(number + size + seed) % 3 == 0][:size]
                title = " ".join([*(f"{key}={value}" for key, value in options.items()), f"for {size}"])
                yield title, {"players": players, "seed": 100 * seed + 10 * number + size, "options": options}


def scenario_terms(scenario):
    terms = {key: scenario[key] for key in ("players", "options", "setup") if key in scenario}
    return {**terms, "seed": scenario.get("seed", 0)}


def scenario_lines(scenario):
    return [*scenario.get("moves", []), *(step["move"] for step in scenario["step"] if "move" in step)]


def _read(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))
