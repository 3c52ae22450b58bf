"""What a walk to a space would cost, and what the player would find there."""

from typing import NamedTuple

from questbox.engine.words import counted, listing
from questbox.games.rue import pieces
from questbox.games.rue.actions import costs, travel
from questbox.games.rue.board import guide
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.city import Space


class WalkPreview(NamedTuple):
    """A walk to another space of the player's level."""

    move: str
    steps: int
    bread: int  # after any free steps
    hourglasses: int  # to put that bread out; 0 if the walk cannot be made now
    obstacle: str  # why it cannot be made now; empty if it can
    there: str  # what the space offers, or what its gate would then lack or take

    def cost(self) -> str:
        """Such as "2 steps for 2 bread and 1 hourglass"."""
        paid = []
        if self.bread:
            paid.append(f"{self.bread} bread")
        if self.hourglasses:
            paid.append(pieces.hourglasses(self.hourglasses))
        steps = counted(self.steps, "step")
        return f"{steps} for {listing(paid)}" if paid else f"{steps}, free"


def walk_to(scene: Scene, space: Space) -> WalkPreview | None:
    """None for the space where the player stands, for one of another level, and once the game is over."""
    player = scene.player
    if scene.over or space is player.space or space not in player.level.spaces:
        return None
    steps = player.space.distance(space)
    bread = guide.bread_for(scene, steps)
    obstacle = _obstacle(scene, steps, bread)
    arrived = scene if obstacle else scene.after(travel.Go(space.spot))
    if space.gate is None or space.gate in player.gates:
        there = guide.offers(scene, player.level, space).replace("`", "")
    else:
        need = guide.need(arrived, space.gate, steps if obstacle else 0)
        there = f"the gate then {need}{guide.purse_note(scene, space.gate)}"
    hourglasses = player.glasses() - arrived.player.glasses()
    return WalkPreview(f"go {space.name}", steps, bread, hourglasses, obstacle, there)


def _obstacle(scene: Scene, steps: int, bread: int) -> str:
    if not scene.is_moving(scene.player):
        return f"it is {scene.state.mover.name}'s turn"
    return "" if steps <= travel.reach(scene.state) else costs.why_short(scene.state, bread, 0)
