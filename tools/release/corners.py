"""Cases from corners.toml."""

import tomllib
from copy import deepcopy
from functools import partial
from pathlib import Path

import tomli_w

from tools.release.tester import Tester
from tools.release.trace import FAILED


def cases(material, seed):
    corners = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    for name, corner in corners[material.game].items():
        yield f"corner {name}", partial(play, material, corner, seed)


def play(material, corner, seed, trace, random):
    terms = {
        "players": corner.get("players", ["ann", "bob", "cat"]),
        "seed": seed,
        "options": corner.get("options"),
        "setup": {"first": "ann", **corner.get("setup", {})},
    }
    if "edition" in corner:
        edition = changed(material.edition, corner["edition"])
        Path("edition.toml").write_text(tomli_w.dumps(edition), encoding="utf-8")
        terms["edition"] = "edition.toml"
    tester = Tester(material, trace, random, terms)
    if tester.match is not FAILED:
        tester.look()
        for line in corner.get("moves", []):
            tester.try_texts(20)
            tester.play_line(line)
            trace.attempt("advance", tester.match.advance)
        tester.wander(6, 3)
        tester.finish()


def changed(edition, changes):
    edition = deepcopy(edition)
    for path, value in changes.items():
        *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
        holder = edition
        for key in way:
            holder = holder[key]
        holder[last] = value
    return edition
