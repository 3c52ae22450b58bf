"""Ready-made positions of Dragon's Gold."""

from questbox.testing.sandbox import Sandbox

NAMES = ["ann", "bob", "cat", "dan", "eve", "fay"]


def gold(setup=None, names=NAMES[:3], seed=0, components=None, **options):
    """`gold({"pile": 0}, rules="advanced")`. With any setup, the first player starts."""
    return Sandbox("gold", names, seed=seed, options=options, setup=setup, components=components)


def dragon(strength, *attackers, hidden=0, **treasure):
    return {"strength": strength, "treasure": treasure, "hidden": hidden, "attackers": list(attackers)}


def sharing(names=NAMES[:3], players=None, options=None, **hoard):
    """The first two players have just slain a dragon, each with a knight4."""
    setup = {"dragons": [dragon(8, f"{names[1]} knight4", **hoard)], "players": players or {}}
    return gold(setup, names, **options or {}).run(f"{names[0]}: attack 1 knight4")


def market(**screens):
    players = {name: {"tokens": tokens} for name, tokens in screens.items()}
    return gold({"dragons": [dragon(4)], "market_in": 1, "players": players}).run("ann: attack 1 knight4")


def advised(box, careless=()):
    """For `play_on`: the advisor's choice, or chance for the `careless` seats."""

    def choose(state, seat, rng):
        if seat in careless:
            return rng.choice(box.game.actions.legal(state, seat))
        return box.roster.advisor.choose(state, seat, rng)

    return choose
