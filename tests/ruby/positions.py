"""Ready-made positions of The Ruby of the Dragon."""

from questbox.games.ruby import SPEC
from questbox.testing.sandbox import Sandbox


def ruby(level=4, names=2, seed=0, edition=None, **setup):
    """`ruby(4, dice=[5]).run("ann: roll")`. Further keywords are `[setup]` keys; with any, ann starts."""
    return Sandbox("ruby", names, seed=seed, options={"level": level}, setup=setup, components=edition)


def singing(names=2, edition=None):
    """ann has no rubies, and has just turned the card that frees the princess."""
    box = ruby(names=names, edition=edition, captive="witch", dice=[1], cards={"a1": "witch"})
    return box.run("ann: roll")


def tied():
    """bob and cy have called at the same time, and ann must choose."""
    box = ruby(4, 3, dice=[5, 2, 2], cards={"b3": "witch", "c2": "witch"}, players={"bob": {"small": 3}})
    return box.run("ann: roll", "bob: call witch", "cy: call witch")


def edition_with(section, **changes):
    edition = SPEC.components("1")
    edition[section].update(changes)
    return edition


def tweaked(tweaks, level=4, names=2, seed=0, alarm="ask", **setup):
    """Like `ruby`, with components changed as `--tweak` changes them."""
    edition = SPEC.components("1")
    for path, value in tweaks.items():
        section, key = path.split(".")
        edition[section][key] = value
    options = {"level": level, "alarm": alarm}
    return Sandbox("ruby", names, seed=seed, options=options, setup=setup, components=edition)
