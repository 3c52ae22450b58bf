"""Ready-made positions of The Rue."""

from questbox.testing.sandbox import Sandbox


def position(players=2, options=None, components=None, **ann):
    """The opening, with ann set up as given and on turn."""
    return Sandbox("rue", players, options=options, components=components, setup={"players": {"ann": ann}})


def second_edition(**players):
    """The opening of edition 2, with the players set up as given and the first of them on turn."""
    return Sandbox("rue", list(players), setup={"players": players}, edition="2")


def advised(box):
    """Yield the mover before each of the advisor's moves, to the end."""
    return box.play_on(box.roster.advisor.choose)
