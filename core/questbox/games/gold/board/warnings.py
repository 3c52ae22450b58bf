"""The moves that deserve a second thought."""

from questbox.engine.words import counted
from questbox.games.gold.board.points import GEM_WORDS
from questbox.games.gold.board.scene import Scene, told


def warning(scene: Scene, move: str) -> str:
    verb, _, rest = move.partition(" ")
    if scene.sharing is None or scene.own is None:
        return "Everybody will see all your tokens." if verb == "reveal" else ""
    if verb == "walk":
        return f"Nobody gets the hoard: {told(scene.sharing['hoard'])}."
    if verb in ("accept", "choose"):
        share = scene.share_of(scene.own if verb == "accept" else rest)
        if share == {}:
            return "This offer gives you nothing."
        if share is not None and "black" in share:
            return _curse(scene, scene.own)
    return _curse(scene, scene.own) if move == "take black" else ""


def _curse(scene: Scene, name: str) -> str:
    """What taking the black diamond would cost a player."""
    held = scene.players[name]["remembered"]
    gems = sum(held.get(gem, 0) for gem in GEM_WORDS)
    if not scene.config.curse or "black" in held or not gems:
        return ""
    return f"The black diamond is cursed: your {counted(gems, 'gem')} would score nothing."
