"""Warnings before a move that gives away much, or loses points that the player could keep."""

from questbox.engine.words import counted, listing
from questbox.games.rue import scoring
from questbox.games.rue.actions import turns
from questbox.games.rue.actions.base import Move
from questbox.games.rue.actions.cards import Use
from questbox.games.rue.actions.gates import GainGate
from questbox.games.rue.actions.giving import Give
from questbox.games.rue.actions.travel import Cross
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.pieces import BREAD, COINS, LAMP, amount_of, bundle
from questbox.games.rue.state import RueState

MANY_LAMPS = 4
_RISKY: dict[str, Move] = {
    blank.verb: blank for blank in (GainGate(), Use(), Give(), Cross(), turns.End(), turns.Rest())
}


def warning(scene: Scene, words: str) -> str:
    verb, _, rest = words.partition(" ")
    if verb not in _RISKY or (scene.player.level.outside and verb != "give"):
        return ""
    move = _RISKY[verb].parse(scene.state, scene.seat, rest)
    after = scene.after(move)
    if isinstance(move, GainGate):
        gate = scene.config.all_gates[move.gate]
        if gate.give_all:
            return f"The {gate.title} takes all your bread and crosses: {_gifts(scene.state, after.state)}."
        if gate is scene.config.kings:
            return _warn_of_defeat(scene, after.state)
    if isinstance(move, (GainGate, Use, Give)):
        return _warn_within_turn(scene, after, "gives away" if isinstance(move, Give) else "spends")
    return _warn_at_turns_end(scene, after)


def _warn_at_turns_end(before: Scene, after: Scene) -> str:
    """Warn if ending the turn spends many lamps, or any that a clock would have kept."""
    left = after.player.lamps.active
    lost = before.player.lamps.active - left
    if lost >= MANY_LAMPS or left < _at_turns_end(before).player.lamps.active:
        return f"That spends the {amount_of(lost, LAMP)} that you have in play."
    return ""


def _warn_within_turn(before: Scene, after: Scene, deed: str) -> str:
    """Warn if a move costs points. Lamps that no clock keeps count only while they might yet be of use."""
    player = before.player
    lost = _points(before) - _points(after)
    lamps = player.lamps.active - after.player.lamps.active
    lost_for_good = _points(_at_turns_end(before)) - _points(_at_turns_end(after))
    may_finish = player.level.number == before.config.kings.level
    if lamps > 0 and lost > 0 and (lost_for_good > 0 or player.lamps.reserve or may_finish):
        text = f"That {deed} {amount_of(lamps, LAMP)} that you have in play"
        return f"{text}, and costs you {counted(lost, 'point')}."
    if lost_for_good <= 0:
        return ""
    when = "" if lost >= lost_for_good else " when your turn ends"
    return f"That costs you {counted(lost_for_good, 'point')}{when}."


def _points(scene: Scene) -> int:
    """The player's points without the penalty for bread in play, which can still be avoided."""
    bread = scene.config.points["earthly"] * scene.player.bread.active
    return scoring.total(scene.config, scene.player) - bread


def _at_turns_end(scene: Scene) -> Scene:
    """The scene once the tiles that no clock keeps are spent."""
    then = scene.copy()
    then.state.mover = then.player
    turns.sweep(then.state)
    return then


def _gifts(before: RueState, after: RueState) -> str:
    gifts = []
    for old, new in zip(before.players, after.players, strict=True):
        goods = {coin: new.has[coin] - old.has[coin] for coin in COINS}
        goods[BREAD] = new.bread.owned() - old.bread.owned()
        if old is not before.mover and any(goods.values()):
            gifts.append(f"{old.name} gets {bundle(goods)}")
    return "; ".join(gifts) or "you have none to give"


def _warn_of_defeat(scene: Scene, after: RueState) -> str:
    totals = {player.name: scoring.total(scene.config, player) for player in after.players}
    best, own = max(totals.values()), totals[scene.player.name]
    winners = listing([name for name, total in totals.items() if total == best])
    return (
        f"That ends the game, and {winners} would win by {best} points to your {own}." if own < best else ""
    )
