"""What a move gives away, where that is much."""

from questbox.engine.seats import SeatId
from questbox.engine.words import listing
from questbox.games.rue import scoring
from questbox.games.rue.actions.gates import GainGate
from questbox.games.rue.actions.travel import Cross
from questbox.games.rue.actions.turns import End, Rest
from questbox.games.rue.board.terminal.scene import Scene
from questbox.games.rue.config import RueConfig
from questbox.games.rue.pieces import BREAD, COINS, LAMP, amount_of, bundle
from questbox.games.rue.state import RueState
from questbox.games.rue.view import RueView

MANY_LAMPS = 4
_RISKY = {"gate": GainGate, "end": End, "cross": Cross, "rest": Rest}


def board_warning(config: RueConfig, view: RueView, viewer: SeatId, move: str) -> str:
    verb, _, rest = move.partition(" ")
    if verb not in _RISKY:
        return ""
    scene = Scene(config, view, viewer)
    player, gate = scene.player, scene.player.space.gate
    if player.level.outside:
        return ""
    after = scene.after(_RISKY[verb]().parse(scene.state, scene.seat, rest)).state
    if verb != "gate" or gate is None:
        lost = player.lamps.active - after.players[scene.seat].lamps.active
        return f"That spends the {amount_of(lost, LAMP)} that you have in play." if lost >= MANY_LAMPS else ""
    if gate.give_all:
        return f"The {gate.title} takes all your bread and crosses: {_gifts(scene.state, after)}."
    return _defeat(scene, after) if gate is config.kings else ""


def _gifts(before: RueState, after: RueState) -> str:
    gifts = []
    for old, new in zip(before.players, after.players, strict=True):
        goods = {coin: new.has[coin] - old.has[coin] for coin in COINS}
        goods[BREAD] = new.bread.owned() - old.bread.owned()
        if old is not before.mover and any(goods.values()):
            gifts.append(f"{old.name} gets {bundle(goods)}")
    return "; ".join(gifts) or "you have none to give"


def _defeat(scene: Scene, after: RueState) -> str:
    totals = {player.name: scoring.total(scene.config, player) for player in after.players}
    best, own = max(totals.values()), totals[scene.player.name]
    winners = listing([name for name, total in totals.items() if total == best])
    return (
        f"That ends the game, and {winners} would win by {best} points to your {own}." if own < best else ""
    )
