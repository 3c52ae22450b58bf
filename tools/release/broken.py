"""Cases that spoil a set-up, an edition or a save in one place, to compare the complaints."""

from copy import deepcopy
from functools import partial
from pathlib import Path

import tomli_w

import questbox
from tools.release.material import SIZES, scenario_terms
from tools.release.tester import Tester, with_bots
from tools.release.trace import FAILED

STRANGE = [-1, 0, 1, 2, 7, 30, 10**7, 1.5, True, "", "x", "two words", "ann", [], ["x"], [1], {}, {"x": 1}]


def cases(material, seed):
    for name, scenario in material.scenarios.items():
        yield f"broken set-up {name}", partial(broken_setup, material, scenario)
    tables = list(material.tables(seed))
    for title, terms in tables:
        yield f"broken edition {title}", partial(broken_edition, material, terms, 240 // len(tables))
        yield f"broken save {title}", partial(broken_save, material, terms)
    yield "broken terms", partial(broken_terms, material, tables[-1][1])


def places(data):
    """Every (container, key) within some data."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def spoilt(data, random):
    """A copy with one change, and a description of it."""
    data = deepcopy(data)
    everywhere = list(places(data))
    # Named keys first, or long lists would get most of the changes.
    named = [place for place in everywhere if isinstance(place[0], dict)]
    holder, key = random.choice(random.choice([everywhere, named, named]))
    old, luck = holder[key], random.random()
    if luck < 0.12:
        del holder[key]
        return data, f"without {key!r}: {old!r:.80}"
    if luck < 0.22 and isinstance(holder, dict):
        other = random.choice([key + "s", key.upper(), random.choice(named)[1]])
        holder[other] = holder.pop(key)
        return data, f"{key!r} renamed {other!r}"
    alike = [each[at] for each, at in everywhere if type(each[at]) is type(old)]
    near = [random.choice(alike)]
    if type(old) is int:
        near += [old + 1, old - 1, 0, old * 3, old + 20]
    elif isinstance(old, list):
        near += [old * 2, old[:1], old[1:], old + old[:1], old[::-1], old * 9, []]
    elif isinstance(old, str):
        near += [old.upper(), old[:-1], random.choice(alike)]
    holder[key] = deepcopy(random.choice(near if luck < 0.7 else STRANGE))
    return data, f"{key!r}: {old!r:.80} became {holder[key]!r:.80}"


def merged(ours, theirs):
    both = {**theirs, **ours}
    for key in both:
        if isinstance(ours.get(key), dict) and isinstance(theirs.get(key), dict):
            both[key] = merged(ours[key], theirs[key])
    return both


def broken_setup(material, scenario, trace, random):
    terms = scenario_terms(scenario)
    for _ in range(12):
        other = random.choice(list(material.scenarios.values()))
        setup = terms.get("setup", {"first": "ann"})
        changed = random.choice(
            [
                *[{"setup": spoilt(setup, random)[0]}] * 4,
                {"setup": merged(setup, other.get("setup", {}))},
                {"options": random.choice(material.variants)},
            ]
        )
        tester = Tester(material, trace, random, terms | changed)
        if tester.match is not FAILED:
            tester.look()
            tester.wander(2, 1)


def broken_edition(material, terms, count, trace, random):
    for _ in range(count):
        edition, change = spoilt(material.edition, random)
        Path("edition.toml").write_text(tomli_w.dumps(edition), encoding="utf-8")
        trace.note(f"new edition, {change}", None)
        tester = Tester(material, trace, random, {**terms, "edition": "edition.toml"})
        if tester.match is not FAILED:
            tester.look()
            tester.wander(3, 1)
            if random.random() < 0.1:
                tester.save()


def broken_save(material, terms, trace, random):
    tester = Tester(material, trace, random, terms)
    tester.wander(8, 0)
    data = tester.save()
    for _ in range(12):
        changed, change = spoilt(data, random)
        Path("broken.toml").write_text(tomli_w.dumps(changed), encoding="utf-8")
        trace.attempt(f"load, {change}", lambda: questbox.load("broken.toml").show(referee=True))


def broken_terms(material, terms, trace, random):
    sizes = SIZES[material.game]
    changes = [
        *({"players": [f"p{seat}" for seat in range(size)]} for size in (0, sizes[0] - 1, sizes[-1] + 1)),
        *({"players": f"ann,bob,{third}"} for third in ("ANN", "rest", "1x", "x" * 50, "cy:", "cy:serch")),
        *(with_bots(terms, ["", bot]) for bot in ("search:0", "search:x", "random:3")),
        *({"edition": edition} for edition in ("1", "2", "missing.toml")),
        *({key: value} for key in ("seed", "options", "setup") for value in STRANGE),
        *({"options": {"decks": decks}} for decks in ("merchant+pilgrim", "scholar", ["almoner"] * 4)),
    ]
    options = {key: value for variant in material.variants for key, value in variant.items()}
    changes += [{"options": spoilt(options, random)[0]} for _ in range(40)]
    for change in changes:
        tester = Tester(material, trace, random, terms | change)
        if tester.match is not FAILED:
            tester.look()
    match = Tester(material, trace, random, terms).match
    for method in (match.legal, match.forms, match.view, match.score, match.hint):
        trace.attempt(f"{method.__name__} for a stranger", method, "an")
    trace.attempt("view for two", match.view, match.players[0], referee=True)
