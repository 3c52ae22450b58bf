"""Cases that play games through the Python API."""

from functools import partial

import questbox
from tools.release.material import scenario_lines, scenario_terms
from tools.release.tester import Tester, with_bots

# Search is slow, and a game of it need not be long to differ.
SHORT = {"ruby": {"max_rounds": 12}, "gold": {}, "rue": {"max_rounds": 4}}


def cases(material, seed):
    for name, scenario in material.scenarios.items():
        yield f"scenario {name}", partial(from_scenario, material, scenario)
    tables = list(material.tables(seed))
    for title, terms in tables:
        yield f"wander {title}", partial(wander, material, terms)
        yield f"follow {title}", partial(follow, material, terms)
        yield f"among bots {title}", partial(among_bots, material, terms)
        yield f"random bots {title}", partial(bots_alone, material, with_bots(terms, ["random"]))
    step = len(tables) // len(material.variants)
    for title, terms in tables[seed % step :: step]:
        short = {**terms, "options": terms["options"] | SHORT[material.game]}
        bots = with_bots(short, ["search:8", "heuristic", "random"])
        yield f"search bots {title}", partial(bots_alone, material, bots)
    title, terms = tables[(seed * 5 - step) % len(tables)]
    yield f"hints {title}", partial(hints, material, terms)


def from_scenario(material, scenario, trace, random):
    """Scenarios reach the rare positions, and their logs are short enough to undo often."""
    tester = Tester(material, trace, random, scenario_terms(scenario))
    tester.look()
    for line in scenario_lines(scenario):
        tester.try_texts(20)
        tester.play_line(line)
    tester.try_texts(20)
    tester.wander(6, 3)
    tester.finish()


def wander(material, terms, trace, random):
    tester = Tester(material, trace, random, terms)
    tester.look()
    tester.undo(None, force=False)
    for _ in range(3):
        tester.wander(25, 3)
        tester.undo(random.choice([None, None, 1, 3, 0, 10_000]), force=random.random() < 0.5)
    tester.finish()


def follow(material, terms, trace, random):
    """Only good play reaches the late phases: people repeat a game of bots, and try things on the way."""
    bots = Tester(material, trace, random, with_bots(terms, ["heuristic"] * 3 + ["random"]))
    lines = bots.save()["moves"]
    tester = Tester(material, trace, random, terms)
    match, seen = tester.match, set()
    for line in lines:
        verbs = frozenset(move.split()[0] for move in match.legal(match.waiting_for[0]))
        if (verbs not in seen and len(seen) < 12) or random.random() < 6 / len(lines):
            seen.add(verbs)
            tester.try_texts(10)
        tester.play_line(line)
    tester.finish()


def among_bots(material, terms, trace, random):
    """The API tells events only to whoever moves, so here one person watches the bots, secrets and all."""
    bots = ["heuristic", "heuristic", "random", "heuristic", "heuristic", "random"][: len(terms["players"])]
    bots[random.randrange(len(bots))] = ""
    tester = Tester(material, trace, random, with_bots(terms, bots))
    match = tester.match
    for _ in range(40):
        if not match.over:
            tester.play_listed(advance=random.random() < 0.7)
            trace.attempt("advance", match.advance)
    tester.undo(None, force=True)
    tester.finish()


def bots_alone(material, terms, trace, random):
    tester = Tester(material, trace, random, terms)
    tester.look()
    tester.save()


def hints(material, terms, trace, random):
    tester = Tester(material, trace, random, terms)
    for _ in range(2):
        tester.wander(12, 0)
        tester.hint()
    tester.finish()
    tester.hint()

    class Outsider:
        def choose(self, request):
            trace.note("an outside bot's request", request)
            return random.choice(request["moves"]) if request["at"] < 40 else "dance"

    outside = with_bots(terms, ["mine"])
    trace.attempt(
        "outside bots", lambda: questbox.new(material.game, **outside, bots={"mine": Outsider()}).show()
    )
