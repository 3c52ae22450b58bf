"""What the bots make of a player's conduct. A newcomer starts with all their goodwill."""

from typing import Final

from questbox.games.gold.player import Player

WEAR: Final = 0.9  # by each haggle but the first: an offer turned down, of the player's or by the player
GREED: Final = 3  # a greedy offer counts as so many more haggles
GRUDGE: Final = 0.04  # the part of a claim that each greedy offer costs, but for the first
DEEPEST_GRUDGE: Final = 0.16


def goodwill(player: Player) -> float:
    """From 1 down to 0: how ready a bot is to let this player have the better of a deal."""
    wear = 1.0 + WEAR * max(0, player.refused + player.holdouts + GREED * player.greedy - 1)
    return 1.0 / (wear * wear)


def is_bully(player: Player) -> bool:
    """One greedy offer is forgiven, and one more for every three talks."""
    return unforgiven(player) > 0


def grudge(player: Player) -> float:
    """The part of this player's claim to a hoard that the bots deny."""
    return min(DEEPEST_GRUDGE, GRUDGE * unforgiven(player))


def risk(player: Player) -> float:
    """The chance that a hoard is lost if this player has a say in it."""
    return min(0.6, (player.failed + 0.25 * unforgiven(player)) / (player.talks + 4))


def unforgiven(player: Player) -> int:
    """The greedy offers that the bots hold against this player."""
    return max(0, player.greedy - 1 - player.talks // 3)
