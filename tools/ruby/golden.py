"""Prints tests/golden/encodings/ruby.json: hashes of what `rl` shows a policy along one seeded game of each kind.

Run it with a release's Python, since the file is there to check the working tree.
"""

import argparse
import json
from hashlib import sha256
from itertools import product
from random import Random

import questbox.rl

CASES = {
    f"level {level}, {players} players": (level, players)
    for level, players in product((1, 2, 3, 4), (2, 3, 4))
}


def measure(level, players):
    env = questbox.rl.env("ruby", players, {"level": level, "max_rounds": 40})
    env.reset(seed=10 * level + players)
    chance, hashed, played = Random(level), sha256(), set()
    while not env.terminations[env.agent_selection]:
        seen = env.observe(env.agent_selection)
        hashed.update(seen["observation"].astype("<f4").tobytes() + seen["action_mask"].tobytes())
        action = chance.choice(seen["action_mask"].nonzero()[0].tolist())
        played.add(env.action_names[action].split()[0])
        env.step(action)
    return {
        "action names": ", ".join(env.action_names),
        "verbs played": " ".join(sorted(played)),
        "values": len(seen["observation"]),
        "observations": hashed.hexdigest()[:16],
    }


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(json.dumps({name: measure(*case) for name, case in CASES.items()}, indent=1))
