"""Hashes of the actions and observations of edition 1. It uses only the public API, so that a release can run it."""

import hashlib
import json
from random import Random

from questbox.rl import env

TABLES = {
    "basic": (3, {}),
    "advanced": (4, {"rules": "advanced"}),
    "advanced, divide": (6, {"rules": "advanced", "sharing": "divide"}),
}
STEPS = 150


def hashes(table):
    """Of the actions' names, and of all that is observed in the first steps of a seeded game at random."""
    game, chance, seen = env("gold", *TABLES[table]), Random(1), hashlib.sha256()
    game.reset(seed=1)
    for _ in game.agent_iter(STEPS):
        observed = game.last()[0]
        seen.update(observed["observation"].astype("<f4").tobytes() + observed["action_mask"].tobytes())
        open_now = observed["action_mask"].nonzero()[0]
        moves = [number for number in open_now if not game.action_names[number].startswith("draft")]
        choices = moves if chance.random() < 0.8 else open_now
        game.step(choices[int(chance.random() * len(choices))])
    return {
        "actions": len(game.action_names),
        "action names": hashlib.sha256("\n".join(game.action_names).encode()).hexdigest(),
        "features": len(observed["observation"]),
        "observations": seen.hexdigest(),
    }


if __name__ == "__main__":
    print(json.dumps({table: hashes(table) for table in TABLES}, indent=2))
