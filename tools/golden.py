"""Adds golden saves for any edition or variant that has none: `python -m tools.golden`. It rewrites none."""

import argparse
import json
from pathlib import Path

from questbox.engine.seat_view import SeatView
from questbox.engine.seats import REFEREE
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.match.terms import make_terms
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox.storage.save import Save
from questbox.testing.conformance import NAMES, RandomGame

SAVES = Path(__file__).parents[1] / "tests" / "golden" / "saves"


def wanted():
    """The terms of each golden game, by the stem of its files. Player counts take turns."""
    for spec in map(find_game, BUILT_IN_GAMES):
        counts = range(spec.min_players, spec.max_players + 1)
        for edition in spec.editions:
            for number, options in enumerate(spec.conformance().variants):
                names = NAMES[: counts[-1 - number % len(counts)]]
                words = [spec.name, edition, *(f"{key}_{value}" for key, value in options.items())]
                stem = "".join(c for c in "-".join(words) if c.isalnum() or c in "-_")
                yield stem, make_terms(spec.name, names, number, options)._replace(edition=edition)


def standing(path):
    """What a golden save must always replay to: who is awaited, the score, the view, and the keys of its events."""
    referee = Save(str(path)).open()
    shown = documents.show(referee, REFEREE, 0)
    keys = {f"{event['kind']}.{key}": True for event in shown["events"] for key in ("", *event["data"])}
    score = documents.score(referee, REFEREE)
    return {"waiting_for": shown["waiting_for"], "score": score, "view": shown["view"], "event keys": keys}


def played(terms):
    """A finished game. Most moves are the heuristic bot's; some are random or unlisted, to cover more notation."""
    referee = Referee(terms)
    at_random = RandomGame(referee)
    while not referee.over:
        seat = referee.waiting[0]
        if at_random.chance.random() < 0.2:
            referee.enter(*at_random.pick_move(oddness=0.5))
        else:
            bot = referee.roster.make("heuristic", seat, terms.seed)
            referee.enter(seat, bot.decide(SeatView(referee.game, referee.state, seat), len(referee.log)))
    return referee


def keep(referee, path):
    Save(str(path)).create(referee)
    path.with_suffix(".json").write_text(json.dumps(standing(path)) + "\n")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    SAVES.mkdir(exist_ok=True)
    for stem, terms in wanted():
        if not (SAVES / f"{stem}-finished.toml").exists():
            referee = played(terms)
            keep(referee, SAVES / f"{stem}-finished.toml")
            referee.rewind(len(referee.log) // 2)
            keep(referee, SAVES / f"{stem}-half.toml")
