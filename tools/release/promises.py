"""Play the release and the working tree side by side, and count only what a script could tell apart.

Added keys and prose are passed over. What is left is listed by its place in the document, to be judged by a person:
a bot's other choice, for one, breaks no promise.
"""

import argparse
import json
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tools.release import sides
from tools.release.checkouts import GAMES, RELEASE, TREE, find_release

PROSE = {"brief", "help", "meaning", "message", "note", "reason", "stderr", "str", "text"}


def _json_in(text):
    with suppress(ValueError):
        return json.loads(text)
    return None


def changes(old, new, path=""):
    """The path of each value that is gone or has changed, with both values."""
    if path.endswith(".stdout"):
        if (document := _json_in(old)) is not None:
            yield from changes(document, _json_in(new), f"{path}.json")
    elif isinstance(old, dict) and isinstance(new, dict):
        for key, before in old.items():
            if key not in PROSE:
                yield from changes(before, new.get(key, "(gone)"), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for before, after in zip(old, new, strict=True):
            yield from changes(before, after, f"{path}[]")
    elif old != new:
        yield path, old, new


def traces(job):
    names = list(sides.release_digests(job))
    with ThreadPoolExecutor() as pool:
        return pool.map(
            lambda side: dict(sides.record(side, job | {"in_full": names})), [job["release"], TREE]
        )


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.release.promises", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help="all by default")
    parser.add_argument("--release", default=RELEASE, metavar="COMMIT_OR_FOLDER")
    given = parser.parse_args()
    release = str(find_release(given.release))
    for game in given.names or GAMES:
        for part in ("api", "cli"):
            job = {"release": release, "game": game, "part": part, "seeds": 1, "case": "", "every_game": True}
            compare(f"{game} {part}", *traces(job))


def compare(title, old, new):
    """Only a case's first difference counts, since all later ones may follow from it."""
    counts, examples, compared = Counter(), {}, 0
    for name, facts in old.items():
        for (_, what, before), (_, reached, after) in zip(facts, new.get(name, []), strict=False):
            compared += 1
            found = (
                changes(json.loads(before), json.loads(after)) if what == reached else [("", what, reached)]
            )
            if (first := next(iter(found), None)) is not None:
                path, *values = first
                place = " ".join(re.findall(r"[a-z]+", what)[:2]) + path
                counts[place] += 1
                examples.setdefault(place, (name, *(repr(value)[:150] for value in values)))
                break
    print(f"{title}: {len(old)} cases, {compared:,} comparisons", flush=True)
    for place, count in counts.most_common():
        print(f"  {count} of {place}", *examples[place], sep="\n      ", flush=True)


if __name__ == "__main__":
    main()
