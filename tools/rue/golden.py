"""Prints tests/golden/encodings/rue.json: hashes of `rl`'s action names and observations along seeded games.

An edition's entries are written once, when it is new. Later code must match them, so never write them again.
"""

import argparse
import hashlib
import json
from itertools import product
from random import Random

import questbox.rl

STEPS = 250
CASES = list(product(("1", "2", "3"), ("twelve", "printed"), (2, 3, 4)))


def digest(data):
    return hashlib.sha256(data).hexdigest()[:16]


def measure(edition, gates, players, actions=None):
    """Of the first so many `actions`, or of all. The game stops early at a position that cannot be observed."""
    env = questbox.rl.env("rue", players, {"gates": gates}, edition=edition)
    names = env.action_names[:actions]
    env.reset(seed=players)
    chance, seen = Random(players), []
    for _ in range(STEPS):
        try:
            observed = env.observe(env.agent_selection)
        except KeyError:  # the release had no number for edition 2's gifts
            break
        mask = observed["action_mask"]
        if mask[len(names) :].any():
            break
        seen.append(observed["observation"].astype("<f4").tobytes() + mask[: len(names)].tobytes())
        env.step(chance.choice(mask.nonzero()[0].tolist()))
    return {
        "actions": len(names),
        "names": digest("\n".join(names).encode()),
        "values": len(env.observation_space("player_0")["observation"].low),
        "steps": len(seen),
        "observations": digest(b"".join(seen)),
    }


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(json.dumps({" ".join(map(str, case)): measure(*case) for case in CASES}, indent=1))
