"""Adds golden saves for any edition or variant that has none: `python -m tests.golden.make`. It rewrites none."""

import json
import random
from pathlib import Path

from questbox.engine.seats import REFEREE
from questbox.registry import all_games
from questbox.match import documents
from questbox.storage.save import Save
from questbox.match.referee import Referee
from questbox.match.terms import make_terms
from tests.conformance import suite

SAVES = Path(__file__).with_name("saves")


def wanted():
    """The terms of each golden game, by the stem of its files. Player counts take turns."""
    for spec in all_games():
        counts = range(spec.min_players, spec.max_players + 1)
        for edition in spec.editions:
            for number, options in enumerate(suite.hooks_of(spec.name).VARIANTS):
                names = suite.NAMES[: counts[-1 - number % len(counts)]]
                words = [spec.name, edition, *(f"{key}_{value}" for key, value in options.items())]
                stem = "".join(c for c in "-".join(words) if c.isalnum() or c in "-_")
                yield stem, make_terms(spec.name, names, number, options, edition=edition)


def standing(path):
    """What a save must lead to, for ever."""
    table = Save(str(path)).open()
    shown = documents.show(table, REFEREE, 0)
    keys = {f"{event['kind']}.{key}": True for event in shown["events"] for key in ("", *event["data"])}
    score = documents.score(table, REFEREE)
    return {"waiting_for": shown["waiting_for"], "score": score, "view": shown["view"], "event keys": keys}


def played(terms):
    """Mostly sensible moves, so that it gets far; some random and unlisted ones, so that it holds much notation."""
    table, chance = Referee(terms), random.Random(terms.seed)
    while not table.over:
        seat = table.waiting[0]
        if chance.random() < 0.2:
            table.enter(*suite.pick_move(table, suite.hooks_of(terms.spec.name), chance, oddness=0.5))
        else:
            table.enter(
                seat, table.roster.make("heuristic", seat, terms.seed).decide(table.state, len(table.log))
            )
    return table


def keep(table, path):
    Save(str(path)).create(table)
    path.with_suffix(".json").write_text(json.dumps(standing(path)) + "\n")


if __name__ == "__main__":
    SAVES.mkdir(exist_ok=True)
    for stem, terms in wanted():
        if not (SAVES / f"{stem}-finished.toml").exists():
            table = played(terms)
            keep(table, SAVES / f"{stem}-finished.toml")
            table.rewind(len(table.log) // 2)
            keep(table, SAVES / f"{stem}-half.toml")
